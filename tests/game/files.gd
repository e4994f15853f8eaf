extends "res://support/test_case.gd"
## Files as people save them, read through Godot.

@warning_ignore_start("untyped_declaration")

const FILES := {
	"res://registries/warden_registry.json": '{\n"sylvan": {"damage": 4, "targeting": "last"}\n}',
	"res://my lévels/é.json": '{\n"width": 50, "height": 30, "river": {"start": "w"}\n}',
	"res://my lévels/run.json": '{\n"level": "res://my lévels/é.json", "seed": 4\n}',
	"res://my lévels/sweep.json": '{\n"base": {"level": "é.json"}, "axes": {"seed": [4]}\n}',
}


func test_each_form_of_each_file_gives_the_clean_files_result():
	var clean = _results(func(text): return text.to_utf8_buffer())
	check_equal(clean[1], clean[2], "the run and the sweep play one battle")
	var forms = [
		func(text): return ("\ufeff" + text.replace("\n", "\r\n")).to_utf8_buffer(),
		func(text): return PackedByteArray([0xFF, 0xFE]) + text.to_utf16_buffer(),
		func(text): return ("// Mine.\n" + text.replace("\n}", ", /* End. */ }")).to_utf8_buffer(),
		func(text): return JSON.stringify(JSON.parse_string(text)).to_utf8_buffer(),
		func(text): return text.replace('"w"', '"West"').replace("last", "Last").to_utf8_buffer(),
	]
	for index in forms.size():
		check_equal(_results(forms[index]), clean, "form %d" % index)


## The level's tiles, and the hashes of the run and of the sweep's one run.
func _results(form: Callable) -> Array:
	for path in FILES:
		FileAccess.open(write(path, ""), FileAccess.WRITE).store_buffer(form.call(FILES[path]))
	var level = add(TiGenLevel.new())
	level.level = FILES.keys()[1]
	check_equal(level.generate(), OK)
	var runner = add(SimRunner.new())
	var played = record(runner.simulation_complete)
	for path in FILES.keys().slice(2):
		check_equal(runner.run_file(path, ""), OK, path)
	return [contents(level)] + played.map(func(emission): return emission[0].state_hash)
