//! The mistakes that people make first get an error that leads to the cure.

use serde_json::{Value, json};
use tigen_data::battle::Run;
use tigen_data::registry::RegistryFile;
use tigen_data::{Document, Registry};

fn refusal(files: Value) -> String {
    let file = |(name, value): (&String, &Value)| RegistryFile {
        path: name.into(),
        document: Document::from_value(name, value.clone()),
    };
    let files = files.as_object().expect("files by name").iter().map(file).collect();
    Registry::with_files("test", files).expect_err("a mistake").to_string()
}

#[test]
fn a_word_of_another_game_or_a_key_in_the_wrong_place_is_pointed_to_its_own() {
    let warden = |fields| json!({"warden_registry.json": {"mine": fields}});
    for (files, meant) in [
        (json!({"tower_registry.json": {}}), "warden_registry.json"),
        (json!({"enemy_registry.json": {"mine": {"health": 5}}}), "hp"),
        (warden(json!({"splash": {}})), "effects.splash"),
        (warden(json!({"upgrades": {"big": {"add": {"damage": 1}}}})), "warden_damage"),
        (warden(json!({"upgrades": {"big": {"damage": 1}}})), "add.warden_damage"),
        (json!({"talent_registry.json": {"mine": {"multiply": {}}}}), "modifiers.0.multiply"),
        (json!({"levels/mine.json": {"starting_gold": 5}}), "rules.starting_gold"),
        (json!({"levels/mine.json": {"waves": [{"enemy": "grunt"}]}}), "groups.0.enemy"),
    ] {
        let message = refusal(files);
        assert!(message.contains(&format!("did you mean {meant:?}")), "{message}");
    }
    let run = Document::from_value("run", json!({"loadout": "t1"}));
    let message = Registry::builtin().decode::<Run>(&run).expect_err("a mistake").to_string();
    assert!(message.contains("did you mean \"player_profile\""), "{message}");
}

#[test]
fn an_id_that_is_missing_for_a_reason_says_the_reason() {
    let switched_off = refusal(json!({
        "project.json": {"builtin": {"wardens": false}},
        "warden_registry.json": {"mine": {"extends": "sylvan"}},
    }));
    assert!(switched_off.contains("project.json switches off"), "{switched_off}");

    let campaign = |id: &str, level: &str| {
        let campaign = json!({"starting_wardens": ["sylvan"], "stages": [{"level": level}]});
        refusal(json!({"campaign_registry.json": {id: campaign}}))
    };
    assert!(campaign("mine", "levels/game.json").contains("registries/levels/ID.json"));
    let merged = campaign("main", "haven_meadow");
    assert!(merged.contains("comes from the built-in campaign \"main\""), "{merged}");
}
