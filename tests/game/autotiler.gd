extends "res://support/test_case.gd"
## TiGenAutotiler, against the engine's own terrain painting.

@warning_ignore_start("untyped_declaration")

const Sets := preload("res://support/terrain_sets.gd")


func test_complete_sets_get_the_engines_patterns():
	for mode in Sets.MODES:
		for blob_seed in 4:
			var cells = blobs(blob_seed)
			var ours = layer_of(Sets.single(mode))
			var engines = layer_of(ours.tile_set)
			check_equal(TiGenAutotiler.paint(ours, cells, 0, Sets.DIRT), OK)
			engines.set_cells_terrain_connect(cells, 0, Sets.DIRT, false)
			check(tiles_of(ours) == tiles_of(engines), "mode %d, seed %d" % [mode, blob_seed])


func test_painting_in_any_order_or_in_parts_gives_one_result():
	for mode in Sets.MODES:
		var cells = blobs(7)
		var whole = layer_of(Sets.single(mode))
		TiGenAutotiler.paint(whole, cells, 0, Sets.DIRT)
		cells.reverse()
		var parts = layer_of(whole.tile_set)
		TiGenAutotiler.paint(parts, cells.slice(0, 90), 0, Sets.DIRT)
		TiGenAutotiler.paint(parts, cells.slice(70), 0, Sets.DIRT)
		check(tiles_of(parts) == tiles_of(whole), "mode %d" % mode)


func test_transitions_match_and_reach_only_the_ring():
	for mode in Sets.MODES:
		var layer = layer_of(Sets.islands(mode))
		TiGenAutotiler.paint(layer, block(Rect2i(0, 0, 20, 12)), 0, Sets.WATER)
		TiGenAutotiler.paint(layer, block(Rect2i(1, 1, 18, 10)), 0, Sets.GRASS)
		TiGenAutotiler.paint(layer, block(Rect2i(3, 3, 4, 5)), 0, Sets.DIRT)
		var before = tiles_of(layer)
		var pond := Rect2i(11, 4, 3, 3)
		TiGenAutotiler.paint(layer, block(pond), 0, Sets.WATER)
		var after = tiles_of(layer)
		var changed = after.keys().filter(func(cell): return after[cell] != before[cell])
		check(changed.all(pond.grow(1).has_point), "nothing beyond the ring changes")
		check(changed.size() > pond.get_area(), "the banks are tiles of the grass around")
		check_equal(Sets.mismatches(Sets.topmost([layer])), [], "mode %d" % mode)


func test_alternatives_in_any_source_are_picked_by_probability():
	var tile_set = Sets.single(Sets.SIDES)
	var extra = Sets.add_family(tile_set, Sets.DIRT, -1, [255, 255])
	var source = tile_set.get_source(extra)
	source.get_tile_data(Vector2i(0, 0), 0).probability = 0.0
	source.get_tile_data(Vector2i(1, 0), 0).terrain_set = -1
	var alternative = source.get_tile_data(
		Vector2i(0, 0), source.create_alternative_tile(Vector2i(0, 0))
	)
	alternative.terrain_set = 0
	alternative.terrain = Sets.DIRT
	alternative.probability = 3.0
	for bit in Sets.BITS.keys().filter(alternative.is_valid_terrain_peering_bit):
		alternative.set_terrain_peering_bit(bit, Sets.DIRT)
	var layer = layer_of(tile_set)
	TiGenAutotiler.paint(layer, block(Rect2i(-31, -31, 62, 62)), 0, Sets.DIRT)
	var picked = layer.get_used_cells_by_id(extra).size()
	check(absf(picked / 3600.0 - 0.75) < 0.03, "three in four inner tiles, not %d" % picked)
	check_equal(layer.get_used_cells_by_id(extra, Vector2i(0, 0), 1).size(), picked)


func test_what_cannot_be_painted_is_refused_and_changes_nothing():
	var layer = layer_of(Sets.islands(Sets.CORNERS))
	TiGenAutotiler.paint(layer, block(Rect2i(0, 0, 9, 9)), 0, Sets.GRASS)
	var before = tiles_of(layer)
	var line = block(Rect2i(2, 4, 5, 1))
	check_equal(TiGenAutotiler.paint(layer, line, 0, Sets.DIRT), ERR_INVALID_PARAMETER)
	check_equal(TiGenAutotiler.paint(layer, line, 1, 0), ERR_INVALID_PARAMETER)
	check_equal(TiGenAutotiler.paint(layer, line, 0, 3), ERR_INVALID_PARAMETER)
	check_equal(TiGenAutotiler.paint(null, line, 0, 0), ERR_INVALID_PARAMETER)
	check_equal(TiGenAutotiler.paint(layer_of(null), line, 0, 0), ERR_UNCONFIGURED)
	check(tiles_of(layer) == before, "the layer is as it was")


func layer_of(tile_set: TileSet) -> TileMapLayer:
	var layer = add(TileMapLayer.new())
	layer.tile_set = tile_set
	return layer


func block(area: Rect2i) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for y in range(area.position.y, area.end.y):
		for x in range(area.position.x, area.end.x):
			cells.append(Vector2i(x, y))
	return cells


## Overlapping rectangles, thin ones too.
func blobs(blob_seed: int) -> Array[Vector2i]:
	var chance := RandomNumberGenerator.new()
	chance.seed = blob_seed
	var cells: Array[Vector2i] = []
	for _count in 40:
		var corner := Vector2i(chance.randi_range(-10, 10), chance.randi_range(-10, 10))
		var size := Vector2i(chance.randi_range(1, 4), chance.randi_range(1, 4))
		cells.append_array(block(Rect2i(corner, size)).filter(func(cell): return cell not in cells))
	return cells
