class_name UpgradeButton
extends MarginContainer
## One upgrade: its picture, its price and what it changes. It is as tall as its text needs.

signal chosen(command: Dictionary)

## What buys it.
var command: Dictionary
## Whether it can be bought now. It can be pressed all the same, to hear why not.
var is_open: bool:
	set(value):
		is_open = value
		($Button as Button).theme_type_variation = "Primary" if value else "Card"
		($Content as Control).modulate.a = 1.0 if value else 0.65


func show_upgrade(warden: Dictionary, upgrade: Dictionary, portrait: Texture2D) -> void:
	command = {"action": "upgrade", "warden": warden.id, "upgrade": upgrade.upgrade}
	var button: Button = $Button
	button.pressed.connect(chosen.emit.bind(command))
	var key := Nodes.bind_key(button, "upgrade_%d" % (get_index() + 1))
	(%Portrait as Icon).texture = portrait
	# An upgrade with no name of its own has that of the warden.
	var is_named: bool = upgrade.name != warden.stats.name
	var title: String = upgrade.name if is_named else upgrade.upgrade.capitalize()
	(%Name as Label).text = title + ("  (%s)" % key if key else "")
	(%Price as Counter).text = Words.price(upgrade.cost)
	(%Changes as Label).text = StatWords.changes(warden.stats, upgrade)
