@tool
extends EditorExportPlugin
## Packs the project's registries and levels into every export, whatever the preset selects.

const ADDON := "res://addons/tigen"

var _packed: PackedStringArray


func _get_name() -> String:
	return "TiGen"


func _export_begin(features: PackedStringArray, _debug: bool, _path: String, _flags: int) -> void:
	_packed = _files_to_pack("res://")
	for path in _packed:
		add_file(path, FileAccess.get_file_as_bytes(path), false)
	if not _has_library(features):
		var message := (
			"TiGen has no library for this platform, so its nodes will not load."
			+ " Bake your levels, or build the library into %s/bin." % ADDON
		)
		get_export_platform().add_message(
			EditorExportPlatform.EXPORT_MESSAGE_WARNING, "TiGen", message
		)


func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	if path in _packed or path.begins_with(ADDON + "/editor/"):
		skip()


func _files_to_pack(folder: String) -> PackedStringArray:
	var paths := PackedStringArray()
	for file in DirAccess.get_files_at(folder):
		var path := folder.path_join(file)
		if file.get_extension().to_lower() == "json" and _is_needed(path):
			paths.append(path)
	for child in DirAccess.get_directories_at(folder):
		if not child.begins_with("."):
			paths.append_array(_files_to_pack(folder.path_join(child)))
	return paths


## Other JSON is none of TiGen's business, and may not be meant for players.
func _is_needed(path: String) -> bool:
	if path.begins_with("res://registries/"):
		return not path.contains("/schemas/")
	return path.begins_with("res://levels/") or TiGenLevel.is_level_file(path)


func _has_library(features: PackedStringArray) -> bool:
	var extension := ConfigFile.new()
	extension.load(ADDON + "/tigen.gdextension")
	var is_exported := func(tag: String) -> bool: return tag in features
	for tags in extension.get_section_keys("libraries"):
		var library := ADDON.path_join(extension.get_value("libraries", tags))
		if Array(tags.split(".")).all(is_exported) and FileAccess.file_exists(library):
			return true
	return false
