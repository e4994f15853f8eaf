//! Files as people save them, and mistakes in them.

use std::path::Path;

use serde_json::Value;
use tigen_data::Document;
use walkdir::WalkDir;

use crate::Folder;

const CLEAN: &str = r#"{
  "name": "Café",
  "width": 50,
  "height": 30,
  "path": {"paths": [{"shape": "zigzag", "start": "w", "end": "s", "winding": 2}]}
}"#;

#[test]
fn a_file_as_people_save_it_gives_the_clean_files_result() {
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(order).collect()
    };
    let variants: [Vec<u8>; 8] = [
        format!("\u{feff}{CLEAN}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        CLEAN.replace('\n', "\r\n").into(),
        format!("// A comment.\n{}", CLEAN.replace("30,", "30, /* another */")).into(),
        CLEAN.replace("2}]}", "2,},],},").into(),
        CLEAN.replace("50", "50.0").replace(": 2", ": 2e0").into(),
        CLEAN
            .replace(r#""w""#, r#""West""#)
            .replace(r#""s""#, r#""S""#)
            .replace("zigzag", "ZigZag")
            .into(),
    ];
    let folder = Folder::new();
    let expected = folder.write("clean.json", CLEAN).json(&["simulate", "clean.json"]);
    assert_eq!(expected["level"], "Café");
    for (index, variant) in variants.iter().enumerate() {
        assert_ne!(variant, CLEAN.as_bytes());
        assert_eq!(
            folder.write("é.json", variant).json(&["simulate", "é.json"]),
            expected,
            "variant {index}"
        );
    }
}

#[test]
fn a_mistake_is_named_with_its_place_and_what_is_allowed() {
    let deep = format!("{}{}", "[".repeat(100_000), "]".repeat(100_000));
    let cases: [(&[u8], &[&str]); 14] = [
        (
            b"{\n  \"widht\": 50\n}",
            &["bad.json:2:3", "widht", "did you mean \"width\"", "Allowed: format"],
        ),
        (br#"{"width": 2049}"#, &["bad.json:1:2: width", "8 to 2048", "found 2049"]),
        (br#"{"width": 50.5}"#, &["a whole number", "found 50.5"]),
        (br#"{"width": "50"}"#, &["a whole number", "found \"50\""]),
        (br#"{"seed": 1e18}"#, &["seed", "inexact"]),
        (br#"{"biome": "pastorl"}"#, &["unknown biome", "did you mean \"pastoral\""]),
        (
            br#"{"path": {"paths": [{"shape": "arc", "winding": 2}]}}"#,
            &["path.paths.0.winding", "unknown arc key"],
        ),
        (br#"{"waves": [{"groups": [{"count": 2}]}]}"#, &["waves.0.groups.0", "needs \"enemy\""]),
        (br#"{"width": 50, "width": 60}"#, &["bad.json:1:15", "given twice"]),
        (br#"{"format": 2, "novelty": 1}"#, &["format 2", "newer TiGen"]),
        (br#"{"width": 50 "height": 30}"#, &["bad.json:1:", "not valid JSON"]),
        (b"{\"name\": \"Caf\xe9\"}", &["not UTF-8"]),
        (b"", &["is empty"]),
        (deep.as_bytes(), &["not valid JSON", "depth"]),
    ];
    let folder = Folder::new();
    for (text, words) in cases {
        for command in ["generate", "simulate", "validate"] {
            folder.write("bad.json", text).refuses(&[command, "bad.json"], words);
        }
    }
}

#[test]
fn what_is_not_a_level_is_refused() {
    let folder = Folder::new();
    folder.refuses(&["generate", "gone.json"], &["gone.json", "cannot be read"]);
    folder.refuses(&["generate", "haven_medow"], &["did you mean \"haven_meadow\""]);
    folder
        .write("big.json", " ".repeat((16 << 20) + 1))
        .refuses(&["generate", "big.json"], &["16 MB"]);
}

#[test]
fn an_error_under_json_is_the_one_document() {
    for mistake in ["nowhere", "--nowhere"] {
        let output = Folder::new().run(&["generate", mistake, "--json"]);
        let document: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(document["error"].as_str().unwrap().contains("nowhere"));
    }
}

#[test]
fn output_replaces_no_level_and_breaks_no_registry() {
    let folder = Folder::new();
    folder.write("a.json", CLEAN).write("registries/project.json", "{}");
    let refusals = [
        ("simulate a.json --replay a.json", "is not a replay"),
        ("generate a.json --png a.json", "is not a PNG"),
        ("simulate a.json --replay registries/game.json", "read as a registry"),
        ("sweep economy --level a.json --out registries/new/out", "read as a registry"),
        ("tune a.json --out registries/tuned.json", "belongs in its levels folder"),
        ("find --out registries/levels/v1.2.json", "id with a dot"),
    ];
    for (args, words) in refusals {
        folder.refuses(&Vec::from_iter(args.split(' ')), &[words]);
    }
    assert_eq!(std::fs::read_to_string(folder.path("a.json")).unwrap(), CLEAN);
    assert_eq!(folder.path("registries").read_dir().unwrap().count(), 1);
    for _ in 0..2 {
        folder.text(&["simulate", "a.json", "--replay", "game.json"]);
    }
}

#[test]
fn set_ignores_no_mistake_and_takes_values_that_only_fit_together() {
    let folder = Folder::new();
    let simulate = |first, second| ["simulate", "a.json", "--set", first, "--set", second];
    folder.write("a.json", CLEAN).write("registries/talent_registry.json", r#"{"t": {"cost": 1}}"#);
    folder.write("registries/loadout_registry.json", r#"{"l": {"talents": ["t"], "tokens": 1}}"#);
    folder
        .refuses(&simulate("level.path.paths.0.windng=3", "level.path.paths.0.end=e"), &["windng"]);
    folder.refuses(
        &simulate("level.path.paths.0.winding=3", "level.path.paths.0.shape=arc"),
        &["winding"],
    );
    folder.refuses(&simulate("talents.t.cost=5", "loadouts.l.tokens=4"), &["loadouts.l.tokens"]);
    folder.text(&simulate("talents.t.cost=5", "loadouts.l.tokens=5"));
}

#[test]
fn every_kind_of_file_may_be_saved_in_those_ways() {
    fn with_points(value: Value) -> Value {
        match value {
            Value::Array(items) => items.into_iter().map(with_points).collect(),
            Value::Object(fields) => fields.into_iter().map(|(k, v)| (k, with_points(v))).collect(),
            other => other.as_f64().map_or(other, Value::from),
        }
    }
    let forms: [fn(Value) -> Vec<u8>; 5] = [
        |json| format!("{json:#}").into(),
        |json| format!("\u{feff}{json:#}").replace('\n', "\r\n").into(),
        |json| format!("\u{feff}{json:#}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |json| format!("// Mine.\n{json:#} /* End. */").replace("\n}", ",\n}").into(),
        |json| with_points(json).to_string().replace(":\"n\"", ":\"North\"").into(),
    ];
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/format_1");
    let results = forms.map(|form| {
        let folder = Folder::new();
        for entry in WalkDir::new(&fixtures).into_iter().flatten() {
            if entry.path().extension().is_some_and(|extension| extension == "json") {
                let name = entry.path().strip_prefix(&fixtures).unwrap().to_str().unwrap();
                folder.write(name, form(Document::read(entry.path()).unwrap().value));
            }
        }
        let commands = [
            "validate run.json",
            "generate first_level",
            "simulate crossroads --tier 2",
            "replay replay.json",
            "sweep sweep.json --out out",
            "check crossroads --seeds 20",
        ];
        commands.map(|args| folder.json(&Vec::from_iter(args.split(' '))))
    });
    for (index, result) in results.iter().enumerate() {
        assert_eq!(result, &results[0], "form {index}");
    }
}
