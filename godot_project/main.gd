extends Node
## Opens the game. Under --headless, a bot plays the first level on the battle's screen instead.
##
## After "--", "--replay FILE" opens a replay and "--picture FILE" saves the bot's level.

signal simulation_complete(result: Dictionary)

const GAME := preload("res://game.tscn")
## No win is recorded here, so this file is never written, and the player's is never touched.
const HEADLESS_CAREER := "user://headless_career.json"
const HEADLESS_SPEED := 1000.0


func _ready() -> void:
	if DisplayServer.get_name() == "headless":
		_simulate()
		return
	var game: Game = GAME.instantiate()
	add_child(game)
	if _option("--replay"):
		game.watch(_option("--replay"))


func _simulate() -> void:
	simulation_complete.connect(_report)
	var career := TiGenCareer.open(HEADLESS_CAREER, Game.CAMPAIGN)
	if career == null:
		get_tree().quit(1)
		return
	var mission := Mission.of_bot(career.get_stages()[0], 1, "kill_zone", Screen.TITLE)
	mission.run.seed = 0
	var screen := BattleScreen.of(mission)
	add_child(screen)
	if screen.battle.get_wave_count() == 0:
		get_tree().quit(1)
		return
	screen.battle.speed = HEADLESS_SPEED
	var result: Dictionary = await screen.battle.ended
	simulation_complete.emit(result)
	get_tree().quit(0 if _save_picture(mission.run.level) == OK else 1)


func _report(result: Dictionary) -> void:
	var enemies := [result.enemies_killed, result.enemies_spawned, result.wardens.size()]
	print("%s: %s after %d s" % [result.level, result.outcome, result.duration_seconds])
	print("%d of %d enemies killed by %d wardens" % enemies)
	print("%d lives left, state hash %s" % [result.lives_remaining, result.state_hash])


func _save_picture(id: String) -> Error:
	var path := _option("--picture")
	if path.is_empty():
		return OK
	var level := TiGenLevel.new()
	add_child(level)
	level.level = id
	var error := level.render_picture(level.seed).save_png(path)
	if error == OK:
		print("Picture saved to ", path)
	return error


func _option(option: String) -> String:
	var arguments := OS.get_cmdline_user_args()
	var index := arguments.find(option)
	return arguments[index + 1] if index in range(arguments.size() - 1) else ""
