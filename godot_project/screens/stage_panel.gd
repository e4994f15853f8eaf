class_name StagePanel
extends PanelContainer
## A stage's tiers, and what the chosen one holds and pays.

var _screen: Screen
var _stage: Dictionary
var _tier: Dictionary

## It is started but never run, to learn what the tier comes to with the player's talents.
@onready var _preview: TiGenBattle = $Preview
@onready var _play: Button = %Play


func attach(screen: Screen) -> void:
	_screen = screen
	_play.pressed.connect(play)


func show_stage(stage: Dictionary) -> void:
	_stage = stage
	(%Name as Label).text = stage.name
	(%Description as Label).text = stage.description
	Nodes.clear(%Tiers)
	var group := ButtonGroup.new()
	for tier: Dictionary in stage.tiers:
		var button := Nodes.choice(str(tier.tier), group, Vector2(54, 34))
		if tier.wins > 0 or tier.locked:
			button.icon = TiGenArt.get_icon("star" if tier.wins > 0 else "lock")
		button.pressed.connect(_show_tier.bind(tier))
		%Tiers.add_child(button)
	var first_unwon := mini(stage.best_tier, stage.tiers.size() - 1)
	(%Tiers.get_child(first_unwon) as Button).button_pressed = true
	_show_tier(stage.tiers[first_unwon])


func play() -> void:
	if not _play.disabled:
		_screen.play(_mission())


func focus_play() -> void:
	_play.grab_focus()


func _mission() -> Mission:
	return Mission.of_stage(_screen.career, _stage.level, _tier.tier, _screen.scene_file_path)


func _show_tier(tier: Dictionary) -> void:
	_tier = tier
	var error := _mission().start(_preview)
	_play.disabled = tier.locked != "" or error != OK
	(%Locked as Label).text = Words.sentence(tier.locked)
	(%Locked as Label).visible = tier.locked != ""
	(%Facts as Control).visible = error == OK
	if error != OK:
		return
	(%Waves as Counter).text = Words.count(_preview.get_wave_count(), "wave")
	(%Lives as Counter).text = str(_preview.get_lives())
	(%Gold as Counter).text = Words.gold(_preview.get_gold())
	(%Edicts as Label).text = StatWords.limits(_preview.get_rules())
	(%Edicts as Label).visible = (%Edicts as Label).text != ""
	(%Reward as Rewards).show_gains(tier.tokens, tier.unlocks if tier.wins == 0 else [])
	Nodes.clear(%Enemies)
	var enemies := _preview.get_enemy_types()
	for type: String in enemies:
		var portrait := Icon.showing(_preview.get_art().get_enemy(type).portrait, 44)
		portrait.tooltip_text = StatWords.enemy(type, enemies[type], enemies[type].hp)
		%Enemies.add_child(portrait)
