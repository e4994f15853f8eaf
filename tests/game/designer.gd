extends "res://support/test_case.gd"
## TiGenDesigner.

@warning_ignore_start("untyped_declaration")

const SMALL := {"width": 64, "height": 40, "composer": {"waves": 6}}


func test_a_level_that_is_found_for_a_player_is_won_by_them_on_other_seeds():
	var designer = add(TiGenDesigner.new())
	var found = record(designer.found)
	var run = {"level": SMALL, "player_profile": {"wardens": ["sylvan", "ember"]}, "seed": 20270104}
	designer.start_find(run, {"target": {"win_rate": 1, "seeds": 20}, "biome": "steppes"})
	await until(func(): return not found.is_empty())
	var outcome = found[0][0][0]
	check(outcome.met, outcome.summary)
	check_equal(generated(outcome.level).get_map_size(), Vector2i(64, 40))
	var runner = add(SimRunner.new())
	var won = func(number):
		return runner.run(run.merged({"level": outcome.level, "seed": number}, true)).victory
	check(range(10).filter(won).size() >= 8, "it is won")


func test_tuning_gives_what_the_command_gives():
	var file = write("user://to tune.json", JSON.stringify(SMALL))
	var out = ProjectSettings.globalize_path("user://tuned.json")
	var designer = add(TiGenDesigner.new())
	var tuned = record(designer.tuned)
	designer.start_tune({"level": file}, {"win_rate": 0.5})
	await until(func(): return not tuned.is_empty())
	var printed = command(
		["tune", ProjectSettings.globalize_path(file), "--win-rate", "0.5", "--out", out]
	)
	check_equal(
		JSON.parse_string(JSON.stringify(tuned[0][0].level, "", false, true)), printed.level
	)


func test_an_analysis_has_the_commands_margin():
	var designer = add(TiGenDesigner.new())
	var analyzed = record(designer.analyzed)
	designer.start_analysis({"level": "haven_meadow"})
	await until(func(): return not analyzed.is_empty())
	check(
		is_equal_approx(analyzed[0][0].margin, command(["analyze", "haven_meadow"]).margin),
		"margin"
	)
	check_equal(analyzed[0][0].report, null)


func test_a_mistake_is_named_on_a_later_frame():
	var designer = add(TiGenDesigner.new())
	var failed = record(designer.failed)
	designer.start_tune({}, {"winrate": 0.5})
	check(failed.is_empty(), "nothing is emitted within the call")
	await until(func(): return not failed.is_empty())
	check_says(failed[0][0], ["target", 'did you mean "win_rate"'])


func test_a_job_may_be_replaced_cancelled_or_freed_in_mid_work():
	var endless = {"level": SMALL, "bot": "planner"}
	var freed := TiGenDesigner.new()
	freed.start_find(endless, {"count": 100})
	freed.free()
	var designer = add(TiGenDesigner.new())
	var answers = [record(designer.found), record(designer.tuned), record(designer.failed)]
	designer.progressed.connect(func(_done, _total): designer.cancel(), CONNECT_ONE_SHOT)
	designer.start_find(endless, {"count": 100})
	await until(func(): return not designer.is_busy())
	designer.start_find(endless, {"count": 100})
	designer.start_tune({"level": SMALL}, {"seeds": 8})
	await until(func(): return not designer.is_busy())
	check_equal(answers.map(func(emissions): return emissions.size()), [0, 1, 0])
