extends Node
## A game with one slot, which tells the bots all that an adapter can. Its first wave walks and its
## second flies. Each lasts 12 physics frames, and nothing is built before the first.

@warning_ignore_start("untyped_declaration")

const SLOT := Vector2(200, 30)
const PRICES := {"spikes": 10, "flak": 45}

var refund = null

var _frames := 0
var _gold := 10
var _standing := ""


func _physics_process(_delta):
	_frames += 1
	if _frames == 24:
		_gold += 100


func reset(_seed):
	_frames = 0


func describe():
	var spikes := {"cost": 10, "damage": 20, "hits_air": false}
	var flak := {"cost": 40, "damage": 20, "hits_ground": false}
	return {
		"routes": [[Vector2(0, 0), Vector2(400, 0)]],
		"slots": [SLOT],
		"wardens": {"spikes": spikes, "flak": flak},
		"refund": refund,
		"enemies": {"rat": {"hp": 10, "reward": 1}, "bat": {"hp": 10, "flying": true}},
		"waves": [{"groups": [{"enemy": "rat"}]}, {"groups": [{"enemy": "bat"}]}],
	}


func get_state():
	var work := {"position": SLOT, "kills": 1 if _standing == "spikes" else 2}
	return {
		"gold": _gold,
		"victory": _standing == "flak",
		"wave": mini(floori(_frames / 12.0), 2),
		"accepts_commands": _frames >= 12,
		"prices": PRICES,
		"wardens": [work] if _standing else [],
	}


func apply(command):
	var is_raze: bool = command.action == "raze"
	_gold += 5 if is_raze else -PRICES[command.type]
	_standing = "" if is_raze else command.type
	return true


func is_finished():
	return _frames >= 40
