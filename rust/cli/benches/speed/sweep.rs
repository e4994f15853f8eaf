//! Times of whole sweeps through the command, from the process's start to its end.

#[path = "../../tests/cli/sweep/peak.rs"]
mod peak;

use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use serde_json::{Value, json};

use crate::measure;

const ARTICLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/support/article");

pub fn run() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let start = |sweep: &Value, options: &[&str]| start(folder.path(), sweep, options);
    let time = |name: &str, sweep: Value, options: &[&str]| {
        measure(name, |_| assert!(start(&sweep, options).wait().is_ok_and(|end| end.success())));
    };
    for scenario in ["tutorial", "wardens", "economy", "regression"] {
        let sweep =
            tigen_data::Document::read(&Path::new(ARTICLE).join(format!("{scenario}.json")));
        time(&format!("article/{scenario}"), sweep.expect("a scenario").value, &[]);
    }
    let (one, two) = (["--threads", "1"], ["--threads", "2"]);
    time("sweep", tutorial(10, 500), &one);
    time("sweep_10x", tutorial(10, 5000), &one);
    time("sweep_10x_two_threads", tutorial(10, 5000), &two);
    time("sweep_5000_variants", tutorial(5000, 1), &one);
    time("sweep_5000_variants_two_threads", tutorial(5000, 1), &two);

    if cfg!(target_os = "linux") {
        let sizes = [
            ("10000_runs", 100, 100),
            ("million_runs", 100, 10_000),
            ("100000_variants", 100_000, 1),
        ];
        for (name, variants, seeds) in sizes {
            let begun = Instant::now();
            let megabytes = peak::peak_megabytes(start(&tutorial(variants, seeds), &two));
            println!("sweep_{name}\t{:.9}", begun.elapsed().as_secs_f64());
            println!("memory/sweep_{name}\t{megabytes:.1} MB");
        }
    }
}

fn tutorial(variants: u32, seeds: u32) -> Value {
    let lives = json!({"from": 10, "to": 9 + variants});
    json!({"base": {"level": "haven_meadow"}, "axes": {"level_overrides.lives": lives}, "seeds": seeds})
}

fn start(folder: &Path, sweep: &Value, options: &[&str]) -> Child {
    std::fs::write(folder.join("sweep.json"), sweep.to_string()).expect("a writable folder");
    let mut command = Command::new(env!("CARGO_BIN_EXE_tigen"));
    command.args(["sweep", "sweep.json", "--out", "out", "--fresh"]).args(options);
    command.current_dir(folder).stdout(Stdio::null()).stderr(Stdio::null());
    command.spawn().expect("tigen starts")
}
