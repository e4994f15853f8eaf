extends Node2D
## Six waves come down one road. The player builds on plots beside it.

const Enemy := preload("enemy.gd")
const Tower := preload("tower.gd")

const WAVES := 6
const BUILT_BY := {MOUSE_BUTTON_LEFT: "candle", MOUSE_BUTTON_RIGHT: "beacon"}
const PLOTS: Array[Vector2] = [
	Vector2(170, 190),
	Vector2(310, 200),
	Vector2(310, 340),
	Vector2(440, 340),
	Vector2(440, 200),
	Vector2(570, 230),
	Vector2(690, 230),
	Vector2(690, 350),
	Vector2(820, 350),
]

@export var starting_gold := 100
@export var enemy_hp := 14.0

var is_over := false

var _towers: Dictionary[int, Tower] = {}
var _to_spawn := 0
var _countdown := 2.0

@onready var road: Path2D = $Road
@onready var _status: Label = $Status


func _ready() -> void:
	Town.start(starting_gold)


func _process(delta: float) -> void:
	_countdown -= delta
	if _countdown <= 0 and _to_spawn == 0 and Town.wave < WAVES:
		Town.wave += 1
		_to_spawn = 4 + 2 * Town.wave
	if _countdown <= 0 and _to_spawn > 0:
		_spawn()
	var is_clear := Town.wave == WAVES and _to_spawn == 0 and road.get_child_count() == 0
	is_over = is_clear or Town.lives == 0
	_status.text = (
		"Gold %d    Lives %d    Wave %d of %d" % [Town.gold, Town.lives, Town.wave, WAVES]
	)
	if is_over:
		_status.text += "    Victory!" if Town.lives > 0 else "    Defeat."
		process_mode = PROCESS_MODE_DISABLED


func _unhandled_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click == null or not click.pressed or click.button_index not in BUILT_BY:
		return
	for plot in PLOTS.size():
		if PLOTS[plot].distance_to(click.position) < 24 and not upgrade(plot):
			build(BUILT_BY[click.button_index], plot)


func _draw() -> void:
	draw_polyline(road.curve.get_baked_points(), Color("4a4238"), 34)
	for plot in PLOTS:
		draw_circle(plot, 18, Color("31434d"))


func build(kind: String, plot: int) -> bool:
	if _towers.has(plot) or not Town.pay(Tower.KINDS[kind][0].cost):
		return false
	var tower := Tower.new()
	tower.kind = kind
	tower.position = PLOTS[plot]
	tower.road = road
	_towers[plot] = tower
	add_child(tower)
	return true


func upgrade(plot: int) -> bool:
	var tower: Tower = _towers.get(plot)
	if tower == null or tower.level + 1 == Tower.KINDS[tower.kind].size():
		return false
	if not Town.pay(Tower.KINDS[tower.kind][tower.level + 1].cost):
		return false
	tower.level += 1
	return true


func _spawn() -> void:
	var enemy := Enemy.new()
	enemy.max_hp = enemy_hp * pow(1.25, Town.wave - 1)
	enemy.speed *= randf_range(0.8, 1.3)
	road.add_child(enemy)
	_to_spawn -= 1
	_countdown = randf_range(0.3, 0.9) if _to_spawn > 0 else 5.0
