extends "res://support/test_case.gd"
## TiGenLevel at run time, with the built-in art.

@warning_ignore_start("untyped_declaration")

const Sets := preload("res://support/terrain_sets.gd")
const BUSY := {
	"width": 64,
	"height": 40,
	"seed": 5,
	"river": {"type": "river"},
	"path": {"paths": [{"shape": "split"}], "decorative_paths": [{"shape": "arc", "start": "n"}]},
}


func test_an_untouched_node_makes_six_layers_and_routes():
	var level = add(TiGenLevel.new())
	var emissions = record(level.generated)
	check_equal(level.generate(), OK)
	check_equal(emissions.size(), 1)
	check_equal(level.get_children().map(func(child): return str(child.name)), LAYERS + ["Routes"])
	check_equal(level.get_node("Terrain").get_used_rect(), Rect2i(0, 0, 120, 68))
	check_equal(level.get_node("Terrain").get_used_cells().size(), 120 * 68)
	check(level.get_node("Routes").get_child(0) is Path2D, "a route is a Path2D")
	check(level.y_sort_enabled and level.get_node("Obstacles").y_sort_enabled, "props sort by y")


func test_every_path_tile_matches_the_mask_of_its_neighbours():
	for biome in SimRunner.list_ids("biomes"):
		var level = generated(BUSY.merged({"biome": biome}))
		var layer = level.get_node("Path")
		var cells = tiles_of(layer)
		var wrong := []
		var is_path = func(cell): return cells.has(cell.clamp(Vector2i.ZERO, Vector2i(63, 39)))
		for cell in cells:
			var bits = Sets.bits_of(layer.get_cell_tile_data(cell))
			for step in Sets.BITS.values():
				var joins = [step, Vector2i(step.x, 0), Vector2i(0, step.y)].all(
					func(part): return is_path.call(cell + part)
				)
				if joins != (bits[step] != -1):
					wrong.append([cell, step])
			var mask := 0
			for side in 4:
				var step = [Vector2i.UP, Vector2i.DOWN, Vector2i.RIGHT, Vector2i.LEFT][side]
				mask |= int(is_path.call(cell + step)) << side
			if level.get_path_mask(cell) != mask or level.get_path_blob_mask(cell) & 15 != mask:
				wrong.append(cell)
		check(cells.size() > 300, "%s has a road" % biome)
		check_equal(wrong, [], biome)
		check_equal(level.get_path_mask(Vector2i(-5, 900)), -1)


func test_the_node_and_the_command_generate_one_level():
	var file = write("user://busy.json", JSON.stringify(BUSY))
	var printed = command(["generate", ProjectSettings.globalize_path(file)])
	var level = add(TiGenLevel.new())
	level.level = file
	check_equal(level.generate(), OK)
	var to_cells = func(list): return list.map(func(cell): return Vector2i(cell[0], cell[1]))
	check_equal(Array(level.get_path_cells()), to_cells.call(printed.path_cells))
	check_equal(Array(level.get_river_cells()), to_cells.call(printed.river_cells))
	check_equal(Array(level.get_blocked_cells()), to_cells.call(printed.blocked_cells))
	check_equal(level.get_routes().size(), 2)
	for index in 2:
		var points = printed.routes[index].map(func(point): return Vector2(point[0], point[1]))
		check_equal(level.get_routes()[index], PackedVector2Array(points))
	var sprites = func(props): return props.map(func(prop): return prop.sprite)
	check_equal(sprites.call(Array(level.get_props())), sprites.call(printed.props))


func test_obstacles_collide_as_their_circles():
	var level = generated(BUSY)
	level.get_node("Obstacles").update_internals()
	await get_tree().physics_frame
	await get_tree().physics_frame
	var query := PhysicsPointQueryParameters2D.new()
	var hits = func(point):
		query.position = point
		return not level.get_world_2d().direct_space_state.intersect_point(query).is_empty()
	var obstacles = level.get_props().filter(func(prop): return prop.radius > 0)
	check(obstacles.size() > 20, "there are obstacles")
	for prop in obstacles.slice(0, 20):
		check(not level.is_buildable(prop.position), "nothing is built on an obstacle")
		for angle in [0.3, 2.0, 4.1]:
			var inside = prop.position + Vector2.from_angle(angle) * prop.radius * 0.9
			check(hits.call(inside), "%s is solid inside its circle" % prop)
			var outside = prop.position + Vector2.from_angle(angle) * prop.radius * 1.05
			var in_another = func(other): return other.position.distance_to(outside) < other.radius
			check(obstacles.any(in_another) or not hits.call(outside), "%s ends there" % prop)


func test_water_is_animated_by_the_tile_set():
	var river = generated(BUSY).get_node("River")
	var cell = river.get_used_cells()[0]
	var source = river.tile_set.get_source(river.get_cell_source_id(cell))
	check(source.get_tile_animation_frames_count(river.get_cell_atlas_coords(cell)) > 1, "it moves")


