//! How the bots compare on generated levels with several routes.

use std::ops::Range;

use tigen_balance::margin;

use super::*;

/// A default level, with its scenery and composed waves, in one of four shapes.
fn run(map: u64, bot: &str) -> Prepared {
    let shapes = [
        json!({"shape": "split"}),
        json!({"shape": "converge"}),
        json!({"shape": "dual"}),
        json!({"shape": "parallel", "lanes": 2 + map / 4 % 2}),
    ];
    let level = json!({"seed": map, "path": {"paths": [shapes[map as usize % 4]]}});
    prepare(json!({"level": level, "bot": bot, "player_profile": "t3_broad"}))
}

/// The geometric mean of a bot's margin over `kill_zone`'s. A map on which `kill_zone` cannot win at
/// all would make it infinite, and is left out.
fn advantage(bot: &str, maps: Range<u64>, seeds: u64) -> f64 {
    let ratio = |map| {
        let [base, own] = ["kill_zone", bot].map(|bot| margin(&run(map, bot), 0..seeds).margin);
        println!("map {map}: kill_zone {base:.2}, {bot} {own:.2}");
        (base > 0.0).then_some(own / base)
    };
    geometric_mean(maps.filter_map(ratio).collect::<Vec<_>>().into_iter())
}

#[test]
fn adaptive_stands_far_tougher_enemies_than_kill_zone() {
    assert!(advantage("adaptive", 0..8, 1) > 1.3);
}

#[test]
fn the_planner_mostly_wins_where_adaptive_loses_and_plays_the_same_again() {
    let beyond_adaptive = |map| {
        let too_hard = margin(&run(map, "adaptive"), 0..3).lost_at.unwrap() * 1.03;
        let mut planner = run(map, "planner").with_enemy_hp(too_hard).unwrap();
        planner.rollouts = 150;
        planner
    };
    let planners = [0, 1, 2, 3].map(beyond_adaptive);
    let results = planners.each_ref().map(|planner| planner.play(0));
    assert!(results.iter().filter(|result| result.victory).count() >= 3);
    assert_eq!(planners[0].play(0), results[0]);
}

#[test]
#[ignore = "a measurement that takes many minutes; run it with --release and --nocapture"]
fn margins_on_maps_that_the_bots_were_not_tuned_on() {
    let [adaptive, planner] = ["adaptive", "planner"].map(|bot| advantage(bot, 3000..3024, 3));
    println!("over kill_zone: adaptive {adaptive:.2}, planner {planner:.2}");
    assert!(adaptive >= 1.3 && planner >= 2.0);
}
