//! `tigen sweep` and `tigen merge`.

mod folders;
mod input;
#[cfg(target_os = "linux")]
mod peak;
mod results;
mod spreading;

use std::collections::BTreeMap;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::Folder;

type Row = BTreeMap<String, String>;

/// One warden gets one shot at one enemy, and kills it only with a critical hit. So the chance of
/// a victory is exactly `wardens.coin.critical_chance`.
fn coin_toss() -> Folder {
    let folder = Folder::new();
    let coin = json!({
        "cost": 10, "damage": 6, "fire_rate": 0.01, "range": 200, "attack": "instant",
        "critical_chance": 0.5,
    });
    let level = json!({
        "battlefield": {"routes": [[[0, 0], [100, 0]]], "build_slots": [[50, 40]]},
        "rules": {"starting_gold": 10, "lives": 1},
        "waves": [{"delay": 1, "groups": [{"enemy": "mark"}]}],
    });
    folder
        .write("registries/warden_registry.json", json!({"coin": coin}).to_string())
        .write("registries/enemy_registry.json", r#"{"mark": {"hp": 10}}"#)
        .write("toss.json", level.to_string());
    folder
}

const CHANCE: &str = "wardens.coin.critical_chance";

impl Folder {
    /// Writes `sweep.json`, whose base is the coin toss unless it has its own.
    fn sweep(&self, mut sweep: Value) -> &Self {
        if sweep.get("base").is_none() {
            sweep["base"] = json!({"level": "toss.json", "player_profile": {"wardens": ["coin"]}});
        }
        self.write("sweep.json", sweep.to_string())
    }

    /// Plays `sweep.json`, and returns its summary.
    #[track_caller]
    fn play(&self, out: &str, options: &[&str]) -> Value {
        self.json(&[&["sweep", "sweep.json", "--out", out], options].concat())
    }

    fn start(&self, args: &[&str]) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tigen"));
        command.args(args).current_dir(self.path("")).stdout(Stdio::null());
        command.spawn().expect("tigen starts")
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    fn rows(&self, out: &str) -> Vec<Row> {
        let mut table = csv::Reader::from_path(self.path(out).join("runs.csv")).expect("runs.csv");
        table.deserialize().map(|row| row.expect("a whole row")).collect()
    }

    #[track_caller]
    fn assert_same_output(&self, a: &str, b: &str) {
        for name in ["runs.csv", "summary.json", "report.html"] {
            let [a, b] = [a, b].map(|out| self.read(&format!("{out}/{name}")));
            assert!(a == b, "{name} differs");
        }
    }
}
