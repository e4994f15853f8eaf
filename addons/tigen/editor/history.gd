@tool
extends RefCounted
## Makes each change to a level one step of the editor's undo history.

const Snapshot := preload("snapshot.gd")


## Runs an action on a node as one undo step. One that returns an error leaves no step.
func record(node: Node2D, title: String, action: Callable) -> void:
	if not _is_saved_with_scene(node):
		push_error("TiGen: %s belongs to another scene; open that scene to change it" % node.name)
		return
	var step := Step.new(node, action)
	if not step.redo():
		step.undo()
		return
	var undo_redo := EditorInterface.get_editor_undo_redo()
	undo_redo.create_action(title, UndoRedo.MERGE_DISABLE, node)
	step.join(undo_redo)
	undo_redo.commit_action(false)


func generate_with_seed(level: TiGenLevel, new_seed: int) -> void:
	var reseed := func() -> Error:
		level.seed = new_seed
		return level.generate()
	record(level, "Change Seed", reseed)


## Makes a whole level the node's settings.
func adopt(node: Node2D, spec: Dictionary, title: String) -> void:
	var change := func() -> Error:
		node.set("settings", JSON.stringify(spec, "", false, true))
		var level := node as TiGenLevel
		if level == null:
			return OK
		level.seed_override = null
		return level.generate() if level.is_stale() or level.get_routes().is_empty() else OK
	record(node, title, change)


## Adds to the step that the inspector makes for a property. Its own undo would put back only that
## property, and not those that went with it, such as the settings of the shape that was chosen
## before.
func extend_inspector_step(
	undo_redo: Object, object: Object, property: String, _value: Variant
) -> void:
	if not (object is TiGenLevel or object is TiGenBattlefield):
		return
	var is_setting: bool = not object.call("describe_setting", property).is_empty()
	if is_setting or property in ["level", "seed", "tiles", "live_preview"]:
		var follow_up := _follow_up.bind(object, property)
		Step.new(object as Node2D, follow_up).join(undo_redo as EditorUndoRedoManager)


## Brings a live preview up to date after a step that could not be extended, such as a list's Add
## Element.
func catch_up(level: TiGenLevel) -> void:
	if level.live_preview and level.is_stale() and _is_saved_with_scene(level):
		level.generate()


func _follow_up(node: Node2D, property: String) -> void:
	var level := node as TiGenLevel
	if level == null:
		return
	if property == "level":
		level.seed_override = null
	if level.live_preview and _is_saved_with_scene(level):
		level.generate()


## Changes under an instanced scene are dropped on saving, unless its children are editable.
func _is_saved_with_scene(node: Node) -> bool:
	var root := EditorInterface.get_edited_scene_root()
	var scene := node if not node.scene_file_path.is_empty() or node.owner == null else node.owner
	return node is not TiGenLevel or scene == root or root.is_editable_instance(scene)


class Step:
	var _node: Node2D
	var _action: Callable
	var _before: Snapshot
	var _after: Snapshot

	func _init(node: Node2D, action: Callable) -> void:
		_node = node
		_action = action
		_before = Snapshot.new(node)

	func join(undo_redo: EditorUndoRedoManager) -> void:
		undo_redo.add_do_method(self, "redo")
		undo_redo.add_undo_method(self, "undo")

	## Runs the action the first time, and from then on puts back what it made.
	func redo() -> bool:
		var error: Variant = null
		if _after == null:
			error = _action.call()
			_after = Snapshot.new(_node)
		else:
			_after.restore()
		return error == null or error == OK

	func undo() -> void:
		_before.restore()
