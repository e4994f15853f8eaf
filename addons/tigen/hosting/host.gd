extends Node
## One process of a sweep of your own game. It plays the runs that the sweep sends, one after
## another, each with a new adapter. The sweep gives it the adapter's path and the time scale.


func _ready() -> void:
	# The sweep learns of script errors from the log.
	Engine.print_error_messages = true
	# Or a game that changes scene would free this one.
	get_tree().current_scene = null
	var arguments := OS.get_cmdline_user_args()
	var source := load(arguments[0]) if ResourceLoader.exists(arguments[0]) else null
	if not (source is Script or source is PackedScene):
		TiGenHost.greet_sweep("there is no adapter's script or scene at " + arguments[0])
		get_tree().quit(2)
		return
	TiGenHost.greet_sweep("")
	await get_tree().process_frame
	while true:
		await _play(source, float(arguments[1]))


func _play(source: Resource, time_scale: float) -> void:
	get_tree().paused = false
	Engine.time_scale = time_scale
	await get_tree().process_frame
	var adapter: Object = source.call("new" if source is Script else "instantiate")
	var host := TiGenHost.for_next_run(adapter)
	var node := adapter as Node
	if node:
		get_tree().root.add_child(node)
	add_child(host)
	await host.ended

	# The answer comes last, so that an error in clearing up is this run's and not the next one's.
	if is_instance_valid(node):
		node.queue_free()
	get_tree().unload_current_scene()
	await get_tree().process_frame
	await get_tree().process_frame
	host.answer_sweep()
	host.queue_free()
