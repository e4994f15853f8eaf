extends SimRunner
## Plays a run or a sweep from a file and quits, with the status that the tigen command would give.

const USAGE := (
	"usage: godot --headless --path PROJECT res://addons/tigen/headless.tscn"
	+ " -- --config RUN_OR_SWEEP.json [--out FILE_OR_FOLDER] [--threads N] [--fresh]"
)
const STATUSES: Dictionary[int, int] = {OK: 0, ERR_SKIP: 1}
const BAD_INPUT := 2


func _ready() -> void:
	var options := _options()
	if not options.has("--config"):
		printerr(USAGE)
		get_tree().quit(BAD_INPUT)
		return
	var out: String = options.get("--out", "")
	threads = int(options.get("--threads", "0"))
	if out.is_empty():
		var answer := sweep_complete if is_sweep_file(options["--config"]) else simulation_complete
		answer.connect(_print)
	var code := run_file(options["--config"], out, options.has("--fresh"))
	if code == ERR_SKIP:
		printerr("Some runs were errors, or the target error was not reached.")
	var status: int = STATUSES.get(code, BAD_INPUT)
	get_tree().quit(status)


## The value of each option, or nothing at all if one is unknown or has no fitting value.
func _options() -> Dictionary[String, String]:
	var words: Array[String] = []
	for argument in OS.get_cmdline_user_args():
		if argument == "--fresh":
			words.append_array([argument, ""])
		elif argument.begins_with("--"):
			words.append_array(argument.split("=", true, 1))
		else:
			words.append(argument)
	var options: Dictionary[String, String] = {}
	for index in range(0, words.size(), 2):
		var is_known := words[index] in ["--config", "--out", "--threads", "--fresh"]
		if not is_known or index + 1 == words.size():
			printerr("error: unexpected or incomplete option ", words[index])
			return {}
		options[words[index]] = words[index + 1]
	var count: String = options.get("--threads", "1")
	if not count.is_valid_int() or int(count) not in range(1, 256):
		printerr("error: --threads: expected a number from 1 to 255, found ", count)
		return {}
	return options


func _print(answer: Dictionary) -> void:
	print(JSON.stringify(answer, "", false, true))
