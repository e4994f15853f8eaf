//! Tuning a level to a target. Each result is played again, apart from the tuner, on other seeds.

use tigen_balance::{Progress, TuneError, Tuned, margin, tune};
use tigen_data::LevelSpec;

use super::*;

fn tune_with(run: Value, target: Value, progress: &Progress) -> Result<Tuned, TuneError> {
    let registry = Registry::builtin();
    let run = registry.decode(&Document::from_value("run", run))?;
    let target = registry.decode(&Document::from_value("target", target))?;
    tune(&run, &target, registry, &|_| unreachable!("no run names a file"), progress)
}

fn tuned(run: Value, target: Value) -> Tuned {
    tune_with(run, target, &Progress::default()).expect("a valid run and target")
}

/// A small map and few waves, which play quickly.
fn short_level() -> Value {
    let mut level = bare_level(3, json!({"shape": "zigzag"}));
    (level["width"], level["height"]) = (80.into(), 45.into());
    level["composer"] =
        json!({"waves": 8, "last_budget": 60, "enemies": ["spriggan", "grunt", "warg"]});
    level
}

/// The level as its file would be read.
fn reread(level: &LevelSpec) -> Value {
    serde_json::from_str(&level.file_text("mine")).expect("plain JSON")
}

fn wins(level: &LevelSpec, loadout: &str, runs: u64) -> Vec<tigen_sim::BattleResult> {
    let prepared = prepare(json!({"level": reread(level), "player_profile": loadout}));
    (0..runs).map(|seed| prepared.play(seed)).filter(|result| result.victory).collect()
}

#[test]
fn generated_levels_land_within_ten_points_of_60_percent() {
    let cases = [
        ("switchback", "t0"),
        ("split", "t1"),
        ("converge", "t2_broad"),
        ("arc", "t3_economy"),
        ("dual", "t0"),
    ];
    let rates = cases.map(|(shape, loadout)| {
        let mut level = short_level();
        level["path"]["paths"] = json!([{"shape": shape}]);
        let run = json!({"level": level, "player_profile": loadout});
        wins(&tuned(run, json!({"win_rate": 0.6})).level, loadout, 200).len()
    });
    assert!(rates.iter().filter(|wins| (100..=140).contains(*wins)).count() >= 4, "{rates:?}");
}

#[test]
fn the_confirmation_is_what_its_seeds_give_and_only_the_waves_change() {
    let before = resolve(json!({"level": short_level()})).unwrap().level;
    let Tuned { level, confirmation, changes, .. } =
        tuned(json!({"level": short_level()}), json!({}));
    let prepared = prepare(json!({"level": reread(&level)}));
    let seeds = confirmation.first_seed..confirmation.first_seed + 200;
    assert_eq!(confirmation.rate, seeds.map(|seed| prepared.play(seed).victory).collect());

    let change = changes.iter().find(|change| change.what == "HP multiplier, last wave").unwrap();
    assert_eq!((change.before, change.after), (1.0, level.composer.last_hp_multiplier));
    assert!(level.waves.is_none(), "composed waves stay composed");
    assert_eq!(
        LevelSpec { waves: before.waves.clone(), composer: before.composer.clone(), ..level },
        before
    );
}

#[test]
fn a_margin_is_met_where_arithmetic_puts_it() {
    // Ten instant hits of 3 meet the only enemy, so a margin of 1.5 leaves it 20 HP.
    let run = json!({
        "level": {
            "battlefield": {"routes": [[[0, 0], [1000, 0]]], "build_slots": [[500, 0]]},
            "rules": {"starting_gold": 20, "lives": 1},
            "waves": [{"groups": [{"enemy": "grunt"}]}],
        },
        "set": {
            "wardens.sylvan": {"attack": "instant", "range": 95, "fire_rate": 1, "damage": 3},
            "enemies.grunt": {"hp": 100, "speed": 20},
        },
    });
    let found = tuned(run.clone(), json!({"margin": 1.5}));
    assert!(found.met && (found.level.waves.unwrap()[0].hp_multiplier / 0.2 - 1.0).abs() < 0.03);

    let without_chance = tuned(run, json!({"win_rate": 0.5}));
    assert!(!without_chance.met && without_chance.confirmation.rate.wins.is_multiple_of(200));
}

#[test]
fn a_level_on_target_is_left_alone_and_one_eased_to_all_wins_is_no_walkover() {
    let mut hard = short_level();
    hard["composer"]["first_hp_multiplier"] = 20.into();
    hard["composer"]["last_hp_multiplier"] = 20.into();
    let eased = tuned(json!({"level": hard}), json!({"win_rate": 1}));
    let margin = margin(&prepare(json!({"level": reread(&eased.level)})), 0..9).margin;
    assert!(eased.met && (1.0..1.5).contains(&margin), "{margin}");

    let again = tuned(json!({"level": reread(&eased.level)}), json!({"win_rate": 1}));
    assert!(again.changes.is_empty() && again.level == eased.level);
}

#[test]
fn a_tuned_level_keeps_its_waves_when_the_registry_gains_an_enemy() {
    let mut level = short_level();
    level["composer"]["enemies"].take();
    let more = registry_of([("enemy_registry.json", json!({"rat": {"hp": 1}}))]).unwrap();
    let keeps_its_waves = |level: &Value| {
        let waves = |registry| resolve_in(registry, json!({"level": level})).unwrap().level.waves;
        waves(Registry::builtin()) == waves(&more)
    };
    assert!(!keeps_its_waves(&level));
    assert!(keeps_its_waves(&reread(&tuned(json!({"level": level}), json!({})).level)));
}

