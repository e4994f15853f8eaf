//! What a path's shape does to a battle. With `--nocapture`, each test prints its figures.

use tigen_balance::margin;
use tigen_data::Point;

use super::*;

const MAPS: u32 = 10;

fn maps() -> impl ExactSizeIterator<Item = u64> {
    (0..MAPS).map(u64::from)
}

/// A run in which the bot builds one warden of a type, and cannot upgrade it.
fn one_warden(mut level: Value, warden: &str, group: Value) -> Prepared {
    let cost = Registry::builtin().wardens[warden].cost;
    level["rules"] = json!({"starting_gold": cost, "warden_cap": 1, "lives": 1000});
    level["waves"] = json!([{"groups": [group]}]);
    let overrides = json!({"multipliers": {"gold_reward": 0}});
    prepare(
        json!({"level": level, "player_profile": {"wardens": [warden]}, "level_overrides": overrides}),
    )
}

#[test]
fn splash_gains_more_from_a_tight_switchback_than_a_single_target_does() {
    // The enemies are too tough to die, so that no hit is wasted.
    let damage = |warden, path: &Value, seed| {
        let file = json!({"enemy": "grunt", "count": 60, "interval": 1});
        let prepared = one_warden(bare_level(seed, path.clone()), warden, file);
        prepared.with_enemy_hp(1000.0).unwrap().play(0).wardens[0].damage
    };
    let gains = |passes: u32| {
        let (zigzag, switchback) =
            (json!({"shape": "zigzag"}), json!({"shape": "switchback", "winding": passes}));
        let [splash, single] = ["ember", "sylvan"].map(|warden| {
            geometric_mean(
                maps()
                    .map(|seed| damage(warden, &switchback, seed) / damage(warden, &zigzag, seed)),
            )
        });
        println!(
            "damage on {passes} passes over that on a zigzag: ember {splash:.2}, sylvan {single:.2}"
        );
        (splash, single)
    };
    let [.., (splash, single)] = [5, 9, 12].map(gains);
    assert!(splash > 1.1 * single);
}

#[test]
fn one_deadeye_holds_one_lane_but_not_three() {
    // The same few, slow enemies either way, so that only reach is tested.
    let leaks = |lanes: u32| -> Vec<u32> {
        let group = json!({"enemy": "grunt", "count": 30, "interval": 4});
        let level = |seed| bare_level(seed, json!({"shape": "parallel", "lanes": lanes}));
        maps()
            .map(|seed| one_warden(level(seed), "deadeye", group.clone()).play(0).enemies_leaked)
            .collect()
    };
    let (one, three) = (leaks(1), leaks(3));
    println!("leaks of 30: one lane {one:?}, three lanes {three:?}");
    assert!(one.iter().all(|leaks| *leaks == 0));
    // Lanes wander, and on some maps all three pass within its range at one place.
    assert!(three.iter().filter(|leaks| **leaks >= 10).count() >= 7);
}

#[test]
fn the_bot_builds_first_where_routes_cross() {
    let mut distances = Vec::new();
    for seed in maps() {
        let prepared = prepare(json!({"level": bare_level(seed, json!({"shape": "dual"}))}));
        let first = prepared.play(0).wardens[0].position;
        let [a, b] = &prepared.battlefield().routes[..] else { panic!("two routes") };
        let crossings = a.windows(2).flat_map(|a| b.windows(2).filter_map(|b| crossing(a, b)));
        distances.push(
            crossings.map(|point| point.distance(first)).fold(f64::INFINITY, f64::min).round(),
        );
    }
    println!("from the first warden to the nearest crossing: {distances:?}");
    let range = Registry::builtin().wardens["sylvan"].range;
    assert!(distances.iter().filter(|distance| **distance <= range).count() >= 8);
}

#[test]
fn rounder_corners_change_the_margin_by_little() {
    let measure = |seed, radius: u32| {
        let mut level = bare_level(seed, json!({"shape": "zigzag"}));
        level["path"]["corner_radius"] = radius.into();
        let prepared = prepare(json!({"level": level}));
        let length = tigen_data::battlefield::route_length(&prepared.battlefield().routes[0]);
        [margin(&prepared, 0..9).margin, prepared.survey().sites[0].score, length]
    };
    let ratios: Vec<[f64; 3]> = (0..20)
        .map(|seed| (measure(seed, 8), measure(seed, 4)))
        .map(|(round, sharp)| [0, 1, 2].map(|figure| round[figure] / sharp[figure]))
        .collect();
    let [margins, coverage, length] =
        [0, 1, 2].map(|figure| geometric_mean(ratios.iter().map(|ratio| ratio[figure])));
    let [easier, harder] =
        [1.0, -1.0].map(|sign| ratios.iter().filter(|ratio| sign * (ratio[0] - 1.0) > 0.0).count());
    println!(
        "radius 8 over 4: margin {margins:.3} ({easier} easier, {harder} harder), best site {coverage:.3}, route {length:.3}"
    );
    assert!(length < 1.0 && (0.9..1.1).contains(&margins));
}

/// Where two segments cross.
fn crossing(a: &[Point], b: &[Point]) -> Option<Point> {
    let (along_a, along_b, between) = (a[1] - a[0], b[1] - b[0], b[0] - a[0]);
    let shares =
        [along_b, along_a].map(|along| between.perp_dot(along) / along_a.perp_dot(along_b));
    shares.iter().all(|share| (0.0..=1.0).contains(share)).then(|| a[0] + along_a * shares[0])
}
