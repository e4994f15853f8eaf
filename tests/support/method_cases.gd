extends Node
## How `method_benchmarks.gd` calls each method. A factor multiplies cells, units and runs.
##
## A case has its `work`, which takes the number of the call. It may have a `before`, which is not
## timed, and a signal `until` which the work lasts.

@warning_ignore_start("untyped_declaration")

const Sets := preload("terrain_sets.gd")
const REPLAY := "user://method_replay.json"
const FILE := "user://method_level.json"

var _factor: int
var _spec := {"biome": "deep_forest", "seed": 4177, "river": {"type": "creek", "start": "n"}}


func _init(factor: int) -> void:
	_factor = factor
	_spec.merge({"width": roundi(120 * sqrt(factor)), "height": roundi(68 * sqrt(factor))})


func case_of(type: String, method: String) -> Dictionary:
	var made: Array = call("_" + type.trim_prefix("TiGen").to_snake_case())
	var subject = made[0]
	var case = made[1].get(method, [])
	if case is Array:
		var arguments: Array = case
		if subject == null:
			case = func(_run): ClassDB.callv("class_call_static", [type, method] + arguments)
		elif method.begins_with("set_") and arguments.is_empty():
			arguments.append(subject.get(method.trim_prefix("set_")))
		if subject != null:
			case = func(_run): subject.callv(method, arguments)
	return case if case is Dictionary else {"work": case}


func clear_up() -> void:
	get_children().map(func(child): child.queue_free())


func _add(node: Node) -> Node:
	add_child(node)
	return node


func _generated() -> TiGenLevel:
	var level: TiGenLevel = _add(TiGenLevel.new())
	level.settings = JSON.stringify(_spec)
	level.generate()
	return level


func _level() -> Array:
	var level := _generated()
	var road := level.get_path_cells()
	var at = func(run): return road[run * 7 % road.size()]
	var reseed = func(run): level.seed = run
	var regenerate = func(_run): level.generate()
	var erase = func(run): level.get_node("Terrain").erase_cell(at.call(run))
	# A game that edits its map goes on asking where it may build.
	var flood = func(run):
		level.set_water(at.call(run), run % 2 == 0)
		level.is_buildable(Vector2(500, 500))
	var toggle = func(run): level.set_path(at.call(run), level.get_path_mask(at.call(run)) < 0)
	level.save_level(FILE)
	var cases := {
		"generate": {"before": reseed, "work": regenerate},
		"generate_from": {"before": reseed, "work": func(_run): level.generate_from(_spec)},
		"generate_async": {"work": func(_run): level.generate_async(), "until": level.generated},
		"clear": {"before": regenerate, "work": func(_run): level.clear()},
		"discard_edits": {"before": erase, "work": func(_run): level.discard_edits()},
		"save_level": [FILE],
		"is_level_file": [FILE],
		"render_picture": func(run): level.render_picture(run, 160),
		"describe_setting": ["rules/lives"],
		"get_path_mask": [road[9]],
		"get_path_blob_mask": [road[9]],
		"is_blocked": [road[9]],
		"is_buildable": func(run): level.is_buildable(Vector2(run % 1900, run % 1000)),
		"set_path": toggle,
		"set_water": flood,
	}
	return [level, cases]


func _battlefield() -> Array:
	var field: TiGenBattlefield = _add(TiGenBattlefield.new())
	for index in 2 * _factor:
		var path := Path2D.new()
		path.curve = Curve2D.new()
		for step in 12:
			var point := Vector2(step * 150, index * 300 + step % 2 * 120)
			path.curve.add_point(point, Vector2(-60, 0), Vector2(60, 0))
		field.add_child(path)
	for index in 20 * _factor:
		field.add_child(Marker2D.new())
		field.get_child(-1).position = Vector2(index % 20 * 80, floori(index / 20.0) * 600 + 200)
	return [field, {"save_level": [FILE], "describe_setting": ["rules/lives"]}]


