@tool
extends EditorPlugin


func _ready() -> void:
	if "--run-tests" not in OS.get_cmdline_user_args():
		return
	var files := EditorInterface.get_resource_filesystem()
	await files.filesystem_changed
	await get_tree().create_timer(0.5).timeout
	var runner := preload("res://support/runner.gd").new()
	var folder := preload("res://support/test_case.gd").option("folder")
	runner.folder = "res://editor" if folder.is_empty() else folder
	add_child(runner)
