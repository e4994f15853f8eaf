//! What the rows and the statistics say.

use serde_json::{Value, json};

use super::{CHANCE, Row, coin_toss};
use crate::Folder;

fn number(value: &Value) -> f64 {
    value.as_f64().expect("a number")
}

/// Variants share maps and surveys, which a battle played by itself cannot.
#[test]
fn each_row_is_the_battle_that_simulate_plays() {
    let folder = Folder::new();
    let axes = json!({
        "wardens.sylvan.range": [90, 150],
        "level.seed": [1, 2],
        "wardens.sylvan.upgrades.seasoned.add.warden_range": [0, 33],
        "bot": ["kill_zone", "adaptive"],
    });
    folder.sweep(json!({"base": {"level": "haven_meadow", "seed": 40}, "axes": axes}));
    folder.play("out", &["--threads", "1"]);
    let rows = folder.rows("out");
    assert_eq!(rows.len(), 16);
    for row in rows {
        let paths = axes.as_object().unwrap().keys();
        let sets: Vec<_> = paths.map(|path| format!("--set={path}={}", row[path])).collect();
        let mut args = vec!["simulate", "haven_meadow", "--seed", &row["seed"]];
        args.extend(sets.iter().map(String::as_str));
        let alone = folder.json(&args);
        assert_eq!(alone["state_hash"], row["state_hash"], "{row:?}");
        for name in ["victory", "lives_remaining", "enemies_killed", "duration_seconds"] {
            assert_eq!(alone[name].to_string().trim_end_matches(".0"), row[name]);
        }
    }
}

#[test]
fn intervals_hold_the_true_win_rates_and_pairs_are_seed_by_seed() {
    let folder = coin_toss();
    folder.sweep(json!({"axes": {CHANCE: [0.5, 0.55, 0, 1]}, "seeds": 2000}));
    let summary = folder.play("out", &[]);
    let (rows, variants) = (folder.rows("out"), summary["variants"].as_array().unwrap());
    let won = |row: &Row| row["victory"] == "true";
    for ((variant, own), chance) in
        variants.iter().zip(rows.chunks(2000)).zip([0.5, 0.55, 0.0, 1.0])
    {
        assert_eq!(variant["wins"], own.iter().filter(|row| won(row)).count());
        let [low, high] = [0, 1].map(|end| number(&variant["win_rate_interval"][end]));
        assert!((low..=high).contains(&chance) && high - low < 0.045, "{variant}");
    }

    // A seed whose draw makes a critical hit at 50% makes one at 55% too.
    let difference = &variants[1]["difference"];
    let gained = rows.iter().zip(&rows[2000..4000]).filter(|(a, b)| won(b) && !won(a)).count();
    assert_eq!((&difference["gained"], &difference["lost"]), (&json!(gained), &json!(0)));
    let [low, high] = [0, 1].map(|end| number(&difference["win_rate"]["interval"][end]));
    assert!((low..=high).contains(&0.05) && high - low < 0.022, "unpaired, it would be 0.06 wide");

    let share = gained as f64 / 2000.0;
    let reach = 1.9612 * (share * (1.0 - share) / 1999.0).sqrt();
    let lives = &difference["lives_remaining"];
    assert!((number(&lives["interval"][1]) - share - reach).abs() < 2e-6, "{lives}");
    assert_eq!(variants[0]["difference"], Value::Null);
}

#[test]
fn each_variant_plays_until_its_own_win_rate_is_known_well_enough() {
    let folder = coin_toss();
    folder.sweep(json!({"axes": {CHANCE: [1, 0.9, 0.5]}, "target_error": 0.03}));
    let summary = folder.play("out", &[]);
    let variants = summary["variants"].as_array().unwrap();
    for interval in variants.iter().map(|variant| &variant["win_rate_interval"]) {
        assert!(number(&interval[1]) - number(&interval[0]) <= 0.06);
    }
    // 1.96² p (1 - p) / 0.03² is 384 at 0.9 and 1,067 at 0.5.
    let runs: Vec<_> = variants.iter().map(|variant| number(&variant["runs"])).collect();
    assert!(runs[0] < 70.0 && (300.0..600.0).contains(&runs[1]) && runs[2] > 1000.0, "{runs:?}");
    assert_eq!(folder.rows("out").len() as f64, runs.iter().sum::<f64>());
    assert_eq!(summary["target_met"], true);

    let capped = folder.run(&["sweep", "sweep.json", "--out", "capped", "--seeds", "100"]);
    assert_eq!(capped.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&capped.stdout).contains("2 variants ran out of seeds"));
}

