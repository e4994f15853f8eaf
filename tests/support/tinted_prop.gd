@tool
extends Marker2D
## A prop that changes itself in the editor.


func _ready() -> void:
	modulate = Color.RED
