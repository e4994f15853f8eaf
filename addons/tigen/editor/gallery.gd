@tool
extends HBoxContainer
## Thumbnails of a dozen seeds of a level. A click picks one.

signal seed_picked(level: TiGenLevel, picked: int)

const COUNT := 12
const THUMBNAIL := Vector2(128, 72)

var list := ItemList.new()

var _level: TiGenLevel
var _first_seed := 1
## The level and settings that the thumbnails show.
var _shown := ""


func _init() -> void:
	list.size_flags_horizontal = SIZE_EXPAND_FILL
	list.icon_mode = ItemList.ICON_MODE_TOP
	list.max_columns = 0
	list.fixed_icon_size = THUMBNAIL * EditorInterface.get_editor_scale()
	list.item_selected.connect(_pick)
	add_child(list)
	var pages := VBoxContainer.new()
	for step: int in [COUNT, -COUNT]:
		var button := Button.new()
		button.text = "Next 12" if step > 0 else "Previous 12"
		button.pressed.connect(_turn_page.bind(step))
		pages.add_child(button)
	add_child(pages)


## Draws one thumbnail a frame, and only while they can be seen.
func _process(_delta: float) -> void:
	if not is_visible_in_tree() or not is_instance_valid(_level) or list.item_count == COUNT:
		return
	var next_seed := _first_seed + list.item_count
	var picture := _level.render_picture(next_seed, list.fixed_icon_size.x)
	if picture == null:
		while list.item_count < COUNT:
			list.add_item("No picture", null, false)
		return
	list.add_item("Seed %d" % next_seed, ImageTexture.create_from_image(picture))


func follow(level: TiGenLevel) -> void:
	_level = level
	refresh()


## Starts again if the settings have changed.
func refresh() -> void:
	var wanted := ""
	if is_instance_valid(_level):
		wanted = str([_level.get_instance_id(), _level.level, _level.settings, _first_seed])
	if wanted != _shown:
		_shown = wanted
		list.clear()


func _turn_page(step: int) -> void:
	_first_seed = maxi(1, _first_seed + step)
	refresh()


func _pick(index: int) -> void:
	if is_instance_valid(_level) and _level.is_inside_tree():
		seed_picked.emit(_level, _first_seed + index)
