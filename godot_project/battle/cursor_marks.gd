class_name CursorMarks
extends Node2D
## Draws the Cursor that is its parent: what it holds, where that may stand, and wardens' ranges.

const ALLOWED := Color(1.0, 1.0, 1.0)
const REFUSED := Color(1.0, 0.3, 0.25)
const SELECTED := Color(1.0, 0.85, 0.35)

var _battle: TiGenBattle

@onready var _cursor: Cursor = get_parent()
@onready var _ghost: AnimatedSprite2D = $Ghost
@onready var _closed_ground: Sprite2D = $ClosedGround
@onready var _reason: Label = $Reason


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	_ghost.visible = _cursor.held != ""
	_reason.visible = _ghost.visible
	_closed_ground.visible = _ghost.visible and _battle.get_build_slots().is_empty()
	if _cursor.held:
		_draw_held()
	elif _cursor.get_hovered() not in [-1, _cursor.selected]:
		_draw_warden(_cursor.get_hovered(), Color(ALLOWED, 0.6))
	if _cursor.selected >= 0:
		_draw_warden(_cursor.selected, SELECTED)
	if _cursor.uses_keys and not _cursor.held:
		draw_set_transform(_cursor.point, 0.0, Vector2.ONE / _cursor.scale)
		draw_circle(Vector2.ZERO, 7.0, Color.BLACK, false, 4.0, true)
		draw_circle(Vector2.ZERO, 7.0, Color.WHITE, false, 2.0, true)


func attach(battle: TiGenBattle) -> void:
	_battle = battle
	battle.reset.connect(_map_closed_ground, CONNECT_ONE_SHOT)
	_cursor.changed.connect(_dress_ghost)


func _map_closed_ground() -> void:
	var bounds := _battle.get_bounds()
	_closed_ground.texture = ImageTexture.create_from_image(_battle.get_build_map())
	_closed_ground.position = bounds.position
	_closed_ground.scale = bounds.size / _closed_ground.texture.get_size()


func _dress_ghost() -> void:
	if _cursor.held:
		_ghost.sprite_frames = _battle.get_art().get_warden(_cursor.held).frames
		_ghost.play("idle_right")


func _draw_held() -> void:
	var site := _cursor.get_site()
	var refusal := _battle.check({"action": "build", "type": _cursor.held, "position": site})
	var color := REFUSED if refusal else ALLOWED
	for slot in _battle.get_build_slots():
		if _battle.find_warden(slot) < 0:
			draw_circle(slot, _battle.get_footprint() + 4.0, SELECTED, false, 3.0, true)
	for warden in _battle.get_warden_ids():
		var taken: Vector2 = _battle.get_warden(warden).position
		draw_circle(taken, _battle.get_footprint() * 2.0, Color(REFUSED, 0.25))
	_ghost.position = _battle.snap(site)
	_ghost.modulate = Color(color, 0.85)
	_draw_reach(_ghost.position, _battle.get_warden_types()[_cursor.held].range, color)
	_reason.text = Words.sentence(refusal)
	_reason.scale = Vector2.ONE / _cursor.scale
	_reason.position = _ghost.position + Vector2(-_reason.size.x / 2.0 * _reason.scale.x, 18.0)


func _draw_warden(id: int, color: Color) -> void:
	var warden := _battle.get_warden(id)
	_draw_reach(warden.position, warden.range, color)


func _draw_reach(centre: Vector2, reach: float, color: Color) -> void:
	# The zoom is taken out of the lines, which it would thicken and blur.
	var zoom := _cursor.scale.x
	draw_set_transform(centre, 0.0, Vector2.ONE / zoom)
	var base := (_battle.get_footprint() + 3.0) * zoom
	draw_circle(Vector2.ZERO, reach * zoom, Color(color, 0.14 * color.a))
	draw_circle(Vector2.ZERO, reach * zoom, color, false, 1.2, true)
	draw_arc(Vector2.ZERO, base, -0.3, PI + 0.3, 20, color, 1.2, true)
