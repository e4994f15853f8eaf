extends TiGenLevel
## A user's game: it generates their level from their registries, and plays it.


func _ready() -> void:
	var runner := SimRunner.new()
	add_child(runner)
	if generate() == OK:
		print("played ", runner.run({"level": to_level(), "player_profile": "slingers"}).state_hash)
	# Quitting in mid-work has to be safe.
	set("width", 900)
	generate_async()
	runner.start({"level": {"width": 900}})
	get_tree().quit()
