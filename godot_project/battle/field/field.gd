class_name Field
extends Control
## Shows a battle's world, and turns the mouse into positions on it.
##
## The world is drawn at one pixel to a level unit, and that picture is scaled to fit. So the map
## and all that moves on it share one grid of pixels, at any window size and zoom.

signal pointed(at: Vector2)
## The place that was last pointed at has been clicked.
signal clicked
signal cancelled

const LARGEST_PICTURE := 4096.0
const LARGEST_ZOOM := 4.0
const ZOOM_STEP := 1.25
const PAN_SPEED := 700.0
## The pixels that the mouse may slip in a click, beyond which it is a drag.
const CLICK_SLIP := 6.0

## Whether the map fills the whole control and takes no input, as behind a menu.
@export var is_backdrop := false

var battle: TiGenBattle:
	set(value):
		battle = value
		battle.reset.connect(_on_reset)
		($Viewport/World as World).attach(battle)
		if not is_backdrop:
			($RouteMarks as RouteMarks).attach(battle, self)
			($Floaters as Floaters).attach(battle, self)

var _bounds := Rect2(0, 0, 1, 1)
## 1 shows the whole map.
var _zoom := 1.0
var _centre := Vector2.ZERO
## How far the view has been dragged since a button went down.
var _dragged := 0.0

@onready var _viewport: SubViewport = $Viewport
@onready var _picture: Sprite2D = $Picture


func _ready() -> void:
	_picture.texture = _viewport.get_texture()


func _process(delta: float) -> void:
	if not is_backdrop:
		_pan(Input.get_vector("pan_left", "pan_right", "pan_up", "pan_down") * PAN_SPEED * delta)
	var fit := Transform2D(0.0, _bounds.size / Vector2(_viewport.size), 0.0, _bounds.position)
	_picture.transform = get_view() * fit


func _gui_input(event: InputEvent) -> void:
	var motion := event as InputEventMouseMotion
	var click := event as InputEventMouseButton
	if motion:
		if motion.button_mask & (MOUSE_BUTTON_MASK_MIDDLE | MOUSE_BUTTON_MASK_RIGHT):
			_pan(-motion.relative)
			_dragged += motion.relative.length()
		pointed.emit(_to_level(motion.position))
	elif click and click.pressed:
		_dragged = 0.0
		match click.button_index:
			MOUSE_BUTTON_LEFT:
				pointed.emit(_to_level(click.position))
				clicked.emit()
			MOUSE_BUTTON_WHEEL_UP:
				_zoom_at(click.position, ZOOM_STEP)
			MOUSE_BUTTON_WHEEL_DOWN:
				_zoom_at(click.position, 1.0 / ZOOM_STEP)
	elif click and click.button_index == MOUSE_BUTTON_RIGHT and _dragged < CLICK_SLIP:
		cancelled.emit()


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed("zoom") and not is_backdrop:
		_zoom_at(size / 2.0, 2.0 if is_equal_approx(_zoom, 1.0) else 1.0 / _zoom)


## From level units to this control's coordinates.
func get_view() -> Transform2D:
	var fits := size.max(Vector2.ONE) / _bounds.size
	var factor := _zoom * (maxf(fits.x, fits.y) if is_backdrop else minf(fits.x, fits.y))
	var slack := (_bounds.size - size / factor).max(Vector2.ZERO) / 2.0
	_centre = _centre.clamp(_bounds.get_center() - slack, _bounds.get_center() + slack)
	return Transform2D(0.0, Vector2(factor, factor), 0.0, size / 2.0 - _centre * factor)


func keep_in_view(at: Vector2) -> void:
	var shown := get_view() * at
	_pan(shown - shown.clamp(size * 0.15, size * 0.85))


func _to_level(at: Vector2) -> Vector2:
	return get_view().affine_inverse() * at


func _pan(by: Vector2) -> void:
	var factor := get_view().get_scale()
	_centre += by / factor


func _zoom_at(at: Vector2, factor: float) -> void:
	var held := _to_level(at)
	_zoom = clampf(_zoom * factor, 1.0, LARGEST_ZOOM)
	_pan(get_view() * held - at)


func _on_reset() -> void:
	_bounds = battle.get_bounds()
	var shrink := minf(1.0, LARGEST_PICTURE / maxf(_bounds.size.x, _bounds.size.y))
	_viewport.size = Vector2i((_bounds.size * shrink).ceil())
	var world: World = $Viewport/World
	world.transform = Transform2D(0.0, Vector2(shrink, shrink), 0.0, -_bounds.position * shrink)
