@tool
extends "res://support/editor_case.gd"
## Levels in instanced and inherited scenes, and what the editor lets a user do to generated nodes.

@warning_ignore_start("untyped_declaration")

const LANES := '{"width": 48, "height": 32, "path": {"paths": [{"shape": "parallel"}]}}'


func test_a_level_inside_an_editable_instance_keeps_what_it_generates():
	await open_with(small_level())
	var instance = load(scene_path).instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE)
	scene_path = scene_path.replace(".tscn", "_outer.tscn")
	var level = (await open_with(instance)).get_node("Level")
	level.owner.owner.set_editable_instance(level.owner, true)
	plugin.press("generate", level)
	var before = contents(level)
	level = (await save_and_reopen()).get_node("Level")
	check(not before[0].is_empty() and contents(level) == before, "it reopens as it was")


func test_a_level_that_is_an_editable_instance_bakes_whole():
	var inner := small_level()
	inner.generate()
	var instance = packed(inner, "inner").instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE)
	var level = await open_with(instance)
	level.owner.set_editable_instance(level, true)
	var title = scene_path.get_file().get_basename()
	var baked = "res://scenes/baked/%s/%s.tscn" % [title, title]
	plugin.press("bake", level)
	await until(func(): return FileAccess.file_exists(baked))
	check(contents(add(load(baked).instantiate())) == contents(level), "it has the same tiles")


func test_an_inherited_scene_does_not_get_back_the_routes_and_props_of_its_base():
	await open_with(level_with_props(LANES))
	await press(await _selected(), "Generate")
	await save_and_reopen()
	EditorInterface.open_scene_from_path(scene_path, true)
	scene_path = scene_path.replace(".tscn", "_inherited.tscn")
	var level = await _selected()
	var base = [level.get_routes(), shown_props(level)]
	await edit("path/paths/0/shape", "zigzag")
	await press(level, "Generate")
	await undo()
	check_equal([level.get_routes(), shown_props(level)], base)
	await redo()
	var before = [level.get_routes(), shown_props(level)]
	level = await save_and_reopen()
	check_equal([level.get_routes().size(), base[0].size()], [1, 3])
	check_equal([level.get_routes(), shown_props(level)], before)


func test_a_placed_scene_that_was_changed_in_any_way_stays_and_gets_no_twin():
	var level = await open_with(level_with_props())
	await press(level, "Generate")
	var props = level.get_node("Scenes").get_children()
	props[0].modulate = Color.RED
	props[1].add_to_group("treasure", true)
	props[2].visibility_changed.connect(level.queue_redraw, CONNECT_PERSIST)
	props[3].position.x += 5
	await press(level, "Generate")
	check_equal(level.get_node("Scenes").get_child_count(), props.size() + 1)
	await press(level, "Clear")
	check_equal(level.get_node("Scenes").get_children(), props.slice(0, 4))


func test_what_a_placed_scenes_tool_script_changes_is_not_the_users_work():
	var prop := Marker2D.new()
	prop.set_script(preload("res://support/tinted_prop.gd"))
	var level := small_level()
	level.tiles = TiGenTiles.new()
	level.tiles.props = {"obstacles": packed(prop, "prop")}
	level = await open_with(level)
	await press(level, "Generate")
	check_equal(level.get_node("Scenes").get_child(0).modulate, Color.RED)
	await press(level, "Clear")
	check_equal(level.get_node("Scenes").get_child_count(), 0)


func test_a_change_to_a_placed_scene_outlives_a_generate_in_the_game():
	var level = await open_with(level_with_props())
	await press(level, "Generate")
	level.get_node("Scenes").get_child(0).modulate = Color.RED
	await save_and_reopen()
	var output := []
	var arguments = ["--headless", "--path", ProjectSettings.globalize_path("res://")]
	arguments += ["-s", "support/count_kept.gd", "--", scene_path]
	OS.execute(OS.get_executable_path(), arguments, output)
	check_says(output[0], ["1 placed scenes were kept"])


func test_a_tile_set_that_was_made_unique_outlives_saving_generating_and_clearing():
	await press(await open_with(small_level()), "Generate")
	var level = await save_and_reopen()
	var layer = level.get_node("Obstacles")
	layer.tile_set = layer.tile_set.duplicate()
	layer.tile_set.set_physics_layer_collision_layer(0, 4)
	level = await save_and_reopen()
	for button in ["New Seed", "Clear", "Generate"]:
		await press(level, button)
	check_equal(level.get_node("Obstacles").tile_set.get_physics_layer_collision_layer(0), 4)
	check_equal(level.get_node("Props").tile_set.get_physics_layer_collision_layer(0), 1)


func test_what_is_added_to_a_tile_set_before_the_first_save_is_kept():
	scene_path = "res://earlier session/scene.tscn"
	var level = await open_with(small_level())
	await edit("biome", "volcanic_badlands")
	level.generate()
	var shared: TileSet = level.get_node("Terrain").tile_set
	level.clear()
	var file = "res://earlier session/tigen_art/%s.res" % shared.get_meta("_tigen_content")
	DirAccess.make_dir_recursive_absolute(file.get_base_dir())
	check_equal(ResourceSaver.save(shared.duplicate(), file), OK)
	await press(level, "Generate")
	level.get_node("Terrain").tile_set.set("custom_data_layer_0/name", "cover")
	level = await save_and_reopen()
	check_equal(level.get_node("Terrain").tile_set.get_custom_data_layers_count(), 1)


func small_level(settings := '{"width": 48, "height": 32}') -> TiGenLevel:
	var level := TiGenLevel.new()
	level.settings = settings
	return level


func level_with_props(settings := '{"width": 48, "height": 32}') -> TiGenLevel:
	var level := small_level(settings)
	level.tiles = TiGenTiles.new()
	level.tiles.props = {"obstacles": packed(Marker2D.new(), "prop")}
	return level


## Frees a node, having saved it as a scene.
func packed(node: Node, title: String) -> PackedScene:
	var scene := PackedScene.new()
	var path = scene_path.replace(".tscn", "_%s.tscn" % title)
	node.name = title
	scene.pack(node)
	node.free()
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	ResourceSaver.save(scene, path)
	return load(path)


func shown_props(level: TiGenLevel) -> Array:
	var shown = level.get_node("Scenes").get_children().filter(func(prop): return prop.visible)
	return shown.map(func(prop): return prop.position)
