extends SceneTree
## Clears the level of a saved scene, as a game would, and counts the placed scenes that are left.


func _initialize() -> void:
	var scene: Node = load(OS.get_cmdline_user_args()[0]).instantiate()
	root.add_child(scene)
	scene.get_node("Level").clear()
	print("%d placed scenes were kept" % scene.get_node("Level/Scenes").get_child_count())
	quit()
