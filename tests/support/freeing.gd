extends SceneTree
## Frees a scene from a signal of its node, which is of the kind that the command line names.

const RUN := {"level": {"width": 48, "height": 32}, "bot": "kill_zone"}


func _initialize() -> void:
	var kind := OS.get_cmdline_user_args()[0]
	var scene := Node.new()
	root.add_child(scene)
	_start(kind, scene).connect(func(_argument: Variant = null) -> void: scene.free())
	while is_instance_valid(scene):
		await process_frame
	await process_frame
	print("freed the ", kind)
	quit()


func _start(kind: String, scene: Node) -> Signal:
	var makers := {
		"battle": TiGenBattle,
		"level": TiGenLevel,
		"designer": TiGenDesigner,
		"thumbnail": TiGenThumbnail
	}
	var node: Node = makers.get(kind, SimRunner).new()
	scene.add_child(node)
	match kind:
		"battle":
			node.speed = 1000.0
			node.start(RUN)
			return node.wave_started
		"level":
			node.generate_async()
			return node.generated
		"designer":
			node.start_tune(RUN, {"seeds": 8})
			return node.tuned
		"thumbnail":
			node.show_level("haven_meadow")
			return node.drawn
		"sweep":
			node.start_sweep({"base": RUN, "seeds": 1000})
		"runner":
			node.start(RUN)
			node.start(RUN)
	return node.simulation_complete
