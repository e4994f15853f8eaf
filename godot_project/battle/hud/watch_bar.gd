class_name WatchBar
extends HBoxContainer
## The timeline of a bot's game or a replay, and the way to take it over.

const SKIP_SECONDS := 10.0

var _battle: TiGenBattle

@onready var _timeline: HSlider = %Timeline


func _process(_delta: float) -> void:
	visible = _battle.is_watching()
	_timeline.set_value_no_signal(_battle.get_time() / maxf(_battle.get_length(), 0.001))
	var times := [Words.clock(_battle.get_time()), Words.clock(_battle.get_length())]
	(%Time as Label).text = "%s / %s" % times
	_timeline.editable = not _battle.is_thinking()


func _unhandled_key_input(event: InputEvent) -> void:
	var step := int(event.is_action_pressed("skip_on")) - int(event.is_action_pressed("skip_back"))
	if step != 0 and visible and _timeline.editable:
		_seek(_battle.get_time() + step * SKIP_SECONDS)


func attach(battle: TiGenBattle) -> void:
	_battle = battle
	_timeline.value_changed.connect(func(share: float) -> void: _seek(share * battle.get_length()))
	Nodes.bind_key(%TakeOver as Button, "take_over")
	(%TakeOver as Button).pressed.connect(battle.take_over)


## It stops short of the end, which is then played and so brings the results.
func _seek(seconds: float) -> void:
	_battle.seek(minf(seconds, _battle.get_length() - 0.1))
