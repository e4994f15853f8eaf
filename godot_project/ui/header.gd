class_name Header
extends PanelContainer
## The top of a menu: the way back, its title, and the tokens in hand.

@export var title: String
@export var offers_talents := false

## Where Back leads.
var back := Screen.TITLE

var _screen: Screen


func attach(screen: Screen) -> void:
	_screen = screen
	(%Title as Label).text = title
	(%Back as Button).pressed.connect(_go_back)
	Nodes.bind_key(%Back as Button, "ui_cancel")
	var has_talents := not screen.career.get_talents().is_empty()
	(%Tokens as Control).visible = has_talents
	(%Talents as Button).visible = has_talents and offers_talents
	(%Talents as Button).pressed.connect(_open_talents)
	screen.career.changed.connect(_refresh)
	_refresh()


func _refresh() -> void:
	(%Tokens as Counter).text = Words.count(_screen.career.get_tokens(), "token")


func _go_back() -> void:
	_screen.go_to(back)


func _open_talents() -> void:
	var talents := Screen.at(Screen.TALENTS)
	(talents.get_node("%Header") as Header).back = _screen.scene_file_path
	_screen.left.emit(talents)
