extends Screen
## Choosing a bot's game or a replay to watch.

const BOTS := {
	"kill_zone":
	"Fills the spots that see the most road. The levels are tuned so that it barely wins.",
	"adaptive": "Builds for the coming waves, and moves wardens that do little.",
	"planner": "Tries hundreds of futures, and plays the best. It thinks for a moment first.",
}
## The place of the player's own wardens and talents in the Loadout menu.
const MINE := 1

var _stages: Array[Dictionary]
var _bots := SimRunner.list_ids("bots")
var _replays := ReplayShelf.list()

@onready var _level: OptionButton = %Level
@onready var _tier: OptionButton = %Tier
@onready var _bot: OptionButton = %Bot
@onready var _list: ItemList = %Replays


func _ready() -> void:
	(%Header as Header).attach(self)
	_offer_bots()
	_offer_replays()


func _offer_bots() -> void:
	_stages = career.get_stages()
	if career.get_folly():
		_stages.append(career.get_folly())
	for stage in _stages:
		_level.add_item(stage.name)
	for bot in _bots:
		_bot.add_item(bot.capitalize())
	_level.item_selected.connect(_show_stage)
	_bot.item_selected.connect(_show_bot)
	_show_stage(0)
	_show_bot(0)
	(%WatchBot as Button).pressed.connect(_watch_bot)
	(%WatchBot as Button).grab_focus()


func _offer_replays() -> void:
	for path in _replays:
		_list.add_item(path.get_file().get_basename())
	if _replays:
		_list.select(0)
	(%NoReplays as Control).visible = _replays.is_empty()
	(%WatchReplay as Button).disabled = _replays.is_empty()
	(%WatchReplay as Button).pressed.connect(_watch_selected)
	_list.item_activated.connect(_watch_selected.unbind(1))
	(%Open as Button).pressed.connect(($Files as FileDialog).popup_centered_ratio)
	($Files as FileDialog).file_selected.connect(_watch_file)
	var folder := ProjectSettings.globalize_path(ReplayShelf.FOLDER)
	(%Folder as Button).pressed.connect(OS.shell_show_in_file_manager.bind(folder))


func _show_stage(index: int) -> void:
	(%Thumbnail as TiGenThumbnail).show_level(_stages[index].level)
	_tier.clear()
	for tier: Dictionary in _stages[index].tiers:
		_tier.add_item("Tier %d" % tier.tier)


func _show_bot(index: int) -> void:
	(%About as Label).text = BOTS.get(_bots[index], "")


func _watch_bot() -> void:
	var stage := _stages[_level.selected]
	var mission := Mission.of_bot(stage, _tier.selected + 1, _bots[_bot.selected], WATCH)
	if (%Loadout as OptionButton).selected == MINE:
		mission.run.player_profile = career.get_profile()
	play(mission)


func _watch_selected() -> void:
	_watch_file(_replays[_list.get_selected_items()[0]])


func _watch_file(path: String) -> void:
	play(Mission.of_replay(path))
