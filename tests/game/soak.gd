extends "res://support/test_case.gd"
## Many rounds of making and freeing leave nothing behind.

@warning_ignore_start("untyped_declaration")

const ROUNDS := 1000
## Less than keeping a fifth of each round's map would take.
const MOST_GROWTH_KB := 8000


func test_a_thousand_rounds_of_generating_and_freeing_leak_nothing():
	# The first rounds fill the caches of art, which are kept on purpose.
	await _soak(50)
	var objects := Performance.get_monitor(Performance.OBJECT_COUNT)
	var memory := _resident_kb()
	await _soak(ROUNDS)
	# The test's own timer and coroutines come and go. A leak would add one for every few rounds.
	var added := Performance.get_monitor(Performance.OBJECT_COUNT) - objects
	check(added < 10, "only %d objects were added" % added)
	var growth := _resident_kb() - memory
	check(memory > 0 and growth < MOST_GROWTH_KB, "memory grew by only %d KB" % growth)


func _soak(rounds: int) -> void:
	var biomes := SimRunner.list_ids("biomes")
	var generated_count := 0
	for index in rounds:
		var level: TiGenLevel = add(TiGenLevel.new())
		var runner: SimRunner = add(SimRunner.new())
		var spec := {"biome": biomes[index % biomes.size()], "width": 64, "height": 40}
		level.settings = JSON.stringify(spec)
		level.seed = index
		generated_count += int(level.generate() == OK)
		# Some are freed in mid-work.
		if index % 7 == 0:
			runner.start({"level": level.to_level()})
			level.generate_async()
		if index % 50 == 0:
			await frames(1)
		level.free()
		runner.free()
	check_equal(generated_count, rounds)
	await get_tree().create_timer(0.2).timeout
	await frames()


## The engine's own count leaves out what the library allocates.
func _resident_kb() -> int:
	var status := FileAccess.open("/proc/self/status", FileAccess.READ)
	return int(
		status.get_buffer(4096).get_string_from_ascii().get_slice("VmRSS:", 1).get_slice("kB", 0)
	)
