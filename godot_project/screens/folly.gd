extends Screen
## Folly: one map, whose tiers are climbed for as long as the player lasts.

@onready var _panel: StagePanel = %StagePanel


func _ready() -> void:
	(%Header as Header).attach(self)
	var folly := career.get_folly()
	(%Thumbnail as TiGenThumbnail).show_level(folly.level)
	(%Best as Label).text = "%d of %d tiers climbed" % [folly.best_tier, folly.tiers.size()]
	_panel.attach(self)
	_panel.show_stage(folly)
	_panel.focus_play()
