//! `tigen analyze`, `check` and `campaign`, in a project that `tigen init` started.

use std::fs;

use super::Folder;

const BASELINE: &str = "balance_baseline.json";

fn project() -> Folder {
    let folder = Folder::new();
    folder.text(&["init"]);
    folder
}

/// What a check that must fail prints.
#[track_caller]
fn failure(folder: &Folder, args: &[&str]) -> String {
    let output = folder.run(args);
    assert_eq!(output.status.code(), Some(1), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into()
}

#[test]
fn analyze_writes_a_page_that_needs_nothing_else_with_a_replay_beside_the_bots() {
    let folder = project();
    let played =
        folder.json(&["simulate", "first_level", "--bot", "adaptive", "--replay", "game.json"]);
    let found = folder.json(&[
        "analyze",
        "first_level",
        "--out",
        "out",
        "--replay",
        "game.json",
        "--seeds",
        "4",
    ]);
    assert_eq!(found["replays"][0]["result"], played);
    assert_eq!(found["margin"], folder.json(&["margin", "first_level"])["margin"]);

    let page = fs::read_to_string(folder.path("out/report.html")).unwrap();
    assert!(
        page.contains(found["verdict"]["headline"].as_str().unwrap()) && page.contains("game.json")
    );
    let mut links = page.split("href=\"").skip(1);
    assert!(links.all(|link| link.starts_with('#') || link.starts_with("data:image/png")));
    assert!(!page.contains("<script") && folder.path("out/.gdignore").exists());
}

#[test]
fn analyze_plays_the_loadout_that_the_level_is_meant_for() {
    let level = r#"{"composer": {"waves": 1}, "expectations": [
        {"win_rate": {"max": 0.1}}, {"loadout": "slingers"}]}"#;
    let folder = project();
    folder.write("meant.json", level);
    assert_eq!(folder.json(&["analyze", "meant.json", "--seeds", "1"])["loadout"], "slingers");
}

#[test]
fn a_users_own_files_are_not_overwritten() {
    let folder = project();
    folder.write("out/report.html", "mine").write("notes.json", "{}");
    folder.refuses(
        &["analyze", "first_level", "--out", "out"],
        &["report.html", "not written by TiGen"],
    );
    folder.refuses(&["campaign", "--out", "out"], &["report.html", "not written by TiGen"]);
    folder.refuses(&["check", "--update", "--baseline", "notes.json"], &["is not a baseline"]);
    folder.refuses(&["check", "--update", "--baseline", "registries/b.json"], &["keep it outside"]);
    assert_eq!(fs::read_to_string(folder.path("out/report.html")).unwrap(), "mine");
}

#[test]
fn a_check_that_could_not_fail_is_refused() {
    let folder = Folder::new();
    folder.write("registries/levels/mine.json", "{}");
    folder.refuses(&["check"], &["nothing to check", "mine", "--update"]);
    folder.refuses(&["check", "--baseline", "misspelt.json"], &["misspelt.json"]);
}

#[test]
fn check_shows_what_a_change_moved_until_the_baseline_is_updated() {
    let folder = project();
    assert!(folder.text(&["check"]).contains("Passed: 1 case in 1 level."));
    folder.write("maps/park.json", r#"{"composer": {"waves": 3}}"#);
    folder.text(&["check", "--update", "./maps/park.json"]);
    assert!(failure(&folder, &["check"]).contains("NEW     first_level: tier 1"));
    folder.text(&["check", "--update"]);
    folder.text(&["validate", BASELINE]);
    assert!(folder.text(&["check", "--seed", "7000"]).contains("Passed: 2 cases in 2 levels."));

    folder.write("maps/park.json", r#"{"composer": {"waves": 3}, "rules": {"hp_growth": 1}}"#);
    let text = failure(&folder, &["check"]);
    assert!(text.contains("MOVED   maps/park.json") && text.contains("margin fell from"), "{text}");
    folder.text(&["check", "--update"]);
    folder.text(&["check"]);
}

#[test]
fn updating_does_not_excuse_a_missed_expectation() {
    let folder = Folder::new();
    let level = r#"{"rules": {"starting_gold": 0, "lives": 1}, "expectations": [{"win_rate": {"min": 0.9}}]}"#;
    folder.write("registries/levels/mine.json", level);
    for args in [&["check"][..], &["check", "--update"]] {
        assert!(failure(&folder, args).contains("win rate is 0%; expected at least 90%"));
    }
}

#[test]
fn a_baseline_of_the_first_format_opens_and_a_newer_one_is_refused() {
    let baseline = r#"{"format": 1, "levels": {"old": {"tier 1, t0, kill_zone": {
        "runs": 100, "wins": 98, "lives_remaining": {"mean": 9.5, "deviation": 1.2},
        "duration_seconds": {"mean": 243.9, "deviation": 0.3}, "gold_earned": {"mean": 150, "deviation": 0},
        "margin": 1.399, "wins_around_margin": [98, 0]}}}}"#;
    let folder = project();
    folder.write(BASELINE, baseline);
    assert!(failure(&folder, &["check"]).contains("GONE    old: tier 1, t0, kill_zone"));
    folder.write(BASELINE, baseline.replace("\"format\": 1", "\"format\": 2"));
    folder.refuses(&["check", "--update"], &[BASELINE, "format"]);
}

#[test]
fn campaign_plays_the_projects_own() {
    let folder = project();
    let found = folder.json(&["campaign", "--out", "out", "--players", "1"]);
    assert_eq!(
        (&found["campaign"], &found["steps"][0]["level"]),
        (&"First Steps".into(), &"first_level".into())
    );
    assert!(fs::read_to_string(folder.path("out/report.html")).unwrap().contains("First Steps"));
    folder.refuses(&["campaign", "frist_steps"], &["did you mean \"first_steps\""]);
    folder.refuses(&["campaign", "--bot", "adaptiv"], &["adaptive"]);
}
