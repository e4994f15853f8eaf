//! `tigen simulate`, `replay` and `margin`.

use serde_json::{Value, json};
use tigen_balance::Setup;
use tigen_data::{Document, Registry};

use crate::Folder;

const HAND_MADE: &str = r#"{
    "battlefield": {"routes": [[[-300, 0], [300, 0], [300, 200]]], "build_slots": [[250, 50]]},
    "waves": [{"groups": [{"enemy": "grunt", "count": 5, "interval": 2}]}]
}"#;

#[test]
fn the_command_gives_the_hash_of_a_battle_that_looks_at_every_tick() {
    let registry = Registry::builtin();
    for (loadout, bot) in [("t0", "kill_zone"), ("t5", "adaptive")] {
        let run =
            json!({"level": "haven_meadow", "player_profile": loadout, "bot": bot, "seed": 5});
        let run = registry.decode(&Document::from_value("run", run)).unwrap();
        let prepared =
            Setup::resolve(&run, registry, &|_| unreachable!()).unwrap().prepare().unwrap();
        let mut battle = prepared.battle(5).looking_at_every_tick();
        battle.play(&mut *prepared.new_bot(5));

        let args = ["simulate", "haven_meadow", "--loadout", loadout, "--bot", bot, "--seed", "5"];
        assert_eq!(Folder::new().json(&args)["state_hash"], battle.state_hash());
    }
}

#[test]
fn a_result_has_its_documented_fields_and_conserves_gold_and_enemies() {
    let result =
        Folder::new().json(&["simulate", "haven_meadow", "--set", "level_overrides.warden_cap=1"]);
    let number = |pointer: &str| result.pointer(pointer).and_then(Value::as_f64).expect(pointer);
    assert_eq!((&result["victory"], number("/lives_remaining")), (&json!(false), 0.0));
    let gone = number("/enemies_killed") + number("/enemies_leaked");
    assert_eq!(number("/enemies_spawned"), gone + number("/enemies_remaining"));
    let income =
        number("/economy/starting") + number("/economy/earned") + number("/economy/refunded");
    assert_eq!(income - number("/economy/spent"), number("/economy/final"));
    assert_eq!(
        (&result["wardens"][0]["type"], number("/wardens/0/kills")),
        (&json!("sylvan"), number("/enemies_killed"))
    );
    assert_eq!(
        (&result["placements"][0]["action"], number("/placements/0/gold_after")),
        (&json!("build"), 10.0)
    );
}

#[test]
fn the_summary_gives_the_verdict_and_the_wardens() {
    let text = Folder::new().write("map.json", HAND_MADE).text(&["simulate", "map.json"]);
    for words in
        ["Victory after", "20 lives left", "5 spawned, 5 killed, 0 leaked", "sylvan", "250, 50"]
    {
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn set_takes_json_and_bare_words() {
    let folder = Folder::new();
    let sets = [
        "--set",
        "wardens.sylvan.damage=0",
        "--set",
        "level.name=My map",
        "--set",
        "level_overrides={\"lives\": 7}",
    ];
    let result =
        folder.write("map.json", HAND_MADE).json(&[&["simulate", "map.json"], &sets[..]].concat());
    assert_eq!((&result["level"], &result["lives_remaining"]), (&json!("My map"), &json!(2)));
}

#[test]
fn bad_input_exits_with_status_2_and_its_cause() {
    let folder = Folder::new();
    folder.write("bad.json", "{\n\"waves\": [{\"groups\": [{\"enemy\": \"grnt\"}]}]}");
    folder.refuses(&["simulate", "bad.json"], &["bad.json:2", "did you mean \"grunt\""]);
    folder.refuses(&["simulate", "missing.json"], &["missing.json"]);
    folder.refuses(&["margin", "haven_medow"], &["haven_meadow"]);
    folder.refuses(&["replay", "bad.json"], &["is not a replay"]);
    for (option, value, cause) in [
        ("--bot", "planer", "planner"),
        ("--loadout", "t9", "t5"),
        ("--set", "lives", "PATH=VALUE"),
        ("--set", "level_overrides.edicts=[fog", "not valid JSON"),
        ("--set", "level_overrides.multipliers.enemy_hp=0", "enemies.grunt.hp"),
        ("--set", "level.waves.0.groups.0.route=1", "route from 0 to 0"),
    ] {
        folder.refuses(&["simulate", "haven_meadow", option, value], &[cause]);
    }
}

#[test]
fn a_replay_outlives_changes_to_the_registries() {
    let folder = Folder::new();
    let played = folder.json(&["simulate", "haven_meadow", "--replay", "saves/one.json"]);
    folder.write("registries/warden_registry.json", r#"{"sylvan": {"damage": 1}}"#);
    assert_ne!(folder.json(&["simulate", "haven_meadow"])["state_hash"], played["state_hash"]);
    let replayed = folder.json(&["replay", "saves/one.json"]);
    assert_eq!(
        (&replayed["verified"], &replayed["state_hash"]),
        (&json!(true), &played["state_hash"])
    );
}

#[test]
fn a_changed_replay_exits_with_status_1_and_names_the_checkpoint() {
    let folder = Folder::new();
    folder.write("map.json", HAND_MADE).text(&["simulate", "map.json", "--replay", "one.json"]);
    let mut replay = Document::read(&folder.path("one.json")).unwrap().value;
    replay["scenario"]["waves"][0]["delay"] = 12.into();
    let output = folder.write("one.json", replay.to_string()).run(&["replay", "one.json"]);
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stdout).contains("checkpoint 2 differs, at tick 600"));
}

#[test]
fn most_runs_are_won_at_the_margin_and_lost_just_above_it() {
    let folder = Folder::new();
    let found = folder.json(&["margin", "haven_meadow", "--seeds", "3"]);
    let wins = |factor: &Value| {
        let set = format!("level_overrides.multipliers.enemy_hp={factor}");
        let won = |seed: &&str| {
            folder.json(&["simulate", "haven_meadow", "--seed", seed, "--set", &set])["victory"]
                == true
        };
        ["0", "1", "2"].into_iter().filter(won).count()
    };
    assert!(wins(&found["margin"]) >= 2 && wins(&found["lost_at"]) <= 1);
}
