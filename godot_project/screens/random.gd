extends Screen
## Asks TiGenDesigner for a new level that a bot has won with the player's own wardens and talents.

## By how much enemies' HP could be multiplied before the bot lost most of its games.
const MARGINS := {"Gentle": 1.6, "Fair": 1.25, "Fierce": 1.08}
## The size of the campaign's maps, and as many waves as make a short battle.
const LIKE := {"width": 80, "height": 45, "composer": {"waves": 12}}
const SEEDS_TRIED := 10
const MOST_SEARCHES := 4

var _biomes := SimRunner.list_ids("biomes")
var _searches_left := 0

@onready var _designer: TiGenDesigner = $Designer
@onready var _progress: ProgressBar = %Progress
@onready var _difficulty: OptionButton = %Difficulty


func _ready() -> void:
	(%Header as Header).attach(self)
	for biome in _biomes:
		(%Biome as OptionButton).add_item(_name_of(biome))
	for difficulty: String in MARGINS:
		_difficulty.add_item(difficulty)
	_difficulty.select(1)
	($Backdrop as TiGenThumbnail).show_level(career.get_stages().pick_random().level)
	(%Find as Button).pressed.connect(_find.bind(MOST_SEARCHES))
	(%Cancel as Button).pressed.connect(_stop.bind(""))
	_designer.progressed.connect(_on_progressed)
	_designer.found.connect(_on_found)
	_designer.failed.connect(_stop)
	_stop("")


func _find(searches: int) -> void:
	if searches == 0:
		_stop("The bots found no level that they could win with your wardens.")
		return
	_searches_left = searches - 1
	var search := {"target": {"margin": MARGINS.values()[_difficulty.selected]}}
	var biome := (%Biome as OptionButton).selected
	if biome > 0:
		search.biome = _biomes[biome - 1]
	var run := {"level": LIKE, "player_profile": career.get_profile(), "seed": randi()}
	_designer.start_find(run, search)
	_show_state("The bots are trying out maps and waves…")


func _stop(reason: String) -> void:
	_designer.cancel()
	_show_state(reason)


func _show_state(state: String) -> void:
	var is_busy := _designer.is_busy()
	(%State as Label).text = state
	(%Find as Button).visible = not is_busy
	(%Cancel as Button).visible = is_busy
	((%Cancel if is_busy else %Find) as Button).grab_focus()
	_progress.value = 0.0
	_progress.modulate.a = 1.0 if is_busy else 0.0


func _name_of(biome: String) -> String:
	return Words.name_of(biome, TiGenRegistry.get_entry("biomes", biome))


func _on_progressed(done: int, total: int) -> void:
	_progress.value = maxf(_progress.value, float(done) / maxi(total, 1))


## The level is played on a seed that the bot has won, so this very battle can be won.
func _on_found(outcomes: Array[Dictionary]) -> void:
	var run := {"level": outcomes[0].level, "player_profile": career.get_profile()}
	run.level.name = "Uncharted: " + _name_of(run.level.biome)
	for run_seed in SEEDS_TRIED if outcomes[0].met else 0:
		run.seed = run_seed
		if ($Runner as SimRunner).run(run).victory:
			play(Mission.of_run(run, RANDOM))
			return
	_find(_searches_left)
