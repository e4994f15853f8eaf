class_name TalentButton
extends Button
## One talent: owned, ready to be bought, or out of reach.

const OUT_OF_REACH := Color(1.0, 1.0, 1.0, 0.5)


func show_talent(id: String, talent: Dictionary, picture: Texture2D) -> void:
	(%Picture as Icon).texture = picture
	(%Name as Label).text = Words.name_of(id, talent)
	(%Cost as Counter).text = str(talent.cost)


func show_state(talent: Dictionary) -> void:
	var is_closed: bool = talent.locked != "" and not talent.owned
	theme_type_variation = "Owned" if talent.owned else "Card" if is_closed else "Primary"
	(%Cost as Control).visible = not talent.owned
	($Content as Control).modulate = OUT_OF_REACH if is_closed else Color.WHITE
