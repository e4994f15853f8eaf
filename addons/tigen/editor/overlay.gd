@tool
extends Node2D
## Draws what a simulation found over the level, in level units.

const PARTS: Dictionary[String, String] = {
	"Routes": "The lines that enemies walk, with an arrow at each exit.",
	"Buildable ground": "Darkens the ground on which no warden can stand.",
	"Coverage heat": "How much route a warden sees from each spot: yellow for some, red for most.",
	"Kill zones":
	"The best spots that lie well apart, each with a warden's range. Better is brighter.",
	"Wardens": "Where the bot built, numbered in order.",
}
const INK := Color(0.08, 0.07, 0.12)
const CLOSED := Color(INK, 0.45)
const COOL := Color(1.0, 0.9, 0.2, 0.0)
const HOT := Color(1.0, 0.1, 0.1, 0.7)
const ZONE := Color(0.45, 0.95, 1.0)

## What SimRunner.surveyed gave, or empty.
var survey: Dictionary = {}:
	set(value):
		survey = value
		_heat = _shade(_heat_color)
		_closed = _shade(_closed_color)
		queue_redraw()

var _heat: Texture2D
var _closed: Texture2D
var _hidden: Dictionary[String, bool] = {}


func _draw() -> void:
	if survey.is_empty():
		return
	if _shows("Buildable ground"):
		draw_texture_rect(_closed, survey.area, false)
	if _shows("Coverage heat"):
		draw_texture_rect(_heat, survey.area, false)
	if _shows("Routes"):
		for route: PackedVector2Array in survey.routes:
			_draw_route(route)
	if _shows("Kill zones"):
		var zones: PackedVector2Array = survey.kill_zones
		for rank in zones.size():
			var color := Color(ZONE, maxf(1.0 - 0.15 * rank, 0.3))
			draw_circle(zones[rank], survey.range, color, false, 3.0, true)
	if _shows("Wardens"):
		var wardens: Array = survey.result.wardens
		for index in wardens.size():
			_draw_warden(Vector2(wardens[index].position[0], wardens[index].position[1]), index + 1)


func show_part(shown: bool, part: String) -> void:
	_hidden[part] = not shown
	queue_redraw()


func _shows(part: String) -> bool:
	return not _hidden.get(part, false)


func _draw_route(route: PackedVector2Array) -> void:
	draw_polyline(route, INK, 7.0, true)
	draw_polyline(route, Color.WHITE, 3.0, true)
	var ahead := route[-2].direction_to(route[-1]) * 24.0
	var aside := ahead.orthogonal() * 0.6
	var head := [route[-1], route[-1] - ahead + aside, route[-1] - ahead - aside]
	draw_colored_polygon(head, Color.WHITE)


func _draw_warden(at: Vector2, number: int) -> void:
	draw_circle(at, 16.0, Color.WHITE, true, -1.0, true)
	draw_circle(at, 13.5, INK, true, -1.0, true)
	var font := ThemeDB.fallback_font
	draw_string(font, at + Vector2(-16, 6.5), str(number), HORIZONTAL_ALIGNMENT_CENTER, 32, 18)


## A texture with a pixel for each sample of coverage.
func _shade(color_of: Callable) -> Texture2D:
	if survey.is_empty():
		return null
	var samples: Vector2i = survey.samples
	var coverage: PackedFloat32Array = survey.coverage
	var image := Image.create_empty(samples.x, samples.y, false, Image.FORMAT_RGBA8)
	for y in samples.y:
		for x in samples.x:
			image.set_pixel(x, y, color_of.call(coverage[y * samples.x + x]))
	return ImageTexture.create_from_image(image)


func _heat_color(coverage: float) -> Color:
	return COOL.lerp(HOT, maxf(coverage, 0.0) ** 2)


func _closed_color(coverage: float) -> Color:
	return CLOSED if coverage < 0.0 else Color(INK, 0.0)
