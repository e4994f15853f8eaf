extends SceneTree
## Compiles every script of a project, whether or not anything uses it. Faults go to the log.


func _initialize() -> void:
	print("compiled %d scripts" % _compile("res://"))
	quit()


func _compile(folder: String) -> int:
	var count := 0
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() == "gd":
			count += int(load(folder.path_join(file)) != null)
	for child in DirAccess.get_directories_at(folder):
		count += _compile(folder.path_join(child))
	return count
