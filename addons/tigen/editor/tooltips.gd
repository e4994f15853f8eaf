@tool
extends EditorInspectorPlugin
## Gives a level's settings their tooltips.
##
## Godot takes tooltips only from a class's documentation, which cannot list properties that come
## and go. So each setting's label is covered with a clear control that carries its description.


func _can_handle(object: Object) -> bool:
	return object is TiGenLevel or object is TiGenBattlefield


func _parse_end(object: Object) -> void:
	_describe_settings.call_deferred(object.get_instance_id())


func _describe_settings(id: int) -> void:
	var node := instance_from_id(id)
	var inspector := EditorInterface.get_inspector()
	for row: EditorProperty in inspector.find_children("*", "EditorProperty", true, false):
		if node != null and row.get_edited_object() == node and not row.has_node("TiGenTooltip"):
			var description: String = node.call("describe_setting", row.get_edited_property())
			if not description.is_empty():
				_cover(row, description)


func _cover(row: EditorProperty, description: String) -> void:
	var cover := Cover.new()
	cover.tooltip_text = description
	cover.mouse_filter = Control.MOUSE_FILTER_PASS
	var fit := func() -> void: cover.size = row.size * Vector2(row.name_split_ratio, 1.0)
	row.resized.connect(fit)
	fit.call()
	# The row would lay out a control that was its own child.
	var holder := Node2D.new()
	holder.name = "TiGenTooltip"
	holder.add_child(cover)
	row.add_child(holder)


class Cover:
	extends Control

	func _make_custom_tooltip(text: String) -> Object:
		var label := Label.new()
		label.text = text
		label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
		label.custom_minimum_size.x = 360.0 * EditorInterface.get_editor_scale()
		return label
