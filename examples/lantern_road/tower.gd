extends Node2D
## Strikes the enemy in range that has come furthest.

## The levels of each kind of tower.
const KINDS: Dictionary[String, Array] = {
	"candle":
	[
		{"cost": 25, "damage": 3, "fire_rate": 2.0, "range": 110},
		{"cost": 35, "damage": 7, "fire_rate": 2.0, "range": 120},
	],
	"beacon":
	[
		{"cost": 60, "damage": 16, "fire_rate": 0.8, "range": 190},
		{"cost": 70, "damage": 36, "fire_rate": 0.8, "range": 200},
	],
}
const FLASH_SECONDS := 0.1

var kind := "candle"
var level := 0
var road: Path2D

var _cooldown := 0.0
var _flash := 0.0
var _target := Vector2.ZERO


func _process(delta: float) -> void:
	_cooldown -= delta
	_flash -= delta
	queue_redraw()
	if _cooldown > 0:
		return
	var stats: Dictionary = KINDS[kind][level]
	var first: PathFollow2D = null
	for enemy: PathFollow2D in road.get_children():
		var is_near: bool = enemy.position.distance_to(position) <= stats.range
		if is_near and (first == null or enemy.progress > first.progress):
			first = enemy
	if first:
		first.call("hit", stats.damage)
		_cooldown = 1.0 / stats.fire_rate
		_flash = FLASH_SECONDS
		_target = first.position - position


func _draw() -> void:
	var light := Color("ffd27a") if kind == "candle" else Color("8fd3ff")
	draw_circle(Vector2.ZERO, 26 + 6 * level, Color(light, 0.12))
	draw_circle(Vector2.ZERO, 9 + 4 * level, light)
	if _flash > 0:
		draw_line(Vector2.ZERO, _target, light, 2)