## 200 enemies walk past 20 wardens, or ten times as many of both. All are so tough that none dies.
func _crowded_run() -> Dictionary:
	var group := {"enemy": "grunt", "count": 200 * _factor, "interval": 0.2 / _factor}
	var waves := [{"delay": 0, "groups": [group]}] + [{"delay": 900, "groups": [group]}]
	return {
		"level": _spec.merged({"waves": waves, "rules": {"price_growth": 0}}),
		"player_profile": {},
		"level_overrides": {"starting_gold": 1e9},
		"set": {"enemies.grunt.hp": 1e5, "enemies.grunt.speed": 30},
	}


func _crowded_battle() -> TiGenBattle:
	var battle: TiGenBattle = _add(TiGenBattle.new())
	battle.paused = true
	battle.start(_crowded_run())
	var road := Curve2D.new()
	Array(battle.get_routes()[0]).map(road.add_point)
	for step in 4000:
		if battle.get_warden_ids().size() < 20 * _factor:
			var place := road.sample_baked_with_rotation(floori(step / 6.0) * 10)
			battle.build("sylvan", place * Vector2(0, [56, -56, 82, -82, 108, -108][step % 6]))
	battle.advance(41.0)
	assert(battle.get_enemies().ids.size() == 200 * _factor)
	assert(battle.get_warden_ids().size() == 20 * _factor)
	return battle


func _battle() -> Array:
	var battle := _crowded_battle()
	var place: Vector2 = battle.get_warden(0).position
	var order := {"action": "build", "type": "sylvan", "position": place}
	var last = func(): return battle.get_warden_ids()[-1]
	var vacate = func(_run): battle.raze(battle.find_warden(place))
	var rebuild = func(run):
		vacate.call(run)
		battle.command(order)
	var watch = func(_run): battle.start_replay(REPLAY)
	var rewind = func(run):
		watch.call(run)
		battle.seek(41.0)
		battle.take_over()
	battle.save_replay(REPLAY)
	var cases := {
		"start": [_crowded_run()],
		"start_replay": [REPLAY],
		"save_replay": [REPLAY],
		"let_bot_play": {"before": watch, "work": func(_run): battle.let_bot_play("kill_zone")},
		"seek": {"before": watch, "work": func(run): battle.seek(30.0 + run)},
		"advance": [1.0 / 60.0],
		"build": {"before": vacate, "work": func(_run): battle.build("sylvan", place)},
		"command": {"before": vacate, "work": func(_run): battle.command(order)},
		"upgrade": {"before": rebuild, "work": func(_run): battle.upgrade(last.call())},
		"raze": {"before": rebuild, "work": vacate},
		"set_targeting": func(run): battle.set_targeting(0, ["first", "last"][run % 2]),
		"call_wave": {"before": rewind, "work": func(_run): battle.call_wave()},
		"check": [order],
		"snap": [place],
		"find_warden": [place],
		"get_warden": [9],
		"get_price": ["sylvan"],
		"get_wave_preview": [2],
	}
	return [battle, cases]


func _crowd() -> Array:
	var crowd: TiGenCrowd = _add(TiGenCrowd.new())
	crowd.battle = _crowded_battle()
	var tick = func(_run): crowd.battle.advance(1.0 / 60.0)
	return [crowd, {"refresh": {"before": tick, "work": func(_run): crowd.refresh()}}]


## A bot keeps the view that it was last given, in the thick of the battle.
func _game() -> Array:
	var bot := Builder.new()
	bot.wanted = 20 * _factor
	_add(SimRunner.new()).run(_crowded_run().merged({"bot": bot}))
	var game := bot.view
	var place := game.get_sites()[0]
	var order := {"action": "build", "type": "sylvan", "position": place}
	var vacate = func(run): game.raze(0 if run == 0 else bot.wanted + run - 1)
	var rebuild = func(run):
		vacate.call(run)
		game.command(order)
	var cases := {
		"can_build": [place],
		"build": {"before": vacate, "work": func(_run): game.build("sylvan", place)},
		"command": {"before": vacate, "work": func(_run): game.command(order)},
		"upgrade": {"before": rebuild, "work": func(run): game.upgrade(bot.wanted + run)},
		"raze": {"before": rebuild, "work": func(run): game.raze(bot.wanted + run)},
		"wait_for_gold": [9.0],
		"wake_after": [9.0],
	}
	return [game, cases]


