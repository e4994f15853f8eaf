class_name BattleScreen
extends Screen
## One battle, played or watched. It joins the field and the panels to the TiGenBattle, and ends it.

## The seconds for which the last moment is left in view.
const LAST_LOOK := 0.8

var mission: Mission

@onready var battle: TiGenBattle = $Play/Battle
@onready var field: Field = %Field

@onready var _cursor: Cursor = %Cursor
@onready var _menu: PauseMenu = $PauseMenu
@onready var _results: Results = $Results


static func of(new_mission: Mission) -> BattleScreen:
	var screen: BattleScreen = Screen.at(BATTLE)
	screen.mission = new_mission
	return screen


func _ready() -> void:
	field.battle = battle
	_cursor.attach(battle, field)
	(%TopBar as TopBar).attach(battle, mission)
	(%WaveBar as WaveBar).attach(battle)
	(%WatchBar as WatchBar).attach(battle)
	(%Shop as Shop).attach(battle, _cursor)
	(%WardenPanel as WardenPanel).attach(battle, _cursor)
	(%Banner as Banner).attach(battle)

	(%TopBar as TopBar).menu_asked.connect(_menu.open)
	_menu.save_asked.connect(_save_unfinished)
	for dialog: Dialog in [_menu, _results]:
		dialog.visibility_changed.connect(_hold_play)
		dialog.restart_asked.connect(play.bind(mission))
		dialog.leave_asked.connect(go_to.bind(mission.origin))
	_results.replay_asked.connect(_watch)
	battle.command_refused.connect(_on_refused)
	battle.start_failed.connect(_on_start_failed)
	battle.recording_ended.connect(tell.bind("The replay ends here. Take over to play on."))
	battle.ended.connect(_on_ended)
	mission.start(battle)
	# A player may look round and build before the clock starts.
	battle.paused = not battle.is_watching()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST and not (battle.is_watching() or battle.is_over()):
		if battle.get_tick() > 0:
			ReplayShelf.keep(battle)


func _unhandled_input(event: InputEvent) -> void:
	if not event.is_action_pressed("ui_cancel"):
		return
	if _results.visible:
		go_to(mission.origin)
	elif _menu.visible:
		_menu.hide()
	elif not _cursor.cancel():
		_menu.open()


func _hold_play() -> void:
	var is_held := _menu.visible or _results.visible
	$Play.process_mode = PROCESS_MODE_DISABLED if is_held else PROCESS_MODE_INHERIT


func _save_unfinished() -> void:
	var is_saved := ReplayShelf.keep(battle) != ""
	tell("Saved. It is listed under Watch." if is_saved else "The replay could not be saved.")


func _watch(replay: String) -> void:
	play(Mission.of_replay(replay, mission.origin))


func _on_refused(reason: String) -> void:
	tell(Words.sentence(reason))


func _on_start_failed(message: String) -> void:
	tell(message)
	go_to(mission.origin)


func _on_ended(result: Dictionary) -> void:
	var gains := {}
	if result.victory and mission.is_ranked:
		gains = career.record_win(mission.run.level, mission.run.tier)
		mission.run.player_profile = career.get_profile()
	var replay := "" if battle.is_watching() else ReplayShelf.keep(battle)
	_cursor.cancel()
	_results.fill(battle, gains, replay)
	create_tween().tween_callback(_show_results).set_delay(LAST_LOOK)


func _show_results() -> void:
	_menu.hide()
	_results.open()
