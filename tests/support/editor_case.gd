@tool
extends "test_case.gd"
## What tests in the editor set up.

@warning_ignore_start("untyped_declaration")

var scene_path := "res://scenes/scene_%d.tscn" % get_instance_id()
var plugin: EditorPlugin:
	get:
		return get_tree().get_first_node_in_group("tigen_editor")


## Opens a new scene that holds one node, and selects the node.
func open_with(node: Node2D) -> Node2D:
	var root := Node2D.new()
	root.name = "Game"
	node.name = "Level"
	root.add_child(node)
	node.owner = root
	var scene := PackedScene.new()
	scene.pack(root)
	root.free()
	DirAccess.make_dir_recursive_absolute(scene_path.get_base_dir())
	ResourceSaver.save(scene, scene_path)
	EditorInterface.open_scene_from_path(scene_path)
	return await _selected()


func save_and_reopen() -> Node2D:
	EditorInterface.save_scene_as(scene_path, false)
	await frames()
	EditorInterface.reload_scene_from_path(scene_path)
	return await _selected()


## Presses the inspector's button with this label.
func press(node: Node, label: String) -> void:
	check_equal(EditorInterface.get_inspector().get_edited_object(), node)
	for button in EditorInterface.get_inspector().find_children("*", "Button", true, false):
		if button.text == label:
			button.pressed.emit()
			await frames(4)
			return
	check(false, "there is a button " + label)


## Changes a property through its row in the inspector.
func edit(property: String, value) -> void:
	row(property).emit_changed(property, value)
	await frames(4)


func row(property: String) -> EditorProperty:
	for found in EditorInterface.get_inspector().find_children("*", "EditorProperty", true, false):
		if found.get_edited_property() == property:
			return found
	return null


func history() -> UndoRedo:
	var manager := EditorInterface.get_editor_undo_redo()
	return manager.get_history_undo_redo(
		manager.get_object_history_id(EditorInterface.get_edited_scene_root())
	)


func undo() -> void:
	await _scene_menu("Undo")


func redo() -> void:
	await _scene_menu("Redo")


## The editor's own command, which keeps its list of steps in line with the history.
func _scene_menu(label: String) -> void:
	for menu in EditorInterface.get_base_control().find_children("*", "PopupMenu", true, false):
		if menu.get_parent() is MenuBar and menu.get_index() == 0:
			menu.about_to_popup.emit()
			for index in menu.item_count:
				if menu.get_item_text(index) == label:
					menu.id_pressed.emit(menu.get_item_id(index))
					await frames(4)
					return
	check(false, "the Scene menu has " + label)


func _selected() -> Node2D:
	await frames(4)
	var node = EditorInterface.get_edited_scene_root().get_node("Level")
	EditorInterface.get_selection().clear()
	EditorInterface.get_selection().add_node(node)
	EditorInterface.edit_node(node)
	await frames(4)
	return node
