extends SceneTree
## Opens a baked level in a project that has no addon.


func _initialize() -> void:
	var level: Node = load(OS.get_cmdline_user_args()[0]).instantiate()
	var layer: TileMapLayer = level.get_node("Path")
	var drawn := 0
	for cell in layer.get_used_cells():
		var source: TileSetAtlasSource = layer.tile_set.get_source(layer.get_cell_source_id(cell))
		if (
			source.texture.resource_path.ends_with(".png")
			and layer.get_cell_tile_data(cell) != null
		):
			drawn += 1
	print("%d path cells drawn from PNG files" % drawn)
	level.free()
	quit()
