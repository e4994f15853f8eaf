extends SceneTree
## Starts a run in _init(), as many headless scripts do, when the engine has no main loop yet.


func _init() -> void:
	var runner := SimRunner.new()
	runner.start({})
	await runner.simulation_complete
	print("answered")
	runner.queue_free()
	quit()
