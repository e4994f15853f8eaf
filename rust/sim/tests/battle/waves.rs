//! When and where enemies spawn.

use tigen_sim::Outcome;

use super::*;

fn spawns(battle: &mut Battle) -> Vec<Tick> {
    ticks_of(battle, |event| matches!(event, Event::Spawned { .. }))
}

fn two_waves(rules: Value) -> Battle {
    let wave =
        json!({"delay": 2, "groups": [{"enemy": "foe", "count": 2, "interval": 0.5, "start": 1}]});
    battle(json!({"rules": rules, "waves": [wave, wave]}))
}

fn routes_taken(group: Value) -> Vec<usize> {
    let road = |y| json!([[0, y], [1200, y]]);
    let mut battle = battle(json!({
        "battlefield": {"routes": [road(0), road(100), road(200)]},
        "waves": [{"delay": 1, "groups": [group]}],
    }));
    battle.advance_to(60);
    battle.enemies().iter().map(|enemy| enemy.route).collect()
}

#[test]
fn a_delay_runs_from_the_last_spawn_or_from_a_clear_map() {
    assert_eq!(spawns(&mut two_waves(json!({}))), [180, 210, 390, 420]);
    assert_eq!(spawns(&mut two_waves(json!({"wave_start": "cleared"}))), [180, 210, 1590, 1620]);
}

#[test]
fn jitter_delays_each_spawn_by_at_most_its_bound() {
    let waves = json!([{"delay": 1, "groups": [{"enemy": "foe", "count": 200, "interval": 1}]}]);
    let ticks =
        spawns(&mut battle(json!({"rules": {"spawn_jitter": 0.1, "lives": 999}, "waves": waves})));
    let mut delays: Vec<_> =
        ticks.iter().zip(1..).map(|(tick, second)| tick - 60 * second).collect();
    delays.sort_unstable();
    delays.dedup();
    assert_eq!(delays, [0, 1, 2, 3, 4, 5, 6]);
}

#[test]
fn a_group_takes_its_route_or_each_in_turn_or_one_by_chance() {
    assert_eq!(
        routes_taken(json!({"enemy": "foe", "count": 3, "interval": 0, "route": 2})),
        [2, 2, 2]
    );
    assert_eq!(routes_taken(json!({"enemy": "foe", "count": 4, "interval": 0})), [0, 1, 2, 0]);
    let random =
        routes_taken(json!({"enemy": "foe", "count": 900, "interval": 0, "routing": "random"}));
    assert!(random.windows(2).any(|pair| pair[0] == pair[1]));
    for route in 0..3 {
        // Four standard deviations are 57.
        assert!(random.iter().filter(|taken| **taken == route).count().abs_diff(300) < 57);
    }
}

#[test]
fn growth_compounds_from_wave_to_wave() {
    let wave = |factor| json!({"delay": 1, "hp_multiplier": factor, "groups": [{"enemy": "foe"}]});
    let mut battle = battle(json!({
        "rules": {"hp_growth": 0.5, "speed_growth": 1, "reward_growth": 2},
        "wardens": {"tower": {"damage": 1e6, "fire_rate": 60}},
        "waves": [wave(1), wave(1), wave(2)],
    }));
    battle.advance_to(180);
    let stats: Vec<_> = battle.enemies().iter().map(|enemy| (enemy.hp, enemy.speed)).collect();
    assert_eq!(stats, [(1000.0, 60.0), (1500.0, 120.0), (4500.0, 240.0)]);
    build(&mut battle, "tower", 0.0, 50.0);
    battle.advance_to(Tick::MAX);
    assert_eq!(battle.result().economy.earned, 1.0 + 3.0 + 9.0);
}

#[test]
fn a_battle_that_cannot_end_stops_at_its_time_limit() {
    let mut battle =
        battle(json!({"rules": {"time_limit": 100}, "enemies": {"foe": {"speed": 0.1}}}));
    battle.advance_to(Tick::MAX);
    let result = battle.result();
    assert_eq!(
        (result.outcome, result.victory, result.duration_seconds),
        (Some(Outcome::TimeLimit), false, 100.0)
    );
}

#[test]
fn waves_that_cannot_be_played_are_refused_with_their_place() {
    let path = |changes| try_arena(changes).unwrap_err().path;
    let wave = |group: Value| json!({"groups": [group]});
    assert_eq!(
        path(json!({"waves": [wave(json!({"enemy": "foe", "route": 1}))]})),
        "waves.0.groups.0.route"
    );
    let horde = wave(json!({"enemy": "foe", "count": 600_000}));
    assert_eq!(path(json!({"waves": [horde, horde]})), "waves.1.groups.0.count");
    let many = vec![wave(json!({"enemy": "foe"})); 20];
    assert_eq!(path(json!({"rules": {"hp_growth": 9}, "waves": many})), "waves.8");
}
