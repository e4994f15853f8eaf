extends "res://support/benchmarks.gd"
## Times one 60 fps frame of a live battle in which 2,000 enemies walk past 20 wardens.

const ENEMIES := 2000
const WARDENS := 20
const FRAME := 1.0 / 60.0
const RUNS := 101


func _initialize() -> void:
	await process_frame
	var level := TiGenLevel.new()
	root.add_child(level)
	level.generate()
	var battle := _crowded_battle(level)
	var crowd := TiGenCrowd.new()
	crowd.battle = battle
	level.add_child(crowd)

	var drawn := func(_run: int, speed: float) -> void:
		battle.advance(FRAME * speed)
		crowd.refresh()
		battle.get_shots()
	var as_arrays := func(_run: int) -> void:
		battle.advance(FRAME)
		battle.get_enemies()
		battle.get_shots()
	await _measure("battle_frame", drawn.bind(1.0), Callable(), RUNS)
	await _measure("battle_frame_as_arrays", as_arrays, Callable(), RUNS)
	await _measure("battle_frame_at_8x", drawn.bind(8.0), Callable(), RUNS)
	var is_full := crowd.get_drawn_count() == ENEMIES and battle.get_warden_ids().size() == WARDENS
	quit(0 if is_full else 1)


## Every enemy is on the map, and so slow and tough that none leaves it while it is timed.
func _crowded_battle(level: TiGenLevel) -> TiGenBattle:
	var spec := level.to_level()
	spec.waves = [{"delay": 0, "groups": [{"enemy": "grunt", "count": ENEMIES, "interval": 0.02}]}]
	var battle := TiGenBattle.new()
	battle.paused = true
	root.add_child(battle)
	(
		battle
		. start(
			{
				"level": spec,
				"player_profile": {},
				"level_overrides": {"starting_gold": 1e6},
				"set": {"enemies.grunt.hp": 1e5, "enemies.grunt.speed": 30},
			}
		)
	)
	var types := battle.get_warden_types().keys()
	var road := (level.get_node("Routes/Route1") as Path2D).curve
	for distance in range(0, 1500, 10):
		var built := battle.get_warden_ids().size()
		if built < WARDENS:
			var place := road.sample_baked_with_rotation(distance)
			battle.build(types[built % types.size()], place * Vector2(0, 56))
	battle.advance(ENEMIES * 0.02 + 1.0)
	return battle
