class_name Shop
extends GridContainer
## A card for each warden that can be built.

const CARD := preload("res://battle/hud/shop_card.tscn")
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
		add_child(card)
		_cards[type] = card
		(card.get_node("%Portrait") as Icon).texture = _battle.get_art().get_warden(type).portrait
		(card.get_node("%Key") as Label).text = Nodes.bind_key(card, "warden_%d" % _cards.size())
		card.tooltip_text = "%s\n%s" % [types[type].name, types[type].description]
		card.pressed.connect(_cursor.hold.bind(type))
