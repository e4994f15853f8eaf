class_name Screen
extends Control
## What every screen has: the career, a way to the next screen, and a way to tell the player.

signal left(next: Screen)
signal told(message: String)

const TITLE := "res://screens/title.tscn"
const LEVELS := "res://screens/levels.tscn"
const TALENTS := "res://screens/talents.tscn"
const FOLLY := "res://screens/folly.tscn"
const RANDOM := "res://screens/random.tscn"
const WATCH := "res://screens/watch.tscn"
const BATTLE := "res://battle/battle_screen.tscn"

## It is set before the screen enters the tree.
var career: TiGenCareer


static func at(path: String) -> Screen:
	return (load(path) as PackedScene).instantiate()


func go_to(path: String) -> void:
	left.emit(Screen.at(path))


func play(mission: Mission) -> void:
	left.emit(BattleScreen.of(mission))


func tell(message: String) -> void:
	told.emit(message)
