//! `tigen init`, `tigen list`, `tigen validate` and user registries.

use std::fs;

use serde_json::json;

use crate::Folder;

#[test]
fn the_built_in_registries_are_listed_and_valid_in_an_empty_folder() {
    let folder = Folder::new();
    assert_eq!(
        folder.json(&["list", "biomes"]),
        json!(["deep_forest", "pastoral", "pcb", "steppes", "volcanic_badlands"])
    );
    for (kind, id) in [
        ("levels", "haven_meadow"),
        ("wardens", "sylvan"),
        ("enemies", "grunt"),
        ("loadouts", "t0"),
    ] {
        assert!(folder.text(&["list", kind]).lines().any(|line| line == id), "{kind}");
    }
    folder.refuses(&["list", "warden"], &["wardens"]);
    assert_eq!(folder.json(&["validate"])["valid"], true);
}

#[test]
fn init_starts_a_project_that_validates_and_plays() {
    let folder = Folder::new();
    folder.text(&["init"]);
    assert!(folder.text(&["validate"]).contains("ok      level first_level"));
    let result = folder.json(&["simulate", "first_level", "--loadout", "slingers"]);
    assert_eq!(
        (&result["victory"], &result["wardens"][0]["type"]),
        (&json!(true), &json!("slinger"))
    );
    assert_eq!(result["registries"], json!(["built-in", "registries"]));
}

