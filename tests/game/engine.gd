extends "res://support/test_case.gd"
## What the classes assume of the engine: transforms, copies, threads and freeing.

@warning_ignore_start("untyped_declaration")

const SMALL := {"width": 48, "height": 32}


func test_a_battlefield_sees_each_node_where_the_engine_draws_it():
	var field = add(TiGenBattlefield.new())
	field.transform = Transform2D(0.5, Vector2(2, 2), 0.0, Vector2(100, 50))
	var loose := Node2D.new()
	loose.top_level = true
	var paths := []
	for holder in [Node2D.new(), Node.new(), Control.new(), loose]:
		field.add_child(holder)
		holder.set("position", Vector2(30, 70))
		paths.append(Path2D.new())
		paths[-1].curve = Curve2D.new()
		[Vector2(0, 10), Vector2(500, 10)].map(paths[-1].curve.add_point)
		holder.add_child(paths[-1])
	var routes = field.to_level().battlefield.routes
	for index in paths.size():
		var expected = field.to_local(paths[index].to_global(Vector2(0, 10)))
		var found := Vector2(routes[index][0][0], routes[index][0][1])
		check(found.distance_to(expected) < 0.001, "%s is %s" % [found, expected])


func test_new_routes_lie_on_their_road_after_their_holder_was_moved():
	var level = generated(SMALL)
	level.get_node("Routes").position = Vector2(33.3, 7.7)
	var moved = level.get_routes()[0][0]
	for map_seed in [1, 2]:
		level.generate_from(SMALL.merged({"seed": map_seed}))
	check(level.to_level() == generated(SMALL.merged({"seed": 2})).to_level(), "it plays the same")
	var kept = level.find_children("*Dragged*", "Path2D", false)
	check_equal(kept.size(), 1)
	check_equal(kept[0].transform * kept[0].curve.get_point_position(0), moved)


func test_a_copy_of_a_level_is_whole_and_goes_its_own_way():
	var level = add(TiGenLevel.new())
	level.level = "haven_meadow"
	level.set("rules/lives", 3)
	level.seed = 5
	level.generate()
	level.get_node("Terrain").erase_cell(Vector2i.ONE)
	var before = [contents(level), level.to_level()]
	var copy = add(level.duplicate())
	check([contents(copy), copy.to_level()] == before, "the copy is the same")
	copy.seed = 6
	check_equal([copy.generate(), copy.get_child_count()], [OK, 7])
	check_equal(copy.get_node("Terrain").get_cell_source_id(Vector2i.ONE), -1)
	check([contents(level), level.to_level()] == before, "the original is untouched")


func test_flipped_and_far_cells_that_were_painted_outlive_generate():
	var level = generated(SMALL)
	var layer = level.get_node("Terrain")
	var tile = tiles_of(layer)[Vector2i.ZERO]
	tile[2] = TileSetAtlasSource.TRANSFORM_FLIP_H | TileSetAtlasSource.TRANSFORM_TRANSPOSE
	var cells := [Vector2i.ZERO, Vector2i(-32768, 32767)]
	for cell in cells:
		layer.set_cell(cell, tile[0], tile[1], tile[2])
	level.generate_from(SMALL.merged({"seed": 1}))
	check_equal(cells.map(func(cell): return tiles_of(layer).get(cell)), [tile, tile])


func test_placed_scenes_that_move_themselves_do_not_pile_up():
	var swaying := GDScript.new()
	swaying.source_code = "extends Node2D\nfunc _process(delta: float) -> void: rotation += delta"
	swaying.reload()
	for prop in [swaying.new(), Control.new()]:
		var style := TiGenTiles.new()
		style.props = {"obstacles": PackedScene.new()}
		style.props.obstacles.pack(prop)
		prop.free()
		var level = generated(SMALL, style)
		await frames()
		check(level.get_node("Scenes").get_child_count() > 0, "scenes are placed")
		level.clear()
		check_equal(level.get_node("Scenes").get_child_count(), 0)


func test_a_level_outside_the_tree_may_be_generated_on_the_engines_threads():
	var level := TiGenLevel.new()
	var spec := SMALL.merged({"biome": "steppes"})
	WorkerThreadPool.wait_for_task_completion(
		WorkerThreadPool.add_task(level.generate_from.bind(spec))
	)
	check(contents(add(level)) == contents(generated(spec)), "it is the same level")


func test_a_handler_may_free_the_scene_of_any_node_that_signals():
	for type in ["battle", "level", "runner", "sweep", "designer", "thumbnail"]:
		check_says(in_own_process("freeing.gd", type), ["freed the " + type])


func test_work_that_starts_before_the_first_frame_is_answered():
	check_says(in_own_process("early_start.gd"), ["answered"])


func test_numbers_out_of_range_are_named():
	var level = add(TiGenLevel.new())
	check_equal([level.render_picture(1, -5), level.render_picture(1, 1 << 40)], [null, null])
	var runner = add(SimRunner.new())
	var failures_seen = record(runner.simulation_failed)
	runner.host(null, {})
	runner.threads = -1
	runner.start_sweep({})
	await until(func(): return failures_seen.size() == 2)
	check_says(failures_seen[0][0], ["adapter", "null"])
	check_says(failures_seen[1][0], ["threads", "0 to 255", "-1"])
	var thumbnail = add(TiGenThumbnail.new())
	thumbnail.least_width = -1
	thumbnail.show_level("haven_meadow")
	await frames(10)
	check(thumbnail.texture == null, "nothing is drawn")


func test_a_setting_is_changed_on_the_file_as_it_is_now():
	var level = add(TiGenLevel.new())
	level.level = write("user://edited.json", '{"width": 50}')
	check_equal(level.get("width"), 50)
	write(level.level, '{"width": 60}')
	level.set("height", 40)
	check_equal(level.get_spec().width, 60)


## What a script of the support folder prints. It must end well, but the engine may complain.
func in_own_process(script: String, argument := "") -> String:
	var arguments := ["--headless", "--path", ProjectSettings.globalize_path("res://")]
	arguments += ["--quit-after", "5000", "-s", "support/" + script, "--", argument]
	var output := []
	check_equal(OS.execute(OS.get_executable_path(), arguments, output, true), 0, output[0])
	check(not output[0].contains("panic"), output[0])
	return output[0]
