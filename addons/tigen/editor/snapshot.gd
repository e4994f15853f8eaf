@tool
extends RefCounted
## Everything that a tool button can change on a node and under it, to be put back by undo or redo.

## The properties of the node itself. Setting level drops settings, so the order matters.
const OWN_PROPERTIES: Array[StringName] = [
	&"level", &"settings", &"seed_override", &"map_data", &"y_sort_enabled"
]
## The properties of the layers, routes and placed scenes that TiGen writes.
const CHILD_PROPERTIES: Array[StringName] = [
	&"tile_map_data",
	&"tile_set",
	&"texture_filter",
	&"curve",
	&"transform",
	&"visible",
	&"process_mode"
]
const META_PREFIX := "_tigen"
## TiGenLevel does not free the nodes of this group when it removes them.
const HELD := &"_tigen_held"

## How many snapshots hold each node, by instance id. The last to go frees a node that is in no
## scene.
static var _holders: Dictionary[int, int] = {}

var _node: Node2D
var _values: Dictionary[StringName, Variant]
## Each of TiGen's nodes by instance id, parents first.
var _children: Dictionary[int, Child] = {}


func _init(node: Node2D) -> void:
	_node = node
	_values = _read(node, OWN_PROPERTIES)
	for child in _tigen_nodes(node):
		if child is TileMapLayer:
			# Until then, tile_map_data still lists the cells that were just erased.
			(child as TileMapLayer).update_internals()
		var id := child.get_instance_id()
		_children[id] = Child.new(child, _read(child, CHILD_PROPERTIES), _metadata(child))
		_holders[id] = _holders.get(id, 0) + 1
		child.add_to_group(HELD)


func _notification(what: int) -> void:
	if what != NOTIFICATION_PREDELETE:
		return
	for id in _children:
		_holders[id] -= 1
		if _holders[id] == 0:
			_holders.erase(id)
			var child := instance_from_id(id) as Node
			if child != null and child.get_parent() == null:
				child.free()
			elif child != null:
				child.remove_from_group(HELD)


func restore() -> void:
	for child in _tigen_nodes(_node):
		if is_instance_valid(child) and not _children.has(child.get_instance_id()):
			child.get_parent().remove_child(child)
			if not _holders.has(child.get_instance_id()):
				child.queue_free()
	for id in _children:
		if is_instance_id_valid(id):
			_children[id].restore(instance_from_id(id) as Node)
	for property in _values:
		_node.set(property, _values[property])


static func _tigen_nodes(parent: Node) -> Array[Node]:
	var nodes: Array[Node] = []
	for child in parent.get_children():
		if not _metadata(child).is_empty():
			nodes.append(child)
			nodes.append_array(_tigen_nodes(child))
	return nodes


static func _read(node: Node, properties: Array[StringName]) -> Dictionary[StringName, Variant]:
	var values: Dictionary[StringName, Variant] = {}
	for property in properties:
		if property in node:
			values[property] = node.get(property)
	return values


static func _metadata(node: Node) -> Dictionary[StringName, Variant]:
	var metadata: Dictionary[StringName, Variant] = {}
	for key in node.get_meta_list():
		if key.begins_with(META_PREFIX):
			metadata[key] = node.get_meta(key)
	return metadata


class Child:
	var _parent: Node
	var _index: int
	var _owner: Node
	var _values: Dictionary[StringName, Variant]
	var _metadata: Dictionary[StringName, Variant]

	func _init(
		node: Node,
		values: Dictionary[StringName, Variant],
		metadata: Dictionary[StringName, Variant]
	) -> void:
		_parent = node.get_parent()
		_index = node.get_index()
		_owner = node.owner
		_values = values
		_metadata = metadata

	func restore(node: Node) -> void:
		if node.get_parent() == null:
			_parent.add_child(node)
			_parent.move_child(node, mini(_index, _parent.get_child_count() - 1))
			node.owner = _owner
		for key in node.get_meta_list():
			if key.begins_with(META_PREFIX):
				node.remove_meta(key)
		for key in _metadata:
			node.set_meta(key, _metadata[key])
		for property in _values:
			node.set(property, _values[property])
