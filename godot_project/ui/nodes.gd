class_name Nodes
## Chores on nodes that are made at run time.


## Frees a node's children. They leave the tree at once, so that new ones can take their places.
static func clear(parent: Node) -> void:
	for child in parent.get_children():
		parent.remove_child(child)
		child.queue_free()


## A label in one of the theme's styles. One that would be wider than `widest` is cut short.
static func label(text: String, style := "", widest := 220.0) -> Label:
	var node := Label.new()
	node.text = text
	node.theme_type_variation = style
	node.ready.connect(_narrow.bind(node, widest))
	return node


## A small button, of which one in its group is down.
static func choice(text: String, group: ButtonGroup, least_size: Vector2) -> Button:
	var button := Button.new()
	button.text = text
	button.theme_type_variation = "Compact"
	button.custom_minimum_size = least_size
	button.toggle_mode = true
	button.button_group = group
	return button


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


static func _narrow(node: Label, widest: float) -> void:
	if node.get_minimum_size().x > widest:
		node.custom_minimum_size.x = widest
		node.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
