@tool
extends EditorInspectorPlugin
## Sets a node's tool buttons two to a row, where the inspector would give each a row of its own.

const TOOLTIPS: Dictionary[String, String] = {
	"Generate": "Make the level from the settings. Your nodes and painted cells stay.",
	"New Seed": "Make another map from the same settings.",
	"Simulate": "Have a bot play what is on screen.",
	"Analyze": "Measure what is on screen in every way, and open the report in your browser.",
	"Tune": "Change the waves until the level plays as the TiGen panel's Design tab says.",
	"Find": "Search for another map and waves that play as the Design tab says.",
	"Clear": "Remove what was generated. Your nodes and painted cells stay.",
	"Save Level": "Write the settings to a level file.",
	"Bake": "Save a scene, a TileSet and PNG atlases that run without the addon.",
	"Reload Level": "Drop the settings that were changed here, and follow Level again.",
	"Discard Edits": "Take back the cells that you painted or erased on the generated layers.",
}

var _grid: GridContainer


func _can_handle(object: Object) -> bool:
	return object is TiGenLevel or object is TiGenBattlefield


func _parse_begin(_object: Object) -> void:
	_grid = null


func _parse_property(
	object: Object,
	_type: Variant.Type,
	property: String,
	hint: PropertyHint,
	hint_string: String,
	_usage: int,
	_wide: bool
) -> bool:
	var label := hint_string.get_slice(",", 0)
	if hint != PROPERTY_HINT_TOOL_BUTTON or not TOOLTIPS.has(label):
		return false
	if _grid == null:
		_grid = GridContainer.new()
		_grid.columns = 2
		add_custom_control(_grid)
	var button := Button.new()
	button.text = label
	button.tooltip_text = TOOLTIPS[label]
	button.icon = EditorInterface.get_editor_theme().get_icon(
		hint_string.get_slice(",", 1), "EditorIcons"
	)
	button.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	button.pressed.connect(func() -> void: object.get(property).call())
	_grid.add_child(button)
	return true
