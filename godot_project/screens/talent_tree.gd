class_name TalentTree
extends Control
## A button for each talent, joined by lines to those that it requires.

signal pointed(id: String)
signal chosen(id: String)

const TALENT := preload("res://screens/talent_button.tscn")
const CELL := Vector2(108, 110)
const OPEN_LINE := Color("f2c14e")
const CLOSED_LINE := Color("3a4457")

var _talents: Dictionary
var _buttons: Dictionary[String, TalentButton] = {}


func _draw() -> void:
	for id in _buttons:
		for before: String in _talents[id].requires:
			var color := OPEN_LINE if _talents[before].owned else CLOSED_LINE
			var from := _buttons[before].get_rect().get_center()
			draw_line(from, _buttons[id].get_rect().get_center(), color, 3.0, true)


func grow(talents: Dictionary) -> void:
	_talents = talents
	var layout := TalentLayout.new(talents)
	custom_minimum_size = layout.get_size() * CELL
	var art := TiGenArt.new()
	for id in layout.cells:
		var button: TalentButton = TALENT.instantiate()
		add_child(button)
		button.show_talent(id, talents[id], art.get_talent_icon(id))
		button.position = layout.cells[id] * CELL + (CELL - button.size) / 2.0
		button.mouse_entered.connect(button.grab_focus)
		button.focus_entered.connect(pointed.emit.bind(id))
		button.pressed.connect(chosen.emit.bind(id))
		_buttons[id] = button
	if _buttons:
		(get_child(0) as Button).grab_focus()


func show_states(talents: Dictionary) -> void:
	_talents = talents
	for id in _buttons:
		_buttons[id].show_state(talents[id])
	queue_redraw()
