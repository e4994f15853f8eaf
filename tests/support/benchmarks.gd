extends SceneTree
## Times TiGen's Godot classes beside the engine's own ways. Each line has a name and its seconds.

const Sets := preload("res://support/terrain_sets.gd")


func _initialize() -> void:
	await process_frame
	await _time_autotiling()
	await _time_generating()
	await _time_simulating()
	quit()


func _time_autotiling() -> void:
	var layer := TileMapLayer.new()
	layer.tile_set = Sets.single(Sets.BLOB)
	root.add_child(layer)
	var cells := _islands(8000)
	var engines := func(_run: int) -> void: layer.set_cells_terrain_connect(cells, 0, Sets.DIRT)
	await _measure("terrain_connect", engines, layer.clear, 5)
	var paint := func(_run: int, all: Array[Vector2i]) -> void:
		TiGenAutotiler.paint(layer, all, 0, Sets.DIRT)
	await _measure("paint", paint.bind(cells), layer.clear)
	await _measure("paint_10x", paint.bind(_islands(80_000)), layer.clear)
	await _measure("paint_one_cell", paint.bind(_islands(1)))
	layer.free()


## Each run has a new seed. The bulk write is given the very cells that generate() wrote for it.
func _time_generating() -> void:
	var level := TiGenLevel.new()
	root.add_child(level)
	var generate := func(run: int) -> void:
		level.seed = run
		level.generate()
	for biome in SimRunner.list_ids("biomes"):
		level.set("biome", biome)
		await _measure("first_generate/" + biome, generate, Callable(), 1)
		await _measure("generate/" + biome, generate)
	level.settings = ""
	await _measure("generate", generate)

	var written: Array[Array] = []
	var layers := level.find_children("*", "TileMapLayer", false, false)
	for run in 21:
		generate.call(run)
		await process_frame
		written.append(layers.map(func(layer: TileMapLayer) -> Variant: return layer.tile_map_data))
	var bulk_write := func(run: int) -> void:
		for index in layers.size():
			layers[index].set_tile_map_data_from_array(written[run][index])
	await _measure("bulk_write", bulk_write)

	var cells := level.get_path_cells()
	await _measure("set_path", func(run: int) -> void: level.set_path(cells[run * 7], false))
	await _measure("to_level", func(_run: int) -> void: level.to_level())
	await _measure("render_picture", func(run: int) -> void: level.render_picture(run, 160))
	level.set("width", 380)
	level.set("height", 215)
	await _measure("generate_10x", generate)
	level.free()


func _time_simulating() -> void:
	var runner := SimRunner.new()
	var play := func(run: int) -> void: runner.run({"level": "haven_meadow", "seed": run})
	await _measure("run_haven_meadow", play)
	runner.free()


## A frame passes between runs, so that none inherits the engine's unfinished work.
func _measure(title: String, work: Callable, reset := Callable(), runs := 21) -> void:
	var times: Array[int] = []
	for run in runs:
		if reset.is_valid():
			reset.call()
		await process_frame
		var start := Time.get_ticks_usec()
		work.call(run)
		times.append(Time.get_ticks_usec() - start)
	times.sort()
	print("godot/%s\t%.6f" % [title, times[runs >> 1] / 1e6])


## Cells in irregular islands, with edges and corners of every kind.
func _islands(count: int) -> Array[Vector2i]:
	var noise := FastNoiseLite.new()
	noise.frequency = 0.08
	var cells: Array[Vector2i] = []
	var width := ceili(sqrt(count * 1.5))
	var row := 0
	while cells.size() < count:
		for column in width:
			if noise.get_noise_2d(column, row) > -0.1:
				cells.append(Vector2i(column, row))
		row += 1
	return cells.slice(0, count)
