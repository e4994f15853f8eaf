extends "res://support/test_case.gd"
## TiGenArt, TiGenThumbnail and TiGenRegistry.

@warning_ignore_start("untyped_declaration")


func test_every_warden_and_enemy_has_its_animations():
	var art := TiGenArt.new()
	for id in SimRunner.list_ids("wardens"):
		var attack = TiGenRegistry.get_entry("wardens", id).attack
		var animations: SpriteFrames = art.get_warden(id).frames
		check(animations.get_frame_count("fire_left") > 0, id)
		check_equal(animations.has_animation("shot"), attack == "projectile", id)
		check_equal(animations.has_animation("impact"), attack != "none", id)
	for id in SimRunner.list_ids("enemies"):
		check(art.get_enemy(id).frames.get_frame_count("walk") > 1, id)
	check_equal(art.get_warden("sylvan", "no_such_upgrade"), {})
	check_equal(TiGenArt.get_icon("coin").get_size(), Vector2(16, 16))


func test_your_own_texture_is_cut_into_frames_with_its_foot_at_the_centre():
	var strip := ImageTexture.create_from_image(Image.create(60, 30, false, Image.FORMAT_RGBA8))
	ResourceSaver.save(strip, write("res://strip.res", ""))
	var looks := {
		"grunt": {"texture": {"path": "res://strip.res", "frames": 3, "foot": [8, 26]}},
		"warg": {"texture": {"path": "res://missing.png", "frames": 2}},
	}
	write("res://registries/enemy_look_registry.json", JSON.stringify(looks))
	var frame: AtlasTexture = TiGenArt.new().get_enemy("grunt").frames.get_frame_texture("walk", 2)
	check_equal(
		[frame.atlas.resource_path, frame.region], ["res://strip.res", Rect2(40, 0, 20, 30)]
	)
	check_equal(frame.get_size() / 2.0 - frame.margin.position, Vector2(8, 26))
	var missing: AtlasTexture = TiGenArt.new().get_enemy("warg").portrait
	check_equal(missing.atlas.get_image().get_pixel(0, 0), Color.MAGENTA)


func test_a_replay_brings_the_art_of_units_that_the_project_lacks():
	var registry = write("res://registries/enemy_registry.json", '{"visitor": {"hp": 40}}')
	var battle = add(TiGenBattle.new())
	battle.start({"level": {"waves": [{"groups": [{"enemy": "visitor"}]}]}})
	var path = write("user://visitor.json", "")
	DirAccess.remove_absolute(path)
	battle.save_replay(path)
	DirAccess.remove_absolute(registry)
	check_equal(TiGenRegistry.get_entry("enemies", "visitor"), {})
	check_equal(battle.start_replay(path), OK)
	check(battle.get_art().get_enemy("visitor").height > 0, "it is drawn")
	check_equal(battle.get_wave_preview(1), [{"type": "visitor", "count": 1, "hp": 40.0}])


func test_the_thumbnail_of_a_map_made_by_hand_shows_its_route():
	var thumbnail = add(TiGenThumbnail.new())
	var level := '{"battlefield": {"routes": [[[0, 50], [900, 50]]]}}'
	thumbnail.show_level(write("user://by_hand.json", level))
	await thumbnail.drawn
	var image = thumbnail.texture.get_image()
	check_equal(image.get_pixel(160, 90), image.get_pixel(60, 90))
	check(image.get_pixel(160, 90) != image.get_pixel(160, 20), "the road differs from the ground")


func test_a_thumbnail_is_the_last_level_asked_for_shrunk():
	var path = write("user://small.json", '{"width": 40, "height": 30}')
	var thumbnail = add(TiGenThumbnail.new())
	var drawings = record(thumbnail.drawn)
	thumbnail.least_width = 300
	thumbnail.show_level("haven_meadow")
	thumbnail.show_level(path)
	await until(func(): return thumbnail.texture != null)
	check_equal([drawings.size(), thumbnail.texture.get_size()], [1, Vector2(320, 240)])

	var level = add(TiGenLevel.new())
	level.level = path
	var expected = level.render_picture(0)
	expected.shrink_x2()
	var error = thumbnail.texture.get_image().compute_image_metrics(expected, false)
	check(error.max <= 1.0, "it is the engine's own halving, but for rounding: %s" % error)