func test_the_terrain_brush_can_go_on_painting_a_road():
	var path = generated(BUSY).get_node("Path")
	var road: TileData
	for cell in path.get_used_cells():
		if cell.x == 0:
			road = path.get_cell_tile_data(cell)
	var layer = add(TileMapLayer.new())
	layer.tile_set = path.tile_set
	var cells: Array[Vector2i] = []
	for index in 18:
		cells.append(Vector2i(index % 6, floori(index / 6.0)))
	layer.set_cells_terrain_connect(cells, 0, road.terrain, false)
	check_equal(layer.get_used_cells().size(), 18)
	check_equal(Sets.mismatches(Sets.topmost([layer])), [])
	check_equal(
		Sets.bits_of(layer.get_cell_tile_data(Vector2i(2, 1))).values().count(road.terrain), 8
	)


func test_the_picture_is_what_the_tiles_draw():
	var level = add(TiGenLevel.new())
	level.settings = JSON.stringify(BUSY)
	level.generate()
	var drawn := Image.create_empty(64 * 16, 40 * 16, false, Image.FORMAT_RGBA8)
	var stamps := []
	for index in LAYERS.size():
		var layer = level.get_node(LAYERS[index])
		for cell in layer.get_used_cells():
			var foot = layer.map_to_local(cell).y + layer.get_cell_tile_data(cell).y_sort_origin
			var quadrant = cell / layer.rendering_quadrant_size
			var depth = (
				[foot, 0] if layer.y_sort_enabled else [-1000.0, quadrant.y * 100 - quadrant.x]
			)
			stamps.append([depth[0], index, depth[1], cell.x, cell.y])
	stamps.sort()
	var sheets := {}
	for stamp in stamps:
		var layer = level.get_node(LAYERS[stamp[1]])
		var cell := Vector2i(stamp[3], stamp[4])
		var source = layer.tile_set.get_source(layer.get_cell_source_id(cell))
		if not sheets.has(source):
			sheets[source] = source.texture.get_image()
		var region = source.get_tile_texture_region(layer.get_cell_atlas_coords(cell))
		var centre = (
			Vector2i(layer.map_to_local(cell)) - layer.get_cell_tile_data(cell).texture_origin
		)
		drawn.blend_rect(sheets[source], region, centre - region.size / 2)
	var difference = drawn.compute_image_metrics(level.render_picture(5), false)
	check(difference.max <= 3, "the two differ only by rounding: %s" % difference)


func test_the_seed_is_the_levels_own_until_it_is_set():
	var level = add(TiGenLevel.new())
	level.level = write(
		"user://seeded.json", '{"seed": 9007199254740993, "width": 40, "height": 30}'
	)
	check_equal(level.seed, 9007199254740993)
	level.generate()
	var first = contents(level)
	level.seed = 9007199254740992
	level.generate()
	check(contents(level) != first, "seeds that a float cannot tell apart give different maps")
	level.seed = 9007199254740993
	level.generate()
	check(contents(level) == first, "the same seed gives the same map")


func test_a_dictionary_from_godots_json_gives_the_same_level():
	var floats = JSON.parse_string(JSON.stringify(BUSY))
	check(contents(generated(floats)) == contents(generated(BUSY)), "64.0 means 64")
	var points = [Vector2i(0, 10), Vector2(30, 10), [30, 29]]
	var spec = {
		&"width": 40, &"height": 30, "path": {"paths": [{"shape": &"custom", "points": points}]}
	}
	check_equal(generated(spec).get_path_mask(Vector2i(10, 10)), 15)


func test_bad_input_fails_with_its_cause_and_leaves_the_level():
	var level = generated(BUSY)
	var before = contents(level)
	var failures_seen = record(level.generation_failed)
	var circle := {}
	circle.path = circle
	for spec in [{"biom": 1}, {"width": 4096}, {"width": NAN}, {"name": self}, circle]:
		check_equal(level.generate_from(spec), ERR_INVALID_DATA)
	circle.clear()
	level.level = write("user://bad.json", '{\n  "path": {"paths": [{"shape": "zigzog"}]}\n}')
	check_equal(level.generate(), ERR_INVALID_DATA)
	level.level = "res://missing.json"
	check(level.generate() != OK, "a missing file fails")
	check_equal(failures_seen.size(), 7)
	check_says(failures_seen[0][0], ["biom", 'did you mean "biome"'])
	check_says(failures_seen[1][0], ["width", "2048"])
	check_says(failures_seen[5][0], ["user://bad.json:2:", "path.paths.0.shape", '"zigzag"'])
	check_says(failures_seen[6][0], ["res://missing.json", "cannot be read"])
	check(contents(level) == before, "the level is as it was")


func test_edited_registries_count_at_once():
	var level = add(TiGenLevel.new())
	level.level = "mine"
	for width in [30, 44]:
		write("res://registries/levels/mine.json", '\ufeff{"width": %d.0, "height": 30,}' % width)
		check_equal(level.generate(), OK)
		check_equal(level.get_map_size(), Vector2i(width, 30))


