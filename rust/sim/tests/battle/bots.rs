//! How the built-in bots play.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use tigen_data::battle::BotKind;
use tigen_sim::{
    Action, BattleResult, Bot, Briefing, Refusal, Status, Survey, Wait, WardenState, built_in_bot,
};

use super::*;

fn play(bot: BotKind, changes: Value) -> BattleResult {
    let mut battle = battle(changes);
    let survey = Arc::new(Survey::new(&battle));
    battle.play(&mut *built_in_bot(bot, &survey, 0, 100));
    battle.result()
}

fn wave(enemy: &str, count: u32, route: Option<u32>) -> Value {
    json!({"delay": 25, "groups": [{"enemy": enemy, "count": count, "route": route}]})
}

fn two_far_roads() -> Value {
    json!({"routes": [[[0, 0], [1200, 0]], [[0, 900], [1200, 900]]], "road_width": 32})
}

#[test]
fn sites_lie_every_forty_units_on_both_sides_and_score_the_road_in_range() {
    let survey = Survey::new(&battle(
        json!({"battlefield": {"road_width": 33}, "wardens": {"tower": {"range": 50}}}),
    ));
    assert_eq!(survey.sites.len(), 2 * 31);
    for site in &survey.sites {
        assert_eq!((site.position.x % 40.0, site.position.y.abs()), (0.0, 30.0));
        assert_eq!(site.score, if site.position.x % 1200.0 == 0.0 { 40.0 } else { 80.0 });
    }
    for (index, zone) in survey.zones.iter().enumerate() {
        assert!(
            survey.zones[..index].iter().all(|other| other.centre.distance(zone.centre) >= 125.0)
        );
    }
}

#[test]
fn routes_that_share_a_road_share_their_sites_and_double_their_scores() {
    let road = json!([[0, 0], [1200, 0]]);
    let field = json!({"routes": [road, road], "road_width": 33});
    let survey =
        Survey::new(&battle(json!({"battlefield": field, "wardens": {"tower": {"range": 50}}})));
    assert_eq!((survey.sites.len(), survey.sites[0].score), (2 * 31, 160.0));
}

#[test]
fn kill_zone_puts_three_wardens_in_one_zone_before_the_next() {
    let result = play(
        BotKind::KillZone,
        json!({"rules": {"starting_gold": 80}, "wardens": {"tower": {"range": 100}}}),
    );
    let at: Vec<_> = result.wardens.iter().map(|warden| warden.position).collect();
    assert!(at[0].distance(at[1]) <= 200.0 && at[0].distance(at[2]) <= 200.0);
    assert!(at[3].x > at[..3].iter().map(|position| position.x).fold(0.0, f64::max));
}

#[test]
fn kill_zone_upgrades_only_after_three_wardens_or_the_cap_and_the_highest_level_first() {
    let actions = |cap: Option<u32>| {
        let upgrades = json!({"a": {"cost": 10}, "b": {"after": "a", "cost": 10}});
        let changes = json!({"rules": {"starting_gold": 90, "warden_cap": cap}, "wardens": {"tower": {"upgrades": upgrades}}});
        play(BotKind::KillZone, changes)
            .placements
            .iter()
            .map(|p| (p.action, p.warden))
            .collect::<Vec<_>>()
    };
    use Action::{Build, Upgrade};
    assert_eq!(
        actions(None),
        [(Build, 0), (Build, 1), (Build, 2), (Upgrade, 0), (Upgrade, 0), (Upgrade, 1)]
    );
    assert_eq!(actions(Some(1)), [(Build, 0), (Upgrade, 0), (Upgrade, 0)]);
}

#[test]
fn kill_zone_buys_the_affordable_type_with_the_most_coverage_and_damage_for_its_price() {
    let first = |gold: u32| {
        let wardens = json!({
            "tower": {"range": 100},
            "far": {"cost": 30, "damage": 10, "range": 200},
            "grand": {"cost": 60, "damage": 100, "range": 100},
        });
        play(BotKind::KillZone, json!({"rules": {"starting_gold": gold}, "wardens": wardens}))
            .wardens[0]
            .r#type
            .clone()
    };
    assert_eq!([first(29), first(59), first(60)], ["tower", "far", "grand"]);
}

