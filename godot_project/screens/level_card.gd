class_name LevelCard
extends Button
## A stage's picture and name, and a star for each tier that has been won.

signal double_clicked
## Enter was pressed on it.
signal entered

## More tiers than this are shown as a number.
const MOST_STARS := 8
const LOCKED := Color(0.38, 0.4, 0.46)
const UNWON := Color(0.0, 0.0, 0.0, 0.55)


func _gui_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if event.is_action_pressed("ui_accept"):
		accept_event()
		entered.emit()
	elif click and click.double_click and click.button_index == MOUSE_BUTTON_LEFT:
		double_clicked.emit()


func show_stage(stage: Dictionary) -> void:
	var is_locked: bool = stage.tiers[0].locked != ""
	var thumbnail: TiGenThumbnail = %Thumbnail
	thumbnail.show_level(stage.level)
	thumbnail.self_modulate = LOCKED if is_locked else Color.WHITE
	(%Lock as Control).visible = is_locked
	(%Name as Label).text = stage.name
	(%Name as Label).theme_type_variation = "Dim" if is_locked else ""
	if stage.tiers.size() > MOST_STARS:
		var won := Nodes.label("%d / %d" % [stage.best_tier, stage.tiers.size()], "Small")
		%Stars.add_child(Icon.of("star", 16).beside(won))
		return
	for tier: Dictionary in stage.tiers:
		var star := Icon.of("star", 16)
		star.modulate = Color.WHITE if tier.wins > 0 else UNWON
		%Stars.add_child(star)


## Takes the focus once the cards have been laid out, so that the list can scroll to it.
func take_focus() -> void:
	get_tree().process_frame.connect(grab_focus, CONNECT_ONE_SHOT | CONNECT_DEFERRED)
