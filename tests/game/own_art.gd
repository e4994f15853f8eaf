extends "res://support/test_case.gd"
## TiGenLevel with a user's own tiles and scenes.

@warning_ignore_start("untyped_declaration")

const Sets := preload("res://support/terrain_sets.gd")
const WET := {
	"width": 64,
	"height": 40,
	"river": {"type": "creek", "start": "n"},
	"path": {"decorative_paths": [{"shape": "arc", "start": "n"}]},
}


func test_whole_levels_have_no_mismatched_edge():
	for mode in Sets.MODES:
		for map_seed in 3:
			var level = generated(WET.merged({"seed": map_seed}), islands(mode))
			var tiles = surface(level)
			check_equal(tiles.size(), 64 * 40)
			check_equal(Sets.mismatches(tiles), [], "mode %d, seed %d" % [mode, map_seed])
			check(level.get_node("River").get_used_cells().size() > 30, "there is water")
			for point in level.get_node("Routes/Route1").curve.get_baked_points():
				var cell = Vector2i(point / 16).clamp(Vector2i.ZERO, Vector2i(63, 39))
				check(Sets.DIRT in Sets.bits_of(tiles[cell]).values(), "dirt is at %s" % cell)


func test_corner_tiles_need_no_centre_terrain():
	var style = islands(Sets.CORNERS)
	for id in [1, 2]:
		var source = style.tile_set.get_source(id)
		for index in source.get_tiles_count():
			var data = source.get_tile_data(source.get_tile_id(index), 0)
			if Sets.bits_of(data).values().count(data.terrain) == 1:
				data.terrain = -1
	var tiles = surface(generated(WET, style))
	check_equal(Sets.mismatches(tiles), [])
	check(tiles.values().any(func(data): return data.terrain == -1), "such tiles are used")


func test_ground_may_be_plain_tiles_with_no_terrain():
	var style := TiGenTiles.new()
	style.tile_set = Sets.single(Sets.BLOB)
	style.path_terrain = Sets.DIRT
	var plain = Sets.add_family(style.tile_set, -1, -1, [0, 0])
	style.tile_set.get_source(plain).get_tile_data(Vector2i(1, 0), 0).probability = 0.25
	style.ground_tiles = [Vector3i(plain, 0, 0), Vector3i(plain, 1, 0)]
	var level = generated({"width": 64, "height": 40}, style)
	var rare = level.get_node("Terrain").get_used_cells_by_id(plain, Vector2i(1, 0)).size()
	check(absf(rare / 2560.0 - 0.2) < 0.03, "one in five is the rare tile, not %d" % rare)
	check_equal(level.get_node("Path").get_used_cells(), level.get_path_cells())
	check_equal(Sets.mismatches(surface(level)), [])


func test_bridge_tiles_cover_every_crossing():
	var style := islands(Sets.BLOB)
	var bridge = Sets.add_family(style.tile_set, -1, -1, [0])
	style.bridge_tiles = [Vector3i(bridge, 0, 0)]
	var level = generated(WET, style)
	var crossings = level.get_river_cells().filter(
		func(cell): return level.get_path_mask(cell) >= 0
	)
	check(crossings.size() > 0, "the path crosses the creek")
	for cell in crossings:
		check_equal(level.get_node("Path").get_cell_source_id(cell), bridge)
		check_equal(level.get_node("River").get_cell_tile_data(cell).terrain, Sets.WATER)


func test_another_tile_size_scales_the_node_and_not_the_battle():
	var small = generated(WET)
	var large = generated(WET, islands(Sets.BLOB, 48))
	check_equal(large.get_unit_size(), 3.0)
	check(large.get_routes()[0][2].is_equal_approx(small.get_routes()[0][2] * 3), "routes scale")
	check_equal(large.get_node("Obstacles").scale, Vector2(3, 3))
	check(large.to_level() == small.to_level(), "the battle's level is the same")


func test_props_become_the_users_scenes_and_tiles():
	var marker := Marker2D.new()
	var scene := PackedScene.new()
	scene.pack(marker)
	marker.free()
	var style = islands(Sets.BLOB)
	style.props = {"obstacles": scene, "ground_detail": Vector3i(0, 0, 0), "props": []}
	var level = generated(WET, style)
	var obstacles = level.get_props().filter(func(prop): return prop.radius > 0)
	var position_of = func(item): return item.position
	var instances = level.get_node("Scenes").get_children()
	check_equal(instances.map(position_of), obstacles.map(position_of))
	check_equal(level.get_node("GroundDetail").tile_set, style.tile_set)
	check_equal(tiles_of(level.get_node("Obstacles")).merged(tiles_of(level.get_node("Props"))), {})

	instances[1].add_child(Node.new())
	level.clear()
	check_equal(level.get_node("Scenes").get_children(), instances.slice(1, 2))


func test_an_edit_removes_the_scene_that_stood_on_its_cell():
	var style := TiGenTiles.new()
	style.props = {"ground_detail": PackedScene.new(), "props": []}
	style.props.ground_detail.pack(add(Marker2D.new()))
	var level = generated(WET, style)
	var holder = level.get_node("Scenes")
	var is_open = func(prop): return not level.is_blocked(prop.cell)
	var is_placed = func(prop):
		return holder.get_children().any(func(it): return it.position == prop.position)
	var prop = level.get_props().filter(is_open).filter(is_placed)[0]
	check_equal([level.set_water(prop.cell, true), is_placed.call(prop)], [OK, false])


func test_mistakes_are_named():
	var level: TiGenLevel = add(TiGenLevel.new())
	var failures_seen = record(level.generation_failed)
	level.tiles = islands(Sets.CORNERS)
	level.generate_from({"path": {"width": 1}})
	level.tiles.water_terrain = -1
	level.generate_from(WET)
	level.tiles.ground_tiles = [Vector3i(9, 0, 0)]
	level.generate_from({})
	level.tiles = TiGenTiles.new()
	level.tiles.props = {"obstacle": []}
	level.generate_from({})
	var causes = [["one cell wide", "corners"], ["water"], ["ground_tiles", "9"], ['"obstacles"']]
	check_equal(failures_seen.size(), causes.size())
	for index in causes.size():
		check_says(failures_seen[index][0], causes[index])


func islands(mode: int, size := 16) -> TiGenTiles:
	var style := TiGenTiles.new()
	style.tile_set = Sets.islands(mode, size)
	style.water_terrain = Sets.WATER
	style.ground_terrain = Sets.GRASS
	style.path_terrain = Sets.DIRT
	return style


func surface(level: TiGenLevel) -> Dictionary:
	return Sets.topmost(LAYERS.slice(0, 3).map(func(layer): return level.get_node(layer)))
