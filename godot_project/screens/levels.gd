extends Screen
## The campaign: a card for each stage, and the chosen one's tiers.

const CARD := preload("res://screens/level_card.tscn")

@onready var _panel: StagePanel = %StagePanel


func _ready() -> void:
	(%Header as Header).attach(self)
	_panel.attach(self)
	var stages := career.get_stages()
	var next: String = career.get_next().get("level", stages[-1].level)
	var group := ButtonGroup.new()
	for stage in stages:
		var card: LevelCard = CARD.instantiate()
		%Cards.add_child(card)
		card.button_group = group
		card.show_stage(stage)
		card.focus_entered.connect(_select.bind(card, stage))
		card.double_clicked.connect(_panel.play)
		card.entered.connect(_panel.focus_play)
		if stage.level == next:
			card.take_focus()


func _select(card: LevelCard, stage: Dictionary) -> void:
	card.button_pressed = true
	_panel.show_stage(stage)
