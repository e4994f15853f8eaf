extends "test_case.gd"
## What the tests of sweeps share.

@warning_ignore_start("untyped_declaration")


## A folder that no other test uses, as the operating system names it.
func folder(folder_name: String) -> String:
	return ProjectSettings.globalize_path("user://%d/%s" % [get_instance_id(), folder_name])


func sweep_file(sweep: Dictionary) -> String:
	return write(folder("%d.json" % sweep.hash()), JSON.stringify(sweep, "", false))


## The rows of a folder's runs.csv, each by the columns' names.
func rows_in(out: String) -> Array:
	var file := FileAccess.open(out.path_join("runs.csv"), FileAccess.READ)
	var names := file.get_csv_line()
	var rows := []
	while file.get_position() < file.get_length():
		var cells := file.get_csv_line()
		rows.append({})
		for index in names.size():
			rows[-1][names[index]] = cells[index]
	return rows


func summary_in(out: String) -> Dictionary:
	return JSON.parse_string(FileAccess.get_file_as_string(out.path_join("summary.json")))


func output_in(out: String) -> Array:
	var names := ["runs.csv", "summary.json", "report.html"]
	return names.map(func(file): return FileAccess.get_file_as_string(out.path_join(file)))


## Runs a program, checks its exit status, and returns all that it printed.
func expect_status(status: int, program: String, arguments: Array) -> String:
	var output := []
	check_equal(OS.execute(program, arguments, output, true), status, output[0])
	return output[0]
