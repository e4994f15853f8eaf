extends Node2D
## Generates a level, has a bot play it, and reports how that went.
##
## Under --headless it then quits. After "--", "--picture FILE" saves a picture of the level.

@onready var _level: TiGenLevel = $Level
@onready var _runner: SimRunner = $Runner
@onready var _report: Label = $Hud/Panel/Report


func _ready() -> void:
	_runner.simulation_complete.connect(_on_simulation_complete)
	_runner.simulation_failed.connect(_finish.bind(1))
	_level.generation_failed.connect(_finish.bind(1))
	if _level.generate() != OK:
		return
	var fit := get_viewport_rect().size / Vector2(_level.get_map_size() * 16)
	scale = Vector2.ONE * minf(fit.x, fit.y)
	_runner.start({"level": _level.to_level()})


func _on_simulation_complete(result: Dictionary) -> void:
	var outcome := "victory" if result.victory else "defeat"
	var enemies := [result.enemies_killed, result.enemies_spawned, result.wardens.size()]
	var lines: Array[String] = [
		"%s: %s after %d s" % [result.level, outcome, result.duration_seconds],
		"%d of %d enemies killed by %d wardens" % enemies,
		"%d lives left, state hash %s" % [result.lives_remaining, result.state_hash],
	]
	var arguments := OS.get_cmdline_user_args()
	if arguments.size() == 2 and arguments[0] == "--picture":
		if _level.render_picture(_level.seed).save_png(arguments[1]) == OK:
			lines.append("Picture saved to " + arguments[1])
	_finish("\n".join(lines), 0)


func _finish(report: String, status: int) -> void:
	print(report)
	_report.text = report
	if DisplayServer.get_name() == "headless":
		get_tree().quit(status)
