@tool
extends Node
## Keeps the editor alive while the addon's folder is deleted, as it is for an update.
##
## Godot unloads an extension when a scan finds its file gone, and then crashes on the nodes that it
## made. So a stand-in for the file stays until the addon is back, or the editor closes.

const EXTENSION := "res://addons/tigen/tigen.gdextension"
const LIST := "res://.godot/extension_list.cfg"

var _text := FileAccess.get_file_as_string(EXTENSION)
var _has_stood_in := false


func _ready() -> void:
	# Ahead of the editor's own node, which acts on a scan in the frame after it.
	process_priority = -1
	EditorInterface.get_resource_filesystem().filesystem_changed.connect(_restore_list)


func _process(_delta: float) -> void:
	if EditorInterface.get_resource_filesystem().is_scanning():
		_stand_in()


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_IN:
		_stand_in()


func _exit_tree() -> void:
	var folder := EXTENSION.get_base_dir()
	if _has_stood_in and DirAccess.get_directories_at(folder).is_empty():
		for path: String in [EXTENSION, EXTENSION + ".uid", folder]:
			DirAccess.remove_absolute(path)
		var others := FileAccess.get_file_as_string(LIST).replace(EXTENSION + "\n", "")
		FileAccess.open(LIST, FileAccess.WRITE).store_string(others)


func _stand_in() -> void:
	if _text.is_empty() or FileAccess.file_exists(EXTENSION):
		return
	DirAccess.make_dir_recursive_absolute(EXTENSION.get_base_dir())
	FileAccess.open(EXTENSION, FileAccess.WRITE).store_string(_text)
	_has_stood_in = true
	push_warning("TiGen: the addon has gone. Its library stays loaded until the editor closes.")


## A scan that saw no extension deletes the list, and a game that the editor starts would load none.
func _restore_list() -> void:
	if _has_stood_in and not FileAccess.file_exists(LIST):
		FileAccess.open(LIST, FileAccess.WRITE).store_line(EXTENSION)
