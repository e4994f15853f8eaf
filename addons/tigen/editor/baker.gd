@tool
extends RefCounted
## Saves a level as a scene, TileSets and PNG atlases that need no addon.

const Snapshot := preload("snapshot.gd")

var _folder: String
var _root := Node2D.new()
## The path, less its extension, of each generated TileSet.
var _tile_sets: Dictionary[TileSet, String] = {}


func _init(level: TiGenLevel, folder: String) -> void:
	_folder = folder
	_root.name = folder.get_file().to_pascal_case()
	_root.y_sort_enabled = level.y_sort_enabled
	for child in level.get_children():
		if child.owner != null:
			var copy := child.duplicate()
			_root.add_child(copy)
			_adopt(copy, child, level)
	for layer in _layers():
		if layer.tile_set.has_meta("_tigen_content") and not _tile_sets.has(layer.tile_set):
			var suffix := "" if _tile_sets.is_empty() else str(_tile_sets.size() + 1)
			_tile_sets[layer.tile_set] = folder.path_join("tiles" + suffix)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_root.free()


func scene_path() -> String:
	return _folder.path_join(_folder.get_file() + ".tscn")


## Every file that write() writes.
func paths() -> PackedStringArray:
	var all := PackedStringArray([scene_path()])
	for tile_set in _tile_sets:
		all.append(_tile_sets[tile_set] + ".tres")
		all.append_array(_atlases(tile_set).values())
	return all


func write() -> Error:
	var error := _write_atlases()
	if error == OK:
		error = await _import_atlases()
	if error != OK:
		return error
	var baked: Dictionary[TileSet, TileSet] = {}
	for tile_set in _tile_sets:
		baked[tile_set] = _with_imported_atlases(tile_set)
		error = _save(baked[tile_set], _tile_sets[tile_set] + ".tres")
		if error != OK:
			return error
	for layer in _layers():
		layer.tile_set = baked.get(layer.tile_set, layer.tile_set)
	var scene := PackedScene.new()
	error = scene.pack(_root)
	return error if error != OK else _save(scene, scene_path())


## Makes the copy of a node part of the baked scene, if its own scene holds the level.
func _adopt(copy: Node, original: Node, level: Node) -> void:
	if original.owner != null and (original.owner == level or original.owner.is_ancestor_of(level)):
		copy.owner = _root
	for key in copy.get_meta_list():
		if key.begins_with(Snapshot.META_PREFIX):
			copy.remove_meta(key)
	for child in original.get_children():
		if copy.has_node(NodePath(child.name)):
			_adopt(copy.get_node(NodePath(child.name)), child, level)


func _layers() -> Array[TileMapLayer]:
	var layers: Array[TileMapLayer] = []
	for layer: TileMapLayer in _root.find_children("*", "TileMapLayer"):
		if layer.tile_set != null:
			layers.append(layer)
	return layers


## The path of the PNG for each source whose texture has no file of its own.
func _atlases(tile_set: TileSet) -> Dictionary[int, String]:
	var atlases: Dictionary[int, String] = {}
	for index in tile_set.get_source_count():
		var id := tile_set.get_source_id(index)
		var source := tile_set.get_source(id) as TileSetAtlasSource
		if source != null and source.texture is ImageTexture:
			var title := source.resource_name.validate_filename()
			atlases[id] = "%s_%s.png" % [_tile_sets[tile_set], title if title else str(id)]
	return atlases


func _write_atlases() -> Error:
	var error := DirAccess.make_dir_recursive_absolute(_folder)
	for tile_set in _tile_sets:
		var atlases := _atlases(tile_set)
		for id in atlases:
			var source := tile_set.get_source(id) as TileSetAtlasSource
			if error == OK:
				error = source.texture.get_image().save_png(atlases[id])
	return error


func _import_atlases() -> Error:
	var files := EditorInterface.get_resource_filesystem()
	var tree := EditorInterface.get_base_control().get_tree()
	while files.is_scanning():
		await tree.process_frame
	files.scan()
	await files.filesystem_changed
	await tree.process_frame
	var pictures := Array(paths()).filter(func(path: String) -> bool: return path.ends_with(".png"))
	return OK if pictures.all(ResourceLoader.exists) else ERR_CANT_ACQUIRE_RESOURCE


func _with_imported_atlases(tile_set: TileSet) -> TileSet:
	# A TileSet's copy has sources of its own.
	var copy := tile_set.duplicate() as TileSet
	copy.remove_meta("_tigen_content")
	var atlases := _atlases(tile_set)
	for id in atlases:
		var source := copy.get_source(id) as TileSetAtlasSource
		source.texture = ResourceLoader.load(atlases[id], "", ResourceLoader.CACHE_MODE_REPLACE)
	return copy


func _save(resource: Resource, path: String) -> Error:
	var error := ResourceSaver.save(resource, path)
	resource.take_over_path(path)
	EditorInterface.get_resource_filesystem().update_file(path)
	return error
