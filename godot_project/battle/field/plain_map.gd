class_name PlainMap
extends Node2D
## Draws what has no tiles: build slots, and a battlefield made by hand or in another project.

const GRASS := Color("4f7d45")
const CLOSED := Color("3a5f3c")
const ROAD := Color("b8975f")
const SLOT := Color("a7a496")

var _battle: TiGenBattle
var _battlefield: Dictionary


func _draw() -> void:
	if _battle == null:
		return
	if _battlefield:
		_draw_ground()
	for slot in _battle.get_build_slots():
		draw_circle(slot, _battle.get_footprint() + 1.0, SLOT.darkened(0.6))
		draw_circle(slot, _battle.get_footprint(), SLOT)
		draw_circle(slot, _battle.get_footprint() * 0.7, SLOT.darkened(0.2), false, 1.0)


## The battlefield is empty for a map that has tiles.
func show_map(battle: TiGenBattle, battlefield: Dictionary) -> void:
	_battle = battle
	_battlefield = battlefield
	z_index = -1 if battlefield else 0
	queue_redraw()


func _draw_ground() -> void:
	draw_rect(_battle.get_bounds(), GRASS)
	for polygon: Array in _battlefield.no_build:
		var corners := PackedVector2Array(polygon.map(_to_vector))
		if Geometry2D.triangulate_polygon(corners):
			draw_colored_polygon(corners, CLOSED)
	if _battlefield.get("cells"):
		_draw_cells(_battlefield.cells.rows, _battlefield.cells.cell_size)
	for obstacle: Dictionary in _battlefield.obstacles:
		draw_circle(_to_vector(obstacle.position), obstacle.radius, CLOSED)
	var width := maxf(_battlefield.road_width, 24.0)
	for route in _battle.get_routes():
		for index in route.size():
			draw_circle(route[index], width / 2.0, ROAD)
			draw_line(route[maxi(index - 1, 0)], route[index], ROAD, width)


func _draw_cells(rows: Array, side: float) -> void:
	var closed_run := RegEx.create_from_string("#+")
	for y in rows.size():
		for run in closed_run.search_all(rows[y]):
			var extent := Vector2(run.get_end() - run.get_start(), 1)
			draw_rect(Rect2(Vector2(run.get_start(), y) * side, extent * side), CLOSED)


func _to_vector(point: Array) -> Vector2:
	return Vector2(point[0], point[1])
