//! The analysis of one level.

use tigen_balance::Progress;
use tigen_balance::analysis::*;
use tigen_balance::report::{Tone, level};
use tigen_data::Point;
use tigen_data::battle::Command;
use tigen_sim::Game;

use super::*;

fn options() -> Options {
    Options { seeds: 6, ..Options::default() }
}

fn analysis_in(registry: &Registry, level: Value) -> Analysis {
    analyze(&setup(registry, json!({"level": level})), &options(), &Progress::default())
        .expect("an analysis")
}

fn page_of(setup: &Setup, progress: &Progress) -> String {
    level::page(&analyze(setup, &options(), progress).expect("an analysis"), setup)
}

fn analysis(level: Value) -> Analysis {
    analysis_in(&project(json!({})), level)
}

#[test]
fn it_takes_three_archers_of_30_damage_to_stop_70_hp() {
    let found = analysis(road(80));
    assert_eq!(
        (found.head_count.fewest_to_win, found.head_count.fewest_without_leaks),
        (Some(3), Some(3))
    );
    assert_near(found.played.margin, 120.0 / 70.0, 0.01);
    let answers = level::answers(&found).map(|answer| answer.short);
    assert_eq!(answers[..3], ["No.", "3 wardens.", "At once."]);
}

#[test]
fn the_fewest_wardens_are_exact_between_the_caps_that_are_tried_first() {
    let mut level = road(400);
    let slots: Vec<_> = (1..=20).map(|slot| [400 * slot, 0]).collect();
    level["battlefield"] = json!({"routes": [[[0, 0], [8400, 0]]], "build_slots": slots});
    level["waves"][0]["hp_multiplier"] = json!(6);
    assert_eq!(analysis(level).head_count.fewest_to_win, Some(6 * 70 / 30));
}

#[test]
fn a_talent_that_raises_the_cap_does_not_lower_the_count() {
    let registry = project(
        json!({"talent_registry.json": {"room": {"modifiers": [{"add": {"warden_cap": 2}}]}}}),
    );
    let run = setup(&registry, json!({"level": road(80), "player_profile": {"talents": ["room"]}}));
    let found = analyze(&run, &options(), &Progress::default()).unwrap();
    assert_eq!(found.head_count.fewest_to_win, Some(3));
}

#[test]
fn four_rewards_of_5_pay_for_the_second_archer() {
    let mut level = road(20);
    level["rules"]["wave_start"] = json!("cleared");
    level["waves"] = vec![json!({"hp_multiplier": 0.1, "groups": [{"enemy": "walker"}]}); 6].into();
    let found = analysis(level);
    let second = found.typical.builds[1].affordable;
    assert_eq!((second.wave, second.earned), (4, 20.0));
    let end = found.typical.timeline.last().unwrap();
    assert_eq!((end.total_gold, end.gold, end.wardens), (50.0, 10.0, 2));
    assert_eq!(found.traffic.kills().map(|(_, kills)| kills).sum::<u64>(), 6 * options().seeds);
}

#[test]
fn the_margin_follows_damage_and_ignores_rewards_that_come_too_late() {
    let found = analysis(road(80));
    let of = |name: &str| found.sensitivity.iter().find(|it| it.stat.name() == name).unwrap();
    assert_near(1.0 + of("warden_damage").lowered.unwrap(), 0.8, 0.03);
    assert_near(1.0 + of("warden_damage").raised.unwrap(), 1.2, 0.03);
    assert_near(1.0 + of("starting_gold").lowered.unwrap(), 0.75, 0.03);
    assert_eq!(of("gold_reward").swing(), 0.0);
}

#[test]
fn wardens_that_reach_no_route_are_blamed_and_not_the_waves() {
    let mut level = road(80);
    level["battlefield"]["build_slots"] = json!([[100, 9000]]);
    let found = analysis(level);
    assert_eq!(found.difficulty, Difficulty::Undefended);
    assert!(level::summary(&found).headline.contains("reaches no route"));
}

#[test]
fn the_verdict_fits_every_kind_of_level() {
    use Difficulty::*;
    let cases = [
        (80, json!({"lives": 2}), 1.0, Trivial, "without building"),
        (80, json!({}), 1.0, Easy, "wins every run"),
        (60, json!({}), 1.0, Comfortable, "wins every run"),
        (60, json!({}), 1.2, Tight, "close fight"),
        (60, json!({}), 1.35, Hard, "loses every run"),
        (20, json!({}), 1.0, TooHard, "loses every run"),
        (5, json!({}), 1.0, Undefended, "costs 20 gold, and the player starts with 5"),
        (80, json!({"warden_cap": 0}), 1.0, Undefended, "cap is 0"),
        (80, json!({"time_limit": 15}), 1.0, Unfinished, "time limit of 0:15"),
    ];
    let registry = project(json!({}));
    for (gold, rules, hp, difficulty, words) in cases {
        let mut level = road(gold);
        level["rules"].as_object_mut().unwrap().extend(rules.as_object().unwrap().clone());
        level["waves"][0]["hp_multiplier"] = json!(hp);
        let run = setup(&registry, json!({"level": level}));
        let found = analyze(&run, &options(), &Progress::default()).unwrap();
        assert_eq!(found.difficulty, difficulty);
        let page = level::page(&found, &run);
        assert!(
            page.contains(words) && !page.contains("NaN") && !page.contains(">inf"),
            "{difficulty:?}"
        );
    }
}

