extends SceneTree
## Times the article's four scenarios through headless Godot, from the process's start to its end,
## and a sweep's signals. Prints a name and median seconds a line.

const SCENARIOS: Array[String] = ["tutorial", "wardens", "economy", "regression"]
const REPEATS := 5


func _initialize() -> void:
	var start := ["--headless", "--path", ProjectSettings.globalize_path("res://")]
	start += ["res://addons/tigen/headless.tscn", "--", "--out", "user://bench", "--fresh"]
	for scenario in SCENARIOS:
		var arguments := start + ["--config", "res://support/article/%s.json" % scenario]
		var play := func() -> void:
			if OS.execute(OS.get_executable_path(), arguments, []) != 0:
				push_error("the sweep of %s failed" % scenario)
		await _measure("article/" + scenario, play)

	var runner := SimRunner.new()
	var sweep := func() -> void:
		runner.start_sweep({"base": {"level": "haven_meadow"}, "seeds": 10_000})
		await runner.sweep_complete
	await _measure("sweep_10000", sweep)
	runner.simulation_complete.connect(func(_result: Dictionary) -> void: pass)
	await _measure("sweep_10000_with_signals", sweep)
	# It cannot be freed while it is still giving the signal that was awaited.
	await process_frame
	runner.free()
	quit()


func _measure(title: String, work: Callable) -> void:
	var times: Array[int] = []
	for _repeat in REPEATS:
		var start := Time.get_ticks_usec()
		await work.call()
		times.append(Time.get_ticks_usec() - start)
	times.sort()
	print("godot/%s\t%.6f" % [title, times[REPEATS >> 1] / 1e6])
