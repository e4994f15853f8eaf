class_name Floaters
extends Node2D
## Numbers that rise from kills and leaks. They lie over the field, so zoom does not blur them.

const MOST := 40
const SECONDS := 0.9
const GOLD := Color("ffd75e")
const LOSS := Color("ffb0a3")

var _field: Field
var _floaters: Array[Dictionary] = []


func _process(delta: float) -> void:
	for floater in _floaters:
		floater.age += delta / SECONDS
	while _floaters and _floaters[0].age >= 1.0:
		_floaters.pop_front()
	queue_redraw()


func _draw() -> void:
	if _floaters.is_empty():
		return
	var font := _field.get_theme_font("font", "Banner")
	for floater in _floaters:
		var at: Vector2 = _field.get_view() * floater.at + Vector2(-8.0, -20.0 - 22.0 * floater.age)
		at = at.clamp(Vector2(4, 20), _field.size - Vector2(64, 8))
		var fade := minf(1.0, 3.0 * (1.0 - floater.age))
		var left := HORIZONTAL_ALIGNMENT_LEFT
		draw_string_outline(font, at, floater.text, left, -1, 17, 4, Color(Color.BLACK, fade ** 3))
		draw_string(font, at, floater.text, left, -1, 17, Color(floater.color, fade))


func attach(battle: TiGenBattle, field: Field) -> void:
	_field = field
	battle.enemy_killed.connect(_on_enemy_killed)
	battle.enemy_leaked.connect(_on_enemy_leaked)


func _add(text: String, at: Vector2, color: Color) -> void:
	if _floaters.size() < MOST:
		_floaters.append({"text": text, "at": at, "color": color, "age": 0.0})


func _on_enemy_killed(_enemy: int, _type: String, at: Vector2, reward: float) -> void:
	if reward > 0.0:
		_add("+" + Words.number(snappedf(reward, 0.1)), at, GOLD)


func _on_enemy_leaked(_enemy: int, _type: String, at: Vector2, _lives_left: int) -> void:
	_add("Leak!", at, LOSS)
