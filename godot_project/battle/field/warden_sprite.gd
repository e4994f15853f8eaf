class_name WardenSprite
extends AnimatedSprite2D
## One warden, which turns to its target and plays its attack.

const PIP := Color("ffd75e")

## What TiGenArt.get_warden() gives for it.
var look: Dictionary
## Its stats, as TiGenBattle.get_warden() gives them.
var stats: Dictionary

var _side := "right"


func _ready() -> void:
	animation_finished.connect(_rest)


func _process(_delta: float) -> void:
	speed_scale = (get_parent() as Wardens).get_pace()


## A pip under it for each upgrade.
func _draw() -> void:
	var pips: int = stats.get("level", 1) - 1
	for index in pips:
		var pip := Rect2(index * 4 - pips * 2, 8, 3, 3)
		draw_rect(pip.grow(1.0), Color(0.08, 0.06, 0.1))
		draw_rect(pip, PIP)


func show_warden(warden: Dictionary, new_look: Dictionary) -> void:
	position = (warden.position as Vector2).round()
	stats = warden.stats
	look = new_look
	sprite_frames = look.frames
	_rest()


func fire_at(target: Vector2) -> void:
	_side = "left" if target.x < position.x else "right"
	play("fire_" + _side)


## Where its shots start, from its foot.
func get_muzzle() -> Vector2:
	return look["muzzle_" + _side]


func _rest() -> void:
	play("idle_" + _side)
