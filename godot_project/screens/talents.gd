extends Screen
## Spending tokens on talents. They can all be taken back, at no cost.

## The talent that the footer describes.
var _described := ""

@onready var _tree: TalentTree = %Tree


func _ready() -> void:
	(%Header as Header).attach(self)
	_tree.pointed.connect(_describe)
	_tree.chosen.connect(_buy)
	(%Reset as Button).pressed.connect(career.reset_talents)
	career.changed.connect(_refresh)
	_tree.grow(career.get_talents())
	_refresh()


func _refresh() -> void:
	_tree.show_states(career.get_talents())
	(%Reset as Button).disabled = career.get_profile().talents.is_empty()
	if _described:
		_describe(_described)


func _describe(id: String) -> void:
	_described = id
	var talent: Dictionary = career.get_talents()[id]
	var state := "Learn it for %s." % Words.count(talent.cost, "token")
	if talent.locked:
		state = "Learnt." if talent.owned else Words.sentence(talent.locked)
	(%Name as Label).text = Words.name_of(id, talent)
	(%Description as Label).text = StatWords.bonus(talent)
	(%State as Label).text = state


func _buy(id: String) -> void:
	var refusal := career.buy_talent(id)
	if refusal:
		tell(Words.sentence(refusal))
