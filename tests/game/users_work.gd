extends "res://support/test_case.gd"
## What a user adds to a generated level outlives generating, clearing and reopening.

@warning_ignore_start("untyped_declaration")

const SMALL := {"width": 48, "height": 32}
const PAINTED := Vector2i(3, 4)
const ERASED := Vector2i(5, 6)


func test_painted_and_erased_cells_outlive_generate_clear_and_reopening():
	var level = generated(SMALL)
	var tile = paint(level)
	level.generate_from(SMALL.merged({"seed": 1}))
	level.clear()
	check_equal(tiles_of(level.get_node("Terrain")), {PAINTED: tile})
	level = reopened(level)
	level.generate_from(SMALL.merged({"seed": 2}))
	var expected = tiles_of(generated(SMALL.merged({"seed": 2})).get_node("Terrain"))
	var untouched = expected.duplicate()
	expected[PAINTED] = tile
	expected.erase(ERASED)
	check(tiles_of(level.get_node("Terrain")) == expected, "only those two cells differ")
	level.discard_edits()
	check(tiles_of(level.get_node("Terrain")) == untouched, "discarding takes them back")


func test_painted_cells_keep_their_tile_set_when_the_biome_changes():
	var level = generated(SMALL)
	var tile = paint(level)
	var tile_set = level.get_node("Terrain").tile_set
	level.generate_from(SMALL.merged({"biome": "steppes"}))
	check(level.get_node("Terrain").tile_set != tile_set, "the layer has the new art")
	check_equal(tiles_of(level.get_node("TerrainPainted")), {PAINTED: tile})
	check_equal(level.get_node("TerrainPainted").tile_set, tile_set)
	check_equal(level.get_node("Terrain").get_cell_source_id(ERASED), -1)


func test_nodes_and_layers_stay_also_under_generated_nodes():
	var level = generated(SMALL.merged({"path": {"paths": [{"shape": "parallel"}]}}))
	var mine := []
	for parent in [".", "Props", "Routes", "Routes/Route3"]:
		mine.append(TileMapLayer.new())
		level.get_node(parent).add_child(mine[-1])
	var copy = level.get_node("Path").duplicate()
	level.add_child(copy, true)
	var copied = tiles_of(copy)
	level.generate_from(SMALL)
	check_equal(level.get_routes().size(), 1)
	check(not level.has_node("Routes/Route2"), "a spare route goes")
	level.clear()
	await frames()
	check(
		mine.all(func(node): return is_instance_valid(node) and node.is_inside_tree()), "all stay"
	)
	check(tiles_of(copy) == copied, "a copy of a layer is the user's")
	check_equal(level.get_routes().size(), 0)


func test_a_child_that_bears_a_layers_name_is_not_taken_over():
	var level = add(TiGenLevel.new())
	var mine := TileMapLayer.new()
	mine.name = "Props"
	level.add_child(mine)
	var failures_seen = record(level.generation_failed)
	check_equal(level.generate(), ERR_ALREADY_EXISTS)
	check_says(failures_seen[0][0], ["Props", "rename"])
	check_equal(level.get_children(), [mine] as Array[Node])


func test_a_dragged_route_stays_with_its_road_and_is_then_set_aside():
	var level = generated(SMALL)
	level.get_node("Routes/Route1").curve.set_point_position(1, Vector2(7, 9))
	level.generate_from(SMALL)
	check_equal(level.get_routes()[0][1], Vector2(7, 9))
	level.generate_from(SMALL.merged({"seed": 1}))
	check_equal(level.get_routes(), generated(SMALL.merged({"seed": 1})).get_routes())
	check_equal(level.get_node("Route1Dragged").curve.get_point_position(1), Vector2(7, 9))


func test_a_reopened_level_answers_and_edits_without_generating():
	var level = generated(SMALL.merged({"river": {}}))
	var again = reopened(level)
	for method in ["get_path_cells", "get_blocked_cells", "get_props", "get_routes", "to_level"]:
		check(again.call(method) == level.call(method), method + " gives the same")
	var cell = level.get_path_cells()[40]
	for node in [level, again]:
		check_equal(node.set_path(cell, false), OK)
	check(contents(again) == contents(level), "an edit gives the same tiles")


func test_a_damaged_map_is_reported_and_saved_as_it_was():
	var level = generated(SMALL)
	var data = level.map_data
	data[0] ^= 1
	data.resize(4)
	level.map_data = data
	check_equal(level.get_path_cells().size(), 0)
	check_equal(level.map_data, data)


## Paints one cell with a tile that is not in it and erases another. Returns the tile.
func paint(level: TiGenLevel) -> Array:
	var tile = tiles_of(level.get_node("Path")).values()[0]
	level.get_node("Terrain").set_cell(PAINTED, tile[0], tile[1])
	level.get_node("Terrain").erase_cell(ERASED)
	return tile


func test_a_scene_may_be_loaded_and_instantiated_on_other_threads():
	var level = generated({"width": 40, "height": 24})
	level.tiles = TiGenTiles.new()
	var scene := PackedScene.new()
	scene.pack(level)
	var path = write("user://threaded.tscn", "")
	check_equal(ResourceSaver.save(scene, path), OK)
	ResourceLoader.load_threaded_request(path)
	await until(
		func():
			return (
				ResourceLoader.load_threaded_get_status(path) == ResourceLoader.THREAD_LOAD_LOADED
			)
	)
	var thread := Thread.new()
	scene = ResourceLoader.load_threaded_get(path)
	thread.start(scene.instantiate)
	await until(func(): return not thread.is_alive())
	var loaded = add(thread.wait_to_finish())
	check(loaded.tiles is TiGenTiles and loaded.tiles != level.tiles, "it has tiles of its own")
	check_equal(loaded.get_path_cells(), level.get_path_cells())


func reopened(level: TiGenLevel) -> TiGenLevel:
	var scene := PackedScene.new()
	check_equal(scene.pack(level), OK)
	return add(scene.instantiate())
