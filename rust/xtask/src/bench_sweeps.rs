//! Sweeps beside the times that the balance harness's article reports, and their memory.

use std::path::Path;

use anyhow::{Context, Result};

use crate::bench::show;
use crate::godot::Godot;

/// Each scenario's title, its file in `tests/support/article/`, and the article's seconds.
const SCENARIOS: [(&str, &str, f64); 4] = [
    ("One tutorial level", "tutorial", 4.0),
    ("Five wardens", "wardens", 20.0),
    ("10 amounts of gold on 3 seeds", "economy", 120.0),
    ("50 levels with 3 loadouts", "regression", 1500.0),
];

/// `lines` holds the command's measurements. Those through Godot are taken here.
pub fn report(godot: &Godot, project: &Path, lines: &str) -> Result<()> {
    let log = godot.run(project, &["--script", "support/sweep_benchmarks.gd"])?.clean()?;
    let measurements = || lines.lines().chain(log.lines()).filter_map(|line| line.split_once('\t'));
    let time = |wanted: String| {
        let found = measurements().find(|(name, _)| *name == wanted);
        found
            .and_then(|(_, seconds)| seconds.parse().ok())
            .map(show)
            .with_context(|| format!("{wanted} was not measured"))
    };

    println!("\n{:46}{:>10}{:>10}{:>11}", "Whole processes", "tigen", "Godot", "Article");
    for (title, name, article) in SCENARIOS {
        let (command, scene) =
            (time(format!("article/{name}"))?, time(format!("godot/article/{name}"))?);
        println!("  {title:44}{command:>10}{scene:>10}{:>11}", show(article));
    }
    println!("\nSimRunner");
    for name in ["godot/sweep_10000", "godot/sweep_10000_with_signals"] {
        println!("  {name:44}{:>10}", time(name.into())?);
    }
    println!("\nPeak memory");
    let memory = measurements().filter(|(_, size)| size.ends_with(" MB"));
    memory.for_each(|(name, size)| println!("  {name:44}{size:>10}"));
    Ok(())
}
