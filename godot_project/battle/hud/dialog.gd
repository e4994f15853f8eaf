class_name Dialog
extends Control
## A box over the battle, with buttons named Restart and Leave.

signal restart_asked
signal leave_asked

## The button that Enter presses.
var first: Button


func _ready() -> void:
	(%Restart as Button).pressed.connect(restart_asked.emit)
	(%Leave as Button).pressed.connect(leave_asked.emit)


func open() -> void:
	show()
	first.grab_focus()