#[test]
fn every_bot_builds_freely_on_a_grid_and_on_slots() {
    let slots = json!([[300, 40], [600, -40], [900, 40]]);
    for bot in BotKind::ALL {
        let positions = |field: Value, mode| {
            let result = play(
                *bot,
                json!({
                    "battlefield": field, "building": {"mode": mode}, "rules": {"starting_gold": 60},
                    "wardens": {"tower": {"range": 100}}, "enemies": {"foe": {"hp": 80}},
                }),
            );
            assert_eq!((result.wardens.len(), result.enemies_leaked), (3, 0), "{bot:?} {mode}");
            result.wardens.into_iter().map(|warden| warden.position)
        };
        assert!(positions(json!({"road_width": 32}), "free").all(|at| at.y.abs() >= 28.0));
        assert!(
            positions(json!({"road_width": 32}), "grid")
                .all(|at| at.abs() % 32.0 == Point::splat(16.0))
        );
        assert!(positions(json!({"build_slots": slots}), "slots").all(|at| at.x % 300.0 == 0.0));
    }
}

#[test]
fn every_bot_ends_a_battle_with_nowhere_to_build() {
    let field = json!({"no_build": [[[-9000, -9000], [9000, -9000], [9000, 9000], [-9000, 9000]]]});
    for bot in BotKind::ALL {
        let result = play(*bot, json!({"battlefield": field}));
        assert_eq!((result.wardens.len(), result.enemies_leaked), (0, 1));
    }
}

#[test]
fn adaptive_shares_wardens_among_lanes_by_their_pressure() {
    let groups = json!([{"enemy": "foe", "count": 4, "route": 0, "interval": 3}, {"enemy": "foe", "count": 12, "route": 1}]);
    let result = play(
        BotKind::Adaptive,
        json!({
            "battlefield": two_far_roads(), "rules": {"starting_gold": 160}, "waves": [{"groups": groups}],
            "wardens": {"tower": {"range": 100}}, "enemies": {"foe": {"hp": 60, "reward": 0}},
        }),
    );
    let on_the_busy_road = result.wardens.iter().filter(|warden| warden.position.y > 450.0).count();
    assert_eq!((result.wardens.len(), on_the_busy_road), (8, 6));
}

#[test]
fn adaptive_picks_the_type_that_the_coming_enemies_need() {
    let wardens = json!({
        "tower": {"range": 100, "damage": 12, "hits_air": false},
        "flak": {"attack": "instant", "damage": 10, "hits_ground": false},
        "seer": {"attack": "instant", "damage": 8, "hits_air": false, "detects_stealth": true},
        "torch": {"attack": "instant", "damage": 9, "hits_air": false, "damage_type": "fire"},
    });
    for (foe, expected) in [
        (json!({}), "tower"),
        (json!({"flying": true}), "flak"),
        (json!({"stealth": true}), "seer"),
        (json!({"resistances": {"physical": 0.5}}), "torch"),
    ] {
        let changes =
            json!({"rules": {"starting_gold": 20}, "wardens": wardens, "enemies": {"foe": foe}});
        assert_eq!(play(BotKind::Adaptive, changes).wardens[0].r#type, expected);
    }
}

#[test]
fn adaptive_buys_a_useless_upgrade_on_the_way_to_one_that_sees_through_stealth() {
    let upgrades = json!({
        "step": {"cost": 5},
        "sight": {"after": "step", "cost": 5, "detects_stealth": true},
    });
    let changes = json!({
        "rules": {"starting_gold": 30, "warden_cap": 1},
        "wardens": {"tower": {"range": 100, "damage": 20, "upgrades": upgrades}},
        "enemies": {"foe": {"hp": 10}, "ghost": {"hp": 10, "stealth": true}},
        "waves": [wave("foe", 2, None), wave("ghost", 2, None)],
    });
    assert_eq!(play(BotKind::Adaptive, changes).enemies_killed, 4);
}

#[test]
fn adaptive_moves_a_warden_when_the_enemies_change_lanes() {
    let waves: Value = (0..10).map(|n| wave("foe", 2, Some(u32::from(n >= 4)))).collect();
    let changes = json!({
        "battlefield": two_far_roads(), "rules": {"starting_gold": 40, "warden_cap": 1, "lives": 9}, "waves": waves,
        "wardens": {"tower": {"range": 100}}, "enemies": {"foe": {"hp": 10}},
    });
    let result = play(BotKind::Adaptive, changes.clone());
    let history: Vec<_> =
        result.wardens.iter().map(|warden| (warden.position.y > 450.0, warden.razed)).collect();
    assert_eq!(history, [(false, true), (true, false)]);
    assert!(result.victory && !play(BotKind::KillZone, changes).victory);
}

#[test]
fn the_planner_finds_what_only_playing_it_out_shows() {
    // The trap's shots are so slow that the enemies have left before they land.
    let changes = json!({
        "rules": {"starting_gold": 20, "lives": 1}, "enemies": {"foe": {"hp": 30, "speed": 240}},
        "wardens": {"trap": {"damage": 30, "fire_rate": 5, "range": 2000, "projectile_speed": 1}},
    });
    assert!(!play(BotKind::Adaptive, changes.clone()).victory);
    assert!(play(BotKind::Planner, changes).victory);
}

#[test]
fn a_planner_that_is_no_longer_wanted_stops_in_the_middle_of_its_search() {
    let mut battle = battle(json!({"rules": {"lives": 1}, "enemies": {"foe": {"hp": 1e6}}}));
    let survey = Arc::new(Survey::new(&battle));
    let mut planner = built_in_bot(BotKind::Planner, &survey, 0, 1000);
    let asked = Arc::new(AtomicU32::new(0));
    let counter = asked.clone();
    planner.hurry_when(Box::new(move || counter.fetch_add(1, Relaxed) >= 5));
    planner.decide(&mut battle);
    // Once before the search, and then before each rollout, up to the first that is not wanted.
    assert_eq!(asked.load(Relaxed), 6);
}

/// A game that is not a battle, as far as a bot can tell.
struct Hosted<'a>(&'a mut dyn Game);

