class_name WaveBar
extends HBoxContainer
## What the next wave brings and when, and the button that calls it early.

var _battle: TiGenBattle

@onready var _start: Button = %Start
@onready var _call: Button = %Call


func _process(_delta: float) -> void:
	var countdown := _battle.get_countdown()
	var is_last := _battle.get_wave() == _battle.get_wave_count()
	(%Next as Label).text = "Last wave" if is_last else "Wave %d" % (_battle.get_wave() + 1)
	var when := "in %d s" % ceili(countdown) if countdown >= 0.0 else "comes next"
	(%When as Label).text = "Hold the line" if is_last else when
	_start.visible = _battle.paused and _battle.get_time() == 0.0 and not _battle.is_watching()
	_call.visible = not (_start.visible or _battle.is_watching() or is_last)
	_call.disabled = _battle.check({"action": "call_wave"}) != ""
	var bonus := 0.0 if _call.disabled else _battle.get_call_bonus()
	_call.text = "Call now" + (" for +%s gold" % Words.gold(bonus) if bonus >= 1.0 else "")
	_call.text += "  (%s)" % Words.key("call_wave")


func attach(battle: TiGenBattle) -> void:
	_battle = battle
	battle.reset.connect(_show_wave)
	battle.wave_started.connect(_show_wave.unbind(1))
	_start.text = "Start  (%s)" % Words.key("pause")
	_start.pressed.connect(battle.set_paused.bind(false))
	Nodes.bind_key(_call, "call_wave")
	_call.pressed.connect(battle.call_wave)


func _show_wave() -> void:
	Nodes.clear(%Groups)
	var enemies := _battle.get_enemy_types()
	for group in _battle.get_wave_preview(_battle.get_wave() + 1):
		var stats: Dictionary = enemies[group.type]
		var text := "%d×\n%s" % [group.count, Words.name_of(group.type, stats)]
		var portrait := Icon.showing(_battle.get_art().get_enemy(group.type).portrait, 48)
		var chip := portrait.beside(Nodes.label(text, "Small", 120))
		chip.tooltip_text = StatWords.enemy(group.type, stats, group.hp)
		%Groups.add_child(chip)
