extends "res://support/test_case.gd"
## SimRunner, TiGenBattlefield and the headless scene.

@warning_ignore_start("untyped_declaration")

const RUN := {"level": "haven_meadow", "seed": 11}


func test_the_runner_and_the_command_play_one_battle():
	var runner = add(SimRunner.new())
	var emissions = record(runner.simulation_complete)
	var result = runner.run(RUN)
	var printed = command(["simulate", "haven_meadow", "--seed", "11"])
	check_equal(result.state_hash, printed.state_hash)
	check_equal(result.keys(), printed.keys())
	check_equal(emissions, [[result, null]])
	check_equal(result.enemies_spawned, 99)
	check_equal(result.enemies_killed + result.enemies_leaked, 99)
	check_equal(runner.run(JSON.parse_string(JSON.stringify(RUN))), result)


func test_started_runs_are_answered_in_order_on_later_frames():
	var runner = add(SimRunner.new())
	var results = record(runner.simulation_complete)
	var failures_seen = record(runner.simulation_failed)
	var progress = record(runner.progressed)
	for config in [RUN, {"level": "haven_medow"}, RUN.merged({"seed": 12}, true)]:
		runner.start(config)
	check(results.is_empty() and failures_seen.is_empty(), "nothing is emitted within the call")
	await until(func(): return progress.size() == 3)
	check_equal(progress, [[1, 3], [2, 3], [3, 3]])
	check_says(failures_seen[0][0], ['did you mean "haven_meadow"'])
	check_equal(results[0][0], runner.run(RUN))
	check(results[1][0].state_hash != results[0][0].state_hash, "another seed is another battle")


func test_a_runner_may_be_freed_in_mid_work_or_called_from_its_signal():
	var freed := SimRunner.new()
	freed.start(RUN)
	freed.free()
	var runner = add(SimRunner.new())
	var results = record(runner.simulation_complete)
	runner.simulation_complete.connect(func(_result): runner.start(RUN), CONNECT_ONE_SHOT)
	runner.run(RUN)
	await until(func(): return results.size() == 2)


func test_what_is_on_screen_is_what_is_played():
	var runner = add(SimRunner.new())
	var level = add(TiGenLevel.new())
	level.level = "haven_meadow"
	level.generate()
	var on_screen = func(): return runner.run(RUN.merged({"level": level.to_level()}, true))
	check_equal(on_screen.call().state_hash, runner.run(RUN).state_hash)
	check_equal(level.get_simulation_warnings(), PackedStringArray())

	var curve = level.get_node("Routes/Route1").curve
	while curve.point_count > 2:
		curve.remove_point(1)
	curve.set_point_position(1, curve.get_point_position(0) + Vector2(20, 0))
	check(not on_screen.call().victory, "a route of 20 units cannot be held")
	level.set("rules/lives", 500)
	check(on_screen.call().victory, "the rules count without generating again")

	level.get_node("Path").erase_cell(level.get_path_cells()[0])
	level.seed += 1
	check_says(" ".join(level.get_simulation_warnings()), ["Path has 1", "earlier settings"])


func test_a_map_made_by_hand_is_played_and_saved():
	var field = add(TiGenBattlefield.new())
	field.position = Vector2(1000, 1000)
	var path = add(Path2D.new())
	path.position = Vector2(1000, 900)
	path.curve = Curve2D.new()
	# A quarter of a circle of radius 400.
	path.curve.add_point(Vector2(-400, 0), Vector2.ZERO, Vector2(0, 220.9))
	path.curve.add_point(Vector2(0, 400), Vector2(-220.9, 0))
	field.routes = [field.get_path_to(path)] as Array[NodePath]
	var pond := Polygon2D.new()
	pond.polygon = [
		Vector2(-900, -900), Vector2(-200, -900), Vector2(-200, 900), Vector2(-900, 900)
	]
	field.add_child(pond)
	field.set("rules/starting_gold", 200)

	var level = field.to_level()
	var route = level.battlefield.routes[0].map(func(point): return Vector2(point[0], point[1]))
	check_equal(route[0], Vector2(-400, -100))
	var length := 0.0
	for index in route.size() - 1:
		length += route[index].distance_to(route[index + 1])
	check(absf(length - 200 * PI) < 1.0, "the curve is followed: %f" % length)
	var result = add(SimRunner.new()).run({"level": level})
	check(result.wardens.size() > 2, "the bot builds")
	check(
		result.wardens.all(func(warden): return warden.position[0] >= -188), "but not in the pond"
	)

	var file = write("user://by_hand.json", "")
	check_equal(field.save_level(file), OK)
	check_equal(
		command(["simulate", ProjectSettings.globalize_path(file)]).state_hash, result.state_hash
	)

	var slot := Marker2D.new()
	slot.position = Vector2(-150, 200)
	field.add_child(slot)
	result = add(SimRunner.new()).run({"level": field.to_level()})
	check_equal(result.wardens.map(func(warden): return warden.position), [[-150.0, 200.0]])


func test_a_bot_in_gdscript_plays_by_the_same_rules():
	var runner = add(SimRunner.new())
	var bot := TwoTowers.new()
	var result = runner.run(RUN.merged({"bot": bot}))
	check_equal(result.wardens.size(), 2)
	check(result.enemies_killed > 50, "its wardens shoot")
	check_says(bot.refusals[0], ["costs", "gold"])
	runner.start(RUN.merged({"bot": TwoTowers.new()}))
	check_equal(await runner.simulation_complete, result)
	var failures_seen = record(runner.simulation_failed)
	check_equal(runner.run({"bot": RefCounted.new()}), {})
	check_says(failures_seen[0][0], ["decide"])


func test_the_headless_scene_writes_the_result_and_exits_with_the_commands_statuses():
	var out = write("user://result.json", "")
	var good = write("user://run.json", JSON.stringify(RUN))
	check_equal(headless(["--config", good, "--out", out]), 0)
	var written = JSON.parse_string(FileAccess.get_file_as_string(out))
	var printed = command(["simulate", "haven_meadow", "--seed", "11"])
	check_equal([written.state_hash, written.wardens], [printed.state_hash, printed.wardens])
	check_equal(headless(["--config", write("user://bad.json", '{"level": {"width": 1}}')]), 2)
	check_equal(headless(["--config", good, "--output", out]), 2)


func headless(arguments: Array) -> int:
	var project := ProjectSettings.globalize_path("res://")
	var start := ["--headless", "--path", project, "res://addons/tigen/headless.tscn", "--"]
	return OS.execute(OS.get_executable_path(), start + arguments, [], true)


class TwoTowers:
	var refusals := []

	func decide(game: TiGenGame) -> void:
		for site in game.get_sites():
			if game.observe().wardens.size() < 2 and game.can_build(site):
				var refusal := game.build("sylvan", site)
				if refusal:
					refusals.append(refusal)
					return
