extends "res://support/test_case.gd"
## TiGenBattle and TiGenCrowd.

@warning_ignore_start("untyped_declaration")

const RUN := {"level": "haven_meadow", "seed": 11}
## Two grunts of 9 HP walk 600 units at 60 a second. A sylvan's three shots kill one.
const LANE := {
	"level":
	{
		"battlefield": {"routes": [[[0, 0], [600, 0]]]},
		"rules": {"starting_gold": 50, "lives": 5, "spawn_jitter": 0, "early_call_bonus": 2},
		"waves": [{"delay": 10, "groups": [{"enemy": "grunt", "count": 2, "interval": 4}]}],
	},
	"set":
	{
		"enemies.grunt.hp": 9,
		"enemies.grunt.speed": 60,
		"enemies.grunt.reward": 2,
		"wardens.sylvan.cost": 20,
		"wardens.sylvan.damage": 3,
		"wardens.sylvan.range": 100,
		"wardens.sylvan.fire_rate": 2,
		"wardens.sylvan.projectile_speed": 600,
	},
}
const BESIDE := Vector2(300, 40)


func test_a_bot_plays_the_runners_battle_at_any_frame_time():
	for bot in SimRunner.list_ids("bots"):
		var run = RUN.merged({"bot": bot, "rollouts": 20})
		var expected = add(SimRunner.new()).run(run)
		for frame in [1.0 / 144.0, 0.37, 1e9]:
			var battle = started(run)
			var results = record(battle.ended)
			while not battle.is_over():
				battle.advance(frame)
			check_equal(results, [[expected, null]], "%s at %f" % [bot, frame])


func test_the_clock_follows_frames_speed_and_pause():
	var battle = started(LANE)
	for _frame in 144:
		battle.advance(1.0 / 144.0)
	check_equal(battle.get_tick(), 60)
	await frames()
	check(is_equal_approx(battle.get_time(), 1.0), "a paused battle stands still")
	battle.paused = false
	battle.speed = 3.0
	var seconds := 0.0
	for _frame in 10:
		await frames(1)
		seconds += get_process_delta_time()
	check(absf(battle.get_time() - 1.0 - 3.0 * seconds) < 1e-5, "it runs at three times the frames")


func test_an_illegal_command_is_refused_with_its_reason_and_changes_nothing():
	var battle = started(LANE)
	var refusals = record(battle.command_refused)
	check_equal(battle.build("sylvan", BESIDE), "")
	check_equal(battle.build("sylvan", Vector2(100, 40)), "")
	var before = battle.get_result()
	check_says(battle.build("sylvan", Vector2(200, 0)), ["not clear"])
	check_says(battle.build("sylvan", BESIDE + Vector2(5, 0)), ["another warden"])
	check_says(battle.build("sylvan", Vector2(500, 40)), ["costs 24 gold", "only 8"])
	check_says(battle.build("silvan", BESIDE), ['did you mean "sylvan"'])
	check_says(battle.build("sylvan", Vector2(NAN, 0)), ["position"])
	check_says(battle.raze(7), ["no warden with the number 7"])
	check_says(battle.upgrade(-1), ["warden"])
	check_says(battle.set_targeting(0, "nearest"), ["closest"])
	check_says(battle.command({"action": "cheat"}), ["cheat"])
	check_equal(refusals.size(), 9)
	check_equal(battle.check({"action": "raze", "warden": 0}), "")
	check_equal(battle.get_result(), before)
	check_says(add(TiGenBattle.new()).call_wave(), ["no battle has been started"])


