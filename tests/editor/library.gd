@tool
extends "res://support/editor_case.gd"
## Updating the addon under an editor that is open.

@warning_ignore_start("untyped_declaration")


func test_replacing_the_library_leaves_the_editor_and_its_scene_working():
	var level = await open_with(TiGenLevel.new())
	await press(level, "Generate")
	var before = contents(level)
	level.generate_async()

	var folder = "res://addons/tigen/bin".path_join(
		DirAccess.get_directories_at("res://addons/tigen/bin")[0]
	)
	var libraries = Array(DirAccess.get_files_at(folder)).filter(func(file): return "godot" in file)
	check_equal(libraries.size(), 1)
	for file in [folder.path_join(libraries[0]), "res://addons/tigen/tigen.gdextension"]:
		check_equal(DirAccess.copy_absolute(file, "res://update.part"), OK)
		check_equal(DirAccess.rename_absolute("res://update.part", file), OK)
	# The editor looks for changed extensions when it gets the focus back.
	get_tree().root.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_IN)
	await rescan()

	await press(level, "Clear")
	await press(level, "Generate")
	check_equal(contents(level), before)


func test_deleting_the_addon_and_unzipping_it_again_loses_no_unsaved_work():
	var level = await open_with(TiGenLevel.new())
	await edit("rules/lives", 3)
	await press(level, "Generate")
	var before = [contents(level), level.get_spec()]
	check_equal(DirAccess.rename_absolute("res://addons/tigen", "res://.zip"), OK)
	await rescan()
	for folder in DirAccess.get_directories_at("res://.zip"):
		DirAccess.rename_absolute("res://.zip/" + folder, "res://addons/tigen/" + folder)
	for file in DirAccess.get_files_at("res://.zip"):
		DirAccess.rename_absolute("res://.zip/" + file, "res://addons/tigen/" + file)
	await rescan()
	check_says(FileAccess.get_file_as_string("res://.godot/extension_list.cfg"), ["tigen"])
	level = await save_and_reopen()
	check([contents(level), level.get_spec()] == before, "the level is as it was")


func rescan() -> void:
	EditorInterface.get_resource_filesystem().scan()
	await until(func(): return not EditorInterface.get_resource_filesystem().is_scanning())
	await frames(10)
