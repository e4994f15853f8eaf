@tool
extends "res://support/editor_case.gd"
## Save Level and Bake, and the warnings about files.

@warning_ignore_start("untyped_declaration")

const BY_HAND := '// Made by hand.\n{"name": "Mine", "width": 50, "height": 30}'


func test_save_level_asks_before_replacing_what_is_not_its_own():
	var file = write("res://levels/mine.json", BY_HAND)
	var level = await open_with(TiGenLevel.new())
	await edit("level", file)
	await edit("rules/lives", 3)
	await press(level, "Generate")
	check_says(warnings_of(level), ["differ from res://levels/mine.json: rules."])

	await press(level, "Save Level")
	check_says(plugin.guard.dialog_text, [file])
	await answer(false)
	check_equal(FileAccess.get_file_as_string(file), BY_HAND)
	await press(level, "Save Level")
	await answer(true)
	var expected = {
		"format": 1.0, "name": "Mine", "width": 50.0, "height": 30.0, "rules": {"lives": 3.0}
	}
	check_equal(JSON.parse_string(FileAccess.get_file_as_string(file)), expected)
	check_equal(warnings_of(level), "")

	await edit("rules/lives", 4)
	await press(level, "Save Level")
	check(not plugin.guard.visible, "its own file is replaced without a question")
	write(file, BY_HAND)
	await press(level, "Save Level")
	await answer(false)
	await press(level, "Reload Level")
	check_equal(level.get("rules/lives"), level.property_get_revert("rules/lives"))


func test_saving_a_new_level_never_replaces_that_of_another_node():
	var files := []
	for node in [TiGenLevel.new(), TiGenLevel.new(), TiGenBattlefield.new()]:
		scene_path = scene_path.replace(".tscn", "_.tscn")
		var level = await open_with(node)
		if level is TiGenBattlefield:
			add_route(level)
			await edit("level", files[0])
		await edit("level_name", "Namesake")
		await edit("rules/lives", files.size() + 1)
		await press(level, "Save Level")
		files.append(level.level)
	var lives = func(file):
		return JSON.parse_string(FileAccess.get_file_as_string(file)).rules.lives
	check_equal(files.map(lives), [1.0, 2.0, 3.0])


func test_a_broken_file_is_a_warning_and_is_not_replaced_by_defaults():
	var file = write("res://levels/broken.json", '{"widht": 50}')
	var level = await open_with(TiGenLevel.new())
	await edit("level", file)
	await edit("height", 40)
	check_says(warnings_of(level), ["broken.json:1:2", 'did you mean "width"'])
	check_equal(level.settings, "")


func test_a_battlefield_saves_a_level_that_the_command_plays():
	var field = await open_with(TiGenBattlefield.new())
	check_says(warnings_of(field), ["no routes"])
	add_route(field)
	await edit("level_name", "By Hand")
	await press(field, "Save Level")
	check_equal(field.level, "res://levels/by_hand.json")
	await press(field, "Simulate")
	var overlay = plugin.panel.simulation.overlay
	await until(func(): return not overlay.survey.is_empty())
	var printed = command(["simulate", ProjectSettings.globalize_path(field.level)])
	check_equal(overlay.survey.result.state_hash, printed.state_hash)


func test_a_baked_level_runs_in_a_project_without_the_addon():
	var level = await open_with(TiGenLevel.new())
	await edit("level", "haven_meadow")
	await press(level, "Generate")
	var title = scene_path.get_file().get_basename()
	var folder = "res://scenes/baked/" + title
	var baked = folder.path_join(title + ".tscn")
	await press(level, "Bake")
	await until(func(): return FileAccess.file_exists(baked))
	check(contents(add(load(baked).instantiate())) == contents(level), "it has the same tiles")
	check(level.get_node("Path").tile_set.get_source(0).texture is ImageTexture, "its own are kept")

	var project = OS.get_user_data_dir().path_join("without_addon")
	write(project.path_join("project.godot"), "config_version=5")
	DirAccess.make_dir_recursive_absolute(folder.replace("res:/", project))
	for file in DirAccess.get_files_at(folder):
		DirAccess.copy_absolute(
			folder.path_join(file), folder.replace("res:/", project).path_join(file)
		)
	DirAccess.copy_absolute("res://support/count_baked.gd", project.path_join("count.gd"))
	var output := []
	for arguments in [["--import"], ["-s", "count.gd", "--", baked]]:
		OS.execute(
			OS.get_executable_path(), ["--headless", "--path", project] + arguments, output, true
		)
	var cells = level.get_node("Path").get_used_cells().size()
	check_says(output[-1], ["%d path cells drawn from PNG files" % cells])
	check(not "".join(output).contains("ERROR"), "".join(output))

	await press(level, "Bake")
	check(not plugin.guard.visible, "its own files are replaced without a question")
	await get_tree().create_timer(3.0).timeout
	FileAccess.open(baked, FileAccess.READ_WRITE).store_string("[gd_scene  ")
	await press(level, "Bake")
	check_says(plugin.guard.dialog_text, [baked])
	await answer(false)


func add_route(field: TiGenBattlefield) -> void:
	var path := Path2D.new()
	path.curve = Curve2D.new()
	path.curve.add_point(Vector2(0, 0))
	path.curve.add_point(Vector2(2000, 0))
	field.add_child(path)


func answer(agree: bool) -> void:
	check(plugin.guard.visible, "the user is asked")
	(plugin.guard.get_ok_button() if agree else plugin.guard.get_cancel_button()).pressed.emit()
	await frames(4)


func warnings_of(node: Node) -> String:
	return "\n".join(node.call("get_warnings"))
