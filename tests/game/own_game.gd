extends "res://support/sweep_case.gd"
## Games with rules of their own, played through an adapter: here, and in processes of their own.

@warning_ignore_start("untyped_declaration")

const Ledger := preload("res://support/adapters/ledger.gd")
const Outpost := preload("res://support/adapters/outpost.gd")
const GAME := {"adapter": "res://support/adapters/ledger.gd"}


func test_a_bot_plays_a_scene_and_the_result_has_the_usual_keys():
	var runner = add(SimRunner.new())
	var adapter = add(Ledger.new())
	runner.host(adapter, {"seed": 5, "gold": 25, "tags": ["a"]})
	var result = await runner.simulation_complete
	check_equal(result.keys(), runner.run({"level": "haven_meadow"}).keys())
	check_equal([result.victory, result.outcome, result.seed], [true, "victory", 5])
	check_equal(roundi(60 * result.duration_seconds), 119)
	var economy := {"starting": 25.0, "earned": 40.0, "spent": 50.0, "refunded": 0.0, "final": 15.0}
	check_equal(result.economy, economy)
	var actions = adapter.commands.map(func(command): return command.action)
	check_equal(actions, ["build", "build", "upgrade"])
	check(adapter.commands.all(func(command): return command.position.y > 30), "can_build holds")
	check_equal(adapter.commands[2].position, adapter.commands[0].position)
	var unknown = [result.lives_remaining, result.enemies_killed, result.waves]
	check_equal(unknown + [result.wardens[0].kills], [null, null, null, null])
	check_equal(adapter.tags, ["a"] as Array[String])


func test_the_adaptive_bot_builds_for_the_waves_and_razes_only_where_it_may():
	var runner = add(SimRunner.new())
	runner.host(add(Outpost.new()), {"bot": "adaptive", "refund": 0.5})
	var result = await runner.simulation_complete
	var moves = result.placements.map(func(made): return [made.action, made.type, made.wave])
	check_equal(moves, [["build", "spikes", 1], ["raze", "spikes", 2], ["build", "flak", 2]])
	check_equal([result.economy.spent, result.economy.refunded], [55.0, 5.0], "at today's prices")
	check_equal(result.wardens.map(func(warden): return warden.kills), [1, 2])
	check_equal(result.waves.map(func(wave): return wave.wave), [1, 2])

	runner.host(add(Outpost.new()), {"bot": "adaptive"})
	result = await runner.simulation_complete
	check_equal(result.placements.map(func(made): return made.action), ["build"])


func test_a_hosted_game_can_be_cancelled():
	var runner = add(SimRunner.new())
	var adapter = add(Ledger.new())
	var results = record(runner.simulation_complete)
	runner.host(adapter, {})
	await until(func(): return not adapter.commands.is_empty())
	runner.cancel()
	await until(adapter.is_finished)
	await frames(5)
	check_equal([results, adapter.commands.size()], [[], 1])


func test_a_run_that_does_not_fit_its_adapter_is_refused_by_name():
	var runner = add(SimRunner.new())
	var refusals := {
		'did you mean "gold"': {"glod": 5},
		'cannot hold "much"': {"gold": "much"},
		"limits holds no such value": {"limits.cup": 1},
		"choose kill_zone or adaptive": {"bot": "planner"},
		'get_state(): live: unknown key "live"; did you mean "lives"': {"trouble": "misspells"},
	}
	for words in refusals:
		runner.host(add(Ledger.new()), refusals[words])
		check_says(await runner.simulation_failed, [words])
	runner.host(RefCounted.new(), {})
	check_says(await runner.simulation_failed, ["no method reset(seed)"])


func test_a_crash_a_hang_or_a_script_error_is_one_runs_error_and_no_defeat():
	var errors := {
		"errs": "ledger.gd:",
		"crashes": "crashed",
		"quits": "the game quit",
		"hangs": "time limit of 3",
		"never_ends": "had not finished",
	}
	var troubles := [""] + errors.keys() + ["changes_scene"]
	hosted(1, {"axes": {"trouble": troubles}, "seeds": 3}, ["--threads", "3", "--time-limit", "3"])
	for row in rows_in(folder("out")):
		var fails: bool = row.seed == "1" and row.trouble in errors
		check_equal(row.outcome, "error" if fails else "victory", str(row))
		if fails:
			check_says(row.error, [errors[row.trouble]])
	var summary := summary_in(folder("out"))
	check_equal([summary.errors, summary.defeats, summary.notes], [5.0, 0.0, []])
	check(summary.variants.all(func(variant): return variant.win_rate == 1), "errors do not count")


