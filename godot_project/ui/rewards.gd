class_name Rewards
extends HFlowContainer
## The tokens and wardens that a win brings.

## What stands before them.
@export var lead_in := ""

var _art := TiGenArt.new()


func show_gains(tokens: int, wardens: Array) -> void:
	Nodes.clear(self)
	visible = tokens > 0 or not wardens.is_empty()
	_add_text(lead_in, "Dim")
	if tokens > 0:
		add_child(Icon.of("token", 24))
		_add_text(Words.count(tokens, "token"))
	for type: String in wardens:
		add_child(Icon.showing(_art.get_warden(type).portrait, 44))
		_add_text(TiGenRegistry.get_entry("wardens", type).name)


func _add_text(text: String, style := "") -> void:
	var label := Label.new()
	label.text = text
	label.theme_type_variation = style
	add_child(label)
