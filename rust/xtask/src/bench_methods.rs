//! Every public method of the Godot classes, on a usual input and on one ten times as large.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::bench::show;
use crate::godot::Godot;

/// Methods that take less than this many seconds at both sizes are only counted.
const NEGLIGIBLE: f64 = 10e-6;

pub fn report(godot: &Godot, project: &Path) -> Result<()> {
    let log = godot.run(project, &["--script", "support/method_benchmarks.gd"])?.clean()?;
    let mut negligible = 0;
    println!("\n{:46}{:>10}{:>10}{:>9}", "Godot's methods", "Usual", "Ten times", "Ratio");
    for line in log.lines().filter_map(|line| line.strip_prefix("method/")) {
        let columns: Vec<_> = line.split('\t').collect();
        ensure!(columns.len() == 3, "{line} is not a method and two times");
        let (name, usual, large): (_, f64, f64) =
            (columns[0], columns[1].parse()?, columns[2].parse()?);
        if usual.max(large) < NEGLIGIBLE {
            negligible += 1;
        } else {
            println!("  {name:44}{:>10}{:>10}{:>8.1}x", show(usual), show(large), large / usual);
        }
    }
    println!("  {negligible} more take less than {} at both sizes", show(NEGLIGIBLE));
    Ok(())
}
