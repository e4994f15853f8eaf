@tool
extends "res://support/editor_case.gd"
## The tool buttons and the inspector, with undo, redo, saving and reopening.

@warning_ignore_start("untyped_declaration")


func test_each_button_is_one_step_that_undoes_and_redoes():
	var level = await open_with(TiGenLevel.new())
	var state = func():
		return [contents(level), level.seed, level.get_path_cells(), level.get_child_count()]
	var states := [state.call()]
	for label in ["Generate", "New Seed", "Clear"]:
		await press(level, label)
		states.append(state.call())
		check(states[-1] != states[-2], label + " changes the level")
	check_equal(history().get_history_count(), 3)
	for index in [2, 1, 0]:
		await undo()
		check(state.call() == states[index], "undo gives state %d" % index)
	for index in [1, 2, 3]:
		await redo()
		check(state.call() == states[index], "redo gives state %d" % index)


func test_a_failed_generate_leaves_no_step():
	var level = await open_with(TiGenLevel.new())
	level.set("path/paths/0/winding", 64)
	await press(level, "New Seed")
	check_equal([history().get_history_count(), level.get_child_count(), level.seed], [0, 0, 0])


func test_a_saved_scene_is_small_and_reopens_as_it_was():
	var level = await open_with(TiGenLevel.new())
	await edit("biome", "deep_forest")
	await edit("seed", 42)
	await press(level, "Generate")
	level.get_node("Terrain").erase_cell(Vector2i(1, 1))
	var mine := Marker2D.new()
	level.get_node("Props").add_child(mine, true)
	mine.owner = level.owner
	var before = contents(level)
	var blocked = level.get_blocked_cells()

	# Were the scene to generate on opening, it would now be another.
	var registry = '{"deep_forest": {"formations": []}}'
	write("res://registries/biome_registry.json", registry)
	level = await save_and_reopen()
	check(contents(level) == before and level.get_blocked_cells() == blocked, "it is as it was")
	check_equal([level.get("biome"), level.seed], ["deep_forest", 42])
	var size = FileAccess.get_file_as_bytes(scene_path).size()
	check(size < 500_000, "the scene takes %d bytes" % size)
	var tile_set_file = level.get_node("Path").tile_set.resource_path
	check(tile_set_file.match("res://scenes/tigen_art/deep_forest_*.res"), tile_set_file)

	await press(level, "Generate")
	check(level.get_blocked_cells() != blocked, "Generate picks up the edited registry")
	check_equal(level.get_node("Terrain").get_cell_source_id(Vector2i(1, 1)), -1)
	check(level.has_node("Props/Marker2D"), "the user's node is there")


func test_the_editor_learns_of_the_tile_set_that_a_save_writes():
	scene_path = "res://new folder/scene.tscn"
	var level = await open_with(TiGenLevel.new())
	await edit("biome", "steppes")
	await press(level, "Generate")
	level = await save_and_reopen()
	var path = level.get_node("Terrain").tile_set.resource_path
	await until(func(): return EditorInterface.get_resource_filesystem().get_file_type(path) != "")


func test_saving_does_not_keep_scanning_for_a_tile_set_that_godot_ignores():
	var level = await open_with(TiGenLevel.new())
	await press(level, "Generate")
	var folder = write("res://ignored/.gdignore", "").get_base_dir()
	ResourceSaver.save(level.get_node("Path").tile_set.duplicate(), folder.path_join("tiles.res"))
	level.get_node("Path").tile_set = load(folder.path_join("tiles.res"))
	var files := EditorInterface.get_resource_filesystem()
	for _save in 2:
		await until(func(): return not files.is_scanning())
		await frames(4)
		EditorInterface.save_scene_as(scene_path, false)
	check(not files.is_scanning(), "the second save starts no scan")


func test_expectations_are_edited_in_the_inspector():
	var level = await open_with(TiGenLevel.new())
	level.set("expectations_count", 1)
	await frames(4)
	for list in EditorInterface.get_inspector().find_children(
		"*", "EditorInspectorArray", true, false
	):
		list.unfold()
	await edit("expectations/0/loadout", "t2_broad")
	await edit("expectations/0/win_rate/enabled", true)
	await edit("expectations/0/win_rate/min", 0.25)
	level = await save_and_reopen()
	var expected = level.get_spec().expectations[0]
	check_equal([expected.loadout, expected.win_rate], ["t2_broad", {"min": 0.25, "max": null}])
	check_equal(level.get_warnings().size(), 1)


func test_undoing_a_change_of_shape_brings_back_its_settings():
	var level = await open_with(TiGenLevel.new())
	await edit("path/paths/0/winding", 5)
	await edit("path/paths/0/shape", "arc")
	check(
		row("path/paths/0/bow_amount") != null and row("path/paths/0/winding") == null,
		"rows follow"
	)
	await undo()
	check_equal(level.get("path/paths/0/winding"), 5)
	await edit("level", "haven_meadow")
	check_equal(level.get("level_name"), "Haven Meadow")
	await undo()
	check_equal([level.level, level.get("path/paths/0/winding")], ["", 5])


