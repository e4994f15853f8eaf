class_name Cursor
extends Node2D
## The player's hand: the warden that it holds ready to build, or the one that it has selected.
##
## It follows the mouse or the arrow keys. Its children draw in level units, over the field.

## What is held or selected has changed.
signal changed

const KEY_SPEED := 260.0
## How near to a build slot the cursor is drawn onto it.
const SLOT_PULL := 44.0

## The type of warden that a click builds, or an empty String.
var held := ""
## The number of the selected warden, or -1.
var selected := -1
## Where it points, in level units.
var point := Vector2.ZERO
## Whether the arrow keys moved it last.
var uses_keys := false

var _battle: TiGenBattle
var _field: Field
var _uses_mouse := false


func _process(delta: float) -> void:
	var push := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	if push:
		var bounds := _battle.get_bounds()
		point = (point + push * KEY_SPEED * delta).clamp(bounds.position, bounds.end)
		uses_keys = true
		_field.keep_in_view(point)
	transform = _field.get_view()


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed("use"):
		_use()
	elif event.is_action_pressed("next_warden"):
		var wardens := _battle.get_warden_ids()
		if wardens:
			select(wardens[(wardens.find(selected) + 1) % wardens.size()])


func attach(battle: TiGenBattle, field: Field) -> void:
	_battle = battle
	_field = field
	($Marks as CursorMarks).attach(battle)
	battle.reset.connect(_on_reset)
	battle.warden_razed.connect(_on_warden_razed)
	field.pointed.connect(_on_pointed)
	field.mouse_exited.connect(func() -> void: _uses_mouse = false)
	field.clicked.connect(_use)
	field.cancelled.connect(cancel)


func hold(type: String) -> void:
	_change(type, -1)


func select(warden: int) -> void:
	_change("", warden)


## Lets go of what is held or selected, and says whether there was anything.
func cancel() -> bool:
	var had_something := held != "" or selected >= 0
	select(-1)
	return had_something


## The warden that it points at, or -1.
func get_hovered() -> int:
	return _warden_at_point() if uses_keys or _uses_mouse else -1


## Where a click would build: where it points, or on a slot near there.
func get_site() -> Vector2:
	var site := point.round()
	var nearest := SLOT_PULL
	for slot in _battle.get_build_slots():
		if slot.distance_to(point) < nearest:
			nearest = slot.distance_to(point)
			site = slot
	return site


func _change(new_held: String, new_selected: int) -> void:
	held = new_held
	selected = new_selected
	changed.emit()


func _use() -> void:
	if held.is_empty():
		select(_warden_at_point())
	elif _battle.build(held, get_site()).is_empty() and not Input.is_key_pressed(KEY_SHIFT):
		select(_battle.get_warden_ids()[-1])


## A warden stands taller than its footprint, so a click on its top counts too.
func _warden_at_point() -> int:
	for drop: float in [0.0, 1.0, 2.0]:
		var warden := _battle.find_warden(point + Vector2.DOWN * drop * _battle.get_footprint())
		if warden >= 0:
			return warden
	return -1


func _on_reset() -> void:
	point = _battle.get_bounds().get_center()
	select(-1)


func _on_warden_razed(warden: int) -> void:
	if warden == selected:
		select(-1)


func _on_pointed(at: Vector2) -> void:
	point = at
	uses_keys = false
	_uses_mouse = true
