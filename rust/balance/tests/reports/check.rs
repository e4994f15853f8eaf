//! Expectations and baselines.

use tigen_balance::Progress;
use tigen_balance::check::*;
use tigen_data::LevelSpec;
use tigen_data::baseline::Baseline;

use super::*;

/// One archer whose ten hits do 3, or 6 on the toss of a coin, against 44 HP. Five heads kill.
fn coin_toss(damage: f64, expectations: Value) -> Registry {
    let mut level = road(20);
    level["expectations"] = expectations;
    project(json!({
        "warden_registry.json": {"archer": {"damage": damage, "range": 95, "attack": "instant", "critical_chance": 0.5}},
        "enemy_registry.json": {"walker": {"hp": 44, "speed": 20}},
        "levels/road.json": level,
    }))
}

/// The chance of five heads or more in ten tosses.
const WIN_RATE: f64 = 638.0 / 1024.0;

fn run(
    registry: &Registry,
    baseline: Option<&Baseline>,
    update: bool,
    first_seed: u64,
) -> CheckReport {
    let levels = &project_levels(registry, baseline, |_| false);
    let suite =
        Suite { levels, whole_project: true, baseline, update, first_seed, seeds: DEFAULT_SEEDS };
    check(suite, registry, &no_files, &Progress::default()).expect("a report")
}

fn record(registry: &Registry) -> Baseline {
    run(registry, None, true, 0).updated.expect("a baseline")
}

fn finding(expectation: Value, first_seed: u64) -> Finding {
    run(&coin_toss(3.0, json!([expectation])), None, false, first_seed).cases[0].expectations[0]
        .finding
}

#[test]
fn a_change_that_only_reshuffles_the_chances_passes() {
    let registry = coin_toss(3.0, json!([]));
    let baseline = record(&registry);
    let mut wins = std::collections::BTreeSet::new();
    for shuffle in 1..=100 {
        let report = run(&registry, Some(&baseline), true, 1000 * shuffle);
        assert!(report.cases[0].moves.is_empty(), "{shuffle}: {report:?}");
        wins.extend(report.updated.unwrap().levels["road"].values().map(|record| record.wins));
    }
    assert!(wins.len() > 10, "the chances were not reshuffled: {wins:?}");
}

#[test]
fn a_real_change_fails_on_any_seeds_and_says_what_moved() {
    let baseline = record(&coin_toss(3.0, json!([])));
    let weaker = coin_toss(2.5, json!([]));
    for shuffle in 0..10 {
        let report = run(&weaker, Some(&baseline), false, 1000 * shuffle);
        let moves: Vec<_> = report.cases[0].moves.iter().map(ToString::to_string).collect();
        assert!(!report.passed && moves[0].starts_with("win rate fell from"), "{moves:?}");
    }
}

#[test]
fn the_margin_shows_a_change_that_every_run_still_survives() {
    let with_damage = |damage: f64| {
        let archer = json!({"damage": damage, "range": 95, "attack": "instant"});
        project(json!({"warden_registry.json": {"archer": archer}, "levels/road.json": road(80)}))
    };
    let baseline = record(&with_damage(3.0));
    assert!(run(&with_damage(3.03), Some(&baseline), false, 0).passed);
    for damage in [2.85, 3.15] {
        let report = run(&with_damage(damage), Some(&baseline), false, 0);
        let moved = report.cases[0].moves.iter().find(|it| it.figure == Figure::Margin).unwrap();
        assert_near(moved.to / moved.from, damage / 3.0, 0.015);
    }
}

#[test]
fn a_win_rate_right_on_its_bound_passes_and_one_nine_points_short_fails() {
    let findings = |min: f64| {
        (0..12).map(move |shuffle| finding(json!({"win_rate": {"min": min}}), 10_000 * shuffle))
    };
    let on_bound: Vec<_> = findings(WIN_RATE).collect();
    assert!(
        on_bound.contains(&Finding::WithinNoise) && !on_bound.contains(&Finding::Missed),
        "{on_bound:?}"
    );
    let short: Vec<_> = findings(WIN_RATE + 0.09).collect();
    assert!(short.iter().all(|finding| *finding == Finding::Missed), "{short:?}");
}

#[test]
fn each_figure_is_held_to_both_of_its_bounds() {
    // The median toss does 45 damage, and a won run ends as the walker nears the end of the range.
    for (figure, low, high) in
        [("margin", 0.85, 1.2), ("lives_remaining", 0.45, 0.8), ("duration_seconds", 20.0, 100.0)]
    {
        assert_eq!(
            finding(json!({figure: {"min": low, "max": high}}), 0),
            Finding::Met,
            "{figure}"
        );
        assert_eq!(finding(json!({figure: {"max": low}}), 0), Finding::Missed, "{figure}");
        assert_eq!(finding(json!({figure: {"min": high}}), 0), Finding::Missed, "{figure}");
    }
}

#[test]
fn overrides_apply_and_a_length_is_missed_when_nothing_is_won() {
    let capped = |figure: Value| {
        let mut expectation = figure;
        expectation["level_overrides"] = json!({"warden_cap": 0});
        finding(expectation, 0)
    };
    assert_eq!(capped(json!({"win_rate": {"max": 0}})), Finding::Met);
    assert_eq!(capped(json!({"duration_seconds": {"min": 1}})), Finding::Missed);
    assert_eq!(capped(json!({})), Finding::Missed);
}

#[test]
fn a_case_that_is_new_or_gone_fails_until_the_baseline_is_updated() {
    let baseline = record(&project(json!({"levels/old.json": road(80)})));
    let renamed = project(json!({"levels/new.json": road(80)}));
    let report = run(&renamed, Some(&baseline), false, 0);
    assert!(!report.passed && report.cases[0].new && report.gone[0][0] == "old");
    let updated = run(&renamed, Some(&baseline), true, 0).updated.unwrap();
    assert!(run(&renamed, Some(&updated), false, 0).passed);
}

#[test]
fn a_project_with_levels_of_its_own_checks_those() {
    let builtin = Registry::builtin();
    assert_eq!(project_levels(builtin, None, |_| false).len(), builtin.levels.len());
    let document = Document::from_value("mine", json!({}));
    let files = vec![RegistryFile { path: "levels/mine.json".into(), document }];
    let own = Registry::with_files("test", files).unwrap();
    assert_eq!(project_levels(&own, None, |_| false), ["mine"]);
}

#[test]
fn expectations_that_cannot_be_meant_are_refused() {
    let cases = [
        (json!({"expectations": [{"tier": 2}]}), "expectations.0.tier: there is no tier 2"),
        (json!({"expectations": [{"win_rate": {"min": 60}}]}), "60% is 0.6"),
        (json!({"expectations": [{"margin": {"min": 2, "max": 1}}]}), "min 2 is above max 1"),
        (json!({"tiers": [{"expectations": []}]}), "with \"tier\": 2"),
    ];
    for (level, words) in cases {
        let error = Registry::builtin().decode::<LevelSpec>(&Document::from_value("level", level));
        assert!(error.unwrap_err().to_string().contains(words), "{words}");
    }
}
