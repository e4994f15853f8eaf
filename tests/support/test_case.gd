@tool
extends Node
## Checks, and what most tests set up.

@warning_ignore_start("untyped_declaration")

const LAYERS := ["Terrain", "River", "Path", "GroundDetail", "Obstacles", "Props"]

var checks := 0
var failures := 0

var _files := []


## The value of --name=value on the command line.
static func option(option_name: String) -> String:
	for argument in OS.get_cmdline_user_args():
		if argument.begins_with("--%s=" % option_name):
			return argument.split("=", true, 1)[1]
	return ""


func check(condition: bool, what: String) -> void:
	checks += 1
	if not condition:
		failures += 1
		print("    not so: ", what.left(600))


func check_equal(found, expected, what := "") -> void:
	var same: bool = (
		type_string(typeof(found)) == type_string(typeof(expected)) and found == expected
	)
	check(
		same, "" if same else "%s: %s is %s" % [what, str(found).left(250), str(expected).left(250)]
	)


func check_says(text: String, words: Array) -> void:
	for word in words:
		check(text.contains(word), '"%s" holds "%s"' % [text, word])


func frames(count := 2) -> void:
	for _frame in count:
		await get_tree().process_frame


## Waits for a condition, and fails the test if it never comes.
func until(condition: Callable) -> void:
	var deadline := Time.get_ticks_msec() + 60_000
	while not condition.call() and Time.get_ticks_msec() < deadline:
		await get_tree().process_frame
	check(condition.call(), "what was waited for came")


## A list that gains the arguments of each emission of a signal with up to two.
func record(source: Signal) -> Array:
	var emissions := []
	source.connect(func(first = null, second = null): emissions.append([first, second]))
	return emissions


func add(node: Node) -> Node:
	add_child(node)
	return node


func generated(spec: Dictionary, tiles: TiGenTiles = null) -> TiGenLevel:
	var level: TiGenLevel = add(TiGenLevel.new())
	level.tiles = tiles
	check_equal(level.generate_from(spec), OK)
	return level


## Writes a file that is removed after the test.
func write(path: String, text: String) -> String:
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	_files.append(path)
	return path


func clean_up() -> void:
	for path in _files:
		DirAccess.remove_absolute(path)
	await frames(1)


## What the tigen command prints under --json.
func command(arguments: Array):
	var output := []
	check_equal(OS.execute(option("command"), arguments + ["--json"], output), 0, str(arguments))
	return JSON.parse_string(output[0])


## The tile in each cell of a layer.
func tiles_of(layer: TileMapLayer) -> Dictionary:
	var tiles := {}
	for cell in layer.get_used_cells():
		var atlas := layer.get_cell_atlas_coords(cell)
		tiles[cell] = [layer.get_cell_source_id(cell), atlas, layer.get_cell_alternative_tile(cell)]
	return tiles


## The tiles of a level's six layers, and the points of its Path2Ds.
func contents(level: Node) -> Array:
	var all := []
	for layer_name in LAYERS:
		all.append(tiles_of(level.get_node(layer_name)) if level.has_node(layer_name) else {})
	for path in level.find_children("Route*", "Path2D", true, false):
		all.append(path.curve.get_baked_points())
	return all
