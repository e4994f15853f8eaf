@tool
extends EditorPlugin
## TiGen's side of the editor. The extension starts it, so there is nothing to enable.

const Baker := preload("baker.gd")
const ExportPlugin := preload("export_plugin.gd")
const ExtensionKeeper := preload("extension_keeper.gd")
const FileGuard := preload("file_guard.gd")
const ButtonGrid := preload("button_grid.gd")
const History := preload("history.gd")
const LevelFiles := preload("level_files.gd")
const TiGenPanel := preload("panel.gd")
const Tooltips := preload("tooltips.gd")

var panel := TiGenPanel.new()
var guard := FileGuard.new()

var _button_grid := ButtonGrid.new()
var _export_plugin := ExportPlugin.new()
var _history := History.new()
var _tooltips := Tooltips.new()
## The TileSets that a scan was started for. One in a folder that Godot ignores stays unknown.
var _scanned_for: Dictionary[String, bool] = {}


func _enter_tree() -> void:
	# Tool buttons reach press() through this group.
	add_to_group("tigen_editor")
	add_child(guard)
	add_child(ExtensionKeeper.new())
	add_export_plugin(_export_plugin)
	add_inspector_plugin(_button_grid)
	add_inspector_plugin(_tooltips)
	add_undo_redo_inspector_hook_callback(_history.extend_inspector_step)
	add_control_to_bottom_panel(panel, "TiGen")
	panel.pressed.connect(press)
	panel.gallery.seed_picked.connect(_history.generate_with_seed)
	panel.design.level_designed.connect(_history.adopt)
	# The editor signals only to the plugin that it started itself, which is the parent.
	(get_parent() as EditorPlugin).scene_saved.connect(_on_scene_saved)
	get_undo_redo().history_changed.connect(_on_scene_edited)
	get_undo_redo().version_changed.connect(_on_scene_edited)
	EditorInterface.get_selection().selection_changed.connect(_follow_selection)
	EditorInterface.get_resource_filesystem().filesystem_changed.connect(_refresh_nodes)


func _exit_tree() -> void:
	remove_control_from_bottom_panel(panel)
	panel.free()
	remove_undo_redo_inspector_hook_callback(_history.extend_inspector_step)
	remove_inspector_plugin(_tooltips)
	remove_inspector_plugin(_button_grid)
	remove_export_plugin(_export_plugin)


func _notification(what: int) -> void:
	# The user may be back from editing a registry or a level file.
	if what == NOTIFICATION_APPLICATION_FOCUS_IN:
		_refresh_nodes()


## Carries out a tool button of a TiGenLevel or a TiGenBattlefield.
func press(action: String, node: Node2D) -> void:
	var level := node as TiGenLevel
	match action:
		"generate":
			_history.record(level, "Generate Level", level.generate)
		"new_seed":
			_history.generate_with_seed(level, (level.seed + randi_range(1, 99_999)) % 100_000)
		"clear":
			_history.record(level, "Clear Level", level.clear)
		"discard_edits":
			_history.record(level, "Discard Edits", level.discard_edits)
		"reload_level":
			_history.record(node, "Reload Level", _follow_file.bind(node, node.get("level")))
		"simulate":
			_open(panel.simulation, node)
			panel.simulation.start()
		"analyze":
			_open(panel.design, node)
			panel.design.analyze(node, LevelFiles.report_folder(node))
		"tune":
			_open(panel.design, node)
			panel.design.tune(node)
		"find" when level != null:
			_open(panel.design, node)
			panel.design.find(level)
		"find":
			_toast("Find makes new maps, so it needs a TiGenLevel. Tune keeps this one.")
		"save_level":
			_save_level(node)
		"bake":
			_bake(level)


func _open(page: Control, node: Node2D) -> void:
	make_bottom_panel_item_visible(panel)
	panel.follow(node)
	page.show()


func _save_level(node: Node2D) -> void:
	var path := LevelFiles.level_path(node)
	if not await guard.may_write([path]) or not is_instance_valid(node):
		return
	if node.call("save_level", path) == OK:
		guard.remember([path])
		_history.record(node, "Save Level", _follow_file.bind(node, path))
		EditorInterface.get_resource_filesystem().scan()
		_toast("Saved the level to " + path)


func _follow_file(node: Node2D, source: String) -> void:
	node.set("level", source)
	if node is TiGenLevel:
		node.set("seed_override", null)


func _bake(level: TiGenLevel) -> void:
	if level.get_routes().is_empty():
		_toast("Generate the level before baking it.", EditorToaster.SEVERITY_WARNING)
		return
	var baker := Baker.new(level, LevelFiles.bake_folder(level))
	if not await guard.may_write(baker.paths()):
		return
	var error: Error = await baker.write()
	if error != OK:
		push_error("TiGen: cannot bake to %s: %s" % [baker.scene_path(), error_string(error)])
		return
	guard.remember(baker.paths())
	_toast("Baked the level to " + baker.scene_path())


func _on_scene_edited() -> void:
	panel.forget_result()
	for node in LevelFiles.nodes():
		# Its warnings depend on the nodes under it.
		if node is TiGenBattlefield:
			node.update_configuration_warnings()
	var level := EditorInterface.get_inspector().get_edited_object() as TiGenLevel
	if level != null:
		_history.catch_up(level)


## Saving may have written a TileSet into a new folder. Until the editor has seen that, a game that
## it starts warns of an unknown UID.
func _on_scene_saved(_path: String) -> void:
	var files := EditorInterface.get_resource_filesystem()
	for node in LevelFiles.nodes():
		for layer: TileMapLayer in node.find_children("*", "TileMapLayer", false):
			if layer.tile_set == null or layer.tile_set.is_built_in():
				continue
			var path := layer.tile_set.resource_path
			if files.get_file_type(path).is_empty() and not _scanned_for.has(path):
				_scanned_for[path] = true
				files.scan()


func _follow_selection() -> void:
	for node in EditorInterface.get_selection().get_selected_nodes():
		if node is TiGenLevel or node is TiGenBattlefield:
			panel.follow(node as Node2D)


func _refresh_nodes() -> void:
	for node in LevelFiles.nodes():
		node.call("refresh")


func _toast(message: String, severity := EditorToaster.SEVERITY_INFO) -> void:
	EditorInterface.get_editor_toaster().push_toast(message, severity)
