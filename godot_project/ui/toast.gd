class_name Toast
extends PanelContainer
## A message that shows for a moment, over any screen.

const FADE := 0.4

var _seconds_left := 0.0


func _process(delta: float) -> void:
	_seconds_left -= delta
	visible = _seconds_left > 0.0
	modulate.a = clampf(_seconds_left / FADE, 0.0, 1.0)


## A longer message stays longer, unless a time is given.
func say(message: String, seconds := 0.0) -> void:
	($Message as Label).text = message
	_seconds_left = seconds if seconds > 0.0 else 1.5 + message.length() * 0.04