func test_signals_tell_the_whole_story_in_order():
	var battle = started(LANE)
	var story := []
	battle.warden_built.connect(func(id, type, at): story.append(["built", id, type, at]))
	battle.gold_paid.connect(func(gold): story.append(["paid", snappedf(gold, 0.1)]))
	battle.wave_started.connect(func(wave): story.append(["wave", wave]))
	battle.enemy_spawned.connect(func(id, type, _at): story.append(["spawned", id, type]))
	battle.shot_landed.connect(func(id, _at): story.append(["landed", id]))
	battle.enemy_damaged.connect(func(id, _by, _at, damage): story.append(["hurt", id, damage]))
	battle.enemy_killed.connect(func(id, type, _at, gold): story.append(["killed", id, type, gold]))
	battle.warden_razed.connect(func(id): story.append(["razed", id]))
	battle.enemy_leaked.connect(func(id, _type, at, lives): story.append(["leaked", id, at, lives]))
	battle.ended.connect(func(result): story.append(["ended", result.victory]))
	battle.enemy_killed.connect(func(_id, _type, _at, _gold): battle.raze(0))

	battle.build("sylvan", BESIDE)
	check_equal(snappedf(battle.get_call_bonus(), 0.1), 20.0)
	battle.call_wave()
	battle.advance(60.0)
	var shot := [["landed", 0], ["hurt", 0, 3.0]]
	var expected := [["built", 0, "sylvan", BESIDE], ["paid", 20.0], ["wave", 1]]
	expected += [["spawned", 0, "grunt"], shot[0], shot[1], ["spawned", 1, "grunt"]] + shot + shot
	expected += [["killed", 0, "grunt", 2.0], ["razed", 0], ["leaked", 1, Vector2(600, 0), 4]]
	check_equal(story, expected + [["ended", true]])


func test_a_chain_names_each_enemy_that_it_strikes():
	var run = LANE.duplicate(true)
	run.level.waves[0].groups[0].merge({"count": 3, "interval": 0.5}, true)
	run.set["wardens.sylvan.attack"] = "instant"
	run.set["wardens.sylvan.effects.chain"] = {"jumps": 5, "range": 40}
	var battle = started(run)
	var attacks = []
	battle.warden_fired.connect(func(_id, targets, _critical): attacks.append(targets))
	battle.build("sylvan", BESIDE)
	while attacks.is_empty():
		battle.advance(1.0 / 60.0)
	var first = attacks[0][0]
	check_equal(Array(attacks[0]), [first, first - Vector2(30, 0), first - Vector2(60, 0)])


func test_enemies_and_shots_lie_between_the_last_two_ticks():
	var battle = started(LANE)
	battle.build("sylvan", BESIDE)
	battle.advance(12.0)
	for quarter in 9:
		# The picture is one tick behind the clock, and a grunt covers a unit in a tick.
		var expected := Vector2(119.0 + quarter / 4.0, 0)
		check(battle.get_enemies().positions[0].is_equal_approx(expected), str(expected))
		battle.advance(1.0 / 240.0)
	check_equal(battle.get_enemies().headings[0], Vector2.RIGHT)

	var shares := []
	while battle.get_enemies().health[0] == 1.0:
		shares.append_array(battle.get_shots().progress)
		battle.advance(1.0 / 240.0)
	var steps = range(1, shares.size()).map(func(index): return shares[index] - shares[index - 1])
	check(shares.size() > 20 and steps.min() > 0.0, "a shot moves on in every frame")
	check(is_equal_approx(steps.min(), steps.max()), "and evenly")
	check(is_equal_approx(battle.get_enemies().health[0], 2.0 / 3.0), "one hit takes a third")
	check_equal(battle.get_enemies().flashes[0], 1.0)


func test_a_replay_is_watched_sought_in_and_taken_over():
	var played = started(LANE)
	played.build("sylvan", BESIDE)
	played.advance(12.0)
	played.set_targeting(0, "last")
	var path = fresh("user://unfinished.json")
	check_equal(played.save_replay(path), OK)
	var printed = command(["replay", ProjectSettings.globalize_path(path)])
	check_equal(printed.state_hash, played.get_result().state_hash)

	var watched = add(TiGenBattle.new())
	var ends = record(watched.recording_ended)
	check_equal(watched.start_replay(path), OK)
	check_says(watched.raze(0), ["a replay is playing"])
	check_equal(watched.get_length(), 12.0)
	watched.advance(100.0)
	watched.advance(100.0)
	check_equal([ends.size(), watched.get_result()], [1, played.get_result()])
	check_equal(watched.seek(5.0), OK)
	check_equal([watched.get_tick(), watched.get_warden(0).targeting], [300, "first"])
	watched.seek(12.0)
	watched.take_over()
	for battle in [played, watched]:
		check_equal(battle.raze(0), "")
		battle.advance(100.0)
	check_equal(watched.get_result(), played.get_result())


