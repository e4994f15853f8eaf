class_name TalentLayout
extends RefCounted
## A place for each of any registry's talents: a tree for each that needs no other.

## The columns between one tree and the next.
const GAP := 0.4
## Trees that would pass this many columns start a new band, below the others.
const MOST_COLUMNS := 11.5

## Each talent's column and row. The first is a root.
var cells: Dictionary[String, Vector2] = {}

var _talents: Dictionary
var _depths: Dictionary[String, int] = {}
## The talents that hang under each. The roots are under an empty String.
var _followers: Dictionary[String, Array] = {}


func _init(talents: Dictionary) -> void:
	_talents = talents
	for id: String in talents:
		_followers.get_or_add(_deepest_requirement(id), []).append(id)
	var corner := Vector2.ZERO
	for root: String in _followers.get("", []):
		if cells and corner.x + _width(root) > MOST_COLUMNS:
			corner = Vector2(0.0, get_size().y)
		_place(root, corner)
		corner.x += _width(root) + GAP


## The columns and rows that the talents take up.
func get_size() -> Vector2:
	var size := Vector2.ZERO
	for cell: Vector2 in cells.values():
		size = size.max(cell + Vector2.ONE)
	return size


## Places a talent over those that follow it.
func _place(id: String, corner: Vector2) -> void:
	cells[id] = corner + Vector2((_width(id) - 1) / 2.0, 0.0)
	for follower: String in _followers.get(id, []):
		_place(follower, corner + Vector2.DOWN)
		corner.x += _width(follower)


func _width(id: String) -> int:
	var width := 0
	for follower: String in _followers.get(id, []):
		width += _width(follower)
	return maxi(width, 1)


func _deepest_requirement(id: String) -> String:
	var deepest := ""
	for before: String in _talents[id].requires:
		if deepest.is_empty() or _depth(before) > _depth(deepest):
			deepest = before
	return deepest


## It is remembered, since the ways down a tree whose branches rejoin double with each row.
func _depth(id: String) -> int:
	if id not in _depths:
		var deepest := _deepest_requirement(id)
		_depths[id] = _depth(deepest) + 1 if deepest else 0
	return _depths[id]
