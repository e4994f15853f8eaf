@tool
extends OptionButton
## A choice among the ids of a registry, as they are whenever it is opened.

var _kind: String
var _none: String


## `none` is the text of a first item that stands for no id.
func _init(kind: String, none := "") -> void:
	_kind = kind
	_none = none
	fit_to_longest_item = false
	clip_text = true
	custom_minimum_size.x = 120 * EditorInterface.get_editor_scale()
	add_item(SimRunner.list_ids(kind)[0] if none.is_empty() else none)
	get_popup().about_to_popup.connect(func() -> void: choose(text))


## The id that is chosen, or null.
func id() -> Variant:
	return null if text == _none else text


func choose(wanted: String) -> void:
	clear()
	if not _none.is_empty():
		add_item(_none)
	for known in SimRunner.list_ids(_kind):
		add_item(known)
		if known == wanted:
			select(item_count - 1)
