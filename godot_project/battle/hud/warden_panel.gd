class_name WardenPanel
extends VBoxContainer
## The held or selected warden's stats, and for a selected one its targeting, upgrades and razing.

const UPGRADE := preload("res://battle/hud/upgrade_button.tscn")

var _battle: TiGenBattle
var _cursor: Cursor
var _targetings := TiGenBattle.get_targetings()

@onready var _targeting: Button = %Targeting
@onready var _raze: Button = %Raze


func _process(_delta: float) -> void:
	var is_watching := _battle.is_watching()
	(%PlayingHint as Control).visible = not is_watching
	(%WatchingHint as Control).visible = is_watching
	var warden := _battle.get_warden(_cursor.selected)
	if warden.is_empty():
		return
	(%About as Label).text = (
		"%s, %d damage done" % [Words.count(warden.kills, "kill"), warden.damage]
	)
	_targeting.text = "Target: %s  (%s)" % [warden.targeting, Words.key("targeting")]
	_raze.text = "Raze for %s gold  (%s)" % [Words.gold(warden.refund), Words.key("raze")]
	_targeting.disabled = is_watching
	_raze.disabled = is_watching
	for button: UpgradeButton in %Upgrades.get_children():
		button.is_open = _battle.check(button.command).is_empty()


func attach(battle: TiGenBattle, cursor: Cursor) -> void:
	_battle = battle
	_cursor = cursor
	cursor.changed.connect(_refresh)
	battle.warden_upgraded.connect(_refresh.unbind(1))
	Nodes.bind_key(_targeting, "targeting")
	Nodes.bind_key(_raze, "raze")
	_targeting.pressed.connect(_next_targeting)
	_raze.pressed.connect(func() -> void: battle.raze(cursor.selected))


func _refresh() -> void:
	var warden := _battle.get_warden(_cursor.selected)
	var stats: Dictionary = warden.get("stats", _battle.get_warden_types().get(_cursor.held, {}))
	(%Hint as Control).visible = stats.is_empty()
	(%Details as Control).visible = not stats.is_empty()
	(%Orders as Control).visible = not warden.is_empty()
	if stats:
		var with_aura := stats.merged({"range": warden.get("range", stats.range)}, true)
		_show_stats(warden.get("type", _cursor.held), with_aura)
	if warden:
		_show_orders(warden)


func _show_stats(type: String, stats: Dictionary) -> void:
	(%Name as Label).text = Words.name_of(type, stats)
	(%About as Label).text = stats.description
	var labels: Array = ["Range"] if stats.attack == "none" else StatWords.FIGURES.keys()
	var figure := func(label: String) -> String:
		return Words.number(stats[StatWords.FIGURES[label]])
	(%Labels as Label).text = "\n".join(labels)
	(%Figures as Label).text = "\n".join(labels.map(figure))
	(%Traits as Label).text = Words.sentence(", ".join(StatWords.traits(stats)))


func _show_orders(warden: Dictionary) -> void:
	_targeting.visible = warden.stats.attack not in ["none", "pulse"]
	(%Choose as Control).visible = warden.upgrades.size() > 1
	Nodes.clear(%Upgrades)
	for upgrade: Dictionary in warden.upgrades:
		var button: UpgradeButton = UPGRADE.instantiate()
		%Upgrades.add_child(button)
		var look := _battle.get_art().get_warden(warden.type, upgrade.upgrade)
		button.show_upgrade(warden, upgrade, look.portrait)
		button.chosen.connect(_battle.command)


func _next_targeting() -> void:
	var index := _targetings.find(_battle.get_warden(_cursor.selected).targeting)
	_battle.set_targeting(_cursor.selected, _targetings[(index + 1) % _targetings.size()])
