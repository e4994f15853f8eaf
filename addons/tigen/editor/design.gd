@tool
extends HBoxContainer
## Analyze, Tune and Find: their target, their progress and what came of them.

## A node should take a level as its settings, as an undo step with this title.
signal level_designed(node: Node2D, level: Dictionary, title: String)
signal button_pressed(action: String)

const OnScreen := preload("on_screen.gd")
const PlayerOptions := preload("player_options.gd")
const TargetForm := preload("target_form.gd")

var form := TargetForm.new()
var designer := TiGenDesigner.new()
var summary := RichTextLabel.new()
var cancel_button := Button.new()

var _player: PlayerOptions
## The node that the job is for.
var _node: Node2D
var _bar := ProgressBar.new()


func _init(player: PlayerOptions) -> void:
	_player = player
	add_theme_constant_override("separation", roundi(16 * EditorInterface.get_editor_scale()))
	add_child(form)
	add_child(_make_results())
	add_child(designer)
	designer.analyzed.connect(_on_analyzed)
	designer.tuned.connect(_on_tuned)
	designer.found.connect(_on_found)
	designer.failed.connect(_say.bind("error_color"))
	designer.progressed.connect(_on_progressed)


func _ready() -> void:
	summary.add_theme_font_override("normal_font", get_theme_font("source", "EditorFonts"))
	_say("Tune changes this level's waves to meet the target. Find looks for a new map that does.")


func analyze(node: Node2D, folder: String) -> void:
	var level := _on_screen(node)
	if not level.is_empty():
		designer.start_analysis(_player.run_of(level), folder)
		_begin(node, "Analysing...")


func tune(node: Node2D) -> void:
	if node is TiGenLevel and (node as TiGenLevel).is_stale():
		_say("The map on screen is from earlier settings. Press Generate first.", "warning_color")
		return
	var level := _on_screen(node)
	if not level.is_empty():
		designer.start_tune(_player.run_of(level), form.target())
		_begin(node, "Tuning...")


func find(node: TiGenLevel) -> void:
	var run := _player.run_of(node.get_spec())
	run.seed = randi()
	designer.start_find(run, form.search())
	_begin(node, "Searching...")


## Drops the job, whose result would undo whatever has changed since it began.
func cancel(reason := "Cancelled.") -> void:
	if designer.is_busy():
		designer.cancel()
		_say(reason)


func _on_screen(node: Node2D) -> Dictionary:
	var level := OnScreen.new(node).level
	if level.is_empty():
		_say(OnScreen.NOTHING, "warning_color")
	return level


func _begin(node: Node2D, message: String) -> void:
	_node = node
	_bar.value = 0
	_say(message)


func _on_progressed(done: int, total: int) -> void:
	_bar.value = 100.0 * done / maxi(total, 1)


func _on_analyzed(findings: Dictionary) -> void:
	_say("%s\nThe whole report is %s" % [findings.verdict, findings.report])
	if DisplayServer.get_name() != "headless":
		OS.shell_open(findings.report)


func _on_tuned(outcome: Dictionary) -> void:
	if is_instance_valid(_node):
		# The battlefield that was played stands for what is on screen, and is no setting.
		var own: Dictionary = _node.call("get_spec")
		outcome.level.battlefield = own.get("battlefield")
	_apply(outcome, "Tune Level")


func _on_found(outcomes: Array[Dictionary]) -> void:
	_apply(outcomes[0], "Find Level")


func _apply(outcome: Dictionary, title: String) -> void:
	if not is_instance_valid(_node) or not _node.is_inside_tree():
		_say("The level has gone from the scene that is open, so nothing was changed.")
		return
	level_designed.emit(_node, outcome.level, title)
	_say(outcome.summary, "font_color" if outcome.met else "warning_color")


func _say(message: String, color := "font_color") -> void:
	summary.clear()
	summary.push_color(get_theme_color(color, "Editor"))
	summary.add_text(message)
	_bar.visible = designer.is_busy()
	cancel_button.visible = designer.is_busy()


func _make_results() -> Control:
	var row := HBoxContainer.new()
	for action: String in ["tune", "find", "analyze"]:
		var button := Button.new()
		button.text = action.capitalize()
		button.pressed.connect(button_pressed.emit.bind(action))
		row.add_child(button)
	_bar.size_flags_horizontal = SIZE_EXPAND_FILL
	_bar.size_flags_vertical = SIZE_SHRINK_CENTER
	row.add_child(_bar)
	cancel_button.text = "Cancel"
	cancel_button.pressed.connect(cancel)
	row.add_child(cancel_button)
	summary.size_flags_vertical = SIZE_EXPAND_FILL
	summary.selection_enabled = true
	summary.add_theme_stylebox_override("normal", StyleBoxEmpty.new())
	var column := VBoxContainer.new()
	column.size_flags_horizontal = SIZE_EXPAND_FILL
	column.add_child(row)
	column.add_child(summary)
	return column
