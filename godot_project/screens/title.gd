extends Screen
## The first screen: a menu over a bot's game of the campaign's first level.

## The backdrop skips the quiet first waves.
const BACKDROP_START := 0.6

@onready var _battle: TiGenBattle = $Battle
@onready var _play: Button = %Play


func _ready() -> void:
	($Field as Field).battle = _battle
	_battle.ended.connect(_start_backdrop.unbind(1))
	_start_backdrop()

	(%Name as Label).text = ProjectSettings.get_setting("application/config/name")
	var is_new: bool = career.get_stages()[0].best_tier == 0
	_play.text = "Play" if is_new else "Continue"
	_play.grab_focus()
	(%Folly as Button).visible = not career.get_folly().is_empty()
	(%Talents as Button).visible = not career.get_talents().is_empty()
	if career.get_tokens() > 0:
		(%Talents as Button).text += "  (%d to spend)" % career.get_tokens()
	var paths := {%Play: LEVELS, %Talents: TALENTS, %Folly: FOLLY, %Random: RANDOM, %Watch: WATCH}
	for button: Button in paths:
		button.pressed.connect(go_to.bind(paths[button]))
	(%Quit as Button).pressed.connect(get_tree().quit)


func _start_backdrop() -> void:
	if Mission.of_bot(career.get_stages()[0], 1, "kill_zone", TITLE).start(_battle) == OK:
		# Waits for the bot, so that the length of its game is known.
		_battle.advance(0.0)
		_battle.seek(_battle.get_length() * BACKDROP_START)