#[test]
fn a_levels_own_expectations_set_the_tone() {
    for (most, tone) in [(2.0, Tone::Good), (1.15, Tone::Bad)] {
        let mut level = road(80);
        level["expectations"] = json!([{"margin": {"max": most}}]);
        assert_eq!(level::summary(&analysis(level)).tone, tone);
    }
}

#[test]
fn a_route_that_no_slot_reaches_is_named_as_thin() {
    let mut level = road(80);
    level["battlefield"]["routes"] = json!([[[0, 0], [2000, 0]], [[0, 900], [2000, 900]]]);
    level["waves"][0]["groups"][0] = json!({"enemy": "walker", "count": 2});
    let found = analysis(level);
    let leaks: Vec<_> = found.traffic.routes.iter().map(|route| route.leaked).collect();
    assert_eq!((leaks, &found.focus.by_route), (vec![0, options().seeds], &vec![4, 0]));
    assert_eq!(level::answers(&found)[4].short, "It leaves route 1 thin.");
}

fn armoury() -> Registry {
    project(json!({"warden_registry.json": {
        "cannon": {"extends": "archer", "name": "Cannon", "cost": 21, "damage": 12},
        "crossbow": {"extends": "archer", "name": "Crossbow", "cost": 21, "damage": 6},
        "toy": {"extends": "archer", "name": "Toy", "cost": 30, "damage": 0.1},
    }}))
}

#[test]
fn wardens_are_judged_by_what_they_do_to_the_margin() {
    let found = analysis_in(&armoury(), road(84)).usefulness;
    let [archer, cannon, crossbow, toy] = &found.wardens[..] else { panic!("{found:?}") };
    let standings = [archer, cannon, crossbow, toy].map(|warden| warden.standing);
    assert_eq!(
        standings,
        [Standing::Unused, Standing::Dominant, Standing::Outclassed, Standing::Unused]
    );
    assert_near(1.0 + cannon.taken_away.unwrap(), 0.5, 0.04);
    assert_near(1.0 + cannon.beside_starter.unwrap(), 4.0, 0.04);
    assert_eq!((cannon.gold_share, toy.beside_starter), (Some(1.0), Some(0.0)));

    let records = warden_records([&found; 3]);
    let flags: Vec<_> = records.iter().map(|it| (it.best_everywhere, it.useless)).collect();
    assert_eq!(flags[1..], [(true, false), (false, false), (false, true)]);
}

#[test]
fn a_saved_game_stands_beside_the_bot_unless_it_is_of_another_map() {
    let registry = project(json!({}));
    let run = setup(&registry, json!({"level": road(80)}));
    let mut battle = setup(&registry, json!({"level": road(60)})).prepare().unwrap().battle(3);
    battle.command(&Command::build("archer", Point::new(800.0, 0.0))).unwrap();
    battle.advance_to(100_000);
    let with_replay = |replay| Options { replays: vec![("mine".into(), replay)], ..options() };

    let found = analyze(&run, &with_replay(battle.save()), &Progress::default()).unwrap();
    let game = &found.replays[0];
    assert_eq!((&game.story.result, &game.differs_in), (&battle.result(), &vec!["rules"]));
    assert_eq!((game.focus.wardens, game.bot_on_same_terms.showing.wardens), (1, 3.0));
    assert_near(game.margin.unwrap(), 30.0 / 70.0, 0.01);
    assert!(level::page(&found, &run).contains("mine: lost in wave 1, with 1 warden"));

    let mut elsewhere = battle.save();
    elsewhere.scenario.battlefield.routes[0][1].x += 1.0;
    let error = analyze(&run, &with_replay(elsewhere), &Progress::default()).unwrap_err();
    assert!(error.to_string().starts_with("mine: was played on"), "{error}");
}

#[test]
fn names_that_hold_html_stay_text() {
    let evil = "<script>\"&";
    let registry = project(json!({
        "warden_registry.json": {evil: {"extends": "archer", "name": evil, "damage": 4}},
        "enemy_registry.json": {"walker": {"name": evil, "hp": 500}},
        "loadout_registry.json": {evil: {}},
    }));
    let mut level = road(80);
    level["name"] = json!(evil);
    let page = page_of(&setup(&registry, json!({"level": level})), &Progress::default());
    assert!(!page.contains("<script") && page.contains("&lt;script&gt;&quot;&amp;"));
}

#[test]
fn the_page_is_the_same_on_any_thread_count_and_its_progress_adds_up() {
    let run =
        setup(&armoury(), json!({"level": {"width": 40, "height": 30, "composer": {"waves": 3}}}));
    let [one, three] = [1, 3].map(|threads| {
        let progress = Progress::default();
        let page = on_threads(threads, || page_of(&run, &progress));
        assert_eq!(progress.counts().0, progress.counts().1);
        page
    });
    assert!(one == three);
}

#[test]
fn it_can_be_cancelled() {
    let progress = Progress::default();
    progress.cancel();
    let run = setup(&project(json!({})), json!({"level": road(80)}));
    assert!(matches!(analyze(&run, &options(), &progress), Err(AnalysisError::Cancelled(_))));
}
