class_name Counter
extends HBoxContainer
## An icon with a number beside it.

@export var icon := "coin"
@export var icon_size := 24.0
@export var label_style := ""

var text: String:
	set(value):
		($Label as Label).text = value
	get:
		return ($Label as Label).text


func _ready() -> void:
	($Icon as Icon).texture = TiGenArt.get_icon(icon)
	($Icon as Icon).custom_minimum_size = Vector2(icon_size, icon_size)
	($Label as Label).theme_type_variation = label_style
