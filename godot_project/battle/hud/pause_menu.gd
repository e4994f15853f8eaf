class_name PauseMenu
extends Dialog
## The battle's menu, with a list of the controls.

signal save_asked


func _ready() -> void:
	super()
	first = %Resume
	first.pressed.connect(hide)
	(%Save as Button).pressed.connect(save_asked.emit)
