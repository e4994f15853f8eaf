class_name Map
extends Node2D
## A battle's map, in level units: generated, the game's own scene, or else traced in tiles.

## A map made by hand is shown as the scene here that has its level's name, in snake_case.
const SCENES := "res://maps"

var _battle: TiGenBattle
## The level that is drawn, so that seeking in a replay does not generate it again.
var _drawn: Dictionary


func attach(battle: TiGenBattle) -> void:
	_battle = battle
	battle.reset.connect(_refresh)


func _refresh() -> void:
	var spec := _battle.get_level()
	if spec == _drawn:
		return
	_drawn = spec
	Nodes.clear(self)
	var scene := SCENES.path_join(
		_battle.get_level_name().to_snake_case().validate_filename() + ".tscn"
	)
	if "battlefield" in spec and ResourceLoader.exists(scene):
		_show_scene(scene)
	else:
		_show_tiles(spec)


func _show_scene(path: String) -> void:
	var picture: CanvasItem = (load(path) as PackedScene).instantiate()
	picture.z_index -= 1
	add_child(picture)


func _show_tiles(spec: Dictionary) -> void:
	var level := TiGenLevel.new()
	level.y_sort_enabled = true
	add_child(level)
	if "battlefield" in spec:
		Tracing.new(spec.battlefield, _battle.get_bounds()).lay_on(level)
		add_child(Stones.new(_battle, spec.battlefield.obstacles))
	elif level.generate_from(spec) == OK:
		level.scale = Vector2.ONE / level.get_unit_size()
		add_child(Stones.new(_battle, []))
