@tool
extends HBoxContainer
## The TiGen panel at the bottom of the editor. It serves the level that was selected last.

## One of the panel's buttons asks for what the node's button of that name does.
signal pressed(action: String, node: Node2D)

const Design := preload("design.gd")
const Gallery := preload("gallery.gd")
const PlayerOptions := preload("player_options.gd")
const Simulation := preload("simulation.gd")

var player := PlayerOptions.new()
var simulation := Simulation.new(player)
var design := Design.new(player)
var gallery := Gallery.new()

var _node: Node2D


func _init() -> void:
	var editor_scale := EditorInterface.get_editor_scale()
	custom_minimum_size.y = 250.0 * editor_scale
	add_theme_constant_override("separation", roundi(12 * editor_scale))
	var simulate := Button.new()
	simulate.text = "Simulate"
	simulate.pressed.connect(_press.bind("simulate"))
	var column := VBoxContainer.new()
	column.add_child(player)
	column.add_child(simulate)
	add_child(column)
	var tabs := TabContainer.new()
	tabs.size_flags_horizontal = SIZE_EXPAND_FILL
	var pages: Dictionary[String, Control] = {
		"Simulation": simulation, "Design": design, "Seeds": gallery
	}
	for title in pages:
		pages[title].name = title
		tabs.add_child(pages[title])
	add_child(tabs)
	design.button_pressed.connect(_press)


func follow(node: Node2D) -> void:
	_node = node
	simulation.follow(node)
	gallery.follow(node as TiGenLevel)


## Takes down whatever is no longer true of the level.
func forget_result() -> void:
	simulation.forget()
	design.cancel("Cancelled, since the scene changed meanwhile.")
	gallery.refresh()


func _press(action: String) -> void:
	if is_instance_valid(_node) and _node.is_inside_tree():
		pressed.emit(action, _node)
