extends Node
## Lets TiGen's bots play the game. Nothing else in this project knows of TiGen.

const Game := preload("game.gd")

# A sweep's axes set these.
var starting_gold := 100
var enemy_hp := 14.0

var _game: Game


func reset(_seed: int) -> void:
	_game = load("res://game.tscn").instantiate()
	_game.starting_gold = starting_gold
	_game.enemy_hp = enemy_hp
	add_child(_game)


func describe() -> Dictionary:
	var road := _game.road.curve.get_baked_points()
	return {"routes": [road], "slots": Game.PLOTS, "wardens": Game.Tower.KINDS}


func get_state() -> Dictionary:
	return {
		"gold": Town.gold,
		"lives": Town.lives,
		"wave": Town.wave,
		"enemies_killed": Town.kills,
		"victory": Town.lives > 0,
	}


func apply(command: Dictionary) -> bool:
	if command.action == "build":
		return _game.build(command.type, command.slot)
	return _game.upgrade(command.slot)


func is_finished() -> bool:
	return _game.is_over
