class_name ReplayShelf
## The folder in which the player's games are kept as replays.

const FOLDER := "user://replays"


## Saves a battle so far, and returns its file, or an empty String if that failed.
static func keep(battle: TiGenBattle) -> String:
	var result := battle.get_result()
	var outcome: String = result.outcome if result.outcome else "unfinished"
	var title := "%s, %s" % [battle.get_level_name().left(60), outcome.replace("_", " ")]
	var time := Time.get_datetime_string_from_system(false, true).replace(":", ".")
	var stem := FOLDER.path_join(("%s %s" % [time, title]).validate_filename())
	var path := stem + ".json"
	var copies := 1
	while FileAccess.file_exists(path):
		copies += 1
		path = "%s (%d).json" % [stem, copies]
	return path if battle.save_replay(path) == OK else ""


## The replays' files, the newest first.
static func list() -> PackedStringArray:
	DirAccess.make_dir_recursive_absolute(FOLDER)
	var paths := PackedStringArray()
	for file in DirAccess.get_files_at(FOLDER):
		if file.get_extension() == "json":
			paths.append(FOLDER.path_join(file))
	paths.reverse()
	return paths