func test_figures_that_the_adapter_does_not_supply_are_never_zero():
	hosted(0, {"base": {"gold": 0}, "axes": {"limits.cap": [0, 2]}, "seeds": 2})
	var rows := rows_in(folder("out"))
	check_equal(rows.map(func(row): return row.wardens_built), ["0", "0", "1", "1"])
	check_equal([rows[0].lives_remaining, rows[0].enemies_killed], ["", ""])
	var second = summary_in(folder("out")).variants[1]
	check_equal([second.means.lives_remaining, second.difference.lives_remaining], [null, null])
	check_says(output_in(folder("out"))[2], ['<td class="number"><span class="unavailable">'])


func test_a_game_that_keeps_state_gets_a_fresh_process_for_each_run():
	check_says(hosted(0, {"base": {"trouble": "keeps_state"}, "seeds": 3}), ["keeps something"])
	var rows := rows_in(folder("out"))
	check_equal(rows.map(func(row): return row.gold_final), ["10", "10", "10"])


func test_an_adapter_gets_its_settings_in_the_order_written():
	hosted(0, {"base": {"gold": 25, "debt": 5}})
	check_equal(rows_in(folder("out"))[0].gold_final, "10")


func test_a_game_that_the_seed_does_not_govern_is_said_to_be_so():
	check_says(hosted(0, {"base": {"trouble": "reads_the_clock"}}), ["two fresh processes"])


func test_the_real_time_step_is_the_default_and_the_quick_one_an_option():
	hosted(0, {})
	check_equal(roundi(60 * float(rows_in(folder("out"))[0].duration_seconds)), 119)
	var quick := hosted(0, {}, ["--fixed-fps", "600", "--time-scale", "20", "--fresh"])
	check_equal(roundi(60 * float(rows_in(folder("out"))[0].duration_seconds)), 119 * 20)
	check_says(quick, ["real play may end otherwise"])


func test_a_game_that_cannot_be_played_at_all_is_bad_input():
	check_says(hosted(2, {"axes": {"glod": [1, 2]}}), ['did you mean "gold"'])
	check_says(hosted(2, {"game": {"adapter": "res://none.gd"}}), ["res://none.gd"])
	var broken := write("res://broken_adapter.gd", "extends Node\nfunc reset(:\n")
	check_says(hosted(2, {"game": {"adapter": broken}}), ["does not start", "Parse Error"])


func test_a_changed_game_is_not_resumed_and_the_players_saves_are_safe():
	var save := write("user://save.txt", "the player's")
	hosted(0, {"base": {"trouble": "saves"}})
	check_equal(FileAccess.get_file_as_string(save), "the player's")
	write("res://new_rule.gd", "extends Node\n")
	check_says(hosted(2, {"base": {"trouble": "saves"}}), ["before the game"])


func test_the_runner_sweeps_its_own_project_as_the_command_does():
	var sweep := {"axes": {"bot": ["kill_zone", "adaptive"]}, "seeds": 2, "game": GAME}
	var runner = add(SimRunner.new())
	var results = record(runner.simulation_complete)
	runner.start_sweep(sweep, folder("runner"))
	await runner.sweep_complete
	hosted(0, sweep, ["--threads", "1"])
	check_equal(results.size(), 4)
	check_equal(output_in(folder("runner")), output_in(folder("out")))


func test_both_bots_play_the_example_and_a_row_plays_again():
	var example := ProjectSettings.globalize_path("res://examples/lantern_road")
	var sweep := {"axes": {"enemy_hp": [5, 200], "bot": ["kill_zone", "adaptive"]}}
	var godot := ["--godot", OS.get_executable_path()]
	command(["sweep", sweep_file(sweep), "--project", example, "--out", folder("out")] + godot)
	var rows := rows_in(folder("out"))
	check_equal(rows.map(func(row): return row.victory), ["true", "true", "false", "false"])
	check_equal([rows[0].enemies_killed, summary_in(folder("out")).notes], ["66", []])
	check_equal(
		command(["sweep", folder("out"), "--row", "2"] + godot).state_hash, rows[1].state_hash
	)
	command(["validate", example.path_join("sweep.json")])
	var adapter := FileAccess.get_file_as_string(example.path_join("tigen_adapter.gd"))
	check(adapter.count("\n") < 50, "the adapter is under 50 lines")


## Sweeps this project with the command, into the folder "out".
func hosted(status: int, sweep: Dictionary, options := []) -> String:
	var project := ProjectSettings.globalize_path("res://")
	var arguments := ["sweep", sweep_file(sweep.merged({"game": GAME})), "--out", folder("out")]
	arguments += ["--project", project, "--godot", OS.get_executable_path()]
	return expect_status(status, option("command"), arguments + options)
