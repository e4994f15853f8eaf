extends "res://support/test_case.gd"
## What users stored in format 1 opens whole. The command's own files are tested in Rust.

@warning_ignore_start("untyped_declaration")

const FOLDER := "res://fixtures/format_1/"


func test_a_scene_has_its_map_its_settings_and_the_users_edits():
	var level = add(load(FOLDER + "scene/level.tscn").instantiate()).get_node("Level")
	check_equal([level.get_path_cells().size(), level.get_props().size()], [435, 21])
	check_equal([level.get_routes()[0][0], level.seed], [Vector2(0, 72), 3])
	check_equal([level.get_spec().rules.lives, level.get_warnings().size()], [7, 0])
	check(add(SimRunner.new()).run({"level": level.to_level()}).has("victory"), "it is played")
	check_equal(level.set_path(level.get_path_cells()[9], false), OK, "its art is still known")
	level.seed = 4
	check_equal(level.generate(), OK)
	var is_erased = func(x):
		return level.get_node("Terrain").get_cell_source_id(Vector2i(x, 1)) == -1
	check_equal([0, 1, 2, 3].map(is_erased), [false, true, true, false])


func test_a_career_keeps_its_wins_and_talents():
	var career := TiGenCareer.open(FOLDER + "career.json")
	check_equal([career.get_kept_aside(), career.get_profile().talents], ["", ["sharp_edges"]])
	check(career.get_next() != TiGenCareer.open("user://nobody.json").get_next(), "the win counts")


func test_a_replay_plays_to_its_recorded_end():
	var recorded = JSON.parse_string(FileAccess.get_file_as_string(FOLDER + "replay.json"))
	var battle = add(TiGenBattle.new())
	check_equal(battle.start_replay(FOLDER + "replay.json"), OK)
	battle.seek(battle.get_length())
	check_equal(battle.get_result().state_hash, recorded.checkpoints[-1].state_hash)
