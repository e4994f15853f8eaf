class_name Rewards
extends HFlowContainer
## The tokens and wardens that a win brings.

## Of more wardens than this, only the pictures are shown.
const MOST_NAMED := 3

## What stands before them.
@export var lead_in := ""

var _art := TiGenArt.new()


func show_gains(tokens: int, wardens: Array) -> void:
	Nodes.clear(self)
	visible = tokens > 0 or not wardens.is_empty()
	add_child(Nodes.label(lead_in, "Dim"))
	if tokens > 0:
		add_child(Icon.of("token", 24).beside(Nodes.label(Words.count(tokens, "token"))))
	for type: String in wardens:
		var portrait := Icon.showing(_art.get_warden(type).portrait, 44)
		portrait.tooltip_text = Words.name_of(type, TiGenRegistry.get_entry("wardens", type))
		var is_named := wardens.size() <= MOST_NAMED
		add_child(
			portrait.beside(Nodes.label(portrait.tooltip_text)) if is_named else portrait as Control
		)
