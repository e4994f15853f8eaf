//! `tigen tune`, `tigen find`, and the campaign that was made with them.

use std::fs;

use serde_json::{Value, json};

use crate::Folder;

const LEVEL: &str = r#"// mine
{"width": 64, "height": 36, "composer": {"waves": 6, "last_budget": 50}}"#;

#[test]
fn the_built_in_campaign_passes_its_check() {
    let report = Folder::new().json(&["check", "--seeds", "20"]);
    let cases = report["cases"].as_array().unwrap();
    let judgements = cases.iter().flat_map(|case| case["expectations"].as_array().unwrap());
    let margins = judgements.filter(|it| it["figure"] == "margin" && it["finding"] == "met");
    assert_eq!((&report["passed"], margins.count()), (&json!(true), 54));
}

#[test]
fn a_tuned_file_has_the_same_map_and_the_margin_that_was_asked_for() {
    let folder = Folder::new();
    let text = folder.write("a.json", LEVEL).text(&[
        "tune",
        "a.json",
        "--margin",
        "2",
        "--out",
        "new/b.json",
    ]);
    assert!(
        ["on target", "HP multiplier", "fresh seeds", "Wrote new/b.json"]
            .iter()
            .all(|it| text.contains(it)),
        "{text}"
    );
    assert_eq!(folder.json(&["generate", "a.json"]), folder.json(&["generate", "new/b.json"]));
    let margin = folder.json(&["margin", "new/b.json"])["margin"].as_f64().unwrap();
    assert!((1.8..2.2).contains(&margin), "{margin}");
}

#[test]
fn a_level_that_is_tuned_in_place_keeps_its_schema() {
    let folder = Folder::new();
    folder.write("a.json", LEVEL.replacen('{', r#"{"$schema": "level.schema.json", "#, 1));
    folder.text(&["tune", "a.json", "--margin", "2", "--out", "a.json", "--force"]);
    folder.write("b.json", LEVEL).text(&["tune", "b.json", "--margin", "2", "--out", "a.json"]);
    let text = fs::read_to_string(folder.path("a.json")).unwrap();
    assert!(text.contains("level.schema.json") && text.contains("last_hp_multiplier"), "{text}");
}

#[test]
fn an_unreachable_target_gives_status_1_and_the_nearest_level() {
    let folder = Folder::new();
    let args = [
        "tune",
        "a.json",
        "--win-rate",
        "100%",
        "--must-lose",
        "t5",
        "--seeds",
        "10",
        "--out",
        "b.json",
        "--json",
    ];
    let output = folder.write("a.json", LEVEL).run(&args);
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &report["met"]), (Some(1), &json!(false)));
    assert_eq!(
        serde_json::from_slice::<Value>(&fs::read(folder.path("b.json")).unwrap()).unwrap(),
        report["level"]
    );
}

#[test]
fn only_a_level_that_tigen_wrote_is_replaced_unasked() {
    let folder = Folder::new();
    folder.write("a.json", LEVEL).write("notes.json", "{\"format\": 1}");
    let tune = |level, out| ["tune", level, "--win-rate", "1", "--seeds", "8", "--out", out];
    folder.refuses(&tune("a.json", "notes.json"), &["notes.json", "--force"]);
    folder.refuses(&tune("a.json", "./a.json"), &["--force"]);
    assert_eq!(fs::read_to_string(folder.path("a.json")).unwrap(), LEVEL);

    folder.text(&tune("a.json", "b.json"));
    folder.text(&tune("a.json", "b.json"));
    folder.refuses(&tune("b.json", "b.json"), &["the level that is read"]);
    folder.text(&[&tune("a.json", "a.json")[..], &["--force"]].concat());
    assert_eq!(fs::read(folder.path("a.json")).unwrap(), fs::read(folder.path("b.json")).unwrap());
}

#[test]
fn find_numbers_its_files_and_each_is_a_valid_level() {
    let folder = Folder::new();
    let args = [
        "find",
        "--like",
        "a.json",
        "--biome",
        "pcb",
        "--count",
        "2",
        "--win-rate",
        "1",
        "--seeds",
        "8",
        "--out",
        "b.json",
    ];
    let report = folder.write("a.json", LEVEL).json(&args);
    assert_eq!((&report["met"], &report["levels"][1]["file"]), (&json!(true), &json!("b_2.json")));
    assert_eq!(folder.json(&["generate", "b_1.json"])["biome"], "pcb");
    assert_eq!(folder.json(&["validate", "b_1.json", "b_2.json"])["valid"], true);
}

#[test]
fn a_bad_target_is_refused_before_anything_is_written() {
    let folder = Folder::new();
    for (option, value, word) in [
        ("--win-rate", "60", "60%"),
        ("--margin", "NaN", "expected a number"),
        ("--duration", "0", "duration"),
        ("--duration", "300:01", "is 18001, but the level's time_limit"),
        ("--lives-remaining", "500", "starts with only"),
        ("--must-lose", "t9", "unknown loadout"),
        ("--shape", "zigzog", "\"zigzag\""),
        ("--favours", "embre", "\"ember\""),
    ] {
        folder.refuses(&["find", option, value, "--out", "a.json"], &[word]);
    }
    assert!(!folder.path("a.json").exists());
}

#[test]
fn tuning_names_the_expectations_that_it_breaks() {
    let folder = Folder::new();
    folder.write(
        "a.json",
        LEVEL.replacen('{', r#"{"expectations": [{"win_rate": {"min": 0.9}}], "#, 1),
    );
    let text =
        folder.text(&["tune", "a.json", "--win-rate", "0", "--seeds", "20", "--out", "b.json"]);
    assert!(text.contains("tigen check will fail") && text.contains("at least 90%"), "{text}");
    assert_eq!(folder.run(&["check", "b.json"]).status.code(), Some(1));
}
