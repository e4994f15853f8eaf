@tool
extends HBoxContainer
## A battle's result: the verdict in words, and what each warden did.

const COLUMNS: Array[String] = ["#", "Warden", "Level", "Kills", "Damage"]

var summary := RichTextLabel.new()

var _wardens := Tree.new()


func _init() -> void:
	size_flags_horizontal = SIZE_EXPAND_FILL
	summary.size_flags_horizontal = SIZE_EXPAND_FILL
	summary.size_flags_stretch_ratio = 1.2
	summary.selection_enabled = true
	summary.add_theme_stylebox_override("normal", StyleBoxEmpty.new())
	add_child(summary)
	_wardens.size_flags_horizontal = SIZE_EXPAND_FILL
	_wardens.hide_root = true
	_wardens.hide_folding = true
	_wardens.columns = COLUMNS.size()
	_wardens.column_titles_visible = true
	for column in COLUMNS.size():
		_wardens.set_column_title(column, COLUMNS[column])
		_wardens.set_column_title_alignment(column, HORIZONTAL_ALIGNMENT_LEFT)
		_wardens.set_column_expand(column, column > 0)
	_wardens.set_column_custom_minimum_width(0, roundi(44 * EditorInterface.get_editor_scale()))
	add_child(_wardens)


func show_message(message: String) -> void:
	summary.clear()
	summary.add_text(message)
	_wardens.hide()


func show_survey(survey: Dictionary, warnings: PackedStringArray) -> void:
	var result: Dictionary = survey.result
	var economy: Dictionary = result.economy
	var seconds := roundi(result.duration_seconds)
	summary.clear()
	summary.push_font_size(roundi(20 * EditorInterface.get_editor_scale()))
	var verdict := "Victory, with %d lives left" % result.lives_remaining
	if result.victory:
		_add_line(verdict, "success_color")
	else:
		_add_line("Defeat" if result.lives_remaining == 0 else "No end in sight", "error_color")
	summary.pop()
	for warning in warnings:
		_add_line(warning, "warning_color")
	if survey.has("margin"):
		_add_line(_describe_margin(survey.margin))
	var enemies := [result.enemies_killed, result.enemies_spawned, result.enemies_leaked]
	var length := " in %d:%02d." % [floori(seconds / 60.0), seconds % 60]
	_add_line("%d of %d enemies killed and %d leaked" % enemies + length)
	_add_line(
		(
			"Gold: %d at the start, %d earned, %d spent."
			% [economy.starting, economy.earned, economy.spent]
		)
	)
	_list_wardens(result.wardens)


func _describe_margin(margin: float) -> String:
	if margin >= 1.0:
		return "The bot would still win with enemies %.2f times as tough." % margin
	if margin > 0.0:
		return "The bot would need enemies cut to %d%% of their HP to win." % (margin * 100)
	return "The bot loses however weak the enemies are."


func _add_line(line: String, color := "font_color") -> void:
	summary.push_color(get_theme_color(color, "Editor"))
	summary.add_text(line)
	summary.pop()
	summary.newline()


func _list_wardens(wardens: Array) -> void:
	_wardens.clear()
	_wardens.show()
	var root := _wardens.create_item()
	for index in wardens.size():
		var warden: Dictionary = wardens[index]
		var cells := [index + 1, warden.type, warden.level, warden.kills, roundi(warden.damage)]
		var row := _wardens.create_item(root)
		for column in cells.size():
			row.set_text(column, str(cells[column]))
