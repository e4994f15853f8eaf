//! How damage gets to enemies, and to which.

use tigen_data::battle::{Target, Targeting};

use super::*;

/// What one attack from a position does to each of the five.
fn volley(tower: Value, x: f64, y: f64) -> Vec<f64> {
    let mut battle = file_of_five(json!({"wardens": {"tower": tower}}));
    build(&mut battle, "tower", x, y);
    wounds_at(&mut battle, 160)
}

#[test]
fn fifteen_hp_fall_to_five_hits_of_three() {
    let mut battle = duel(json!({"damage": 3, "fire_rate": 2.5}), json!({"hp": 15}));
    assert_eq!(kills(&mut battle), [60 + 4 * 24]);
}

#[test]
fn overkill_is_not_counted_as_damage() {
    let mut battle = duel(json!({"damage": 10}), json!({"hp": 25}));
    assert_eq!(kills(&mut battle), [180]);
    let warden = &battle.result().wardens[0];
    assert_eq!((warden.kills, warden.damage), (1, 25.0));
}

#[test]
fn seven_half_point_hits_a_second_are_exact_over_time() {
    let mut battle = duel(json!({"damage": 0.5, "fire_rate": 7}), json!({}));
    assert_eq!(wounds_at(&mut battle, 60 + 10 * 60 - 1), [35.0]);
    assert_eq!(wounds_at(&mut battle, 60 + 10 * 60), [35.5]);
}

#[test]
fn a_warden_attacks_from_the_tick_an_enemy_enters_its_range_until_it_leaves() {
    let mut battle =
        battle(json!({"wardens": {"tower": {"range": 50, "fire_rate": 60, "damage": 1}}}));
    build(&mut battle, "tower", 500.0, 30.0);
    assert_eq!(attacks(&mut battle), Vec::from_iter(60 + 460..=60 + 540));
}

#[test]
fn a_projectile_lands_after_its_distance_over_its_speed() {
    let mut battle =
        duel(json!({"attack": "projectile", "projectile_speed": 120}), json!({"hp": 10}));
    battle.advance_to(70);
    assert_eq!(
        battle.shots().iter().map(|shot| shot.to).collect::<Vec<_>>(),
        [Point::new(10.0, 0.0)]
    );
    assert_eq!(kills(&mut battle), [60 + 25]);
}

#[test]
fn a_projectile_whose_target_has_died_is_wasted() {
    let tower = json!({"attack": "projectile", "damage": 1000, "fire_rate": 0.01});
    let mut battle = file_of_five(json!({"wardens": {"tower": tower}}));
    build(&mut battle, "tower", 100.0, 50.0);
    build(&mut battle, "tower", 100.0, -90.0);
    assert_eq!(wounds_at(&mut battle, 200), [0.0; 4]);
    assert_eq!(
        battle.wardens().iter().map(|warden| warden.damage).collect::<Vec<_>>(),
        [1000.0, 0.0]
    );
}

#[test]
fn a_beam_deals_its_damage_a_second_in_ten_pulses_and_armour_takes_its_share() {
    let mut battle =
        duel(json!({"attack": "beam", "damage": 10, "fire_rate": 2}), json!({"armour": 4}));
    assert_eq!(wounds_at(&mut battle, 65), [1.2]);
    assert_eq!(wounds_at(&mut battle, 119), [12.0]);
}

#[test]
fn a_beam_ramps_up_to_its_limit() {
    let mut battle =
        duel(json!({"attack": "beam", "beam_ramp": 5, "beam_ramp_limit": 2}), json!({}));
    assert_eq!(wounds_at(&mut battle, 60 + 3 * 6), [1.0 + 1.5 + 2.0 + 2.0]);
}

#[test]
fn a_beam_holds_its_enemy_when_a_better_one_comes() {
    let mut battle = battle(json!({
        "wardens": {"tower": {"attack": "beam", "targeting": "last"}},
        "waves": [{"delay": 1, "groups": [{"enemy": "foe", "count": 2, "interval": 0.5}]}],
    }));
    build(&mut battle, "tower", 0.0, 50.0);
    assert_eq!(wounds_at(&mut battle, 119), [10.0, 0.0]);
}

#[test]
fn splash_falls_evenly_to_its_edge() {
    let splash = json!({"effects": {"splash": {"radius": 40, "edge_damage": 0.5}}});
    assert_eq!(volley(splash, 0.0, 50.0), [10.0, 7.5, 5.0, 0.0, 0.0]);
}

