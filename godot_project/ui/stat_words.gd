class_name StatWords
## What wardens, enemies, talents and edicts do, as the player reads it.

## The stats of a warden that are shown as numbers, by their labels.
const FIGURES := {"Damage": "damage", "Attacks a second": "fire_rate", "Range": "range"}


## What a warden can do besides its plain numbers.
static func traits(stats: Dictionary) -> Array[String]:
	var found: Array[String] = []
	for effect: String in stats.effects:
		if stats.effects[effect]:
			found.append(_effect(effect, stats.effects[effect]))
	if stats.attack != "none" and stats.critical_chance > 0.0:
		var times := Words.number(stats.critical_multiplier)
		found.append("%s critical ×%s" % [Words.percent(stats.critical_chance), times])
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
			found.append("%s %s" % [_signed(gain), label.to_lower()])
	var had := traits(before)
	for new_trait in traits(after):
		if new_trait not in had:
			found.append(new_trait)
	return ", ".join(found)


## An enemy's tooltip.
static func enemy(type: String, stats: Dictionary, hp: float) -> String:
	var figures := [Words.name_of(type, stats), Words.number(hp), Words.number(stats.speed)]
	return Words.tooltip("%s: %s HP, speed %s" % figures, stats.description)


## A talent's or an edict's description, or for one that has none the stats that it changes.
static func bonus(entry: Dictionary) -> String:
	if entry.description:
		return entry.description
	var found: Array[String] = []
	for modifier: Dictionary in entry.modifiers:
		for stat: String in modifier.add:
			found.append("%s %s" % [stat, _signed(modifier.add[stat])])
		for stat: String in modifier.multiply:
			found.append("%s ×%s" % [stat, Words.number(modifier.multiply[stat])])
	return Words.sentence(", ".join(found).replace("_", " "))


## A level's edicts and its cap on wardens, a line each.
static func limits(rules: Dictionary) -> String:
	var lines: Array[String] = []
	for id: String in rules.edicts:
		var edict := TiGenRegistry.get_entry("edicts", id)
		lines.append("%s: %s" % [Words.name_of(id, edict), bonus(edict)])
	if rules.get("warden_cap") != null:
		lines.append("At most %s may stand." % Words.count(rules.warden_cap, "warden"))
	return "\n".join(lines)


static func _effect(effect: String, values: Dictionary) -> String:
	var words := effect.replace("_", " ")
	match effect:
		"splash":
			words = "splash of %s" % Words.number(values.radius)
		"chain":
			words = Words.count(values.jumps, "jump")
		"pierce":
			words = "pierces %d" % values.count
		"slow":
			words = "slows by %s" % Words.percent(values.amount)
		"stun":
			words = "%s to stun" % Words.percent(values.chance)
		"damage_over_time":
			words = (
				"%s damage a second for %s s"
				% [Words.number(values.damage), Words.number(values.duration)]
			)
		"armour_break":
			words = "breaks %s armour" % Words.number(values.amount)
		"aura":
			var bonuses := [Words.percent(values.damage), Words.percent(values.fire_rate)]
			words = "neighbours gain %s damage, %s attack speed" % bonuses
			words += ", %s range" % Words.percent(values.range) if values.range > 0.0 else ""
			words += " and see stealth" if values.detects_stealth else ""
	return words


static func _signed(value: float) -> String:
	return ("+" if value > 0.0 else "") + Words.number(value)
