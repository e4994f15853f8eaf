class_name Shots
extends Node2D
## Draws the projectiles in flight.

## Where an enemy is struck, from its foot.
const CHEST := Vector2(0, -10)
const LOB_HEIGHT := 46.0

var _battle: TiGenBattle
var _wardens: Wardens


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	var shots := _battle.get_shots()
	for index: int in shots.wardens.size():
		var warden := _wardens.find(shots.wardens[index])
		if warden:
			_draw_shot(warden, shots.positions[index], shots.progress[index])


func attach(battle: TiGenBattle, wardens: Wardens) -> void:
	_battle = battle
	_wardens = wardens


## The battle knows only the ground under a shot. Its height is the game's own.
func _draw_shot(warden: WardenSprite, ground: Vector2, progress: float) -> void:
	var muzzle := warden.get_muzzle()
	var at := ground + muzzle.lerp(CHEST, progress)
	var heading := (ground - warden.position) / maxf(progress, 0.001) + CHEST - muzzle
	if warden.look.trace == "lobbed":
		at.y -= LOB_HEIGHT * 4.0 * progress * (1.0 - progress)
		heading.y -= LOB_HEIGHT * 4.0 * (1.0 - 2.0 * progress)
	var frames := warden.sprite_frames
	var frame := int(_battle.get_time() * frames.get_animation_speed("shot"))
	var texture := frames.get_frame_texture("shot", frame % frames.get_frame_count("shot"))
	draw_set_transform(at.round(), heading.angle())
	draw_texture(texture, -texture.get_size() / 2.0)
