class_name Effects
extends Node2D
## Draws what lasts a moment: beams, lightning, rings and impacts.

## More than this at once could not be told apart.
const MOST := 100
const MOST_IMPACTS_OF_AN_ATTACK := 8
const TRACE_SECONDS := 0.16
const RING_SECONDS := 0.4
const WIDTHS := {"tracer": 2.0, "lightning": 3.0, "beam": 4.0}
const DUST := Color(1.0, 0.95, 0.8)

var _battle: TiGenBattle
var _wardens: Wardens
## A warden's trace is under its number, so that a beam stays one line at any speed. Others count
## down from -1.
var _effects: Dictionary[int, Effect] = {}
var _last_key := 0


func _process(delta: float) -> void:
	var elapsed := delta * _wardens.get_pace()
	for key: int in _effects.keys():
		_effects[key].age += elapsed
		if _effects[key].age >= _effects[key].seconds:
			_effects.erase(key)
	queue_redraw()


func _draw() -> void:
	for effect: Effect in _effects.values():
		effect.paint.call(effect.age / effect.seconds)


func attach(battle: TiGenBattle, wardens: Wardens) -> void:
	_battle = battle
	_wardens = wardens
	battle.reset.connect(func() -> void: _effects.clear())
	battle.warden_fired.connect(_on_fired)
	battle.shot_landed.connect(_on_landed)
	battle.warden_built.connect(_puff.unbind(2))
	battle.warden_upgraded.connect(_puff)
	battle.warden_razed.connect(_puff)


func _add(paint: Callable, seconds: float) -> void:
	if _effects.size() < MOST:
		_last_key -= 1
		_effects[_last_key] = Effect.new(paint, seconds)


func _puff(id: int) -> void:
	var warden := _wardens.find(id)
	if warden and not _battle.paused:
		_add(_paint_ring.bind(warden.position, 30.0, DUST), RING_SECONDS)


func _on_fired(id: int, targets: PackedVector2Array, _critical: bool) -> void:
	var warden := _wardens.find(id)
	if warden == null or warden.stats.attack == "projectile":
		return
	if warden.look.trace == "ring":
		var ring := _paint_ring.bind(warden.position, warden.stats.range, warden.look.glow)
		_effects[id] = Effect.new(ring, RING_SECONDS)
	else:
		_effects[id] = Effect.new(_trace(warden, targets), TRACE_SECONDS)
	for target in targets.slice(0, MOST_IMPACTS_OF_AN_ATTACK):
		_add_impact(warden, target)


func _trace(warden: WardenSprite, targets: PackedVector2Array) -> Callable:
	var line := PackedVector2Array([warden.position + warden.get_muzzle()])
	for target in targets:
		line.append(target + Shots.CHEST)
	if warden.look.trace == "lightning":
		line = _jagged(line)
	return _paint_line.bind(line, warden.look.glow, WIDTHS[warden.look.trace])


func _on_landed(id: int, at: Vector2) -> void:
	var warden := _wardens.find(id)
	if warden == null:
		return
	_add_impact(warden, at)
	if warden.stats.effects.get("splash"):
		_add(
			_paint_ring.bind(at, warden.stats.effects.splash.radius, warden.look.glow), RING_SECONDS
		)


func _add_impact(warden: WardenSprite, at: Vector2) -> void:
	var frames := warden.sprite_frames
	var seconds := frames.get_frame_count("impact") / frames.get_animation_speed("impact")
	_add(_paint_impact.bind(frames, (at + Shots.CHEST).round()), seconds)


func _jagged(line: PackedVector2Array) -> PackedVector2Array:
	var points := line.slice(0, 1)
	for end in line.slice(1):
		var start := points[-1]
		var kinks := floori(start.distance_to(end) / 14.0)
		for kink in kinks:
			var aside := (end - start).orthogonal().normalized() * randf_range(-6.0, 6.0)
			points.append(start.lerp(end, (kink + 1.0) / (kinks + 1.0)) + aside)
		points.append(end)
	return points


func _paint_line(progress: float, line: PackedVector2Array, color: Color, width: float) -> void:
	var strength := 1.0 - progress ** 3
	draw_polyline(line, Color(color, strength), width)
	draw_polyline(line, Color(color.lightened(0.8), strength), maxf(width - 2.0, 1.0))


func _paint_ring(progress: float, centre: Vector2, radius: float, color: Color) -> void:
	var spread := maxf(radius * ease(progress, 0.4), 2.0)
	draw_circle(centre, spread, Color(color, 0.16 * (1.0 - progress)))
	draw_circle(centre, spread, Color(color, 0.9 * (1.0 - progress)), false, 2.0)


func _paint_impact(progress: float, frames: SpriteFrames, at: Vector2) -> void:
	var texture := frames.get_frame_texture(
		"impact", int(progress * frames.get_frame_count("impact"))
	)
	draw_texture(texture, at - texture.get_size() / 2.0)


class Effect:
	## Draws it, given how far through its life it is.
	var paint: Callable
	var seconds: float
	var age := 0.0

	func _init(new_paint: Callable, new_seconds: float) -> void:
		paint = new_paint
		seconds = new_seconds