func test_settings_have_tooltips():
	var level = await open_with(TiGenLevel.new())
	for property in ["width", "path/paths/0/winding", "rules/lives"]:
		var tip = row(property).get_node("TiGenTooltip").get_child(0).tooltip_text
		check(tip.length() > 10 and tip == level.describe_setting(property), property)


func test_live_preview_follows_a_drag_as_one_step():
	var level = await open_with(TiGenLevel.new())
	await edit("live_preview", true)
	var before = contents(level)
	var steps = history().get_history_count()
	for width in [100, 90, 80]:
		row("width").emit_changed("width", width, "", true)
		check_equal(level.get_node("Terrain").get_used_rect().size.x, width)
	check_equal(history().get_history_count(), steps + 1)
	await undo()
	check(contents(level) == before and level.get("width") == 120, "undo takes back the whole drag")
	await redo()
	check_equal(level.get_map_size().x, 80)


func test_lists_grow_and_shrink_by_the_inspectors_own_buttons():
	var level = await open_with(TiGenLevel.new())
	await edit("live_preview", true)
	var buttons = func():
		var list = (
			EditorInterface
			. get_inspector()
			. find_children("*", "EditorInspectorArray", true, false)[0]
		)
		list.unfold()
		return list.find_children("*", "Button", true, false)
	buttons.call().filter(func(button): return button.text == "Add Element")[0].pressed.emit()
	await frames(4)
	check_equal(level.get_routes().size(), 2)
	await edit("path/paths/1/shape", "split")
	var bin = EditorInterface.get_editor_theme().get_icon("Remove", "EditorIcons")
	buttons.call().filter(func(button): return button.icon == bin)[0].pressed.emit()
	await frames(4)
	check_equal([level.get("path/paths_count"), level.get("path/paths/0/shape")], [1, "split"])
	await undo()
	check_equal([level.get("path/paths/0/shape"), level.get_routes().size()], ["zigzag", 3])


func test_the_gallery_shows_a_dozen_seeds_and_a_click_picks_one():
	var level = await open_with(TiGenLevel.new())
	await edit("width", 60)
	var gallery = plugin.panel.gallery
	plugin.make_bottom_panel_item_visible(plugin.panel)
	gallery.show()
	await until(func(): return gallery.list.item_count == 12)
	var icon = func(index): return gallery.list.get_item_icon(index).get_image().get_data()
	check(icon.call(0) != icon.call(1), "the thumbnails differ")
	gallery.list.item_selected.emit(6)
	check_equal([level.seed, level.get_map_size().x], [7, 60])
	plugin.hide_bottom_panel()


func test_simulate_shows_the_battle_that_is_on_screen():
	var level = await open_with(TiGenLevel.new())
	await edit("level", "haven_meadow")
	await press(level, "Generate")
	level.get_node("Obstacles").erase_cell(level.get_node("Obstacles").get_used_cells()[0])
	await press(level, "Simulate")
	var simulation = plugin.panel.simulation
	await until(func(): return not simulation.overlay.survey.is_empty())
	var survey = simulation.overlay.survey
	check_equal(survey.result.state_hash, command(["simulate", "haven_meadow"]).state_hash)
	check(is_equal_approx(survey.margin, command(["margin", "haven_meadow"]).margin), "the margin")
	check_says(simulation.view.summary.get_parsed_text(), ["Victory", "of 99", "Obstacles has 1"])
	check(-1.0 in survey.coverage and 1.0 in survey.coverage, "heat runs from closed to the best")
	await press(level, "New Seed")
	check(simulation.overlay.survey.is_empty(), "a result goes with its map")


func test_every_class_and_member_has_help():
	var is_public = func(type):
		var is_ours = ClassDB.class_get_api_type(type) == ClassDB.API_EXTENSION
		return is_ours and type != "TiGenEditorLoader"
	var types = Array(ClassDB.get_class_list()).filter(is_public)
	check("SimRunner" in types and "TiGenLevel" in types, "the classes are found")
	for type in types:
		var script_editor := EditorInterface.get_script_editor()
		script_editor.goto_help("class_name:" + type)
		await frames(4)
		var pages = script_editor.find_children(type, "EditorHelp", true, false)
		var text = pages[0].find_children("*", "RichTextLabel", true, false)[0].get_parsed_text()
		check(text.contains("Class: ") and text.contains(type), type + " has a page")
		check(
			not text.contains("no description"),
			type + " has no gap: " + text.right(-text.find("no description") + 200)
		)