#[test]
fn a_miss_that_no_waves_could_mend_names_its_cause() {
    let mut poor = short_level();
    poor["rules"] = json!({"starting_gold": 5});
    let far = json!({"battlefield": {"routes": [[[0, 0], [600, 0]]], "build_slots": [[100, 900]]}});
    for (level, cause) in [(poor, "the player starts with 5"), (far, "reaches no route")] {
        let words = tuned(json!({"level": level}), json!({})).to_string();
        assert!(words.contains(cause), "{words}");
    }
}

#[test]
fn a_length_is_met_by_composed_and_by_written_waves() {
    let written =
        json!(resolve(json!({"level": short_level()})).unwrap().level.waves.unwrap()[..6]);
    for (waves, seconds) in [(Value::Null, 400.0), (Value::Null, 90.0), (written, 300.0)] {
        let mut level = short_level();
        level["waves"] = waves;
        let found = tuned(
            json!({"level": level}),
            json!({"win_rate": 1, "duration_seconds": seconds, "seeds": 30}),
        );
        let wins = wins(&found.level, "t0", 20);
        let mean =
            wins.iter().map(|result| result.duration_seconds).sum::<f64>() / wins.len() as f64;
        assert!(
            found.met && wins.len() >= 17 && (mean / seconds - 1.0).abs() < 0.1,
            "{mean} for {seconds}"
        );
    }
}

#[test]
fn lives_are_left_to_the_player_while_the_weaker_loadout_loses() {
    let run = json!({"level": short_level(), "player_profile": "t3_broad"});
    let found = tuned(run, json!({"lives_remaining": 15, "must_lose": "t0", "seeds": 60}));
    let strong = wins(&found.level, "t3_broad", 50);
    let lives = strong.iter().map(|result| f64::from(result.lives_remaining)).sum::<f64>() / 50.0;
    assert!(found.met && (12.0..=18.0).contains(&lives), "{lives}");
    assert!(wins(&found.level, "t0", 50).len() <= 5);
}

#[test]
fn goals_that_conflict_give_a_level_that_meets_the_win_rate_and_says_what_it_missed() {
    let found = tuned(
        json!({"level": short_level()}),
        json!({"win_rate": 1, "must_lose": "t5", "seeds": 20}),
    );
    let met = Vec::from_iter(found.confirmation.goals.iter().map(|goal| goal.met));
    assert_eq!((found.met, met), (false, vec![true, false]));
}

#[test]
fn gold_changes_only_if_it_may() {
    let mut penniless = short_level();
    penniless["rules"] = json!({"starting_gold": 0});
    let [kept, changed] = [false, true].map(|change_gold| {
        tuned(
            json!({"level": penniless}),
            json!({"win_rate": 1, "change_gold": change_gold, "seeds": 20}),
        )
    });
    assert!(!kept.met && kept.changes.is_empty() && kept.level.rules.starting_gold == 0.0);
    assert!(changed.met && wins(&changed.level, "t0", 20).len() >= 17);
}

#[test]
fn a_lane_that_no_warden_reaches_is_closed_and_its_enemies_take_the_other() {
    let level = json!({
        "battlefield": {"routes": [[[0, 0], [900, 0]], [[0, 900], [900, 900]]], "build_slots": [[400, 30], [500, 30]]},
        "rules": {"lives": 3},
        "waves": [{"groups": [{"enemy": "grunt", "count": 9, "interval": 2}]}],
    });
    let found = tuned(json!({"level": level}), json!({"win_rate": 1, "seeds": 20}));
    assert!(found.met && wins(&found.level, "t0", 10).iter().all(|won| won.enemies_spawned == 9));
    assert!(found.level.waves.unwrap()[0].groups.iter().all(|group| group.route == Some(0)));
}

#[test]
fn tuning_one_tier_leaves_the_others_as_they_played() {
    let mut level = short_level();
    level["tiers"] = json!([{"rules": {"lives": 5}}, {"composer": {"waves": 9}, "path": {"paths": {"0": {"winding": 2}}}}]);
    level["expectations"] = json!([{"tier": 2, "loadout": "t1", "win_rate": {"min": 0.5}}]);
    let played = |level: &Value, tier: u32| LevelSpec {
        tiers: Vec::new(),
        ..resolve(json!({"level": level, "tier": tier})).unwrap().level
    };
    for (tier, loadout) in [(1, "t0"), (2, "t1"), (3, "t0")] {
        let found =
            tuned(json!({"level": level, "tier": tier}), json!({"margin": 1.1, "seeds": 20}));
        assert_eq!(found.loadout.as_deref(), Some(loadout));
        for other in 1..=3 {
            assert_eq!(
                played(&reread(&found.level), other) == played(&level, other),
                other != tier
            );
        }
    }
}

#[test]
fn a_file_that_is_merged_into_a_built_in_level_gives_the_level_that_was_written() {
    let level = LevelSpec::default();
    let file = serde_json::from_str(&level.file_text("haven_meadow")).unwrap();
    let campaign = json!({"main": {"stages": [{"level": "haven_meadow"}], "folly": null}});
    let registry =
        registry_of([("levels/haven_meadow.json", file), ("campaign_registry.json", campaign)]);
    assert_eq!(*registry.unwrap().levels["haven_meadow"], level);
}

#[test]
fn any_number_of_threads_gives_the_same_level() {
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| tuned(json!({"level": short_level()}), json!({"seeds": 50})))
    });
    assert_eq!(one, three);
}

#[test]
fn progress_ends_full_and_a_cancelled_search_stops() {
    let (run, progress) = (json!({"level": short_level()}), Progress::default());
    tune_with(run.clone(), json!({"seeds": 20}), &progress).unwrap();
    assert!(progress.counts().0 > 0 && progress.counts().0 == progress.counts().1);
    progress.cancel();
    assert!(matches!(tune_with(run, json!({}), &progress), Err(TuneError::Cancelled(_))));
}
