class_name Banner
extends Label
## Large words over the field: a new wave, a pause, or a bot that is thinking.

const SECONDS := 1.6

var _battle: TiGenBattle
var _seconds_left := 0.0


func _process(delta: float) -> void:
	_seconds_left -= delta
	modulate.a = 1.0
	if _battle.is_thinking():
		text = "The bot is thinking…"
	elif _battle.paused:
		text = "Paused" if _battle.get_time() > 0.0 else "Build, then press Start"
	else:
		var wave := _battle.get_wave()
		text = "Last wave" if wave == _battle.get_wave_count() else "Wave %d" % wave
		modulate.a = clampf(_seconds_left * 2.0, 0.0, 1.0)


func attach(battle: TiGenBattle) -> void:
	_battle = battle
	battle.wave_started.connect(func(_wave: int) -> void: _seconds_left = SECONDS)
