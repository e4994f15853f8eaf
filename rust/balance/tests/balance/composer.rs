//! Composed waves.

use std::collections::BTreeSet;

use proptest::prelude::*;
use tigen_data::battle::Wave;

use super::*;

/// Enemies that differ in HP alone, so that their price is their HP over 10.
fn registry() -> Registry {
    let enemies = json!({
        "a": {"hp": 10}, "b": {"hp": 20}, "c": {"hp": 30}, "d": {"hp": 40}, "e": {"hp": 50},
        "bat": {"flying": true, "hp": 20}, "king": {"hp": 500, "boss": true}, "queen": {"hp": 9000, "boss": true},
    });
    registry_of([
        ("project.json", json!({"builtin": {"enemies": false}})),
        ("enemy_registry.json", enemies),
    ])
    .expect("valid settings")
}

fn composed(registry: &Registry, seed: u64, composer: Value) -> Vec<Wave> {
    let mut level = resolve_in(registry, json!({"level": {"seed": seed, "composer": composer}}))
        .expect("valid settings")
        .level;
    let waves = level.waves.clone().expect("valid settings");
    // What is composed must be what a level file may hold.
    level = registry.decode(&Document::from_value("level", json!(level))).expect("valid settings");
    assert_eq!(level.waves.as_ref(), Some(&waves));
    waves
}

fn cost(registry: &Registry, wave: &Wave) -> f64 {
    wave.groups.iter().map(|group| f64::from(group.count) * registry[&group.enemy].hp / 10.0).sum()
}

/// For each wave, the enemies that no earlier one has.
fn newcomers(waves: &[Wave]) -> Vec<Vec<String>> {
    let mut seen = BTreeSet::new();
    let new = |wave: &Wave| {
        wave.groups
            .iter()
            .map(|g| g.enemy.to_string())
            .filter(|id| seen.insert(id.clone()))
            .collect()
    };
    waves.iter().map(new).collect()
}

#[test]
fn enemies_join_one_at_a_time_from_the_cheapest_and_ahead_of_their_escort() {
    let registry = registry();
    for seed in 0..10 {
        let waves =
            composed(&registry, seed, json!({"enemies": ["e", "king", "c", "a", "d", "b"]}));
        let newcomers = newcomers(&waves);
        assert_eq!(newcomers.concat(), ["a", "b", "c", "d", "e", "king"]);
        assert!(newcomers.iter().all(|ids| ids.len() <= 1) && newcomers[14] == ["king"]);
        for (wave, new) in waves[..14].iter().zip(&newcomers).filter(|(_, new)| !new.is_empty()) {
            assert!(
                wave.groups.iter().all(|group| (group.start == 0.0) == (*group.enemy == new[0]))
            );
        }
    }
}

#[test]
fn without_a_roster_no_flyer_comes_nor_a_boss_beyond_the_budget() {
    let ids = newcomers(&composed(&registry(), 0, json!({}))).concat();
    assert_eq!(ids, ["a", "b", "c", "d", "e", "king"]);
}

#[test]
fn a_breather_is_light_and_late_and_the_finale_is_the_heaviest() {
    let registry = registry();
    for seed in 0..10 {
        let waves = composed(&registry, seed, json!({"first_budget": 40, "last_budget": 400}));
        let costs: Vec<_> = waves.iter().map(|wave| cost(&registry, wave)).collect();
        for index in [4, 9] {
            assert!(costs[index] < 0.8 * costs[index - 1].min(costs[index + 1]), "{costs:?}");
            assert!(waves[index].delay > waves[index - 1].delay);
        }
        assert!(costs[..14].iter().all(|cost| 1.2 * cost < costs[14]), "{costs:?}");
    }
}

#[test]
fn budgets_and_hp_follow_their_curves() {
    let registry = registry();
    // A quarter of the way from 100 to 1,600. The plateau has then done 5/32 of its doubling.
    for (curve, budget) in [("exponential", 200.0), ("linear", 475.0), ("plateau", 154.0)] {
        let composer = json!({
            "waves": 5, "enemies": ["a", "b"], "first_budget": 100, "last_budget": 1600, "curve": curve,
            "first_hp_multiplier": 0.5, "last_hp_multiplier": 8, "breather_every": 0,
        });
        let waves = composed(&registry, 0, composer);
        assert!((cost(&registry, &waves[1]) - budget).abs() <= 1.0, "{curve}: {:?}", waves[1]);
        assert_eq!(
            Vec::from_iter(waves.iter().map(|wave| wave.hp_multiplier)),
            [0.5, 1.0, 2.0, 4.0, 8.0]
        );
    }
}

#[test]
fn no_two_ordinary_waves_in_a_row_have_the_same_shape() {
    let composer = json!({"waves": 30, "enemies": ["a"], "first_budget": 60, "last_budget": 60, "breather_every": 0});
    let waves = composed(&registry(), 3, composer);
    assert!(waves.windows(2).all(|pair| pair[0].groups != pair[1].groups));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default()
    })]

    #[test]
    fn any_settings_give_that_many_valid_waves_with_every_named_enemy(
        waves in 1..25usize,
        every in 0..5u32,
        budgets in [1.0..300.0, 1.0..300.0],
        ids in proptest::sample::subsequence(vec!["a", "b", "bat", "c", "d", "e", "king", "queen"], 1..=8),
    ) {
        let composer = json!({
            "waves": waves, "breather_every": every, "enemies": ids,
            "first_budget": budgets[0], "last_budget": budgets[1],
        });
        let composed = composed(&registry(), 0, composer);
        let mut seen = newcomers(&composed).concat();
        seen.sort();
        prop_assert_eq!((composed.len(), json!(seen)), (waves, json!(ids)));
    }
}
