extends Node
## A game whose every figure is known: it pays 10 gold each 30 physics frames, lasts 120 of them,
## and is won with two towers. On seed 1 it can be told to misbehave.

@warning_ignore_start("untyped_declaration")

const ROUTE := [Vector2(0, 0), Vector2(400, 0)]
const LEVELS := [{"cost": 20, "damage": 5, "range": 80}, {"cost": 10, "damage": 9}]

static var games_in_this_process := 0

var gold := 20.0
var trouble := ""
var debt := 0.0:
	set(value):
		debt = value
		gold -= value
var limits := {"cap": 2}
var tags: Array[String] = []

var commands := []
var _frames := -1
var _seed := 0


func _physics_process(_delta):
	if _frames < 0:
		return
	_frames += 1
	if _frames % 30 == 0:
		gold += 10
	if _frames == 50 and _seed == 1:
		_misbehave()


func reset(game_seed):
	_seed = game_seed
	games_in_this_process += 1
	if trouble == "keeps_state":
		gold += 10 * games_in_this_process - 10
	if trouble == "reads_the_clock":
		gold += Time.get_ticks_usec() / 1e9
	if trouble == "changes_scene":
		var scene := PackedScene.new()
		var top := Node.new()
		scene.pack(top)
		top.free()
		get_tree().change_scene_to_packed(scene)
		await get_tree().create_timer(0.5).timeout
	if trouble == "saves":
		FileAccess.open("user://save.txt", FileAccess.WRITE).store_string("a bot's game")
	_frames = 0


func describe():
	return {"routes": [ROUTE], "wardens": {"post": LEVELS}, "warden_cap": limits.cap}


func can_build(position):
	return position.y > 30


func get_state():
	var state := {"gold": gold, "victory": commands.size() >= 2}
	if trouble == "misspells":
		state.live = 3
	return state


func apply(command):
	gold -= LEVELS[command.level - 1].cost
	commands.append(command)
	return true


func is_finished():
	if _frames >= 120 and trouble == "changes_scene":
		get_tree().paused = true
	return _frames >= 120 and not (trouble == "never_ends" and _seed == 1)


func _misbehave():
	while trouble == "hangs":
		OS.delay_msec(10)
	match trouble:
		"crashes":
			OS.kill(OS.get_process_id())
		"quits":
			get_tree().quit()
		"errs":
			commands[99].free()