func test_a_replay_may_be_larger_than_other_files():
	var battle = started(LANE)
	var path = fresh("user://large.json")
	battle.save_replay(path)
	write(path, FileAccess.get_file_as_string(path) + " ".repeat(17 << 20))
	check_equal(battle.start_replay(path), OK)
	check_equal(battle.save_replay(path), OK)


func test_a_bad_start_says_why_and_leaves_the_battle_as_it_was():
	var battle = started(LANE)
	var failures_seen = record(battle.start_failed)
	var path = fresh("user://forged.json")
	battle.build("sylvan", BESIDE)
	battle.save_replay(path)
	var forged = JSON.parse_string(FileAccess.get_file_as_string(path))
	forged.commands = []
	write(path, JSON.stringify(forged))
	check(battle.start_replay(path) != OK, "a replay that does not verify is refused")
	check(battle.start({"level": "haven_medow"}) != OK, "so is an unknown level")
	check(battle.let_bot_play("clever") != OK, "and an unknown bot")
	check_says(failures_seen[0][0], ["forged.json", "differs"])
	check_says(failures_seen[1][0], ["haven_meadow"])
	check_equal(Array(battle.get_warden_ids()), [0])
	check_equal(battle.save_replay(write("user://notes.txt", "mine")), ERR_ALREADY_EXISTS)
	check_equal(FileAccess.get_file_as_string("user://notes.txt"), "mine")


func test_a_bot_plays_on_from_where_the_player_stops():
	var battle = started(RUN)
	battle.advance(5.0)
	battle.paused = false
	check_equal(battle.let_bot_play("adaptive"), OK)
	await until(func(): return not battle.get_warden_ids().is_empty())
	check_equal(battle.get_result().placements[0].tick, 300)


func test_a_replay_from_the_command_is_drawn_on_its_own_map():
	var path = ProjectSettings.globalize_path(fresh("user://bots.json"))
	var printed = command(["simulate", "haven_meadow", "--set", "level.seed=3", "--replay", path])
	var battle = add(TiGenBattle.new())
	battle.start_replay(path)
	var level = generated(battle.get_level())
	check(not level.get_path_cells().is_empty(), "it has tiles")
	check_equal(level.get_routes()[0][-1], battle.get_routes()[0][-1])
	battle.advance(1e6)
	check_equal(battle.get_result().state_hash, printed.state_hash)

	check("battlefield" not in started({"level": level.to_level()}).get_level(), "as generated")
	level.set_water(Vector2i(1, 1), true)
	level.set_water(Vector2i(40, 1), true)
	check("battlefield" in started({"level": level.to_level()}).get_level(), "once it is edited")


func test_the_build_map_shows_where_a_footprint_clears_the_road():
	var battle = started(LANE)
	var bounds = battle.get_bounds()
	var image = battle.get_build_map()
	check_equal(bounds, Rect2(-96, -96, 792, 192))
	for row in image.get_height():
		var y = bounds.position.y + (row + 0.5) * bounds.size.y / image.get_height()
		check_equal(image.get_pixel(90, row) == Color.WHITE, absf(y) >= 16 + 12, str(y))


func test_the_crowd_draws_the_living_and_for_a_moment_the_dead():
	var battle = started(LANE)
	var crowd = add(TiGenCrowd.new())
	crowd.battle = battle
	battle.build("sylvan", BESIDE)
	while battle.get_result().enemies_killed == 0:
		battle.advance(0.02)
	await frames()
	check_equal([battle.get_enemies().ids.size(), crowd.get_drawn_count()], [1, 2])
	battle.advance(2.5)
	await frames()
	check_equal(crowd.get_drawn_count(), 1)
	battle.free()
	await frames()
	check_equal(crowd.get_drawn_count(), 0)


func started(run: Dictionary) -> TiGenBattle:
	var battle: TiGenBattle = add(TiGenBattle.new())
	battle.paused = true
	check_equal(battle.start(run), OK)
	return battle


## A path at which there is no file, now or after the test.
func fresh(path: String) -> String:
	DirAccess.remove_absolute(write(path, ""))
	return path