impl Game for Hosted<'_> {
    fn briefing(&self) -> &Briefing {
        self.0.briefing()
    }
    fn status(&self) -> Status {
        self.0.status()
    }
    fn wardens(&self) -> Vec<WardenState> {
        self.0.wardens()
    }
    fn enemies(&self) -> Vec<EnemyState> {
        self.0.enemies()
    }
    fn price(&self, kind: usize) -> f64 {
        self.0.price(kind)
    }
    fn site(&self, position: Point) -> Result<Point, Refusal> {
        self.0.site(position)
    }
    fn command(&mut self, command: &Command) -> Result<(), Refusal> {
        self.0.command(command)
    }
}

struct Through(Box<dyn Bot + Send>);

impl Bot for Through {
    fn decide(&mut self, game: &mut dyn Game) -> Wait {
        // Asked at every change of gold, as a host that ignores the bot's wish would ask.
        self.0.decide(&mut Hosted(game));
        Wait::default()
    }
}

#[test]
fn bots_play_another_game_as_they_play_a_battle() {
    let changes = json!({
        "rules": {"starting_gold": 30}, "waves": [wave("foe", 9, None), wave("foe", 9, None)],
        "wardens": {"tower": {"range": 100}}, "enemies": {"foe": {"hp": 15, "reward": 7}},
    });
    for bot in [BotKind::KillZone, BotKind::Adaptive] {
        let mut battle = battle(changes.clone());
        let survey = Arc::new(Survey::new(&Hosted(&mut battle)));
        battle.play(&mut Through(built_in_bot(bot, &survey, 0, 1)));
        assert!(battle.wardens().len() > 3);
        assert_eq!(battle.result(), play(bot, changes.clone()));
    }
}

#[test]
fn a_bot_is_asked_at_the_start_at_waves_at_its_gold_and_after_its_seconds() {
    struct Diary(Wait, Vec<Tick>);
    impl Bot for Diary {
        fn decide(&mut self, game: &mut dyn Game) -> Wait {
            self.1.push(game.status().tick);
            self.0
        }
    }
    let asked = |wait| {
        let mut battle =
            battle(json!({"waves": [wave("foe", 4, None)], "enemies": {"foe": {"hp": 1}}}));
        build(&mut battle, "tower", 0.0, 50.0);
        let mut diary = Diary(wait, Vec::new());
        battle.play(&mut diary);
        diary.1
    };
    assert_eq!(asked(Wait::default()), [0, 1500, 1560, 1620]);
    assert_eq!(asked(Wait::for_gold(983.0)), [0, 1500, 1620]);
    assert_eq!(asked(Wait { gold: 9999.0, seconds: Some(10.0) }), [0, 600, 1200, 1500]);
}
