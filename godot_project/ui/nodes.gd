class_name Nodes
## Chores on nodes that are made at run time.


## Frees a node's children. They leave the tree at once, so that new ones can take their places.
static func clear(parent: Node) -> void:
	for child in parent.get_children():
		parent.remove_child(child)
		child.queue_free()


## Lets an input action press a button, if the project has that action. Returns the key's name.
static func bind_key(button: Button, action: String) -> String:
	if not InputMap.has_action(action):
		return ""
	var event := InputEventAction.new()
	event.action = action
	button.shortcut = Shortcut.new()
	button.shortcut.events = [event]
	button.shortcut_in_tooltip = false
	return Words.key(action)
