extends "res://player.gd"
## One game, by input events, gives one battle. `cargo xtask test` runs these at two frame rates.

@warning_ignore_start("untyped_declaration")

## A frame ends on each multiple of this tick, at 30 and 144 frames a second and at both speeds.
const BEAT := 80
const FIRST := Vector2(340, 60)
const SECOND := Vector2(100, 50)


func test_a_level_played_at_normal_speed_has_the_commands_hash():
	await open_game()
	await play_the_lane("1×")


func test_a_level_played_at_eight_times_the_speed_in_another_window_has_it_too():
	await open_game(Vector2i(1000, 900))
	await play_the_lane("8×")


func play_the_lane(speed: String) -> void:
	await enter_the_first_level()
	var battle: TiGenBattle = game.screen.battle
	click_button(speed)
	click_on(game.screen.get_node("%Shop/Cards").get_child(0))
	click_field(Vector2(200, 0))
	check_says(game.get_node("Toast/Message").text, ["The ground there is not clear."])
	click_field(FIRST)
	click_button("Start")

	await reach(battle, BEAT)
	press(KEY_1)
	click_field(SECOND)
	press(KEY_N)
	await reach(battle, BEAT * 2)
	click_field(FIRST)
	press(KEY_I)
	press(KEY_T)
	await reach(battle, BEAT * 4)
	press(KEY_TAB)
	press(KEY_X)

	var result = await battle.ended
	check(result.victory, "it is won")
	check_equal(result, by_calls(result.seed))
	var replay = ProjectSettings.globalize_path(ReplayShelf.list()[0])
	check_equal(command(["replay", replay]).state_hash, result.state_hash)


func reach(battle: TiGenBattle, tick: int) -> void:
	await until(func(): return battle.get_tick() >= tick)
	check_equal(battle.get_tick(), tick)


## The same moves at the same ticks, with no frames and no interface.
func by_calls(run_seed: int) -> Dictionary:
	var battle = add(TiGenBattle.new())
	battle.start({"level": "lane", "seed": run_seed, "player_profile": {"wardens": ["bolt"]}})
	var refusals = record(battle.command_refused)
	battle.build("bolt", FIRST)
	battle.advance(BEAT / 60.0)
	battle.build("bolt", SECOND)
	battle.call_wave()
	battle.advance(BEAT / 60.0)
	battle.upgrade(0, "quick")
	battle.set_targeting(0, "last")
	battle.advance(2 * BEAT / 60.0)
	battle.raze(1)
	battle.advance(1000.0)
	check_equal(refusals, [])
	return battle.get_result()
