@tool
extends RefCounted
## Where the files that the buttons write for a node go.

const LEVELS := "res://levels"
const REPORTS := "res://reports"
const REGISTRY_LEVELS := "res://registries/levels"


## Every TiGenLevel and TiGenBattlefield of the open scene.
static func nodes() -> Array[Node]:
	var root := EditorInterface.get_edited_scene_root()
	if root == null:
		return []
	var all := root.find_children("*", "TiGenLevel") + root.find_children("*", "TiGenBattlefield")
	if root is TiGenLevel or root is TiGenBattlefield:
		all.append(root)
	return all


## The file that the node's level came from, or else a new one named after the level.
static func level_path(node: Node2D) -> String:
	var source: String = node.get("level")
	var followed := source if source.contains(".") else REGISTRY_LEVELS.path_join(source + ".json")
	var has_file := source.contains(".") or FileAccess.file_exists(followed)
	if has_file and not _lends_only_rules(node, followed):
		return followed
	var title: String = node.get("level_name")
	if title == node.property_get_revert("level_name") or title.strip_edges().is_empty():
		title = _name_in_scene(node)
	var stem := LEVELS.path_join(_file_name(title))
	var path := stem + ".json"
	var number := 1
	while FileAccess.file_exists(path):
		number += 1
		path = "%s_%d.json" % [stem, number]
	return path


static func report_folder(node: Node2D) -> String:
	return REPORTS.path_join(_file_name(_name_in_scene(node)))


static func bake_folder(node: Node2D) -> String:
	var scene := EditorInterface.get_edited_scene_root().scene_file_path
	var beside := "res://" if scene.is_empty() else scene.get_base_dir()
	return beside.path_join("baked/" + _file_name(_name_in_scene(node)))


## Whether a battlefield follows a file that generates a map, which saving over it would end.
static func _lends_only_rules(node: Node2D, path: String) -> bool:
	if node is TiGenLevel or not TiGenLevel.is_level_file(path):
		return false
	var reader := TiGenLevel.new()
	reader.level = path
	var generates: bool = reader.get_spec().battlefield == null
	reader.free()
	return generates


## A name that tells a node from those of other scenes.
static func _name_in_scene(node: Node) -> String:
	var scene := EditorInterface.get_edited_scene_root().scene_file_path.get_file().get_basename()
	if scene.is_empty():
		return node.name
	return scene if nodes().size() == 1 else "%s_%s" % [scene, node.name]


static func _file_name(title: String) -> String:
	return title.replace("TiGen", "").to_snake_case().replace(".", "_").validate_filename()
