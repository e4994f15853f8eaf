class_name Results
extends Dialog
## How a battle ended, what each warden did, and what the win brought.

signal replay_asked(path: String)

const HEADINGS := {"victory": "Victory", "defeat": "Defeat", "time_limit": "Out of time"}
const DEFEAT := Color("ff7a6b")
const BEST_SHOWN := 4


## The gains and the replay's path may be empty.
func fill(battle: TiGenBattle, gains: Dictionary, replay: String) -> void:
	var result := battle.get_result()
	(%Heading as Label).text = HEADINGS[result.outcome]
	if not result.victory:
		(%Heading as Label).add_theme_color_override("font_color", DEFEAT)
	(%Level as Label).text = "%s, in %s" % [result.level, Words.clock(result.duration_seconds)]
	var figures := [
		"%d of %d" % [battle.get_wave(), battle.get_wave_count()],
		str(result.lives_remaining),
		"%d of %d" % [result.enemies_killed, result.enemies_spawned],
		Words.gold(result.economy.earned),
		str(result.wardens.size()),
	]
	(%Figures as Label).text = "\n".join(figures)
	_show_best(result.wardens, battle)
	(%Rewards as Rewards).show_gains(gains.get("tokens", 0), gains.get("wardens", []))

	var watch: Button = %Watch
	watch.visible = replay != ""
	watch.pressed.connect(replay_asked.emit.bind(replay))
	(%Saved as Control).visible = replay != ""
	(%Restart as Button).text = "Again" if result.victory or battle.is_watching() else "Try again"
	(%Leave as Button).text = "Continue" if result.victory else "Leave"
	first = %Leave if result.victory or battle.is_watching() else %Restart
	first.theme_type_variation = "Primary"


func _show_best(wardens: Array, battle: TiGenBattle) -> void:
	wardens.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return a.damage > b.damage)
	(%BestWardens as Control).visible = not wardens.is_empty()
	for warden: Dictionary in wardens.slice(0, BEST_SHOWN):
		var look := battle.get_art().get_warden(
			warden.type, warden.upgrade if warden.upgrade else ""
		)
		var title := Words.name_of(warden.type, battle.get_warden_types()[warden.type])
		var work := [title, Words.count(warden.kills, "kill"), warden.damage]
		%Best.add_child(Icon.showing(look.portrait, 40))
		%Best.add_child(Nodes.label("%s\n%s, %d damage" % work, "Small"))
