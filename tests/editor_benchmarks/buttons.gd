@tool
extends "res://support/editor_case.gd"
## Times each button, from the press to its result, at the default size and at ten times the cells.

@warning_ignore_start("untyped_declaration")

const SIZES := {"usual": '{"seed": 811}', "large": '{"seed": 811, "width": 380, "height": 215}'}
const BUTTONS := [
	"generate", "new_seed", "simulate", "analyze", "tune", "find", "save_level", "bake", "clear"
]


func test_each_button_is_timed():
	for size in SIZES:
		scene_path = "res://scenes/%s.tscn" % size
		var node := TiGenLevel.new()
		node.settings = SIZES[size]
		var level = await open_with(node)
		# The art is built once, and is timed as first_generate.
		await press(level, "Generate")
		for button in BUTTONS:
			var times := []
			# How long a search takes varies tenfold with its seed.
			for repeat in 1 if button in ["save_level", "bake", "analyze"] else 5:
				if repeat > 0 and button not in ["generate", "simulate"]:
					await undo()
				seed(repeat)
				times.append(await _seconds_of(button, level, size))
			times.sort()
			print("editor/%s/%s\t%.6f" % [button, size, times[times.size() >> 1]])
			if button in ["new_seed", "tune", "find"]:
				await undo()


func _seconds_of(button: String, level: TiGenLevel, size: String) -> float:
	var start := Time.get_ticks_usec()
	plugin.press(button, level)
	while not _has_ended(button, size):
		await frames(1)
	var seconds := (Time.get_ticks_usec() - start) / 1e6
	await frames(4)
	return seconds


func _has_ended(button: String, size: String) -> bool:
	match button:
		"simulate":
			return not plugin.panel.simulation.overlay.survey.is_empty()
		"bake":
			return FileAccess.file_exists("res://scenes/baked/%s/%s.tscn" % [size, size])
	return not plugin.panel.design.designer.is_busy()
