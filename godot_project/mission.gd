class_name Mission
extends RefCounted
## A battle to play or to watch, and where the player came from.

## The run, as TiGenBattle.start() takes it. With a "bot", the player watches.
var run: Dictionary
## A replay's file, to watch in place of a run.
var replay: String
## Whether a win counts for the career.
var is_ranked: bool
## The screen to go back to.
var origin: String


static func of_run(new_run: Dictionary, new_origin: String) -> Mission:
	var mission := Mission.new()
	mission.run = new_run
	mission.origin = new_origin
	return mission


## A tier of a stage, with what the player owns.
static func of_stage(career: TiGenCareer, level: String, tier: int, new_origin: String) -> Mission:
	var stage := {"level": level, "tier": tier, "player_profile": career.get_profile()}
	var mission := of_run(stage, new_origin)
	mission.is_ranked = true
	return mission


## A bot's game of a stage, with what that tier is meant to be played with.
static func of_bot(stage: Dictionary, tier: int, bot: String, new_origin: String) -> Mission:
	var loadout: Variant = stage.tiers[tier - 1].loadout
	var game := {"level": stage.level, "tier": tier, "player_profile": loadout, "bot": bot}
	return of_run(game, new_origin)


static func of_replay(path: String, new_origin := Screen.WATCH) -> Mission:
	var mission := of_run({}, new_origin)
	mission.replay = path
	return mission


## Starts it, on a new seed each time unless the run names one.
func start(battle: TiGenBattle) -> Error:
	return battle.start_replay(replay) if replay else battle.start(run.merged({"seed": randi()}))