#[test]
fn a_variant_that_cannot_be_played_is_an_error_and_the_rest_go_on() {
    let folder = coin_toss();
    folder.sweep(
        json!({"axes": {"level_overrides.multipliers.warden_range": [1, 9000]}, "seeds": 2}),
    );
    assert_eq!(folder.run(&["sweep", "sweep.json", "--out", "out"]).status.code(), Some(1));
    let rows = folder.rows("out");
    assert_eq!(
        [&rows[2]["outcome"], &rows[2]["victory"], &rows[2]["enemies_killed"]],
        ["error", "", ""]
    );
    assert!(rows[3]["error"].contains("wardens.coin.range") && rows[1]["error"].is_empty());
    let summary: Value = serde_json::from_str(&folder.read("out/summary.json")).unwrap();
    assert_eq!(
        [&summary["errors"], &summary["variants"][1]["win_rate"]],
        [&json!(2), &Value::Null]
    );
}

#[test]
fn names_stay_text_in_the_table_and_on_the_page() {
    let folder = coin_toss();
    let names = ["=1+1", " @SUM(A1)", "a;-2+3", "<script>\"a\",\nb</script>"];
    let axes = json!({"level.name": names, "level.battlefield.routes.0.0.0": [-5]});
    folder.sweep(json!({"name": "<img src=x>", "axes": axes})).play("out", &[]);
    let rows = folder.rows("out");
    let cells: Vec<_> = rows.iter().map(|row| &row["level.name"]).collect();
    assert_eq!(cells, ["'=1+1", "' @SUM(A1)", "a;'-2+3", names[3]]);
    assert_eq!(rows[0]["level.battlefield.routes.0.0.0"], "-5", "a number stays a number");
    let page = folder.read("out/report.html");
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script") && !page.contains("<img"));
    assert!(page.contains("No value of level.name changed any battle"));
}

#[cfg(unix)]
#[test]
fn the_printed_command_plays_a_row_again_whatever_the_folder_is_called() {
    let (folder, out) = (coin_toss(), "-it's $(touch oops) `here`; *");
    folder.sweep(json!({"axes": {CHANCE: [0.3, 0.6]}, "seeds": 9}));
    let account = folder.text(&["sweep", "sweep.json", &format!("--out={out}")]);
    let printed = account.split_once("again: tigen").unwrap().1.trim();
    let script = format!("\"$0\" {printed} --json --replay saved.json");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_tigen")]).current_dir(folder.path(""));
    let result: Value = serde_json::from_slice(&shell.output().unwrap().stdout).unwrap();
    let run = printed.rsplit(' ').next().unwrap();
    let row = &folder.rows(out)[run.parse::<usize>().unwrap() - 1];
    assert_eq!((&result["state_hash"], &*row["victory"]), (&json!(row["state_hash"]), "false"));
    assert!(!folder.path("oops").exists());
    folder.text(&["replay", "saved.json"]);
}

#[test]
fn a_row_plays_on_the_level_as_it_was_and_says_when_a_registry_has_changed() {
    let folder = coin_toss();
    folder.sweep(json!({"seeds": 2})).play("out", &[]);
    folder.write("toss.json", "{}");
    assert!(folder.text(&["sweep", "out", "--row", "2"]).contains("what its row says"));
    folder.refuses(&["sweep", "out", "--row", "3"], &["no run 3"]);
    folder.refuses(&["sweep", "out", "--row", "0"], &["no run 0"]);
    folder.write("registries/enemy_registry.json", r#"{"mark": {"hp": 1}}"#);
    let changed = folder.run(&["sweep", "out", "--row", "2"]);
    assert_eq!(changed.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&changed.stdout).contains("have changed since"));
}

#[cfg(target_os = "linux")]
#[test]
fn memory_does_not_grow_with_the_runs_or_the_variants() {
    let folder = coin_toss();
    let peak = |values: u32, seeds: u32| {
        let axes = json!({"level_overrides.lives": {"from": 1, "to": values}});
        folder.sweep(json!({"axes": axes, "seeds": seeds}));
        let args = ["sweep", "sweep.json", "--out", "out", "--fresh", "--threads", "2", "--json"];
        super::peak::peak_megabytes(folder.start(&args))
    };
    // Keeping each run would add 10 MB, and so would keeping each variant's summary.
    let small = peak(500, 20);
    for large in [peak(1, 100_000), peak(8000, 1)] {
        assert!(large < small + 3.0, "{small} MB grew to {large} MB");
    }
}
