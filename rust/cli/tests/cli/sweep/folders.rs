//! Resuming, and keeping a folder's contents safe.

use std::process::Child;

use serde_json::json;

use super::{CHANCE, coin_toss};
use crate::Folder;

const PLAY: [&str; 4] = ["sweep", "sweep.json", "--out", "out"];

/// Starts the sweep, and returns once it has stored some runs.
fn under_way(folder: &Folder) -> Child {
    let mut child = folder.start(&[&PLAY[..], &["--threads", "1"]].concat());
    while folder.path("out/sweep_state/runs.bin").metadata().map_or(0, |file| file.len()) < 10_000 {
        assert!(child.try_wait().is_ok_and(|end| end.is_none()), "it ended too soon");
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    child
}

#[test]
fn a_killed_sweep_resumes_to_the_same_bytes() {
    let folder = coin_toss();
    folder.sweep(json!({"axes": {CHANCE: [0.2, 0.7]}, "seeds": 30_000})).play("whole", &[]);
    let mut child = under_way(&folder);
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(!folder.path("out/runs.csv").exists());

    let account = folder.text(&PLAY);
    let kept = account.split_once("variants, ").expect("it says what it kept").1;
    assert!(kept.contains("played before") && !kept.starts_with("60,000"), "{account}");
    folder.assert_same_output("whole", "out");
    assert!(folder.text(&PLAY).contains("60,000 of them played before"));
}

#[test]
fn runs_that_were_damaged_on_disk_are_played_again() {
    let folder = coin_toss();
    folder.sweep(json!({"seeds": 50})).play("whole", &[]);
    folder.play("out", &[]);
    let mut journal = std::fs::read(folder.path("out/sweep_state/runs.bin")).unwrap();
    journal[6] ^= 1;
    journal.truncate(journal.len() - 5);
    folder.write("out/sweep_state/runs.bin", journal);
    assert!(folder.text(&PLAY).contains("48 of them played before"));
    folder.assert_same_output("whole", "out");
}

#[test]
fn two_sweeps_never_write_to_one_folder_at_once() {
    let folder = coin_toss();
    let mut child = under_way(folder.sweep(json!({"seeds": 100_000_000})));
    let second = folder.run(&[&PLAY[..], &["--fresh", "--seeds", "1"]].concat());
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(String::from_utf8_lossy(&second.stderr).contains("another sweep is writing here"));
}

#[test]
fn a_changed_sweep_level_or_registry_is_never_mixed_with_the_old() {
    let changes: [(fn(&Folder), _); 3] = [
        (|folder| _ = folder.sweep(json!({"seeds": 4})), "a different sweep"),
        (
            |folder| _ = folder.write("registries/enemy_registry.json", r#"{"mark": {"hp": 1}}"#),
            "changed",
        ),
        (
            |folder| _ = folder.write("toss.json", folder.read("toss.json").replace("100", "90")),
            "changed",
        ),
    ];
    for (change, words) in changes {
        let folder = coin_toss();
        folder.sweep(json!({"seeds": 3})).play("out", &[]);
        let before = folder.read("out/runs.csv");
        folder.refuses(&[&PLAY[..], &["--shard", "1/2"]].concat(), &["shard 1/1 of this sweep"]);
        change(&folder);
        folder.refuses(&PLAY, &[words, "--fresh"]);
        assert_eq!(folder.read("out/runs.csv"), before);
        folder.play("out", &["--fresh"]);
        folder.play("new", &[]);
        folder.assert_same_output("new", "out");
    }
}

#[test]
fn the_same_sweep_saved_another_way_resumes() {
    let folder = coin_toss();
    folder.sweep(json!({"axes": {"level_overrides.lives": [1, 2]}, "seeds": 3})).play("out", &[]);
    let resaved = folder.read("sweep.json").replace("[1,2]", "[1.0, 2.0,] // lives\r\n");
    folder.write("sweep.json", format!("\u{feff}{resaved}"));
    folder.write("registries/levels/unrelated.json", "{}");
    assert!(folder.text(&PLAY).contains("6 of them played before"));
}

#[test]
fn a_file_that_tigen_did_not_write_is_never_replaced() {
    let folder = coin_toss();
    folder.sweep(json!({})).write("out/summary.json", "mine");
    folder.refuses(&[&PLAY[..], &["--fresh"]].concat(), &["summary.json", "not written by TiGen"]);
    assert_eq!(folder.read("out/summary.json"), "mine");

    folder.play("new", &[]);
    assert!(folder.path("new/.gdignore").exists());
    folder.write("new/runs.csv", "with my notes");
    folder.refuses(&["sweep", "sweep.json", "--out", "new"], &["runs.csv"]);
    assert_eq!(folder.read("new/runs.csv"), "with my notes");
}

#[test]
fn sorted_keys_a_new_title_and_a_new_baseline_keep_the_runs() {
    let folder = coin_toss();
    let mut sweep =
        json!({"axes": {CHANCE: [0.1, 0.5, 0.9], "level_overrides.lives": [1, 2]}, "seeds": 5});
    folder.sweep(sweep.clone()).play("out", &[]);
    sweep.sort_all_objects();
    (sweep["name"], sweep["baseline"]) = ("Renamed".into(), 2.into());
    let mut level: serde_json::Value = serde_json::from_str(&folder.read("toss.json")).unwrap();
    level.sort_all_objects();
    folder.sweep(sweep).write("toss.json", level.to_string());
    assert!(folder.text(&PLAY).contains("30 of them played before"));
    folder.play("new", &[]);
    folder.assert_same_output("new", "out");
}

#[test]
fn a_project_that_is_moved_keeps_its_sweep_and_its_replays() {
    let (old, new) = (coin_toss(), Folder::new());
    old.sweep(json!({"seeds": 3})).play("out", &[]);
    old.text(&["simulate", "toss.json", "--replay", "game.json"]);
    std::fs::rename(old.path(""), new.path("clone")).unwrap();

    assert_eq!(
        new.json(&["replay", "clone/game.json"])["registries"],
        json!(["built-in", "registries"])
    );
    let row = new.json(&["sweep", "clone/out", "--row", "2"]);
    assert_eq!(row["registries"], json!(["built-in", "clone/registries"]));
    assert!(
        new.text(&["sweep", "clone/sweep.json", "--out", "clone/out"]).contains("3 of them played")
    );
}
