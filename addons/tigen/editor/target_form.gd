@tool
extends GridContainer
## How a level should play, for Tune and Find.

const IdMenu := preload("id_menu.gd")

var win_rate := _number("win_rate", "%", 100.0)
var duration := _number("duration_seconds", "s")
var lives := _number("lives_remaining", "")
var must_lose := IdMenu.new("loadouts", "(none)")
var favours := IdMenu.new("wardens", "(none)")
var change_gold := CheckBox.new()


func _init() -> void:
	columns = 2
	win_rate.value = 60
	_add_row("Win rate", "win_rate", win_rate)
	_add_row("Length (0: any)", "duration_seconds", duration)
	_add_row("Lives left (0: any)", "lives_remaining", lives)
	_add_row("Must lose", "must_lose", must_lose)
	_add_row("Find favours", "favours", favours)
	_add_row("Change gold", "change_gold", change_gold)


func target() -> Dictionary:
	var wanted := {
		"win_rate": win_rate.value / 100.0,
		"must_lose": must_lose.id(),
		"change_gold": change_gold.button_pressed,
	}
	if duration.value > 0:
		wanted.duration_seconds = duration.value
	if lives.value > 0:
		wanted.lives_remaining = lives.value
	return wanted


func search() -> Dictionary:
	return {"target": target(), "favours": favours.id()}


func _add_row(title: String, key: String, control: Control) -> void:
	var label := Label.new()
	label.text = title
	label.tooltip_text = TiGenDesigner.describe_setting(key)
	label.mouse_filter = MOUSE_FILTER_PASS
	add_child(label)
	add_child(control)


## A box for a key of a target, in which 0 stands for leaving it out.
static func _number(key: String, unit: String, factor := 1.0) -> SpinBox:
	var box := SpinBox.new()
	box.max_value = TiGenDesigner.get_setting_range(key)[1] * factor
	box.suffix = unit
	box.update_on_text_changed = true
	return box
