//! How a run's parts combine.

use tigen_sim::Briefing;

use super::*;

fn briefing(mut run: Value) -> Briefing {
    run["level"]["battlefield"] = json!({"routes": [[[0, 0], [900, 0]]]});
    prepare(run).arena().briefing().clone()
}

fn error(run: Value) -> String {
    resolve(run).expect_err("a bad run").to_string()
}

#[test]
fn values_apply_in_the_order_level_tier_set_overrides_and_modifiers() {
    let mut run = json!({"level": {"rules": {"starting_gold": 1}, "tiers": [{"rules": {"starting_gold": 2}}]}});
    let mut with = |key: &str, value| {
        run[key] = value;
        briefing(run.clone()).rules.starting_gold
    };
    assert_eq!(with("tier", json!(1)), 1.0);
    assert_eq!(with("tier", json!(2)), 2.0);
    assert_eq!(with("set", json!({"level.rules.starting_gold": 3})), 3.0);
    assert_eq!(with("level_overrides", json!({"starting_gold": 4})), 4.0);
    assert_eq!(with("player_profile", json!({"talents": ["nest_egg"]})), 4.0 + 15.0);
    let overrides =
        json!({"starting_gold": 4, "edicts": ["war_chest"], "multipliers": {"starting_gold": 3}});
    assert_eq!(with("level_overrides", overrides), 19.0 * 2.0 * 3.0);
}

#[test]
fn set_reaches_the_run_the_level_and_the_registries() {
    let setup = resolve(json!({"set": {
        "level": "maps/mine.json",
        "level.path.paths.0.winding": 5,
        "seed": 9,
        "wardens.sylvan.damage": 4,
    }}))
    .unwrap();
    assert_eq!((setup.level.name.as_str(), setup.seed), ("maps/mine.json", 9));
    assert_eq!(json!(setup.level.path.paths[0])["winding"], 5);
    assert_eq!(setup.registry.wardens["sylvan"].damage, 4.0);
}

#[test]
fn a_path_into_the_profile_keeps_the_rest_of_the_loadout() {
    let setup =
        resolve(json!({"player_profile": "t1", "set": {"player_profile.talents": []}})).unwrap();
    assert_eq!((setup.profile.wardens.unwrap().len(), setup.profile.talents.len()), (2, 0));
}

#[test]
fn changing_an_enemy_leaves_composed_waves_as_they_were() {
    let waves = |set| resolve(json!({"set": set})).unwrap().level.waves;
    assert_eq!(waves(json!({"enemies.grunt.hp": 150})), waves(json!({})));
}

#[test]
fn the_player_builds_what_is_both_owned_and_allowed() {
    let run = json!({"player_profile": "t1", "level_overrides": {"allowed_wardens": ["deadeye", "ember"]}});
    let ids: Vec<_> = briefing(run).warden_types.into_iter().map(|kind| kind.id).collect();
    assert_eq!(ids, ["deadeye"]);
}

#[test]
fn a_bad_run_names_its_cause() {
    for (run, cause) in [
        (json!({"tier": 2}), "there is no tier 2"),
        (json!({"tier": 2, "level": {"tiers": [{"widht": 9}]}}), "tiers.0.widht"),
        (json!({"set": {"warden.sylvan.damage": 1}}), "did you mean \"wardens\""),
        (json!({"set": {"wardens.sylvan.dmage": 1}}), "wardens.sylvan.dmage"),
        (json!({"set": {"level.width": 1}}), "level.width"),
        (json!({"set": {"enemies.grunt.resistances.fier": 0.5}}), "did you mean \"fire\""),
        (json!({"set": {"talents.sharp_edges.requires": ["master_of_arms"]}}), "goes in a circle"),
        (
            json!({"player_profile": {"talents": ["quick_hands"]}}),
            "needs the talent \"sharp_edges\"",
        ),
        (json!({"player_profile": {"talents": ["sharp_edges"], "tokens": 0}}), "there are only 0"),
        (json!({"level_overrides": {"allowed_wardens": ["ember"]}}), "choose another loadout"),
    ] {
        let message = error(run);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_seed_changes_the_battle_and_a_prepared_run_repeats_on_any_thread() {
    let prepared = prepare(json!({"level": "haven_meadow"}));
    let elsewhere = std::thread::scope(|scope| scope.spawn(|| prepared.play(1)).join().unwrap());
    assert_eq!(prepared.play(1), elsewhere);
    assert_ne!(prepared.play(2).state_hash, elsewhere.state_hash);
}
