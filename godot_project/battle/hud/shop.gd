class_name Shop
extends ScrollContainer
## A card for each warden that can be built. It scrolls, so that the panel below it stays in view.

const CARD := preload("res://battle/hud/shop_card.tscn")
## Three rows, and enough of a fourth to show that there are more.
const TALLEST := 262.0
const TOO_DEAR := Color(1.0, 1.0, 1.0, 0.45)

var _battle: TiGenBattle
var _cursor: Cursor
var _cards: Dictionary[String, Button] = {}


func _process(_delta: float) -> void:
	for type in _cards:
		var price := _battle.get_price(type)
		var content: Control = _cards[type].get_node("Content")
		content.modulate = TOO_DEAR if price > _battle.get_gold() else Color.WHITE
		(_cards[type].get_node("%Price") as Counter).text = Words.price(price)
		_cards[type].set_pressed_no_signal(type == _cursor.held)
		_cards[type].disabled = _battle.is_watching()


func attach(battle: TiGenBattle, cursor: Cursor) -> void:
	_battle = battle
	_cursor = cursor
	battle.reset.connect(_stock, CONNECT_ONE_SHOT)


func _stock() -> void:
	var types := _battle.get_warden_types()
	for type: String in types:
		var card: Button = CARD.instantiate()
		$Cards.add_child(card)
		_cards[type] = card
		(card.get_node("%Portrait") as Icon).texture = _battle.get_art().get_warden(type).portrait
		(card.get_node("%Key") as Label).text = Nodes.bind_key(card, "warden_%d" % _cards.size())
		card.tooltip_text = Words.tooltip(Words.name_of(type, types[type]), types[type].description)
		card.pressed.connect(_cursor.hold.bind(type))
	custom_minimum_size.y = minf(($Cards as Control).get_combined_minimum_size().y, TALLEST)
