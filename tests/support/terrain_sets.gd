@tool
extends RefCounted
## Builds TileSets with complete terrains, as a user's would be.

@warning_ignore_start("untyped_declaration")

enum { WATER, GRASS, DIRT }

## Clockwise from north, with the step to the neighbour there.
const BITS := {
	TileSet.CELL_NEIGHBOR_TOP_SIDE: Vector2i(0, -1),
	TileSet.CELL_NEIGHBOR_TOP_RIGHT_CORNER: Vector2i(1, -1),
	TileSet.CELL_NEIGHBOR_RIGHT_SIDE: Vector2i(1, 0),
	TileSet.CELL_NEIGHBOR_BOTTOM_RIGHT_CORNER: Vector2i(1, 1),
	TileSet.CELL_NEIGHBOR_BOTTOM_SIDE: Vector2i(0, 1),
	TileSet.CELL_NEIGHBOR_BOTTOM_LEFT_CORNER: Vector2i(-1, 1),
	TileSet.CELL_NEIGHBOR_LEFT_SIDE: Vector2i(-1, 0),
	TileSet.CELL_NEIGHBOR_TOP_LEFT_CORNER: Vector2i(-1, -1),
}
const BLOB := TileSet.TERRAIN_MODE_MATCH_CORNERS_AND_SIDES
const CORNERS := TileSet.TERRAIN_MODE_MATCH_CORNERS
const SIDES := TileSet.TERRAIN_MODE_MATCH_SIDES
const MODES := [BLOB, CORNERS, SIDES]


static func empty(mode: int, size := 16) -> TileSet:
	var tile_set := TileSet.new()
	tile_set.tile_size = Vector2i(size, size)
	tile_set.add_terrain_set()
	tile_set.set_terrain_set_mode(0, mode)
	for terrain_name in ["Water", "Grass", "Dirt"]:
		tile_set.add_terrain(0)
		tile_set.set_terrain_name(0, tile_set.get_terrains_count(0) - 1, terrain_name)
	return tile_set


## Dirt that borders nothing.
static func single(mode: int) -> TileSet:
	var tile_set := empty(mode)
	add_family(tile_set, DIRT, -1, masks(mode))
	return tile_set


## One water tile, grass that borders water, and dirt that borders only grass.
static func islands(mode: int, size := 16) -> TileSet:
	var tile_set := empty(mode, size)
	# A corners set has no tile for a cell with no corner.
	var drawable := masks(mode).filter(func(mask): return mask != 0 or mode != CORNERS)
	add_family(tile_set, WATER, -1, [255])
	add_family(tile_set, GRASS, WATER, drawable)
	add_family(tile_set, DIRT, GRASS, drawable)
	return tile_set


## Each pattern of a mode, as a bit for each of BITS.
static func masks(mode: int) -> Array:
	if mode != BLOB:
		return range(256).filter(func(mask): return mask & (0x55 if mode == CORNERS else 0xAA) == 0)
	return range(256).filter(
		func(mask): return mask & 0xAA & ~(mask << 1 & (mask | mask << 8) >> 1) == 0
	)


## Adds a source with a tile for each mask, in a row.
static func add_family(tile_set: TileSet, inside: int, outside: int, family: Array) -> int:
	var source := TileSetAtlasSource.new()
	var size := tile_set.tile_size
	var image := Image.create_empty(size.x * family.size(), size.y, false, Image.FORMAT_RGBA8)
	source.texture = ImageTexture.create_from_image(image)
	source.texture_region_size = size
	var id := tile_set.add_source(source)
	for index in family.size():
		source.create_tile(Vector2i(index, 0))
		var data := source.get_tile_data(Vector2i(index, 0), 0)
		data.terrain_set = 0
		data.terrain = inside
		for bit in 8:
			if data.is_valid_terrain_peering_bit(BITS.keys()[bit]):
				var terrain: int = inside if family[index] >> bit & 1 else outside
				data.set_terrain_peering_bit(BITS.keys()[bit], terrain)
	return id


## A tile's peering bits, by the step towards them.
static func bits_of(data: TileData) -> Dictionary:
	var bits := {}
	for bit in BITS:
		if data != null and data.terrain_set == 0 and data.is_valid_terrain_peering_bit(bit):
			bits[BITS[bit]] = data.get_terrain_peering_bit(bit)
	return bits


## The points, in half cells, to which two of these tiles give different terrains.
static func mismatches(tiles: Dictionary) -> Array:
	var terrains := {}
	var points := []
	for cell in tiles:
		var bits := bits_of(tiles[cell])
		for step in bits:
			if terrains.get_or_add(cell * 2 + step, bits[step]) != bits[step]:
				points.append(cell * 2 + step)
	return points


## The data of the topmost tile in each cell of some layers.
static func topmost(layers: Array) -> Dictionary:
	var tiles := {}
	for layer in layers:
		for cell in layer.get_used_cells():
			tiles[cell] = layer.get_cell_tile_data(cell)
	return tiles
