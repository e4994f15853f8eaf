extends "res://support/test_case.gd"
## TiGenCareer and its file.

@warning_ignore_start("untyped_declaration")

const SAVE := "user://saves/career.json"
const CAMPAIGN := {
	"short":
	{
		"starting_wardens": ["sylvan"],
		"replay_share": 0.5,
		"stages":
		[
			{"level": "haven_meadow", "tiers": [{"tokens": 4, "unlocks": ["ember"]}]},
			{"level": "the_gauntlet"},
		],
	}
}
const TALENTS := {"first": {"name": "First", "cost": 3}, "second": {"requires": ["first"]}}


func test_wins_and_talents_are_there_again_when_the_file_is_opened():
	DirAccess.remove_absolute(write(SAVE, ""))
	var career = opened()
	check_says(career.get_stages()[1].tiers[0].locked, ["Haven Meadow"])
	check_says(career.record_win("the_gauntlet", 1).locked, ["Haven Meadow"])
	check_says(career.buy_talent("first"), ["3"])
	check(not FileAccess.file_exists(SAVE), "refusals write nothing")

	var changes = record(career.changed)
	var gains = career.record_win("haven_meadow", 1)
	check_equal(gains, {"tokens": 4, "wardens": ["ember"], "locked": ""})
	check_equal(career.get_stages()[0].tiers[0].tokens, 2)
	check_says(career.buy_talent("second"), ["First"])
	check_equal(career.buy_talent("first"), "")
	check_equal(changes.size(), 2)

	career = opened()
	check_equal([career.get_tokens(), career.get_kept_aside()], [1, ""])
	check_equal(career.get_next(), {"level": "the_gauntlet", "tier": 1})
	check(career.get_talents().first.owned, "the talent is owned")
	var battle = add(TiGenBattle.new())
	check_equal(battle.start({"player_profile": career.get_profile()}), OK)
	check_equal(battle.get_warden_types().keys(), ["sylvan", "ember"])
	career.reset_talents()
	check_equal(opened().get_tokens(), 4)


func test_a_damaged_or_newer_file_is_kept_aside_and_never_overwritten():
	var unusable := [
		'{"format": 1, "wins": {"haven_mea',
		"",
		"[1, 2]",
		'{"format": 2, "wins": {"haven_meadow": [1]}}',
		'{"format": 1, "wins": {"haven_meadow": [-1]}}',
		'{"format": 1, "talents": ["from_a_later_version"]}',
	]
	var kept := []
	for text in unusable:
		write(SAVE, text)
		var career = opened()
		kept.append(career.get_kept_aside())
		check_equal(career.get_tokens(), 0)
		career.record_win("haven_meadow", 1)
		check_equal(opened().get_tokens(), 4)
	check_equal(kept.map(FileAccess.get_file_as_string), unusable)
	check("" not in kept, "each was moved")
	_files.append_array(kept)


func test_a_change_that_cannot_be_written_is_announced():
	var career = opened(write("user://a_file", "") + "/career.json")
	var failures_seen = record(career.save_failed)
	career.record_win("haven_meadow", 1)
	check_says(failures_seen[0][0], ["cannot write"])
	check_equal(career.get_tokens(), 4)


func test_a_broken_registry_leaves_the_file_alone():
	write(SAVE, '{"talents": ["first"]}')
	write("res://registries/talent_registry.json", "{")
	check(TiGenCareer.open(SAVE) == null, "there is no career")
	check_equal(FileAccess.get_file_as_string(SAVE), '{"talents": ["first"]}')


func opened(path := SAVE) -> TiGenCareer:
	write("res://registries/campaign_registry.json", JSON.stringify(CAMPAIGN))
	write("res://registries/talent_registry.json", JSON.stringify(TALENTS))
	return TiGenCareer.open(path, "short")
