class_name RouteMarks
extends Node2D
## A heart at each exit, and arrows along the routes before the first wave and along the flyers' way
## before they come.

const SPACING := 44.0
const DRIFT := 36.0
const ROAD := Color(1.0, 1.0, 1.0, 0.85)
const SKY := Color(0.6, 0.9, 1.0, 0.85)
const ARROW: PackedVector2Array = [Vector2(-4, -6), Vector2(3, 0), Vector2(-4, 6)]

var _battle: TiGenBattle
var _field: Field
var _ways: Dictionary[Curve2D, Color] = {}
var _exits := PackedVector2Array()
var _heart := TiGenArt.get_icon("heart")
var _drifted := 0.0


func _process(delta: float) -> void:
	_drifted = fmod(_drifted + DRIFT * delta, SPACING)
	queue_redraw()


func _draw() -> void:
	for exit in _exits:
		draw_set_transform_matrix(_field.get_view().translated_local(exit))
		draw_circle(Vector2.ZERO, 14.0, Color(0.05, 0.06, 0.09, 0.7))
		draw_texture_rect(_heart, Rect2(-10, -10, 20, 20), false)
	for way in _ways:
		for index in floori(way.get_baked_length() / SPACING):
			var place := way.sample_baked_with_rotation(index * SPACING + _drifted)
			if _battle.get_bounds().has_point(place.origin):
				draw_set_transform_matrix(_field.get_view() * place)
				draw_polyline(ARROW, Color(0.0, 0.0, 0.0, 0.4), 5.0)
				draw_polyline(ARROW, _ways[way], 2.0, true)


func attach(battle: TiGenBattle, field: Field) -> void:
	_battle = battle
	_field = field
	battle.reset.connect(_refresh)
	battle.wave_started.connect(_refresh.unbind(1))


func _refresh() -> void:
	_ways.clear()
	_exits.clear()
	var inside := _battle.get_bounds().grow(-18.0)
	for route in _battle.get_routes():
		var exit := route[-1].clamp(inside.position, inside.end)
		if exit not in _exits:
			_exits.append(exit)
	if _battle.get_wave() == 0:
		_mark(_battle.get_routes(), ROAD)
	var enemies := _battle.get_enemy_types()
	var flies := func(group: Dictionary) -> bool: return enemies[group.type].flying
	if _battle.get_wave_preview(_battle.get_wave() + 1).any(flies):
		_mark(_battle.get_routes(true), SKY)


func _mark(routes: Array[PackedVector2Array], color: Color) -> void:
	for route in routes:
		var way := Curve2D.new()
		for point in route:
			way.add_point(point)
		_ways[way] = color
