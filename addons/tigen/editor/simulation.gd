@tool
extends HBoxContainer
## Plays the selected level with a bot, and shows how it went.

const Overlay := preload("overlay.gd")
const PlayerOptions := preload("player_options.gd")
const ResultView := preload("result_view.gd")

var overlay := Overlay.new()
var view := ResultView.new()

var _node: Node2D
var _runner: SimRunner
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
	if _runner != null:
		_runner.queue_free()
		_runner.set_block_signals(true)
		_runner = null
	overlay.survey = {}
	view.show_message("Select a TiGenLevel or a TiGenBattlefield, and press Simulate.")


func start() -> void:
	forget()
	if not is_instance_valid(_node):
		return
	var level: Dictionary = _node.call("to_level")
	if level.is_empty():
		view.show_message("There is nothing to play yet. The Output panel says why.")
		return
	_warnings = _node.call("get_simulation_warnings") if _node is TiGenLevel else []
	for warning in _warnings:
		push_warning("TiGen: " + warning)
	view.show_message("Playing...")
	_runner = SimRunner.new()
	add_child(_runner)
	_runner.surveyed.connect(_show)
	_runner.simulation_failed.connect(view.show_message)
	_runner.start_survey(_player.run_of(level))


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
