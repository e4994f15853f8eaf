extends TiGenLevel
## A user's game: it generates their level from their registries and textures, and plays it.


func _ready() -> void:
	var runner := SimRunner.new()
	add_child(runner)
	var frames: SpriteFrames = TiGenArt.new().get_enemy("grunt").frames
	var width_of := func(clip: String) -> int: return frames.get_frame_texture(clip, 0).get_width()
	if generate() == OK and ["walk", "death"].map(width_of) == [40, 30]:
		print("played ", runner.run({"level": to_level(), "player_profile": "slingers"}).state_hash)
	# Quitting in mid-work has to be safe.
	set("width", 900)
	generate_async()
	runner.start({"level": {"width": 900}})
	get_tree().quit()
