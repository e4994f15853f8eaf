@tool
extends GridContainer
## Who plays when a level is simulated, analysed, tuned or searched for.

const IdMenu := preload("id_menu.gd")

var loadout := IdMenu.new("loadouts", "(default)")
var bot := IdMenu.new("bots")

var _seed := SpinBox.new()


func _init() -> void:
	columns = 2
	_seed.max_value = 999_999
	var options: Dictionary[String, Control] = {"Loadout": loadout, "Bot": bot, "Run seed": _seed}
	for title in options:
		var label := Label.new()
		label.text = title
		add_child(label)
		add_child(options[title])


## A run of a level, which is an id, a path or a Dictionary.
func run_of(level: Variant) -> Dictionary:
	return {
		"level": level, "player_profile": loadout.id(), "bot": bot.id(), "seed": int(_seed.value)
	}
