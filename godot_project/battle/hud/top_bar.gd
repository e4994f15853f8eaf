class_name TopBar
extends PanelContainer
## Lives, gold and the wave, and the controls of the clock.

signal menu_asked

const SPEEDS: Array[float] = [1.0, 2.0, 4.0, 8.0]
const HURT := Color(2.0, 0.5, 0.45)

var _battle: TiGenBattle
var _mission: Mission

@onready var _pause: Button = %Pause
@onready var _speeds: HBoxContainer = %Speeds


func _process(_delta: float) -> void:
	(%Lives as Counter).text = str(_battle.get_lives())
	(%Gold as Counter).text = Words.gold(_battle.get_gold())
	(%Wave as Counter).text = "%d / %d" % [_battle.get_wave(), _battle.get_wave_count()]
	(%Title as Label).text = _title()
	_pause.set_pressed_no_signal(_battle.paused)


func _unhandled_key_input(event: InputEvent) -> void:
	var step := int(event.is_action_pressed("faster")) - int(event.is_action_pressed("slower"))
	if step != 0:
		var index := clampi(SPEEDS.find(_battle.speed) + step, 0, SPEEDS.size() - 1)
		(_speeds.get_child(index) as Button).button_pressed = true


func attach(battle: TiGenBattle, mission: Mission) -> void:
	_battle = battle
	_mission = mission
	battle.enemy_leaked.connect(_flash_lives.unbind(4))
	_pause.tooltip_text = "Pause (%s). You can still build." % Nodes.bind_key(_pause, "pause")
	_pause.toggled.connect(battle.set_paused)
	(%Menu as Button).pressed.connect(menu_asked.emit)
	var group := ButtonGroup.new()
	for speed in SPEEDS:
		var button := Nodes.choice("%d×" % speed, group, Vector2(42, 0))
		button.focus_mode = FOCUS_NONE
		button.button_pressed = speed == battle.speed
		button.toggled.connect(_on_speed_toggled.bind(speed))
		_speeds.add_child(button)


func _title() -> String:
	var title := _battle.get_level_name()
	if _mission.run.get("tier", 1) > 1:
		title += ", tier %d" % _mission.run.tier
	if _battle.is_watching():
		var bot: String = _mission.run.get("bot", "")
		title += ": the %s bot" % bot.replace("_", " ") if bot else ": a replay"
	return title


func _flash_lives() -> void:
	create_tween().tween_property(%Lives, "modulate", Color.WHITE, 0.6).from(HURT)


func _on_speed_toggled(is_on: bool, speed: float) -> void:
	if is_on:
		_battle.speed = speed
