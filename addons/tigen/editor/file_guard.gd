@tool
extends ConfirmationDialog
## Asks before replacing a file that TiGen did not write, or that has changed since it did.

signal answered(agreed: bool)

const SECTION := "tigen_written_files"


func _init() -> void:
	title = "Replace Files?"
	ok_button_text = "Replace"
	confirmed.connect(answered.emit.bind(true))
	canceled.connect(answered.emit.bind(false))


func may_write(paths: PackedStringArray) -> bool:
	var at_risk := PackedStringArray(Array(paths).filter(_is_users))
	if at_risk.is_empty():
		return true
	# An earlier question that is still open is not the one that the user will be answering.
	answered.emit(false)
	dialog_text = "TiGen did not write these, or they have changed since:\n\n" + "\n".join(at_risk)
	popup_centered()
	return await answered


## Notes what TiGen has just written.
func remember(paths: PackedStringArray) -> void:
	var settings := EditorInterface.get_editor_settings()
	for path in paths:
		settings.set_project_metadata(SECTION, path.md5_text(), FileAccess.get_md5(path))


func _is_users(path: String) -> bool:
	var settings := EditorInterface.get_editor_settings()
	var written: String = settings.get_project_metadata(SECTION, path.md5_text(), "")
	return FileAccess.file_exists(path) and FileAccess.get_md5(path) != written
