@tool
extends RefCounted
## What a node shows, as a level to play. Its warnings also go to the Output panel.

const NOTHING := "There is nothing to play yet. The Output panel says why."

## Empty if there is nothing to play.
var level: Dictionary
var warnings: PackedStringArray


func _init(node: Node2D) -> void:
	level = node.call("to_level")
	if node is TiGenLevel and not level.is_empty():
		warnings = (node as TiGenLevel).get_simulation_warnings()
	for warning in warnings:
		push_warning("TiGen: " + warning)
