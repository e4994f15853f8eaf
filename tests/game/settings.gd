extends "res://support/test_case.gd"
## A level's settings as properties.

@warning_ignore_start("untyped_declaration")


func test_settings_have_their_ranges_choices_and_descriptions():
	var level = add(TiGenLevel.new())
	var properties = properties_of(level)
	check_equal(properties["width"].hint_string, "8,2048,1,prefer_slider")
	check(not properties["rules/lives"].hint_string.contains("slider"), "a wide range has none")
	check_says(properties["path/paths/0/shape"].hint_string, ["zigzag,switchback", "custom"])
	check_says(properties["biome"].hint_string, Array(SimRunner.list_ids("biomes")))
	check_says(level.describe_setting("path/paths/0/winding"), ["passes"])
	check_equal(level.get("path/corner_radius"), 4.0)
	check_equal(level.property_get_revert("path/width"), 3)


func test_only_the_chosen_shapes_settings_are_shown():
	var level = add(TiGenLevel.new())
	level.set("path/paths/0/start", "n")
	level.set("path/paths/0/shape", "arc")
	var properties = properties_of(level)
	check(properties.has("path/paths/0/bow_amount"), "an arc has a bow")
	check(not properties.has("path/paths/0/winding"), "and no winding")
	check_equal(level.get("path/paths/0/start"), "n")


func test_properties_generate_what_the_same_file_would():
	var level = add(TiGenLevel.new())
	var values := {
		"width": 70,
		"biome": "steppes",
		"river/type": "river",
		"path/paths_count": 2,
		"path/paths/1/shape": "custom",
		"path/paths/1/points": [Vector2(10, 0), Vector2(10.1, 67)],
		"rules/warden_cap": 4,
	}
	for property in values:
		level.set(property, values[property])
	check_equal(level.generate(), OK)
	var paths = [{}, {"shape": "custom", "points": [[10, 0], [10.1, 67]]}]
	var spec = {
		"width": 70, "biome": "steppes", "river": {"type": "river"}, "path": {"paths": paths}
	}
	check(contents(level) == contents(generated(spec)), "the maps are the same")
	check_equal(level.to_level().rules.warden_cap, 4)


func test_every_level_is_saved_and_loaded_without_loss():
	for id in SimRunner.list_ids("levels"):
		var level = add(TiGenLevel.new())
		level.level = id
		# Setting each property to itself takes the whole level through the inspector's types.
		for property in properties_of(level):
			level.set(property, level.get(property))
		var file = write("user://saved.json", "")
		check_equal(level.save_level(file), OK)
		var saved = add(TiGenLevel.new())
		saved.level = file
		var original = add(TiGenLevel.new())
		original.level = id
		saved.generate()
		original.generate()
		check(saved.to_level() == original.to_level(), id + " is the same")


func test_taking_over_the_waves_starts_from_the_composed_ones():
	var runner = add(SimRunner.new())
	var level = add(TiGenLevel.new())
	level.generate()
	level.set("waves_given", true)
	check(level.get("waves_count") > 1 and level.get("waves/0/groups/0/enemy") != "", "they show")
	check_equal(runner.run({"level": level.to_level()}).state_hash, runner.run({}).state_hash)


func test_a_value_out_of_range_is_refused_when_it_is_used():
	var level = add(TiGenLevel.new())
	var failures_seen = record(level.generation_failed)
	level.set("path/width", 99)
	check_equal(level.generate(), ERR_INVALID_DATA)
	check_says(failures_seen[0][0], ["path.width", "1 to 15", "99"])


func properties_of(level: TiGenLevel) -> Dictionary:
	var properties := {}
	for property in level.get_property_list():
		if not level.describe_setting(property.name).is_empty():
			properties[property.name] = property
	return properties
