class_name World
extends Node2D
## The map and all that stands on it, sorted by y, in level units.

var _battle: TiGenBattle
## The level that is drawn, so that seeking in a replay does not generate it again.
var _drawn: Dictionary

@onready var _level: TiGenLevel = $Level


func attach(battle: TiGenBattle) -> void:
	_battle = battle
	battle.reset.connect(_draw_map)
	($Crowd as TiGenCrowd).battle = battle
	($Wardens as Wardens).attach(battle)
	($Shots as Shots).attach(battle, $Wardens as Wardens)
	($Effects as Effects).attach(battle, $Wardens as Wardens)


func _draw_map() -> void:
	var map := _battle.get_level()
	if map == _drawn:
		return
	_drawn = map
	_level.generate_from(map)
	_level.scale = Vector2.ONE / _level.get_unit_size()
	($PlainMap as PlainMap).show_map(_battle, map.get("battlefield", {}))
