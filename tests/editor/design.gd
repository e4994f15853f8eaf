@tool
extends "res://support/editor_case.gd"
## Analyze, Tune and Find.

@warning_ignore_start("untyped_declaration")

const SMALL := '{"width": 64, "height": 40, "composer": {"waves": 6}}'


func test_analyze_writes_a_page_with_the_maps_picture_where_godot_ignores_it():
	var level = await small_level()
	await press(level, "Analyze")
	await until(func(): return not plugin.panel.design.designer.is_busy())
	var page = said().get_slice("The whole report is ", 1)
	check_says(FileAccess.get_file_as_string(page), ["Level analysis", "data:image/png"])
	check(FileAccess.file_exists(page.get_base_dir().path_join(".gdignore")), "it is ignored")


func test_tune_changes_only_the_waves_in_one_step():
	var level = await small_level()
	var before = [level.get_spec(), contents(level)]
	plugin.panel.design.form.win_rate.value = 50
	await press(level, "Tune")
	await until(func(): return not plugin.panel.design.designer.is_busy())
	check_says(said(), ["fresh seeds", "wanted 40% to 60%"])
	var tuned = level.get_spec()
	var changed = tuned.keys().filter(func(key): return tuned[key] != before[0][key])
	check(changed in [["composer"], ["waves"]], "only the waves changed: " + str(changed))
	check_equal(contents(level), before[1])
	await undo()
	check_equal(level.get_spec(), before[0])
	await redo()
	check_equal(level.get_spec(), tuned)


func test_find_makes_another_map_in_one_step():
	var level = await small_level()
	var before = [level.get_spec(), contents(level)]
	await press(level, "Find")
	await until(func(): return not plugin.panel.design.designer.is_busy())
	check(contents(level) != before[1] and not level.is_stale(), "a new map is on screen")
	check_equal(level.get_map_size(), Vector2i(64, 40))
	await undo()
	check_equal([level.get_spec(), contents(level)], before)


func test_cancel_or_an_edit_stops_a_job_and_it_changes_nothing():
	var level = await small_level()
	var design = plugin.panel.design
	plugin.panel.player.bot.choose("planner")
	var before = level.get_spec()
	await press(level, "Tune")
	check(design.cancel_button.visible, "it is at work")
	design.cancel_button.pressed.emit()
	check_equal([design.designer.is_busy(), level.get_spec()], [false, before])

	await press(level, "Find")
	await edit("rules/lives", 3)
	check_says(said(), ["the scene changed"])
	check_equal([design.designer.is_busy(), level.get("rules/lives")], [false, 3])
	plugin.panel.player.bot.choose("kill_zone")


func small_level() -> TiGenLevel:
	var node := TiGenLevel.new()
	node.settings = SMALL
	var level = await open_with(node)
	await press(level, "Generate")
	return level


func said() -> String:
	return plugin.panel.design.summary.get_parsed_text()
