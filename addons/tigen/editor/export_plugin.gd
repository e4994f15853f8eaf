@tool
extends EditorExportPlugin
## Packs the extension, registries, levels and units' textures, whatever the preset selects.

const ADDON := "res://addons/tigen"
const EXTENSION := ADDON + "/tigen.gdextension"
const SELECTIVE_FILTERS: Array[EditorExportPreset.ExportFilter] = [
	EditorExportPreset.EXPORT_SELECTED_SCENES, EditorExportPreset.EXPORT_SELECTED_RESOURCES
]

var _packed: PackedStringArray


func _get_name() -> String:
	return "TiGen"


func _export_begin(features: PackedStringArray, _debug: bool, _path: String, _flags: int) -> void:
	_packed = _files_to_pack("res://")
	for path in _packed:
		_add(path)
	if get_export_preset().get_export_filter() in SELECTIVE_FILTERS:
		for kind: String in ["warden_looks", "enemy_looks"]:
			for id in SimRunner.list_ids(kind):
				_add_textures(TiGenRegistry.get_entry(kind, id))
	var library := _library_for(features)
	if library.is_empty():
		var message := (
			"TiGen has no library for this platform, so its nodes will not load."
			+ " Bake your levels, or build the library into %s/bin." % ADDON
		)
		_warn(message)
	elif _is_extension_overlooked():
		_add(EXTENSION)
		add_file("res://.godot/extension_list.cfg", (EXTENSION + "\n").to_utf8_buffer(), false)
		add_shared_object(library, [], "")


func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	if path in _packed or path.begins_with(ADDON + "/editor/"):
		skip()


func _add(path: String) -> void:
	add_file(path, FileAccess.get_file_as_bytes(path), false)


func _add_textures(look: Dictionary) -> void:
	for key: String in look:
		if look[key] is Dictionary:
			_add_textures(look[key])
		elif key == "path":
			_add_resource(look[key])


## Packs a resource as Godot would: as it was imported, and with all that it refers to.
func _add_resource(reference: String) -> void:
	if not ResourceLoader.exists(reference):
		_warn("A look names the texture %s, which this project does not have." % reference)
		return
	var path := load(reference).resource_path
	if path in _packed:
		return
	_packed.append(path)
	var import := ConfigFile.new()
	if import.load(path + ".import") == OK:
		for file: String in import.get_value("deps", "dest_files", []) + [path + ".import"]:
			_add(file)
	else:
		_add(path)
	for dependency in ResourceLoader.get_dependencies(path):
		_add_resource(dependency.get_slice("::", 0))


func _warn(message: String) -> void:
	get_export_platform().add_message(EditorExportPlatform.EXPORT_MESSAGE_WARNING, "TiGen", message)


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


## Godot does not count an extension among the dependencies of a scene that uses its classes.
func _is_extension_overlooked() -> bool:
	var preset := get_export_preset()
	var filters := (preset.get_include_filter() + "," + preset.get_exclude_filter()).split(",")
	var names_it := func(filter: String) -> bool:
		return EXTENSION.trim_prefix("res://").matchn(filter.strip_edges().trim_prefix("res://"))
	return (
		preset.get_export_filter() in SELECTIVE_FILTERS
		and not preset.has_export_file(EXTENSION)
		and not Array(filters).any(names_it)
	)


## The library for a platform, or an empty String if it has none.
func _library_for(features: PackedStringArray) -> String:
	var extension := ConfigFile.new()
	extension.load(EXTENSION)
	var is_exported := func(tag: String) -> bool: return tag in features
	for tags in extension.get_section_keys("libraries"):
		var library := ADDON.path_join(extension.get_value("libraries", tags))
		if Array(tags.split(".")).all(is_exported) and FileAccess.file_exists(library):
			return library
	return ""
