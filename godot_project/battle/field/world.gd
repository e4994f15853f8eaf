class_name World
extends Node2D
## The map and all that stands on it, sorted by y, in level units.


func attach(battle: TiGenBattle) -> void:
	($Map as Map).attach(battle)
	($Crowd as TiGenCrowd).battle = battle
	($Wardens as Wardens).attach(battle)
	($Shots as Shots).attach(battle, $Wardens as Wardens)
	($Effects as Effects).attach(battle, $Wardens as Wardens)
