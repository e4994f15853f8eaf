//! Sweep files, options and the ready-made sweeps.

use serde_json::{Value, json};

use super::coin_toss;
use crate::Folder;

#[test]
fn a_bad_sweep_is_refused_before_anything_is_written() {
    let thousand = json!({"from": 1, "to": 1000});
    let refusals = [
        (json!({"axis": {}}), r#"did you mean "axes""#),
        (json!({"axes": {"bot": "adaptive"}}), "axes.bot: expected a list"),
        (json!({"axes": {"bot": []}}), "at least one value"),
        (json!({"axes": {"bot": ["kill_zone", "adaptve"]}}), r#"did you mean "adaptive""#),
        (json!({"axes": {"wardens.coin.damge": [1]}}), r#"did you mean "damage""#),
        (json!({"axes": {"level_overrides.lives": [1, 2, 0]}}), "sweep.json:1:"),
        (
            json!({"axes": {"level_overrides.lives": {"from": 1, "to": 3, "step": 0.5}}}),
            "whole number",
        ),
        (json!({"axes": {"tier": {"from": 3, "to": 1}}}), "axes.tier.to"),
        (json!({"axes": {"tier": "*"}}), "list the values"),
        (json!({"axes": {"level": ["toss.json", "lost.json"]}}), "lost.json: cannot be read"),
        (
            json!({"axes": {"seed": thousand, "level.seed": thousand}, "seeds": 101}),
            "limit of 100000000 runs",
        ),
        (json!({"seeds": 100_000_001}), "100000000"),
        (json!({"baseline": 2}), "from 1 to 1"),
        (json!({"game": {}}), "--project"),
    ];
    let folder = coin_toss();
    for (sweep, words) in refusals {
        folder.sweep(sweep).refuses(&["sweep", "sweep.json", "--out", "out"], &[words]);
        assert!(!folder.path("out").exists());
    }
    folder.sweep(json!({"axes": {"bot": []}})).refuses(&["validate", "sweep.json"], &["axes.bot"]);
    folder.sweep(json!({"axes": {"bot": "*"}})).text(&["validate", "sweep.json"]);
}

#[test]
fn bad_options_are_refused() {
    let folder = coin_toss();
    folder.sweep(json!({"axes": {"bot": ["adaptive"]}}));
    let refusals: [(&[&str], _); 5] = [
        (&["--shard", "3/2"], "I/N"),
        (&["--threads", "0"], "--threads"),
        (&["--bot", "planner"], "one of the sweep's axes"),
        (&["--time-scale", "20"], "--project"),
        (&["--project", "registries"], "no project.godot"),
    ];
    for (options, words) in refusals {
        folder.refuses(&[&["sweep", "sweep.json", "--out", "out"], options].concat(), &[words]);
    }
    folder.refuses(&["sweep", "econmy", "--out", "out"], &[r#"did you mean "economy""#]);
    folder.refuses(&["sweep", "economy", "--out", "out"], &["--level"]);
}

#[test]
fn a_sweep_of_which_nothing_can_be_played_leaves_its_folder_to_the_next() {
    let folder = coin_toss();
    let impossible = ["--set", "level_overrides.multipliers.warden_range=9000"];
    let args = [&["sweep", "sweep.json", "--out", "out"], &impossible[..]].concat();
    folder.sweep(json!({})).refuses(&args, &["no run could be played", "range"]);
    assert_eq!(folder.play("out", &[])["errors"], 0);
}

#[test]
fn a_level_file_is_found_beside_its_sweep_and_a_seed_axis_sets_the_first_seed() {
    let folder = coin_toss();
    folder.sweep(json!({"axes": {"seed": [10, 70]}, "seeds": 2}));
    folder.write("deep/sweep.json", folder.read("sweep.json").replace("toss", "../toss"));
    folder.text(&["sweep", "deep/sweep.json", "--out", "out"]);
    let seeds: Vec<_> = folder.rows("out").into_iter().map(|row| row["seed"].clone()).collect();
    assert_eq!(seeds, ["10", "11", "70", "71"]);
}

#[test]
fn the_ready_made_sweeps_play_in_an_empty_folder() {
    let folder = Folder::new();
    let play = |name, more: &[&str]| {
        folder.json(&[&["sweep", name, "--level", "haven_meadow", "--out", name], more].concat())
    };
    let values = |summary: Value, path: &str| -> Value {
        summary["variants"].as_array().unwrap().iter().map(|v| v["values"][path].clone()).collect()
    };
    let few = ["--seeds", "1"];
    assert_eq!(play("economy", &[])["runs"], 30);
    assert_eq!(
        values(play("loadouts", &few), "player_profile"),
        folder.json(&["list", "loadouts"])
    );

    play("warden_count", &[&few[..], &["--set", "level_overrides.starting_gold=9999"]].concat());
    let built = folder.rows("warden_count").into_iter().map(|row| row["wardens_built"].clone());
    assert!(built.eq((1..=10).map(|cap| cap.to_string())));

    assert!(play("wardens", &few)["runs"].as_u64() >= Some(5));
    assert!(folder.rows("wardens").iter().all(|row| row["wardens_built"] != "0"));
}

#[test]
fn a_printed_sweep_is_the_same_sweep() {
    let folder = coin_toss();
    let ready_made = ["sweep", "economy", "--level", "toss.json"];
    folder.write("sweep.json", folder.text(&[&ready_made[..], &["--print"]].concat()));
    folder.text(&[&ready_made[..], &["--out", "named"]].concat());
    folder.play("printed", &[]);
    folder.assert_same_output("named", "printed");
}

#[test]
fn values_as_people_type_them_give_the_clean_sweeps_output() {
    let sweep = |bot, start, stat: &str, road| {
        let level = json!({"width": 40, "height": 30, "composer": {"waves": 1}});
        let base = json!({"level": level, "set": {"level.river": {"start": start}}});
        let multiplier = format!("level_overrides.multipliers.{stat}");
        json!({"base": base, "axes": {"bot": [bot], multiplier: [1, 2], "level.path.paths.0": [road]}})
    };
    let folder = Folder::new();
    let clean = json!({"shape": "switchback", "start": "w", "winding": 3});
    folder.sweep(sweep("kill_zone", "n", "enemy_hp", clean)).play("clean", &[]);
    let typed = json!({"winding": 3.0, "start": "West", "shape": "Switchback"});
    folder.sweep(sweep("Kill Zone", "NORTH", "Enemy HP", typed)).play("typed", &[]);
    folder.assert_same_output("clean", "typed");
}

#[test]
fn a_first_attempt_is_told_what_was_meant() {
    let folder = coin_toss();
    let sweeps = [
        (json!({"lives": [1]}), r#"did you mean "level_overrides.lives""#),
        (json!({"level.waves[0].delay": [1]}), "as in waves.0"),
        (json!({"level_overrides": {"lives": [1]}}), r#"such as "level_overrides.lives""#),
        (json!({"tier": {"form": 1, "to": 2}}), r#"did you mean "from""#),
        (json!({"tier": {"to": 2}}), r#"needs "from""#),
    ];
    for (axes, words) in sweeps {
        folder.sweep(json!({"axes": axes})).refuses(&["sweep", "sweep.json", "--print"], &[words]);
    }
    folder.refuses(&["sweep", "toss.json", "--print"], &["is a level", "--level toss.json"]);
    folder.refuses(&["sweep", "registries", "--print"], &["--row"]);
    folder.refuses(&["sweep", "economy", "--level", "toss", "--print"], &["the file toss.json"]);
}

#[test]
fn options_take_the_place_of_what_the_sweep_says() {
    let folder = coin_toss();
    folder.sweep(json!({"base": {"level": "toss.json", "set": {"seed": 4}}}));
    let args =
        "sweep sweep.json --print --seed 9 --target-error 5% --set player_profile.wardens=[coin]";
    let expected = json!({
        "format": 1,
        "base": {"format": 1, "level": "toss.json", "seed": 9, "set": {"player_profile.wardens": ["coin"]}},
        "target_error": 0.05,
    });
    assert_eq!(folder.json(&Vec::from_iter(args.split(' '))), expected);
}

#[test]
fn a_baseline_given_by_its_values_is_the_same_variant_in_any_order_of_the_axes() {
    let folder = coin_toss();
    let axes = json!({super::CHANCE: {"from": 0.1, "to": 0.5, "step": 0.1}, "bot": ["kill_zone", "adaptive"]});
    let mut sweep = json!({"axes": axes, "baseline": {"bot": "Adaptive", super::CHANCE: 0.3}});
    assert_eq!(folder.sweep(sweep.clone()).play("out", &[])["baseline"], 6);
    sweep.sort_all_objects();
    assert_eq!(folder.sweep(sweep.clone()).play("out", &[])["baseline"], 8);
    for (baseline, words) in
        [(json!({super::CHANCE: 0.35}), "not among"), (json!({"bots": 1}), "\"bot\"")]
    {
        sweep["baseline"] = baseline;
        folder.sweep(sweep.clone()).refuses(&["validate", "sweep.json"], &["baseline.", words]);
    }
}

#[test]
fn a_long_value_is_whole_in_the_summary_and_cut_in_each_row() {
    let (folder, name) = (coin_toss(), "é".repeat(5000));
    let summary = folder.sweep(json!({"axes": {"level.name": [name, "short"]}})).play("out", &[]);
    assert_eq!(summary["variants"][0]["values"]["level.name"], name);
    assert_eq!(folder.rows("out")[0]["level.name"], format!("{}…", "é".repeat(1000)));
}

#[test]
fn an_axis_replaces_what_the_base_sets_at_its_path() {
    let (folder, path) = (coin_toss(), "level_overrides.multipliers");
    let base = json!({
        "level": "toss.json", "player_profile": {"wardens": ["coin"]},
        "set": {super::CHANCE: 1, path: {"enemy_hp": 5}},
    });
    folder.sweep(json!({"base": base, "axes": {path: [{"enemy_speed": 1}]}}));
    assert_eq!(folder.play("out", &[])["variants"][0]["win_rate"], 1.0);
}
