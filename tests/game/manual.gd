extends "res://support/test_case.gd"
## The manual's GDScript examples. The pages are copied to res://manual/.
##
## A block that starts with `extends` is a node's script, and any other is the body of a function.
## `gdscript fragment` marks one that needs the reader's own game.

@warning_ignore_start("untyped_declaration")

const HEAD := "extends Node\n@warning_ignore_start('unused_variable')\nfunc run() -> bool:\n"


func test_every_example_runs():
	var count := 0
	for page in DirAccess.get_files_at("res://manual"):
		var parts := FileAccess.get_file_as_string("res://manual/" + page).split("\n```")
		var written := []
		for index in range(1, parts.size(), 2):
			var info := parts[index].get_slice("\n", 0)
			var body := parts[index].substr(info.length() + 1)
			if info.begins_with("json registries/"):
				written.append(write("res://" + info.get_slice(" ", 1), body))
			elif info == "gdscript":
				await _run(body, page)
				count += 1
		written.map(DirAccess.remove_absolute)
	check(count >= 5, "the examples are found: %d" % count)


func _run(body: String, page: String) -> void:
	var is_script := body.begins_with("extends ")
	var script := GDScript.new()
	script.source_code = body if is_script else HEAD + body.indent("\t") + "\n\treturn true\n"
	check_equal(script.reload(), OK, page + ": " + body)
	if not script.can_instantiate():
		return
	var node := add(script.new())
	if is_script:
		await frames(5)
		# Without a window the mouse stays put, so the node moves under it. Some clicks find open ground.
		for step in 40 if node is Node2D else 0:
			node.position = Vector2(25, 14) * -step
			var click := InputEventMouseButton.new()
			click.button_index = MOUSE_BUTTON_LEFT
			click.pressed = true
			get_viewport().push_input(click)
		await frames(5)
	else:
		check_equal(await node.run(), true, page + " runs to its end: " + body)
	# It may have been resumed by a signal of one of its children.
	await frames(1)
	node.free()
