class_name Tracing
extends RefCounted
## A battlefield that has no tiles, traced in the default biome's. Its closed ground is water.

const CELL := 16.0
## A larger map gets larger cells, so that any is traced in a moment.
const MOST_CELLS := 128.0
const LEAST_CELLS := Vector2i(8, 8)
const SIDES: Array[Vector2i] = [Vector2i.UP, Vector2i.DOWN, Vector2i.LEFT, Vector2i.RIGHT]
## Open ground. A level must have a road, so this one's is taken up again.
const BLANK := {
	"scenery": {"formations": 0, "motifs": 0},
	"path":
	{
		"width": 1,
		"paths": [{"shape": "custom", "points": [[0, 0], [7, 0]]}],
		"decorative_paths": []
	},
}

var _corner: Vector2
var _side: float
var _size: Vector2i
var _road: Dictionary[Vector2i, bool] = {}
var _water: Dictionary[Vector2i, bool] = {}


func _init(battlefield: Dictionary, bounds: Rect2) -> void:
	_corner = bounds.position
	_side = maxf(CELL, bounds.size[bounds.size.max_axis_index()] / MOST_CELLS)
	_size = Vector2i((bounds.size / _side).ceil()).max(LEAST_CELLS)
	# A tile's edge runs inside its own cell, so the road takes half a cell more on each side.
	var reach := maxf(battlefield.road_width / 2.0, _side) + _side / 2.0
	for route: Array in battlefield.routes:
		_trace_road(route.map(point_of), reach)
	for polygon: Array in battlefield.no_build:
		_trace_polygon(polygon.map(point_of))
	if battlefield.cells:
		_trace_closed_cells(battlefield.cells.rows, battlefield.cells.cell_size)


## A point as a level file gives it.
static func point_of(pair: Array) -> Vector2:
	return Vector2(pair[0], pair[1])


## Generates the tiles, and moves and scales the level to lie under the battle.
func lay_on(level: TiGenLevel) -> void:
	if level.generate_from(BLANK.merged({"width": _size.x, "height": _size.y})) != OK:
		return
	for cell in level.get_path_cells():
		level.set_path(cell, false)
	for cell in _water:
		level.set_water(cell, true)
	for cell in _road:
		level.set_path(cell, true)
	level.position = _corner
	level.scale = Vector2.ONE * _side / CELL / level.get_unit_size()


func _trace_road(points: PackedVector2Array, reach: float) -> void:
	for index in points.size() - 1:
		var leg := points.slice(index, index + 2)
		for cell in _cells_near(leg, reach):
			var nearest := Geometry2D.get_closest_point_to_segment(_middle(cell), leg[0], leg[1])
			if nearest.distance_to(_middle(cell)) < reach:
				_road[cell] = true


func _trace_polygon(corners: PackedVector2Array) -> void:
	for cell in _cells_near(corners, 0.0):
		if Geometry2D.is_point_in_polygon(_middle(cell), corners):
			_water[cell] = true


func _trace_closed_cells(rows: Array, cell_size: float) -> void:
	var extent := Vector2((rows[0] as String).length(), rows.size())
	var routes := _road.duplicate()
	for cell in _cells_near([Vector2.ZERO, extent * cell_size], 0.0):
		var at := Vector2i((_middle(cell) / cell_size).clamp(Vector2.ZERO, extent - Vector2.ONE))
		if rows[at.y][at.x] == "#":
			# The road's own cells are closed too, and may reach a little beyond its tracing.
			var is_road := SIDES.any(func(side: Vector2i) -> bool: return cell + side in routes)
			(_road if is_road else _water)[cell] = true


## The cells of the rectangle that holds some points, with a margin.
func _cells_near(points: PackedVector2Array, margin: float) -> Array[Vector2i]:
	var area := Rect2(points[0] - _corner, Vector2.ZERO)
	for point in points:
		area = area.expand(point - _corner)
	area = area.grow(margin)
	var low := Vector2i(area.position / _side).max(Vector2i.ZERO)
	var high := Vector2i((area.end / _side).ceil()).min(_size)
	var cells: Array[Vector2i] = []
	for y in range(low.y, high.y):
		for x in range(low.x, high.x):
			cells.append(Vector2i(x, y))
	return cells


func _middle(cell: Vector2i) -> Vector2:
	return _corner + (Vector2(cell) + Vector2(0.5, 0.5)) * _side
