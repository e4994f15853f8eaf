class_name Stones
extends Node2D
## Draws what a map has no tiles for: its build slots, and the obstacles of one that was traced.

const STONE := Color("a7a496")

var _battle: TiGenBattle
var _obstacles: Array


func _init(battle: TiGenBattle, obstacles: Array) -> void:
	_battle = battle
	_obstacles = obstacles
	# At the top of the map, it is sorted behind all that stands there.
	position = battle.get_bounds().position


func _draw() -> void:
	draw_set_transform(-position)
	for slot in _battle.get_build_slots():
		_draw_stone(slot, _battle.get_footprint(), STONE)
		draw_circle(slot, _battle.get_footprint() * 0.7, STONE.darkened(0.2), false, 1.0)
	for obstacle: Dictionary in _obstacles:
		var centre := Tracing.point_of(obstacle.position)
		var radius: float = obstacle.radius
		_draw_stone(centre, radius, STONE.darkened(0.35))
		draw_circle(centre - Vector2(0.1, 0.15) * radius, radius * 0.8, STONE.darkened(0.15))
		draw_circle(centre - Vector2(0.25, 0.35) * radius, radius * 0.4, STONE)


func _draw_stone(centre: Vector2, radius: float, color: Color) -> void:
	draw_circle(centre, radius + 1.0, STONE.darkened(0.6))
	draw_circle(centre, radius, color)
