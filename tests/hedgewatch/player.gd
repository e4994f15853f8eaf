extends "res://support/test_case.gd"
## Opens the game, and works it as a player does: by mouse and key events alone.

@warning_ignore_start("untyped_declaration")

const SAVE := "user://test_career.json"

var game: Game


func open_game(window_size := Vector2i(1280, 720)) -> void:
	get_window().size = window_size
	game = load("res://game.tscn").instantiate()
	game.career_path = SAVE
	add(game)
	await frames()


func clean_up() -> void:
	_files.append(SAVE)
	_files.append_array(Array(ReplayShelf.list()))
	await super()


## Waits for the screen to become this scene.
func arrive(path: String) -> void:
	await until(func(): return game.screen.scene_file_path == path)
	await frames(3)


func enter_the_first_level() -> void:
	click_button("Play")
	await arrive(Screen.LEVELS)
	click_button("Play")
	await arrive(Screen.BATTLE)


func hurry_to_the_results() -> Dictionary:
	if game.screen.battle.paused:
		press(KEY_SPACE)
	for _step in 3:
		press(KEY_E)
	await until(game.screen.get_node("Results").is_visible)
	await frames()
	return game.screen.battle.get_result()


func press(key: Key) -> void:
	hold(key, true)
	hold(key, false)


func hold(key: Key, is_down: bool) -> void:
	var event := InputEventKey.new()
	event.keycode = key
	event.physical_keycode = key
	event.pressed = is_down
	_send(event)


## Clicks the visible button whose text starts so.
func click_button(text: String) -> void:
	var shown = func(button): return button.is_visible_in_tree() and button.text.begins_with(text)
	var buttons = game.find_children("*", "Button", true, false).filter(shown)
	check_equal(buttons.size(), 1, "buttons that say " + text)
	click_on(buttons[0])


func click_on(control: Control) -> void:
	_click(control.get_global_rect().get_center())


## Clicks a position of the battle, in level units.
func click_field(at: Vector2) -> void:
	var field: Field = game.screen.field
	_click(field.get_global_transform() * field.get_view() * at)


## The text of every label that can be seen.
func shown_text() -> String:
	var labels = game.find_children("*", "Label", true, false)
	labels = labels.filter(func(label): return label.is_visible_in_tree())
	return "\n".join(labels.map(func(label): return label.text))


## Drags over the field with the right button, which is a click if it does not move.
func drag_right(by: Vector2) -> void:
	var motion := _point_at(game.screen.field.get_global_rect().get_center())
	_push(MOUSE_BUTTON_RIGHT, motion.position, true)
	motion = motion.duplicate()
	motion.position += by
	motion.relative = by
	motion.button_mask = MOUSE_BUTTON_MASK_RIGHT
	_send(motion)
	_push(MOUSE_BUTTON_RIGHT, motion.position, false)


func _click(on_canvas: Vector2) -> void:
	var at := _point_at(on_canvas).position
	_push(MOUSE_BUTTON_LEFT, at, true)
	_push(MOUSE_BUTTON_LEFT, at, false)


func _point_at(on_canvas: Vector2) -> InputEventMouseMotion:
	var motion := InputEventMouseMotion.new()
	motion.position = get_window().get_final_transform() * on_canvas
	_send(motion)
	return motion


func _push(button: MouseButton, at: Vector2, is_down: bool) -> void:
	var event := InputEventMouseButton.new()
	event.position = at
	event.button_index = button
	event.button_mask = 1 << (button - 1) if is_down else 0
	event.pressed = is_down
	_send(event)


func _send(event: InputEvent) -> void:
	Input.parse_input_event(event)
	Input.flush_buffered_events()
