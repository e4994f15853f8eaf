extends "res://support/sweep_case.gd"
## SimRunner's sweeps, and the headless scene's.

@warning_ignore_start("untyped_declaration")

const GOLD := "level_overrides.starting_gold"
const SWEEP := {"base": {"level": "haven_meadow"}, "axes": {GOLD: [0, 60, 500]}, "seeds": 4}
const ENDLESS := {"base": {"level": "haven_meadow"}, "seeds": 50_000_000}


func test_each_run_is_announced_once_and_then_the_summary():
	var runner = add(SimRunner.new())
	runner.start_sweep(SWEEP)
	var results = record(runner.simulation_complete)
	var progress = record(runner.progressed)
	var summary = await runner.sweep_complete
	var runs = results.map(func(emission): return emission[0].run)
	runs.sort()
	check_equal(runs, range(1, 13))
	check_equal(progress[-1], [12, 12])
	check_equal([summary.runs, summary.variants[0].wins, summary.variants[2].wins], [12, 0, 4])

	var seventh = results.filter(func(emission): return emission[0].run == 7)[0][0]
	var alone = runner.run({"level": "haven_meadow", "seed": 2, "set": {GOLD: 60}})
	check_equal(seventh, alone.merged({"run": 7, "variant": 2}))


func test_more_results_than_can_wait_all_arrive():
	var runner = add(SimRunner.new())
	var seeds := {}
	runner.simulation_complete.connect(func(result): seeds[result.seed] = true)
	runner.start_sweep(ENDLESS.merged({"seeds": 1500}, true))
	await runner.sweep_complete
	check_equal(seeds.size(), 1500)


func test_the_runner_the_headless_scene_and_the_command_write_the_same_files():
	var runner = add(SimRunner.new())
	runner.threads = 1
	runner.start_sweep(JSON.parse_string(JSON.stringify(SWEEP)), folder("runner"))
	await runner.sweep_complete
	command(["sweep", sweep_file(SWEEP), "--out", folder("command")])
	headless(0, ["--config", sweep_file(SWEEP), "--out", folder("scene"), "--threads", "3"])
	check_equal(rows_in(folder("command")).size(), 12)
	check_equal(output_in(folder("runner")), output_in(folder("command")))
	check_equal(output_in(folder("scene")), output_in(folder("command")))


func test_the_headless_scene_exits_with_the_commands_statuses():
	var vague := sweep_file(SWEEP.merged({"target_error": 0.01}))
	check_says(headless(1, ["--config", vague]), ['"target_met":false'])
	headless(0, ["--config", sweep_file(SWEEP), "--out", folder("out")])
	check_says(headless(2, ["--config", vague, "--out", folder("out")]), ["a different sweep"])
	headless(1, ["--config", vague, "--out", folder("out"), "--fresh"])


func test_a_bad_sweep_fails_on_a_later_frame_and_names_its_fault():
	var runner = add(SimRunner.new())
	runner.start_sweep({"axes": {"level_overrides.starting_glod": [1]}})
	check_says(await runner.simulation_failed, ['did you mean "starting_gold"'])


func test_a_cancelled_sweep_is_silent_and_resumes_in_its_folder():
	var runner = add(SimRunner.new())
	var sweep := ENDLESS.merged({"seeds": 3000}, true)
	var results = record(runner.simulation_complete)
	var summaries = record(runner.sweep_complete)
	runner.simulation_complete.connect(func(_result): runner.cancel(), CONNECT_ONE_SHOT)
	runner.start_sweep(sweep, folder("out"))
	await until(func(): return not results.is_empty())
	await frames(5)
	check_equal([results.size(), summaries.size()], [1, 0])

	runner.start_sweep(sweep, folder("out"))
	await runner.sweep_complete
	var again = results.filter(func(emission): return emission[0].run == results[0][0].run)
	check_equal([again.size(), rows_in(folder("out")).size()], [1, 3000])


func test_a_runner_may_be_freed_in_mid_sweep_even_by_its_own_signal():
	var freed := SimRunner.new()
	freed.start_sweep(ENDLESS)
	await freed.progressed
	freed.queue_free()
	var runner = add(SimRunner.new())
	runner.simulation_complete.connect(func(_result): runner.queue_free())
	runner.start_sweep(ENDLESS, folder("out"))
	var watched: WeakRef = weakref(runner)
	await until(func(): return watched.get_ref() == null)
	check(not is_instance_valid(freed), "both are gone")


func test_a_game_can_quit_in_mid_sweep():
	var quitter := """extends SceneTree
func _initialize() -> void:
	var runner := SimRunner.new()
	runner.simulation_complete.connect(func(_result: Dictionary) -> void: quit(7))
	runner.start_sweep(%s)
"""
	var script := write(folder("quitter.gd"), quitter % JSON.stringify(ENDLESS))
	var project := ProjectSettings.globalize_path("res://")
	expect_status(7, OS.get_executable_path(), ["--headless", "--path", project, "-s", script])


func headless(status: int, arguments: Array) -> String:
	var project := ProjectSettings.globalize_path("res://")
	var start := ["--headless", "--path", project, "res://addons/tigen/headless.tscn", "--"]
	return expect_status(status, OS.get_executable_path(), start + arguments)
