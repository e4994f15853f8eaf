class_name Wardens
extends Node2D
## Keeps a sprite for each warden of a battle.

var _battle: TiGenBattle
## A razed warden's stays, hidden, since its shots may still be in the air.
var _sprites: Dictionary[int, WardenSprite] = {}


func attach(battle: TiGenBattle) -> void:
	_battle = battle
	battle.reset.connect(_on_reset)
	battle.warden_built.connect(_refresh.unbind(2))
	battle.warden_upgraded.connect(_refresh)
	battle.warden_razed.connect(_refresh)
	battle.warden_fired.connect(_on_fired)


## A warden's sprite, or null if it has never been shown.
func find(warden: int) -> WardenSprite:
	return _sprites.get(warden)


## How fast animations run. They keep up with the battle only so far, or they could not be seen.
func get_pace() -> float:
	return 0.0 if _battle.paused else minf(_battle.speed, 3.0)


func _refresh(id: int) -> void:
	var warden := _battle.get_warden(id)
	if warden.is_empty():
		if id in _sprites:
			_sprites[id].hide()
		return
	if id not in _sprites:
		_sprites[id] = WardenSprite.new()
		add_child(_sprites[id])
	var upgrade: String = warden.stats.upgrade if warden.stats.upgrade else ""
	_sprites[id].show_warden(warden, _battle.get_art().get_warden(warden.type, upgrade))


func _on_reset() -> void:
	Nodes.clear(self)
	_sprites.clear()
	for id in _battle.get_warden_ids():
		_refresh(id)


func _on_fired(warden: int, targets: PackedVector2Array, _critical: bool) -> void:
	if warden in _sprites:
		_sprites[warden].fire_at(targets[0])
