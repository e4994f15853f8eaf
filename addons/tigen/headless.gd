extends SimRunner
## Plays a run from a file and quits, with the exit status that the tigen command would give.

const USAGE := (
	"usage: godot --headless --path PROJECT res://addons/tigen/headless.tscn"
	+ " -- --config RUN.json [--out RESULT.json]"
)
const BAD_INPUT := 2


func _ready() -> void:
	var options := _options()
	if not options.has("--config"):
		printerr(USAGE)
		get_tree().quit(BAD_INPUT)
		return
	var out: String = options.get("--out", "")
	if out.is_empty():
		simulation_complete.connect(_print_result)
	get_tree().quit(0 if run_file(options["--config"], out) == OK else BAD_INPUT)


## The value of each option, or nothing at all if one is unknown or has no value.
func _options() -> Dictionary[String, String]:
	var words: Array[String] = []
	for argument in OS.get_cmdline_user_args():
		if argument.begins_with("--"):
			words.append_array(argument.split("=", true, 1))
		else:
			words.append(argument)
	var options: Dictionary[String, String] = {}
	for index in range(0, words.size(), 2):
		if words[index] not in ["--config", "--out"] or index + 1 == words.size():
			printerr("error: unexpected or incomplete option ", words[index])
			return {}
		options[words[index]] = words[index + 1]
	return options


func _print_result(result: Dictionary) -> void:
	print(JSON.stringify(result, "", false, true))
