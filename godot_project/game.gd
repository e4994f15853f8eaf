class_name Game
extends Control
## Holds the player's career, and shows one screen at a time.

## The id of the campaign to play. Left empty, TiGenCareer.open() chooses.
const CAMPAIGN := ""
const SMALLEST_WINDOW := Vector2i(640, 360)

@export var career_path := "user://career.json"

var screen: Screen

var _career: TiGenCareer
## The screen that is about to be shown.
var _next: Screen

@onready var _toast: Toast = $Toast


func _ready() -> void:
	get_window().min_size = SMALLEST_WINDOW
	get_window().files_dropped.connect(_on_files_dropped)
	_career = TiGenCareer.open(career_path, CAMPAIGN)
	if _career == null:
		_toast.say("The campaign cannot be read. Godot's log says why.", INF)
		return
	_career.save_failed.connect(_on_save_failed)
	_show(Screen.at(Screen.TITLE))
	if _career.get_kept_aside():
		var kept := ProjectSettings.globalize_path(_career.get_kept_aside())
		_toast.say(
			"Your saved game could not be read, so a new one starts. It is kept as " + kept, 15
		)


func _exit_tree() -> void:
	if _next:
		_next.free()
		_next = null


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("fullscreen"):
		var is_full := get_window().mode == Window.MODE_FULLSCREEN
		get_window().mode = Window.MODE_WINDOWED if is_full else Window.MODE_FULLSCREEN


## Opens a replay file.
func watch(path: String) -> void:
	if _career:
		screen.play(Mission.of_replay(path))


func _show(next: Screen) -> void:
	if screen:
		remove_child(screen)
		screen.queue_free()
	screen = next
	_next = null
	screen.career = _career
	screen.left.connect(_on_left)
	screen.told.connect(_toast.say)
	add_child(screen)
	move_child(_toast, -1)


func _show_next() -> void:
	if _next:
		_show(_next)


func _on_left(next: Screen) -> void:
	if _next:
		next.free()
		return
	_next = next
	# Deferred, so that the old screen is still in the tree for the rest of its input event.
	_show_next.call_deferred()


func _on_files_dropped(paths: PackedStringArray) -> void:
	if screen is not BattleScreen:
		watch(paths[0])


func _on_save_failed(message: String) -> void:
	_toast.say("Your progress could not be saved: " + message, 10)
