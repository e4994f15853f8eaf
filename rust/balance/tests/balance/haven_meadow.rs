//! The tutorial level plays as it was designed to, on at least 90 seeds of 100.

use tigen_sim::{Action, BattleResult};

use super::*;

fn seeds_on_which(cap: Option<u32>, holds: impl Fn(&BattleResult) -> bool) -> usize {
    let prepared =
        prepare(json!({"level": "haven_meadow", "level_overrides": {"warden_cap": cap}}));
    (0..100).filter(|seed| holds(&prepared.play(*seed))).count()
}

#[test]
fn it_has_fifteen_waves_of_99_enemies_with_1005_hp() {
    let prepared = prepare(json!({"level": "haven_meadow"}));
    let (result, briefing) = (prepared.play(0), prepared.arena().briefing());
    assert_eq!((result.waves.len(), result.enemies_spawned), (15, 99));
    assert_eq!(result.waves.iter().map(|wave| wave.hp).sum::<f64>(), 1005.0);
    assert!(briefing.waves.iter().all(|wave| (10.0..=15.0).contains(&wave.delay)));
    assert_eq!((briefing.rules.starting_gold, briefing.rules.lives), (30.0, 10));
}

#[test]
fn it_lasts_about_four_minutes() {
    assert!(
        seeds_on_which(None, |result| result.victory
            && (210.0..=270.0).contains(&result.duration_seconds))
            >= 90
    );
}

#[test]
fn one_warden_loses_even_with_upgrades() {
    assert!(seeds_on_which(Some(1), |result| !result.victory && result.wardens[0].level > 1) >= 90);
}

#[test]
fn two_wardens_win() {
    assert!(seeds_on_which(Some(2), |result| result.victory) >= 90);
}

#[test]
fn with_three_wardens_or_more_nothing_leaks() {
    for cap in [Some(3), None] {
        assert!(seeds_on_which(cap, |result| result.enemies_leaked == 0) >= 90, "{cap:?}");
    }
}

#[test]
fn the_second_warden_comes_in_waves_4_to_6_and_the_third_in_7_to_9() {
    let on_time = |result: &BattleResult| {
        let builds = result.placements.iter().filter(|placement| placement.action == Action::Build);
        matches!(builds.map(|build| build.wave).collect::<Vec<_>>()[..], [0, 4..=6, 7..=9, ..])
    };
    assert!(seeds_on_which(None, on_time) >= 90);
}
