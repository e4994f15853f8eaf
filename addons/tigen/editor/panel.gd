@tool
extends TabContainer
## The TiGen panel at the bottom of the editor. It serves the level that was selected last.

signal seed_picked(level: TiGenLevel, picked: int)

const Gallery := preload("gallery.gd")
const Simulation := preload("simulation.gd")

var simulation := Simulation.new()
var gallery := Gallery.new()


func _init() -> void:
	custom_minimum_size.y = 250.0 * EditorInterface.get_editor_scale()
	simulation.name = "Simulation"
	add_child(simulation)
	gallery.name = "Seeds"
	add_child(gallery)
	gallery.seed_picked.connect(seed_picked.emit)


func follow(node: Node2D) -> void:
	simulation.follow(node)
	gallery.follow(node as TiGenLevel)


func simulate(node: Node2D) -> void:
	follow(node)
	simulation.show()
	simulation.start()


## Takes down a result that is no longer true of the level.
func forget_result() -> void:
	simulation.forget()
	gallery.refresh()


## Catches up with the registries.
func refresh() -> void:
	simulation.refresh()
