//! Input that goes in a circle, or says one thing twice.

use serde_json::{Value, json};

use crate::Project;

#[test]
fn a_circle_is_named_as_one() {
    let cases = [
        ("talent", json!({"a": {"requires": ["a"]}})),
        (
            "talent",
            json!({"a": {"requires": ["b"]}, "b": {"requires": ["c"]}, "c": {"requires": ["b"]}}),
        ),
        ("enemy", json!({"a": {"split": {"enemy": "b"}}, "b": {"split": {"enemy": "a"}}})),
        ("warden", json!({"a": {"upgrades": {"x": {"after": "y"}, "y": {"after": "x"}}}})),
        ("motif", json!({"a": {"extends": "b"}, "b": {"extends": "a"}})),
        ("campaign", json!({"a": {"extends": "a"}})),
    ];
    for (noun, entries) in cases {
        let file = format!("registries/{noun}_registry.json");
        Project::new().write(&file, entries).refuses("list levels", "goes in a circle");
    }
}

#[test]
fn a_circle_that_set_or_an_axis_closes_is_refused_too() {
    let project = Project::new();
    project.write("registries/talent_registry.json", json!({"a": {}, "b": {"requires": ["a"]}}));
    project.write("registries/enemy_registry.json", json!({"a": {}}));
    project.write("level.json", "{}");
    for (path, value) in
        [("talents.a.requires", json!(["b"])), ("enemies.a.split.enemy", json!("a"))]
    {
        project.refuses(&format!("simulate level.json --set {path}={value}"), "goes in a circle");
        project.write("sweep.json", json!({"axes": {path: [value]}}));
        project.refuses("sweep sweep.json --out out", "goes in a circle");
    }
}

#[test]
fn a_stage_waits_only_for_an_earlier_one() {
    let project = Project::new();
    project.write("registries/levels/a.json", "{}").write("registries/levels/b.json", "{}");
    project.write("registries/warden_registry.json", json!({"w": {}}));
    let cases = [
        (json!([{"level": "a", "after": "a"}]), "not the level of an earlier stage"),
        (
            json!([{"level": "a", "after": "b"}, {"level": "b"}]),
            "not the level of an earlier stage",
        ),
        (json!([{"level": "a"}, {"level": "a"}]), "in an earlier stage too"),
    ];
    for (stages, words) in cases {
        let campaign = json!({"mine": {"starting_wardens": ["w"], "stages": stages}});
        project.write("registries/campaign_registry.json", campaign).refuses("campaign", words);
    }
}

#[test]
fn a_file_or_folder_that_leads_to_itself_is_refused() {
    let project = Project::new();
    project.write("sweep.json", json!({"base": {"level": "sweep.json"}}));
    project.refuses("sweep sweep.json --out out", "unknown key \"base\"");
    #[cfg(unix)]
    {
        project.write("registries/project.json", "{}");
        std::os::unix::fs::symlink(".", project.path("registries/again")).unwrap();
        project.refuses("list levels", "loop");
    }
}

#[test]
fn every_key_of_every_kind_of_file_is_refused_when_given_twice() {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/format_1");
    let names = ["run", "sweep", "career", "balance_baseline", "registries/campaign_registry"];
    for name in names.map(|name| format!("{name}.json")) {
        let file = std::path::Path::new(fixtures).join(&name);
        let text = tigen_data::Document::read(&file).unwrap().value.to_string();
        for (start, _) in text.match_indices("{\"") {
            let key = text[start..].split('"').nth(1).unwrap();
            let doubled = format!("{}{{\"{key}\":0,{}", &text[..start], &text[start + 1..]);
            let words = format!("{key:?} is given twice");
            Project::new().write(&name, doubled).refuses(&format!("validate {name}"), &words);
        }
    }
}

#[test]
fn two_spellings_of_one_key_are_refused() {
    let (own, typed) =
        ("level_overrides.multipliers.enemy_hp", "level_overrides.multipliers.Enemy-HP");
    let both: Value = json!({"enemy_hp": 2, "Enemy HP": 3});
    let files = [
        json!({"level_overrides": {"multipliers": both}}),
        json!({"set": {own: 2, typed: 3}}),
        json!({"axes": {own: [2], typed: [3]}}),
        json!({"axes": {"level_overrides.multipliers": [both]}}),
        json!({"base": {"set": {own: 2, typed: 3}}}),
    ];
    for file in files {
        Project::new().write("a.json", file).refuses("validate a.json", "given twice");
    }
}
