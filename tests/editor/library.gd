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
	EditorInterface.get_resource_filesystem().scan()
	await until(func(): return not EditorInterface.get_resource_filesystem().is_scanning())

	await press(level, "Clear")
	await press(level, "Generate")
	check_equal(contents(level), before)