func _sim_runner() -> Array:
	var runner: SimRunner = _add(SimRunner.new())
	var run := {"level": _spec}
	var sweep := {"base": {"level": {"seed": 4177}}, "seeds": 200 * _factor}
	FileAccess.open(FILE, FileAccess.WRITE).store_string(JSON.stringify(run))
	var cases := {
		"run": [run],
		"start": {"work": func(_run): runner.start(run), "until": runner.simulation_complete},
		"start_survey": {"work": func(_run): runner.start_survey(run), "until": runner.surveyed},
		"start_sweep":
		{"work": func(_run): runner.start_sweep(sweep), "until": runner.sweep_complete},
		# The run itself lasts as long as the game's frames do.
		"host":
		{
			"before": func(_run): runner.cancel(),
			"work":
			func(_run): runner.host(_add(load("res://support/adapters/ledger.gd").new()), {})
		},
		"run_file": [FILE, ""],
		"is_sweep_file": [FILE],
		"list_ids": ["wardens"],
	}
	return [runner, cases]


func _designer() -> Array:
	var designer: TiGenDesigner = _add(TiGenDesigner.new())
	var run = func(number): return {"level": _spec, "seed": number}
	var analyze = func(number): designer.start_analysis(run.call(number))
	var tune = func(number): designer.start_tune(run.call(number), {})
	var find = func(number): designer.start_find(run.call(number), {})
	var cases := {
		"start_analysis": {"work": analyze, "until": designer.analyzed},
		"start_tune": {"work": tune, "until": designer.tuned},
		"start_find": {"work": find, "until": designer.found},
		"describe_setting": ["win_rate"],
		"get_setting_range": ["win_rate"],
	}
	return [designer, cases]


func _thumbnail() -> Array:
	var thumbnail: TiGenThumbnail = _add(TiGenThumbnail.new())
	var reseed = func(run):
		var file := FileAccess.open(FILE, FileAccess.WRITE)
		file.store_string(JSON.stringify(_spec.merged({"seed": run}, true)))
	var draw = func(_run): thumbnail.show_level(FILE)
	return [thumbnail, {"show_level": {"before": reseed, "work": draw, "until": thumbnail.drawn}}]


func _autotiler() -> Array:
	var layer: TileMapLayer = _add(TileMapLayer.new())
	layer.tile_set = Sets.single(Sets.BLOB)
	var cells := _generated().get_blocked_cells()
	var paint = func(_run): TiGenAutotiler.paint(layer, cells, 0, Sets.DIRT)
	return [null, {"paint": {"before": func(_run): layer.clear(), "work": paint}}]


func _art() -> Array:
	var cases := {
		"get_warden": func(_run): TiGenArt.new().get_warden("sylvan"),
		"get_enemy": func(_run): TiGenArt.new().get_enemy("grunt"),
		"get_icon": ["coin"],
		"get_talent_icon": [SimRunner.list_ids("talents")[0]],
	}
	return [TiGenArt.new(), cases]


func _career() -> Array:
	DirAccess.remove_absolute(FILE)
	var career := TiGenCareer.open(FILE)
	for _win in 3 * _factor:
		career.record_win(career.get_next().level, career.get_next().tier)
	var buy = func(_run): career.buy_talent(SimRunner.list_ids("talents")[0])
	var cases := {
		"open": [FILE],
		"record_win": [career.get_stages()[0].level, 1],
		"buy_talent": {"before": func(_run): career.reset_talents(), "work": buy},
	}
	return [career, cases]


func _registry() -> Array:
	return [null, {"get_entry": ["wardens", "sylvan"]}]


func _tiles() -> Array:
	return [TiGenTiles.new(), {}]


class Builder:
	var wanted: int
	var view: TiGenGame

	func decide(game: TiGenGame) -> void:
		if view == null:
			var built := 0
			for site in game.get_sites():
				built += int(built < wanted and game.build("sylvan", site).is_empty())
			game.wake_after(41.0)
			game.wait_for_gold(INF)
			wanted = built
		var seconds: float = game.observe().tick / 60.0
		if seconds < 42.0:
			view = game
			game.wake_after(41.0)