#[test]
fn init_again_renews_the_schemas_and_nothing_else() {
    let folder = Folder::new();
    folder.write("game/registries/enemy_registry.json", "{}").text(&["init", "game"]);
    assert_eq!(
        fs::read_to_string(folder.path("game/registries/enemy_registry.json")).unwrap(),
        "{}"
    );
    assert!(folder.path("game/registries/schemas/level.schema.json").exists());
    assert!(!folder.path("game/registries/warden_registry.json").exists());

    folder.write("new/registries/.gitkeep", "").text(&["init", "new"]);
    folder.write("new/registries/levels/first_level.json", r#"{"widht": 9}"#);
    assert!(folder.path("new/registries/warden_registry.json").exists());
    folder.refuses(&["validate", "new"], &["widht"]);
}

#[test]
fn a_users_entry_merges_into_the_built_in_one_field_by_field() {
    let folder = Folder::new();
    let hash = |args: &[&str]| {
        folder.json(&[&["simulate", "haven_meadow"], args].concat())["state_hash"].clone()
    };
    let (plain, stronger) = (hash(&[]), hash(&["--set", "wardens.sylvan.damage=5"]));
    folder.write("registries/warden_registry.json", r#"{"sylvan": {"damage": 5}}"#);
    assert_eq!(hash(&[]), stronger);
    assert_ne!(plain, stronger);
}

#[test]
fn the_registries_nearest_to_the_level_file_apply_unless_others_are_named() {
    let folder = Folder::new();
    for (place, lives) in [("", 1), ("game/", 2), ("other/", 3)] {
        let edict = json!({"mine": {"modifiers": [{"add": {"lives": lives}}]}});
        folder.write(&format!("{place}registries/edict_registry.json"), edict.to_string());
    }
    let level = json!({"rules": {"lives": 100, "starting_gold": 5000, "edicts": ["mine"]}, "composer": {"waves": 1}});
    folder.write("game/maps/a.json", level.to_string());
    let lives = |args: &[&str]| {
        folder.json(&[&["simulate", "game/maps/a.json"], args].concat())["lives_remaining"].clone()
    };
    assert_eq!([lives(&[]), lives(&["--registries", "other/registries"])], [102, 103]);
    folder.refuses(&["list", "levels", "--registries", "none"], &["none", "not a folder"]);
}

#[test]
fn built_in_entries_can_be_switched_off() {
    let folder = Folder::new();
    folder.text(&["init"]);
    let off =
        json!({"builtin": {"wardens": false, "enemies": false, "talents": false, "levels": false}});
    folder.write("registries/project.json", off.to_string());
    for (kind, id) in [
        ("wardens", "slinger"),
        ("enemies", "boar"),
        ("talents", "strong_arms"),
        ("levels", "first_level"),
    ] {
        assert_eq!(folder.json(&["list", kind]), json!([id]));
    }
    assert_eq!(
        folder.write("a.json", "{}").json(&["simulate", "a.json"])["wardens"][0]["type"],
        "slinger"
    );
}

#[test]
fn mistakes_in_registries_are_named() {
    let cases: [(&str, &str, &[&str]); 7] = [
        ("wardens_registry.json", "{}", &["did you mean \"warden_registry.json\""]),
        (
            "warden_registry.json",
            "{\n\"a\": {\"damge\": 1}}",
            &["warden_registry.json:2:7", "a.damge", "\"damage\""],
        ),
        ("warden_registry.json", r#"{"a.b": {}}"#, &["hold a dot"]),
        ("warden_registry.json", r#"{"format": 9}"#, &["newer TiGen"]),
        ("enemy_registry.json", r#"{"a": {"extends": "b"}, "b": {"extends": "a"}}"#, &["circle"]),
        (
            "loadout_registry.json",
            r#"{"a": {"wardens": ["silvan"]}}"#,
            &["a.wardens.0", "\"sylvan\""],
        ),
        ("project.json", r#"{"default_biome": "moon"}"#, &["project.json:1:2", "unknown biome"]),
    ];
    for (file, text, words) in cases {
        let (folder, path) = (Folder::new(), format!("registries/{file}"));
        folder.write(&path, text).refuses(&["validate"], words);
        folder.refuses(&["validate", &path], words);
    }
    let folder = Folder::new();
    folder
        .write("registries/enemy_registry.json", r#"{"a": {}}"#)
        .write("registries/pack/enemy_registry.json", r#"{"a": {}}"#);
    folder.refuses(&["validate"], &["also given in"]);
}

#[test]
fn validate_finds_what_only_generating_shows_and_reports_every_file() {
    let folder = Folder::new();
    folder.write("tight.json", r#"{"width": 20, "path": {"paths": [{"winding": 9}]}}"#);
    folder.write("tiers.json", r#"{"tiers": [{"rules": {"live": 1}}]}"#);
    folder.write("run.json", r#"{"level": "haven_meadow", "bot": "kill zone"}"#);
    assert_eq!(folder.json(&["validate", "run.json"])["valid"], true);
    folder.refuses(
        &["validate", "tight.json", "run.json", "tiers.json"],
        &["tight.json", "winding", "tiers.0.rules.live"],
    );
}

#[test]
fn validate_finds_a_misspelt_ramp() {
    let folder = Folder::new();
    let biome = r##"{"pastoral": {"palette": {"gras": ["#ff0000"]}}}"##;
    let output = folder.write("registries/biome_registry.json", biome).run(&["validate"]);
    let text = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.code() == Some(1) && text.contains("did you mean \"grass\""), "{text}");
}

#[test]
fn validate_passes_nothing_that_would_fail_later() {
    let folder = Folder::new();
    let sprite = json!({"draw": {"generator": "rock", "ramp": "moonstone"}});
    let files = [
        ("registries/sprite_registry.json", json!({"odd": sprite})),
        ("registries/motif_registry.json", json!({"odd": {"members": [{"sprite": "odd"}]}})),
        ("registries/warden_registry.json", json!({"a": {}, "b": {}})),
        ("registries/loadout_registry.json", json!({"only_a": {"wardens": ["a"]}})),
        ("pinned.json", json!({"scenery": {"pinned": [{"motif": "odd", "at": [3, 3]}]}})),
        (
            "expects.json",
            json!({"rules": {"allowed_wardens": ["b"]}, "expectations": [{"loadout": "only_a"}]}),
        ),
        ("sweep.json", json!({"axes": {"level.path.paths.0.winding": [2, 60]}})),
    ];
    files.iter().for_each(|(name, json)| _ = folder.write(name, json.to_string()));
    folder.refuses(&["validate", "pinned.json"], &["pinned.json", "moonstone"]);
    folder.refuses(&["validate", "expects.json"], &["expectations.0", "allowed_wardens"]);

    folder.write("a.json", "{}").text(&["simulate", "a.json", "--replay", "game.json"]);
    let recorded = fs::read_to_string(folder.path("game.json")).unwrap();
    folder.write("game.json", recorded.replacen("\"seed\":0", "\"seed\":1", 1));
    for (file, words) in [("game.json", "differs"), ("sweep.json", "variant 2: ")] {
        let output = folder.run(&["validate", file]);
        let text = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.code() == Some(1) && text.contains(words), "{text}");
    }
}
