@tool
extends Node
## Runs each test_ method of each script in a folder, prints a closing line and quits.

const TestCase := preload("test_case.gd")

var folder := "res://game"


func _ready() -> void:
	await get_tree().process_frame
	var counts := {true: 0, false: 0}
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() != "gd":
			continue
		var script: GDScript = load(folder.path_join(file))
		for method in script.get_script_method_list():
			var title := "%s::%s" % [file.get_basename(), method.name]
			if (
				method.name.begins_with("test_")
				and title.matchn("*%s*" % TestCase.option("filter"))
			):
				var passed := await _run(script, method.name)
				print("test %s ... %s" % [title, "ok" if passed else "FAILED"])
				counts[passed] += 1
	print("%d passed, %d failed" % [counts[true], counts[false]])
	get_tree().quit(0 if counts[false] == 0 else 1)


func _run(script: GDScript, method: String) -> bool:
	var test: TestCase = script.new()
	add_child(test)
	await test.call(method)
	await test.clean_up()
	var passed := test.checks > 0 and test.failures == 0
	test.free()
	return passed
