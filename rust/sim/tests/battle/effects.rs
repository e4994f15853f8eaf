//! What hits leave on enemies and auras on wardens, and how each stacks.

use super::*;

/// Wardens with these effects and no damage, which each hit the one enemy once, a tick apart from 60.
fn hit_once_by(effects: &[Value], foe: Value) -> Battle {
    let warden = |(n, effects)| {
        let stats = json!({"attack": "instant", "range": 2000, "damage": 0, "fire_rate": 0.01, "effects": effects});
        (format!("w{n}"), stats)
    };
    let wardens: serde_json::Map<_, _> = effects.iter().enumerate().map(warden).collect();
    let mut battle = battle(json!({"wardens": wardens, "enemies": {"foe": foe}}));
    for n in 0..effects.len() {
        battle.advance_to(59 + n as Tick);
        build(&mut battle, &format!("w{n}"), 30.0 * n as f64, 50.0);
    }
    battle
}

fn slow(amount: f64, duration: f64) -> Value {
    json!({"slow": {"amount": amount, "duration": duration}})
}

fn poison(damage: f64, max_stacks: u32) -> Value {
    json!({"damage_over_time": {"damage": damage, "duration": 3, "max_stacks": max_stacks}})
}

#[test]
fn half_speed_for_two_seconds_costs_one_second() {
    assert_eq!(leaks(&mut hit_once_by(&[], json!({}))), [1260]);
    assert_eq!(leaks(&mut hit_once_by(&[slow(0.5, 2.0)], json!({}))), [1260 + 60]);
    assert_eq!(
        leaks(&mut hit_once_by(&[slow(0.5, 2.0)], json!({"slow_resistance": 0.5}))),
        [1260 + 30]
    );
}

#[test]
fn the_strongest_slow_holds_and_an_equal_one_starts_the_time_again() {
    let speeds = |slows: &[Value]| {
        let mut battle = hit_once_by(slows, json!({}));
        [100, 180, 181].map(|tick| enemy_at(&mut battle, tick).speed)
    };
    assert_eq!(speeds(&[slow(0.5, 2.0), slow(0.25, 9.0)]), [30.0, 60.0, 60.0]);
    assert_eq!(speeds(&[slow(0.25, 9.0), slow(0.5, 2.0)]), [30.0, 30.0, 60.0]);
    assert_eq!(speeds(&[slow(0.5, 2.0), slow(0.5, 2.0)]), [30.0, 30.0, 60.0]);
}

#[test]
fn a_stun_stops_an_enemy_but_not_a_boss() {
    let stun = [json!({"stun": {"duration": 1.5}})];
    assert_eq!(leaks(&mut hit_once_by(&stun, json!({}))), [1260 + 90]);
    assert_eq!(leaks(&mut hit_once_by(&stun, json!({"boss": true}))), [1260]);
    assert_eq!(leaks(&mut hit_once_by(&[json!({"stun": {"chance": 0}})], json!({}))), [1260]);
}

#[test]
fn constant_stuns_hold_an_enemy_for_half_the_time() {
    let mut battle = duel(
        json!({"damage": 0, "fire_rate": 60, "effects": {"stun": {"duration": 1}}}),
        json!({}),
    );
    assert_eq!(leaks(&mut battle), [60 + 2400]);
}

#[test]
fn damage_over_time_deals_rate_times_duration_through_armour_but_not_resistance() {
    let total = |foe| wounds_at(&mut hit_once_by(&[poison(4.0, 1)], foe), 1000);
    assert_eq!(total(json!({"armour": 100})), [12.0]);
    assert_eq!(total(json!({"resistances": {"physical": 0.25}})), [9.0]);
}

#[test]
fn equal_damage_over_time_stacks_to_its_limit_and_a_stronger_one_replaces_it() {
    let rate =
        |effects: &[Value]| enemy_at(&mut hit_once_by(effects, json!({})), 100).damage_over_time;
    assert_eq!(rate(&[poison(5.0, 2), poison(5.0, 2), poison(5.0, 2)]), 10.0);
    assert_eq!(rate(&[poison(5.0, 9), poison(5.0, 9), poison(20.0, 9), poison(5.0, 9)]), 20.0);
}

#[test]
fn a_kill_by_damage_over_time_goes_to_its_warden_even_if_razed() {
    let mut battle = hit_once_by(&[poison(10.0, 1)], json!({"hp": 5}));
    battle.advance_to(61);
    battle.command(&Command::raze(0)).unwrap();
    assert_eq!(kills(&mut battle), [60 + 5 * 6]);
    assert_eq!(battle.result().wardens[0].kills, 1);
}

#[test]
fn the_strongest_armour_break_holds_until_it_runs_out() {
    let breaking = |amount| json!({"armour_break": {"amount": amount, "duration": 1.5}});
    let mut battle = hit_once_by(&[breaking(4), breaking(1)], json!({"armour": 6}));
    build(&mut battle, "tower", 0.0, -50.0);
    assert_eq!(wounds_at(&mut battle, 181), [8.0 + 8.0 + 4.0]);
}

#[test]
fn the_largest_aura_of_each_kind_holds_within_its_range_and_while_it_stands() {
    let banner = |aura| json!({"attack": "none", "range": 100, "effects": {"aura": aura}});
    let mut battle = battle(json!({"wardens": {
        "drum": banner(json!({"damage": 0.2, "fire_rate": 1})),
        "flag": banner(json!({"damage": 0.5, "range": 0.1})),
        "far": banner(json!({"damage": 9})),
    }}));
    for (kind, x) in [("tower", 0.0), ("drum", 50.0), ("flag", 100.0), ("far", -101.0)] {
        build(&mut battle, kind, x, 50.0);
    }
    assert_eq!(battle.wardens()[0].range, 2200.0);
    assert_eq!(wounds_at(&mut battle, 119), [2.0 * 15.0]);
    battle.command(&Command::raze(2)).unwrap();
    assert_eq!(wounds_at(&mut battle, 179), [30.0 + 2.0 * 12.0]);
}

#[test]
fn an_aura_lets_others_see_through_stealth() {
    let mut battle = battle(json!({
        "wardens": {"lamp": {"attack": "none", "effects": {"aura": {"detects_stealth": true}}}},
        "enemies": {"foe": {"stealth": true}},
    }));
    build(&mut battle, "tower", 0.0, 50.0);
    assert_eq!(wounds_at(&mut battle, 200), [0.0]);
    build(&mut battle, "lamp", 50.0, 50.0);
    assert_eq!(wounds_at(&mut battle, 201), [10.0]);
}
