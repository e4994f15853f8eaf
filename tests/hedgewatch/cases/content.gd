extends "res://player.gd"
## The game as a template: with other people's registries and maps.

@warning_ignore_start("untyped_declaration")

const LONG := "The Most Honourable Guild of Exceedingly Long-Winded Arbalesters and Their Friends"
const ALL_OFF := {"wardens": false, "enemies": false, "talents": false, "levels": false}

## The text of each registry file that a test has replaced.
var _replaced := {}


func clean_up() -> void:
	await super()
	for path in _replaced:
		FileAccess.open(path, FileAccess.WRITE).store_string(_replaced[path])


func test_with_no_built_in_content_the_title_plays_the_first_level_and_offers_no_talents():
	own_game({"bolt": {}})
	await open_game()
	var backdrop: TiGenBattle = game.screen.get_node("Battle")
	check_equal(backdrop.get_level_name(), "Lane")
	check(not game.screen.get_node("%Talents").visible, "the title has no Talents")
	click_button("Play")
	await arrive(Screen.LEVELS)
	check("token" not in shown_text(), "no tokens are shown")


func test_entries_with_no_name_or_description_go_by_their_ids_and_stats():
	own_game({"bolt_thrower": {"cost": 5, "upgrades": {"iron_tips": {}}}})
	var modifier := {"add": {"lives": 2}, "multiply": {"warden_range": 1.5}}
	register("talent_registry", {"far_sight": {"modifiers": [modifier]}})
	await open_game()
	click_button("Talents")
	await arrive(Screen.TALENTS)
	check_says(shown_text(), ["Far Sight", "Lives +2, warden range ×1.5."])
	press(KEY_ESCAPE)
	await arrive(Screen.TITLE)
	await enter_the_first_level()
	press(KEY_1)
	click_field(Vector2(340, 60))
	await frames()
	check_says(shown_text(), ["Bolt Thrower", "Iron Tips"])


func test_many_wardens_with_long_names_leave_the_orders_in_reach():
	var wardens := {}
	for index in 30:
		wardens["w%d" % index] = {"name": LONG, "description": LONG, "cost": 5}
	own_game(wardens, wardens.keys().slice(0, 2))
	await open_game()
	click_button("Play")
	await arrive(Screen.LEVELS)
	check(game.screen.get_node("%StagePanel").size.x < 400, "the stage's panel keeps its width")
	click_button("Play")
	await arrive(Screen.BATTLE)
	press(KEY_1)
	click_field(Vector2(340, 60))
	await frames()
	click_button("Raze")
	check_equal(game.screen.battle.get_result().placements[-1].action, "raze")


func test_talents_whose_branches_rejoin_get_a_place_each_below_all_that_they_require():
	var talents := {}
	for index in 80:
		var requires := ["t%d" % (index - 1), "t%d" % (index - 2)] if index in range(2, 60) else []
		talents["t%d" % index] = {"requires": requires}
	var layout := TalentLayout.new(talents)
	check_equal(layout.cells.size(), 80)
	check(layout.get_size().x <= TalentLayout.MOST_COLUMNS, "it is no wider than the window")
	for id in talents:
		var is_on_it = func(cell): return cell.distance_to(layout.cells[id]) < 1.0
		check_equal(layout.cells.values().filter(is_on_it).size(), 1, id)
		for before in talents[id].requires:
			check(layout.cells[before].y < layout.cells[id].y, id + " is below " + before)


func test_a_random_level_that_nobody_could_win_is_given_up():
	own_game({"bolt": {"cost": 100_000}})
	await open_game()
	click_button("Random")
	await arrive(Screen.RANDOM)
	click_button("Make a level")
	await until(func(): return "found no level" in shown_text())


func test_a_map_made_by_hand_is_traced_with_road_on_its_route_and_water_on_its_closed_ground():
	var pond := [[-200, -100], [-100, -100], [-100, 0], [-200, 0]]
	var field := {"routes": [[[-300, -200], [100, -200], [300, 100]]], "no_build": [pond]}
	await open_game()
	game.screen.play(Mission.of_run({"level": {"battlefield": field}}, Screen.TITLE))
	await arrive(Screen.BATTLE)
	var level: TiGenLevel = game.find_children("*", "TiGenLevel", true, false)[0]
	var cell_at = func(at):
		return level.get_node("Path").local_to_map(level.transform.affine_inverse() * at)
	for at in [Vector2(-300, -200), Vector2(0, -200), Vector2(200, -50), Vector2(300, 100)]:
		check(cell_at.call(at) in level.get_path_cells(), "road at %s" % at)
	check(cell_at.call(Vector2(-150, -50)) in level.get_river_cells(), "water in the pond")
	for at in [Vector2(-390, -290), Vector2(0, -150), Vector2(-80, -50)]:
		check(not level.is_blocked(cell_at.call(at)), "open ground at %s" % at)


func test_a_map_made_by_hand_is_shown_as_the_scene_with_its_name():
	write("res://maps/lane.tscn", '[gd_scene format=3]\n[node name="Painting" type="Node2D"]')
	await open_game()
	await enter_the_first_level()
	check_equal(game.find_children("Painting", "", true, false).size(), 1)
	check_equal(game.find_children("*", "TiGenLevel", true, false), [])


## Leaves the game only these wardens, the tests' enemy, and a campaign of the tests' level.
func own_game(wardens: Dictionary, unlocks := []) -> void:
	var stage := {"level": "lane", "tiers": [{"unlocks": unlocks}]}
	register("project", {"builtin": ALL_OFF})
	register("warden_registry", wardens)
	register("loadout_registry", {})
	register("campaign_registry", {"own": {"starting_wardens": wardens.keys(), "stages": [stage]}})


func register(file: String, entries: Dictionary) -> void:
	var path := "res://registries/%s.json" % file
	if FileAccess.file_exists(path):
		_replaced[path] = FileAccess.get_file_as_string(path)
	write(path, JSON.stringify(entries))