func test_async_gives_what_generate_gives_and_the_last_request_wins():
	var level = add(TiGenLevel.new())
	var emissions = record(level.generated)
	for next_seed in [1, 2, 3]:
		level.seed = next_seed
		level.generate_async()
	check(level.is_generating() and level.get_child_count() == 0, "nothing is written yet")
	await level.generated
	await frames(10)
	check_equal(emissions.size(), 1)
	check(contents(level) == contents(generated({"seed": 3})), "it is the level of seed 3")


func test_async_works_outside_the_tree_and_fails_on_a_later_frame():
	var level := TiGenLevel.new()
	level.level = "no_such_level"
	level.generate_async()
	check_says(await level.generation_failed, ["no_such_level"])
	await frames()
	level.free()


func test_freeing_or_clearing_in_mid_work_is_safe():
	var freed := TiGenLevel.new()
	freed.generate_async()
	freed.free()
	var cleared = add(TiGenLevel.new())
	cleared.generate_async()
	cleared.clear()
	var other = add(TiGenLevel.new())
	other.generate_async()
	await other.generated
	await frames(10)
	check_equal(cleared.get_child_count(), 0)


func test_signal_handlers_may_call_back():
	var level = add(TiGenLevel.new())
	var answers := []
	level.child_entered_tree.connect(
		func(_child): answers.append(level.generate()), CONNECT_ONE_SHOT
	)
	var again = func():
		level.seed += 1
		if level.seed < 3:
			answers.append(level.generate())
		level.get_routes()
	level.generated.connect(again)
	check_equal(level.generate(), OK)
	check_equal(answers, [ERR_BUSY, OK, OK])
	check(contents(level) == contents(generated({"seed": 2})), "the last generation stands")


func test_an_edit_retiles_only_its_neighbours():
	var level = generated(BUSY)
	var before = contents(level)
	var cell = Array(level.get_path_cells()).filter(func(at): return at.x == 5)[0] + Vector2i.UP
	check_equal(level.set_path(cell, true), OK)
	check_equal(level.get_path_mask(cell) & 2, 2)
	check(level.is_blocked(cell), "the new road blocks its cell")
	var after = contents(level)
	for layer in 6:
		var moved = func(at): return after[layer].get(at) != before[layer].get(at)
		for at in after[layer].merged(before[layer]).keys().filter(moved):
			check((at - cell).abs().x <= 3 and (at - cell).abs().y <= 3, "%s is near" % at)
	var path = level.get_node("Path")
	check(
		Sets.bits_of(path.get_cell_tile_data(cell + Vector2i.DOWN))[Vector2i.UP] != -1, "it joins"
	)
	check_equal(level.set_water(Vector2i(-1, 0), true), ERR_INVALID_PARAMETER)
	level.generate_from(BUSY)
	check(contents(level) == before, "the edit was not taken for the user's painting")


func test_many_edits_leave_the_ground_that_a_fresh_reading_gives():
	var level = generated(BUSY)
	var before = contents(level)
	var road = level.get_path_cells()
	level.is_buildable(Vector2.ZERO)
	for step in road.size() * 4 + 100:
		var cell = road[step % road.size()]
		level.set_path(cell, level.get_path_mask(cell) < 0)
	var fresh = add(level.duplicate())
	check(level.to_level() == fresh.to_level(), "the ground is the same")
	check(level.to_level() != generated(BUSY).to_level(), "and has changed")
	level.generate_from(BUSY)
	check(contents(level) == before, "no edit was taken for the user's painting")


func test_building_follows_the_levels_mode():
	var bare = {"width": 60, "height": 40, "scenery": {"formations": 0}}
	var free = generated(bare)
	check(not free.is_buildable(free.get_routes()[0][3]), "not on the road")
	check(not free.is_buildable(Vector2(-40, 100)), "not off the map")
	var slots = generated(bare.merged({"building": {"mode": "slots", "slots": 5}}))
	check_equal(slots.get_build_slots().size(), 5)
	var open := 0
	for y in range(0, 640, 8):
		for x in range(0, 960, 8):
			open += int(slots.is_buildable(Vector2(x, y)))
	check(open > 0 and open <= 5 * 12, "only the slots are open, not %d points" % open)
	for slot in slots.get_build_slots():
		check(slots.is_buildable(slot) and free.is_buildable(slot), "a slot is on open ground")


func test_a_level_with_its_own_battlefield_has_only_routes():
	var level = generated({"battlefield": {"routes": [[[-100, 0], [300, 0]]], "road_width": 20}})
	check_equal(level.get_routes()[0], PackedVector2Array([Vector2(-100, 0), Vector2(300, 0)]))
	check(level.is_buildable(Vector2(0, 22)) and not level.is_buildable(Vector2(0, 21)), "10 + 12")
	check_equal(level.get_node("Terrain").get_used_cells().size(), 0)
