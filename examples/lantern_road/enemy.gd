extends PathFollow2D
## Walks the road, and costs a life at its end.

const REWARD := 4

var max_hp := 10.0
var speed := 110.0

@onready var _hp := max_hp


func _ready() -> void:
	loop = false
	rotates = false


func _process(delta: float) -> void:
	progress += speed * delta
	if progress_ratio >= 1.0:
		Town.lives = maxi(Town.lives - 1, 0)
		queue_free()


func _draw() -> void:
	draw_circle(Vector2.ZERO, 9, Color("b085d6"))
	draw_rect(Rect2(-10, -16, 20 * _hp / max_hp, 3), Color("8fd694"))


func hit(damage: float) -> void:
	_hp -= damage
	queue_redraw()
	if _hp <= 0 and not is_queued_for_deletion():
		Town.gold += REWARD
		Town.kills += 1
		queue_free()
