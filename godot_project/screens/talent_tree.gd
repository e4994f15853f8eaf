class_name TalentTree
extends Control
## Lays out any registry's talents: a tree for each that needs no other, joined by lines.

signal pointed(id: String)
signal chosen(id: String)

const TALENT := preload("res://screens/talent_button.tscn")
const CELL := Vector2(108, 110)
## The columns between one tree and the next.
const GAP := 0.4
const OPEN_LINE := Color("f2c14e")
const CLOSED_LINE := Color("3a4457")

var _talents: Dictionary
var _buttons: Dictionary[String, TalentButton] = {}
## Each talent's column and row.
var _cells: Dictionary[String, Vector2] = {}


func _draw() -> void:
	for id in _buttons:
		for before: String in _talents[id].requires:
			var color := OPEN_LINE if _talents[before].owned else CLOSED_LINE
			var from := _buttons[before].get_rect().get_center()
			draw_line(from, _buttons[id].get_rect().get_center(), color, 3.0, true)


func grow(talents: Dictionary) -> void:
	_talents = talents
	var columns := 0.0
	for id: String in talents:
		if talents[id].requires.is_empty():
			columns += _place(id, columns) + GAP
	var art := TiGenArt.new()
	for id in _cells:
		var button: TalentButton = TALENT.instantiate()
		add_child(button)
		button.show_talent(talents[id], art.get_talent_icon(id))
		button.position = _cells[id] * CELL + (CELL - button.size) / 2.0
		button.mouse_entered.connect(button.grab_focus)
		button.focus_entered.connect(pointed.emit.bind(id))
		button.pressed.connect(chosen.emit.bind(id))
		_buttons[id] = button
		custom_minimum_size = custom_minimum_size.max((_cells[id] + Vector2.ONE) * CELL)
	if _buttons:
		_buttons[_cells.find_key(_cells.values().reduce(_higher))].grab_focus()


func show_states(talents: Dictionary) -> void:
	_talents = talents
	for id in _buttons:
		_buttons[id].show_state(talents[id])
	queue_redraw()


## Places a talent over those that follow it, from a column on. Returns how many columns they take.
func _place(id: String, column: float) -> int:
	var width := 0
	for other: String in _talents:
		if _deepest_requirement(other) == id:
			width += _place(other, column + width)
	width = maxi(width, 1)
	_cells[id] = Vector2(column + (width - 1) / 2.0, _depth(id))
	return width


func _deepest_requirement(id: String) -> String:
	var deepest := ""
	for before: String in _talents[id].requires:
		if deepest.is_empty() or _depth(before) > _depth(deepest):
			deepest = before
	return deepest


func _depth(id: String) -> int:
	var depth := 0
	for before: String in _talents[id].requires:
		depth = maxi(depth, _depth(before) + 1)
	return depth


func _higher(one: Vector2, other: Vector2) -> Vector2:
	return other if other.y < one.y else one
