@tool
extends HBoxContainer
## Plays the selected level with a bot, and shows how it went.

const OnScreen := preload("on_screen.gd")
const Overlay := preload("overlay.gd")
const PlayerOptions := preload("player_options.gd")
const ResultView := preload("result_view.gd")

var overlay := Overlay.new()
var view := ResultView.new()

var _node: Node2D
var _runner := SimRunner.new()
var _warnings: PackedStringArray
var _player: PlayerOptions


func _init(player: PlayerOptions) -> void:
	_player = player
	add_theme_constant_override("separation", roundi(16 * EditorInterface.get_editor_scale()))
	add_child(view)
	add_child(_make_switches())
	# Drawn into the 2D view without being part of the scene.
	var canvas := CanvasLayer.new()
	canvas.custom_viewport = EditorInterface.get_editor_viewport_2d()
	canvas.add_child(overlay)
	add_child(canvas)
	add_child(_runner)
	_runner.surveyed.connect(_show)
	_runner.simulation_failed.connect(view.show_message)
	forget()


func _process(_delta: float) -> void:
	var has_level := is_instance_valid(_node) and _node.is_inside_tree()
	overlay.visible = has_level and is_visible_in_tree()
	if overlay.visible:
		var unit: float = _node.call("get_unit_size") if _node is TiGenLevel else 1.0
		overlay.transform = _node.global_transform.scaled_local(Vector2(unit, unit))


func follow(node: Node2D) -> void:
	if node != _node:
		_node = node
		forget()


func forget() -> void:
	_runner.cancel()
	overlay.survey = {}
	view.show_message("Select a TiGenLevel or a TiGenBattlefield, and press Simulate.")


func start() -> void:
	forget()
	if not is_instance_valid(_node):
		return
	var shown := OnScreen.new(_node)
	if shown.level.is_empty():
		view.show_message(OnScreen.NOTHING)
		return
	view.show_message("Playing...")
	_warnings = shown.warnings
	_runner.start_survey(_player.run_of(shown.level))


func _show(survey: Dictionary) -> void:
	overlay.survey = survey
	view.show_survey(survey, _warnings)


func _make_switches() -> Control:
	var column := VBoxContainer.new()
	for part: String in Overlay.PARTS:
		var switch := CheckBox.new()
		switch.text = part
		switch.tooltip_text = Overlay.PARTS[part]
		switch.button_pressed = true
		switch.toggled.connect(overlay.show_part.bind(part))
		column.add_child(switch)
	return column