#[test]
fn a_splash_whose_target_has_died_bursts_where_it_was_aimed() {
    let mut battle = file_of_five(json!({"wardens": {
        "tower": {"attack": "projectile", "projectile_speed": 150, "effects": {"splash": {"radius": 5}}},
        "slayer": {"attack": "instant", "damage": 1000},
    }}));
    build(&mut battle, "tower", 100.0, 50.0);
    build(&mut battle, "slayer", 100.0, -50.0);
    // The flight takes 20 ticks, in which the second enemy walks to x = 100.
    assert_eq!(wounds_at(&mut battle, 180), [10.0, 0.0, 0.0, 0.0]);
}

#[test]
fn a_chain_jumps_to_the_nearest_and_weakens() {
    let chain =
        |range| json!({"effects": {"chain": {"jumps": 3, "range": range, "kept_damage": 0.5}}});
    assert_eq!(volley(chain(20), 0.0, 50.0), [10.0, 5.0, 2.5, 1.25, 0.0]);
    assert_eq!(volley(chain(19), 0.0, 50.0), [10.0, 0.0, 0.0, 0.0, 0.0]);
}

#[test]
fn a_pierce_strikes_the_nearest_on_its_line_and_nothing_beside_it() {
    let pierce = json!({"effects": {"pierce": {"count": 2, "width": 16}}});
    assert_eq!(volley(pierce.clone(), -50.0, 0.0), [10.0, 0.0, 0.0, 10.0, 10.0]);
    assert_eq!(volley(pierce, 100.0, 50.0), [10.0, 0.0, 0.0, 0.0, 0.0]);
}

#[test]
fn combined_spreads_strike_each_enemy_once() {
    let both = json!({"effects": {"splash": {"radius": 20}, "chain": {"jumps": 1, "range": 40, "kept_damage": 0.5}}});
    assert_eq!(volley(both, 0.0, 50.0), [10.0, 10.0, 5.0, 0.0, 0.0]);
}

#[test]
fn a_pulse_strikes_all_in_range() {
    assert_eq!(
        volley(json!({"attack": "pulse", "range": 25}), 60.0, 15.0),
        [0.0, 10.0, 10.0, 10.0, 0.0]
    );
}

#[test]
fn each_targeting_picks_its_enemy() {
    let hp = [30, 50, 20, 10, 40];
    let group = |n: usize| json!({"enemy": format!("e{n}"), "start": n as f64 / 3.0});
    let scenario = json!({
        "wardens": {"tower": {"damage": 1}},
        "enemies": (0..5).map(|n| (format!("e{n}"), json!({"hp": hp[n]}))).collect::<serde_json::Map<_, _>>(),
        "waves": [{"delay": 1, "groups": (0..5).map(group).collect::<Value>()}],
    });
    use Targeting::*;
    for (targeting, expected) in [(First, 0), (Strongest, 1), (Closest, 2), (Weakest, 3), (Last, 4)]
    {
        let mut battle = battle(scenario.clone());
        battle.advance_to(159);
        build(&mut battle, "tower", 62.0, 30.0);
        battle.command(&Command::Target(Target { warden: Some(0), targeting })).unwrap();
        let struck = wounds_at(&mut battle, 160).iter().position(|lost| *lost > 0.0);
        assert_eq!(struck, Some(expected), "{targeting:?}");
    }
}

#[test]
fn first_means_nearest_to_an_exit_whatever_the_route() {
    let mut battle = battle(json!({
        "battlefield": {"routes": [[[0, 0], [1200, 0]], [[0, 100], [600, 100]]]},
        "waves": [{"delay": 1, "groups": [{"enemy": "foe", "count": 2, "interval": 1}]}],
    }));
    battle.advance_to(130);
    build(&mut battle, "tower", 0.0, 50.0);
    assert_eq!(wounds_at(&mut battle, 131), [0.0, 10.0]);
}

#[test]
fn critical_hits_come_as_often_as_their_chance_and_multiply_damage() {
    let tower =
        json!({"damage": 1, "fire_rate": 60, "critical_chance": 0.25, "critical_multiplier": 3});
    let mut battle = duel(tower, json!({"hp": 1e6, "speed": 6}));
    let lost = wounds_at(&mut battle, 60 + 9999)[0];
    let critical =
        |(_, event): &(Tick, Event)| matches!(event, Event::Fired { critical: true, .. });
    let criticals = battle.take_events().filter(critical).count() as f64;
    assert_eq!(lost, 10_000.0 + 2.0 * criticals);
    // Four standard deviations of the binomial distribution.
    assert!((criticals - 2500.0).abs() < 4.0 * (10_000.0_f64 * 0.25 * 0.75).sqrt());
}
