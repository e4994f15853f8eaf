class_name Words
## Numbers and stats as the player reads them.

## The stats of a warden that are shown as numbers, by their labels.
const FIGURES := {"Damage": "damage", "Attacks a second": "fire_rate", "Range": "range"}


static func number(value: float) -> String:
	var decimals := 2 if absf(value) < 2.0 else 1 if absf(value) < 50.0 else 0
	return String.num(value, decimals).trim_suffix(".0")


## Gold in hand, rounded down so that it never promises what it cannot buy.
static func gold(value: float) -> String:
	return str(floori(value))


static func price(value: float) -> String:
	return str(ceili(value - 0.001))


static func count(amount: int, noun: String) -> String:
	return "%d %s%s" % [amount, noun, "" if amount == 1 else "s"]


static func clock(seconds: float) -> String:
	return "%d:%02d" % [floori(seconds / 60.0), floori(seconds) % 60]


## A reason that TiGen gave, as a sentence.
static func sentence(reason: String) -> String:
	return reason.left(1).to_upper() + reason.substr(1) + "."


## The name of an action's first key.
static func key(action: String) -> String:
	return InputMap.action_get_events(action)[0].as_text().get_slice(" ", 0)


## What a warden can do besides its plain numbers.
static func traits(stats: Dictionary) -> Array[String]:
	var found: Array[String] = []
	for effect: String in stats.effects:
		if stats.effects[effect]:
			found.append(_effect(effect, stats.effects[effect]))
	if stats.attack != "none" and stats.critical_chance > 0.0:
		var times := number(stats.critical_multiplier)
		found.append("%s critical ×%s" % [_percent(stats.critical_chance), times])
	if stats.attack != "none":
		found.append("hits flyers" if stats.hits_air else "cannot hit flyers")
	if stats.detects_stealth:
		found.append("sees stealth")
	return found


## How an upgrade's stats differ from those before it.
static func changes(before: Dictionary, after: Dictionary) -> String:
	var found: Array[String] = []
	for label: String in FIGURES:
		var gain: float = after[FIGURES[label]] - before[FIGURES[label]]
		if not is_zero_approx(gain):
			found.append("%s%s %s" % ["+" if gain > 0.0 else "", number(gain), label.to_lower()])
	var had := traits(before)
	for new_trait in traits(after):
		if new_trait not in had:
			found.append(new_trait)
	return ", ".join(found)


static func enemy(stats: Dictionary, hp: float) -> String:
	var figures := [stats.name, number(hp), number(stats.speed), stats.description]
	return ("%s: %s HP, speed %s\n%s" % figures).strip_edges()


## A level's edicts and its cap on wardens, a line each.
static func limits(rules: Dictionary) -> String:
	var lines: Array[String] = []
	for id: String in rules.edicts:
		var edict := TiGenRegistry.get_entry("edicts", id)
		lines.append("%s: %s" % [edict.name, edict.description])
	if rules.get("warden_cap") != null:
		lines.append("At most %s may stand." % count(rules.warden_cap, "warden"))
	return "\n".join(lines)


static func _effect(effect: String, values: Dictionary) -> String:
	var words := effect.replace("_", " ")
	match effect:
		"splash":
			words = "splash of %s" % number(values.radius)
		"chain":
			words = count(values.jumps, "jump")
		"pierce":
			words = "pierces %d" % values.count
		"slow":
			words = "slows by %s" % _percent(values.amount)
		"stun":
			words = "%s to stun" % _percent(values.chance)
		"damage_over_time":
			words = "%s damage a second for %s s" % [number(values.damage), number(values.duration)]
		"armour_break":
			words = "breaks %s armour" % number(values.amount)
		"aura":
			var bonuses := [_percent(values.damage), _percent(values.fire_rate)]
			words = "neighbours gain %s damage, %s attack speed" % bonuses
			words += ", %s range" % _percent(values.range) if values.range > 0.0 else ""
			words += " and see stealth" if values.detects_stealth else ""
	return words


static func _percent(share: float) -> String:
	return "%d%%" % roundi(share * 100.0)
