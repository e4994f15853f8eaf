extends "res://player.gd"
## The ways from screen to screen, and what is saved on them.

@warning_ignore_start("untyped_declaration")


func test_the_keyboard_alone_wins_a_level_and_buys_a_talent_that_is_saved():
	await open_game()
	press(KEY_ENTER)
	await arrive(Screen.LEVELS)
	press(KEY_ENTER)
	press(KEY_ENTER)
	await arrive(Screen.BATTLE)
	press(KEY_1)
	press(KEY_ENTER)
	await frames()
	press(KEY_U)
	press(KEY_1)
	hold(KEY_RIGHT, true)
	await frames(10)
	hold(KEY_RIGHT, false)
	press(KEY_ENTER)
	await hurry_to_the_results()
	check_says(shown_text(), ["Victory", "10 of 10", "2 tokens", "Sylvan"])

	press(KEY_ENTER)
	await arrive(Screen.LEVELS)
	press(KEY_ESCAPE)
	await arrive(Screen.TITLE)
	press(KEY_DOWN)
	press(KEY_ENTER)
	await arrive(Screen.TALENTS)
	press(KEY_ENTER)
	var saved := TiGenCareer.open(SAVE)
	check_equal([saved.get_stages()[0].best_tier, saved.get_profile().talents.size()], [1, 1])


func test_a_defeat_earns_nothing_and_its_replay_can_be_watched():
	await open_game()
	await enter_the_first_level()
	var played = await hurry_to_the_results()
	check_says(shown_text(), ["Defeat", "0 of "])
	click_button("Watch the replay")
	await frames(3)
	check_says(shown_text(), ["Lane: a replay"])
	check_equal(await hurry_to_the_results(), played)
	check_equal(ReplayShelf.list().size(), 1)
	check(not FileAccess.file_exists(SAVE), "no progress was saved")


func test_a_bots_win_is_not_the_players_even_when_it_is_taken_over():
	await open_game()
	click_button("Watch")
	await arrive(Screen.WATCH)
	click_button("Watch the bot")
	await arrive(Screen.BATTLE)
	await until(func(): return not game.screen.battle.is_thinking())
	for _skip in 4:
		press(KEY_PERIOD)
	await frames()
	click_button("Take over")
	check(not game.screen.battle.is_watching(), "the player has it")
	check((await hurry_to_the_results()).victory, "it is won")
	check(not FileAccess.file_exists(SAVE), "no progress was saved")


func test_the_menu_stops_the_clock_and_the_battles_keys():
	await open_game()
	await enter_the_first_level()
	var battle: TiGenBattle = game.screen.battle
	press(KEY_SPACE)
	await frames()
	press(KEY_ESCAPE)
	var before = [battle.get_time(), battle.get_countdown()]
	press(KEY_N)
	await frames(5)
	check_equal([battle.get_time(), battle.get_countdown()], before)
	click_button("Save a replay")
	check_says(ReplayShelf.list()[0], ["Lane, unfinished"])
	press(KEY_ESCAPE)
	await frames(5)
	check(battle.get_time() > before[0], "it goes on")


func test_a_damaged_save_is_kept_and_the_player_is_told():
	write(SAVE, '{"wins": {"la')
	await open_game()
	check_says(shown_text(), ["could not be read", "test_career.json.kept-1"])
	_files.append(SAVE + ".kept-1")
	check_equal(FileAccess.get_file_as_string(SAVE + ".kept-1"), '{"wins": {"la')


func test_a_win_that_cannot_be_saved_is_reported_and_still_counts():
	await open_game()
	# No file can be renamed over a folder, whoever runs the test.
	DirAccess.make_dir_absolute(SAVE)
	await enter_the_first_level()
	game.screen.battle.let_bot_play("kill_zone")
	await hurry_to_the_results()
	check_says(shown_text(), ["Victory", "could not be saved"])
	press(KEY_ESCAPE)
	await arrive(Screen.LEVELS)
	check_says(shown_text(), ["2 tokens"])


func test_closing_the_window_keeps_the_battle_so_far():
	await open_game()
	await enter_the_first_level()
	game.propagate_notification(NOTIFICATION_WM_CLOSE_REQUEST)
	check(ReplayShelf.list().is_empty(), "one that has not begun is not kept")
	game.screen.battle.advance(25.0)
	press(KEY_ESCAPE)
	game.propagate_notification(NOTIFICATION_WM_CLOSE_REQUEST)
	game.watch(ReplayShelf.list()[0])
	await frames()
	check_equal(game.screen.battle.get_length(), 25.0)


func test_of_two_ways_out_in_one_frame_the_first_is_taken_and_no_screen_is_left_behind():
	await open_game()
	var orphans := Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT)
	click_button("Watch")
	click_button("Folly")
	await arrive(Screen.WATCH)
	press(KEY_ESCAPE)
	game.free()
	check_equal(Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT), orphans)


func test_a_right_drag_keeps_the_held_warden_and_a_right_click_lets_go():
	await open_game()
	await enter_the_first_level()
	var cursor: Cursor = game.screen.get_node("%Cursor")
	press(KEY_1)
	drag_right(Vector2(40, 0))
	check_equal(cursor.held, "bolt")
	drag_right(Vector2(1, 0))
	check_equal(cursor.held, "")


func test_a_file_that_is_no_replay_leads_back_with_the_reason():
	await open_game()
	get_window().files_dropped.emit([write("user://notes.json", "{}")])
	await arrive(Screen.WATCH)
	check_says(shown_text(), ["notes.json", "is not a replay"])


func test_folly_is_locked_until_its_gate_is_won():
	await open_game()
	click_button("Folly")
	await arrive(Screen.FOLLY)
	check_says(shown_text(), ["0 of ", " first."])
	click_button("Play")
	await frames(3)
	check_equal(game.screen.scene_file_path, Screen.FOLLY)


func test_a_random_level_is_one_that_the_bot_wins_with_the_players_wardens():
	await open_game()
	click_button("Random")
	await arrive(Screen.RANDOM)
	click_button("Make a level")
	await frames(1)
	click_button("Stop")
	await frames()
	check(not game.screen.get_node("Designer").is_busy(), "it has stopped")
	click_button("Make a level")
	await arrive(Screen.BATTLE)
	var battle: TiGenBattle = game.screen.battle
	check_equal(battle.get_warden_types().keys(), ["bolt"])
	check("battlefield" not in battle.get_level(), "it has tiles")
	battle.let_bot_play("kill_zone")
	battle.advance(1e6)
	check(battle.get_result().victory, "the bot wins this very battle")


func test_the_headless_main_scene_prints_the_commands_result():
	var output := []
	var project := ProjectSettings.globalize_path("res://")
	check_equal(OS.execute(OS.get_executable_path(), ["--headless", "--path", project], output), 0)
	var run := ["simulate", "lane", "--loadout", "bolts", "--registries", project + "registries"]
	check_says(output[0], ["Lane: victory", command(run).state_hash])
