class_name Icon
extends TextureRect
## Pixel art that stays crisp at any size.

const CRISP := preload("res://ui/crisp.tres")

## One of TiGenArt's icons, or empty to show the texture that is set.
@export var icon: String


static func of(icon_name: String, side: float) -> Icon:
	return showing(TiGenArt.get_icon(icon_name), side)


static func showing(picture: Texture2D, side: float) -> Icon:
	var node := Icon.new()
	node.texture = picture
	node.custom_minimum_size = Vector2(side, side)
	node.size_flags_vertical = SIZE_SHRINK_CENTER
	return node


func _ready() -> void:
	material = CRISP
	texture_filter = TEXTURE_FILTER_LINEAR
	expand_mode = EXPAND_IGNORE_SIZE
	stretch_mode = STRETCH_KEEP_ASPECT_CENTERED
	if icon:
		texture = TiGenArt.get_icon(icon)


## A row of this and a label, which a list that wraps keeps together.
func beside(label: Label) -> HBoxContainer:
	var row := HBoxContainer.new()
	row.add_child(self)
	row.add_child(label)
	return row
