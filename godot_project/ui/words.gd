class_name Words
## Numbers, names and reasons as the player reads them.

## The letters in a line of a tooltip.
const TOOLTIP_WIDTH := 60


static func number(value: float) -> String:
	var decimals := 2 if absf(value) < 2.0 else 1 if absf(value) < 50.0 else 0
	return String.num(value, decimals).trim_suffix(".0")


## Gold in hand, rounded down so that it never promises what it cannot buy.
static func gold(value: float) -> String:
	return str(floori(value))


static func percent(share: float) -> String:
	return "%d%%" % roundi(share * 100.0)


## A price, rounded up so that the gold shown always pays it.
static func price(value: float) -> String:
	return str(ceili(value - 0.001))


static func count(amount: int, noun: String) -> String:
	return "%d %s%s" % [amount, noun, "" if amount == 1 else "s"]


static func clock(seconds: float) -> String:
	return "%d:%02d" % [floori(seconds / 60.0), floori(seconds) % 60]


## A reason that TiGen gave, as a sentence.
static func sentence(reason: String) -> String:
	return reason.left(1).to_upper() + reason.substr(1) + "." if reason else ""


## The name of an action's first key.
static func key(action: String) -> String:
	return InputMap.action_get_events(action)[0].as_text().get_slice(" ", 0)


## A registry entry's name. One that has none goes by its id.
static func name_of(id: String, entry: Dictionary) -> String:
	return entry.name if entry.name else id.capitalize()


## A heading over a description, broken into lines, which Godot does not do for a tooltip.
static func tooltip(heading: String, description: String) -> String:
	var line := RegEx.create_from_string(r"(.{1,%d})(?:\s+|$)" % TOOLTIP_WIDTH)
	return (heading + "\n" + line.sub(description, "$1\n", true)).strip_edges()
