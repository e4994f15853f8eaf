class_name Cursor
extends Node2D
## The player's hand: the warden that it holds ready to build, or the one that it has selected.
##
## It follows the mouse or the arrow keys, and draws in level units, over the field.

## What is held or selected has changed.
signal changed

const KEY_SPEED := 260.0
## How near to a build slot the cursor is drawn onto it.
const SLOT_PULL := 44.0
const ALLOWED := Color(1.0, 1.0, 1.0)
const REFUSED := Color(1.0, 0.3, 0.25)
const SELECTED := Color(1.0, 0.85, 0.35)

## The type of warden that a click builds, or an empty String.
var held := ""
## The number of the selected warden, or -1.
var selected := -1
## Where it points, in level units.
var point := Vector2.ZERO

var _battle: TiGenBattle
var _field: Field
var _uses_keys := false
var _uses_mouse := false

@onready var _ghost: AnimatedSprite2D = $Ghost
@onready var _closed_ground: Sprite2D = $ClosedGround


func _process(delta: float) -> void:
	var push := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	if push:
		var bounds := _battle.get_bounds()
		point = (point + push * KEY_SPEED * delta).clamp(bounds.position, bounds.end)
		_uses_keys = true
		_field.keep_in_view(point)
	transform = _field.get_view()
	queue_redraw()


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed("use"):
		_use(point)
	elif event.is_action_pressed("next_warden"):
		var wardens := _battle.get_warden_ids()
		if wardens:
			select(wardens[(wardens.find(selected) + 1) % wardens.size()])


func _draw() -> void:
	_ghost.visible = held != ""
	($Reason as Label).visible = held != ""
	_closed_ground.visible = held != "" and _battle.get_build_slots().is_empty()
	if held:
		_draw_held()
	elif (_uses_keys or _uses_mouse) and _warden_at(point) not in [-1, selected]:
		_draw_warden(_warden_at(point), Color(ALLOWED, 0.6))
	if selected >= 0:
		_draw_warden(selected, SELECTED)
	if _uses_keys and not held:
		draw_set_transform(point, 0.0, Vector2.ONE / scale)
		draw_circle(Vector2.ZERO, 7.0, Color.BLACK, false, 4.0, true)
		draw_circle(Vector2.ZERO, 7.0, Color.WHITE, false, 2.0, true)


func attach(battle: TiGenBattle, field: Field) -> void:
	_battle = battle
	_field = field
	battle.reset.connect(_on_reset)
	battle.warden_razed.connect(_on_warden_razed)
	field.pointed.connect(_on_pointed)
	field.mouse_exited.connect(func() -> void: _uses_mouse = false)
	field.clicked.connect(_use)
	field.cancelled.connect(cancel)


func hold(type: String) -> void:
	_change(type, -1)
	_ghost.sprite_frames = _battle.get_art().get_warden(type).frames
	_ghost.play("idle_right")


func select(warden: int) -> void:
	_change("", warden)


## Lets go of what is held or selected, and says whether there was anything.
func cancel() -> bool:
	var had_something := held != "" or selected >= 0
	select(-1)
	return had_something


func _change(new_held: String, new_selected: int) -> void:
	held = new_held
	selected = new_selected
	changed.emit()


func _use(at: Vector2) -> void:
	if held.is_empty():
		select(_warden_at(at))
	elif _battle.build(held, _site(at)).is_empty() and not Input.is_key_pressed(KEY_SHIFT):
		select(_battle.get_warden_ids()[-1])


func _site(at: Vector2) -> Vector2:
	var site := at.round()
	var nearest := SLOT_PULL
	for slot in _battle.get_build_slots():
		if slot.distance_to(at) < nearest:
			nearest = slot.distance_to(at)
			site = slot
	return site


## A warden stands taller than its footprint, so a click on its top counts too.
func _warden_at(at: Vector2) -> int:
	for drop: float in [0.0, 1.0, 2.0]:
		var warden := _battle.find_warden(at + Vector2.DOWN * drop * _battle.get_footprint())
		if warden >= 0:
			return warden
	return -1


func _draw_held() -> void:
	var refusal := _battle.check({"action": "build", "type": held, "position": _site(point)})
	var color := REFUSED if refusal else ALLOWED
	for slot in _battle.get_build_slots():
		if _battle.find_warden(slot) < 0:
			draw_circle(slot, _battle.get_footprint() + 4.0, SELECTED, false, 3.0, true)
	for warden in _battle.get_warden_ids():
		var taken: Vector2 = _battle.get_warden(warden).position
		draw_circle(taken, _battle.get_footprint() * 2.0, Color(REFUSED, 0.25))
	_ghost.position = _battle.snap(_site(point))
	_ghost.modulate = Color(color, 0.85)
	_draw_reach(_ghost.position, _battle.get_warden_types()[held].range, color)
	var reason: Label = $Reason
	reason.text = Words.sentence(refusal) if refusal else ""
	reason.scale = Vector2.ONE / scale
	reason.position = _ghost.position + Vector2(-reason.size.x / 2.0 / scale.x, 18.0)


func _draw_warden(id: int, color: Color) -> void:
	var warden := _battle.get_warden(id)
	_draw_reach(warden.position, warden.range, color)


func _draw_reach(centre: Vector2, reach: float, color: Color) -> void:
	# The zoom is taken out of the lines, which it would thicken and blur.
	draw_set_transform(centre, 0.0, Vector2.ONE / scale)
	var base := (_battle.get_footprint() + 3.0) * scale.x
	draw_circle(Vector2.ZERO, reach * scale.x, Color(color, 0.14 * color.a))
	draw_circle(Vector2.ZERO, reach * scale.x, color, false, 1.2, true)
	draw_arc(Vector2.ZERO, base, -0.3, PI + 0.3, 20, color, 1.2, true)


func _on_reset() -> void:
	var bounds := _battle.get_bounds()
	point = bounds.get_center()
	select(-1)
	if _closed_ground.texture == null:
		_closed_ground.texture = ImageTexture.create_from_image(_battle.get_build_map())
		_closed_ground.position = bounds.position
		_closed_ground.scale = bounds.size / _closed_ground.texture.get_size()


func _on_warden_razed(warden: int) -> void:
	if warden == selected:
		select(-1)


func _on_pointed(at: Vector2) -> void:
	point = at
	_uses_keys = false
	_uses_mouse = true
