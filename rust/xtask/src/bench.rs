//! Every speed goal, as a ratio of medians that are taken in one run.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::godot::Godot;
use crate::{build, engine_tests, hedgewatch_tests, root};

/// How a ratio is judged.
enum Goal {
    /// The work is at least this many times as fast as its baseline.
    Faster(f64),
    /// The work takes at most this many times as long.
    Within(f64),
}

/// What is compared: a title, the work, its baseline, and the goal.
const RATIOS: &[(&str, &str, &str, Goal)] = &[
    ("Tutorial battle against GDScript", "tutorial", "gdscript/tutorial", Goal::Faster(1000.0)),
    (
        "Haven Meadow against GDScript's tutorial",
        "haven_meadow",
        "gdscript/tutorial",
        Goal::Faster(1000.0),
    ),
    ("Late battle against GDScript", "late", "gdscript/late", Goal::Faster(300.0)),
    (
        "Autotiling against the engine's",
        "godot/paint",
        "godot/terrain_connect",
        Goal::Faster(200.0),
    ),
    (
        "generate() against a bare bulk write",
        "godot/generate",
        "godot/bulk_write",
        Goal::Within(4.0),
    ),
    (
        "generate() on ten times the cells",
        "godot/generate_10x",
        "godot/generate",
        Goal::Within(12.0),
    ),
    ("Autotiling ten times the cells", "godot/paint_10x", "godot/paint", Goal::Within(12.0)),
    ("Ten times the enemies, in more waves", "late_10x_longer", "late", Goal::Within(12.0)),
    ("Ten times the enemies, in denser waves", "late_10x_denser", "late", Goal::Within(12.0)),
    ("A sweep on two threads", "sweep_10x_two_threads", "sweep_10x", Goal::Faster(1.8)),
    ("A sweep of ten times the runs", "sweep_10x", "sweep", Goal::Within(12.0)),
];

pub fn run(sh: &Shell) -> Result<()> {
    let godot = Godot::find(sh)?;
    build::run(sh)?;
    let mut lines = cmd!(sh, "cargo bench --locked --package tigen-cli --bench speed").read()?;
    let project = engine_tests::project(&godot)?;
    for script in ["support/benchmarks.gd", hedgewatch_tests::BENCHMARK] {
        lines += &format!("\n{}", godot.run(project.path(), &["--script", script])?.clean()?);
    }
    let buttons = ["--editor", "--", "--run-tests", "--folder=res://editor_benchmarks"];
    lines += &format!("\n{}", godot.run(project.path(), &buttons)?.clean()?);

    let measurements = lines.lines().filter_map(|line| line.split_once('\t'));
    let mut times: BTreeMap<&str, f64> =
        measurements.filter_map(|(name, seconds)| Some((name, seconds.parse().ok()?))).collect();
    times.insert("gdscript/tutorial", yardstick(&godot, "tutorial")?);
    times.insert("gdscript/late", yardstick(&godot, "late")?);

    println!("\nMedian times");
    times.iter().for_each(|(name, seconds)| println!("  {name:44}{:>10}", show(*seconds)));
    println!("\n{:46}{:>10}{:>10}{:>9}  Goal", "Ratios", "TiGen", "Baseline", "Ratio");
    for (title, work, baseline, goal) in RATIOS {
        let [work, baseline] = [work, baseline].map(|name| {
            times.get(name).copied().with_context(|| format!("{name} was not measured"))
        });
        let (work, baseline) = (work?, baseline?);
        let (ratio, goal, is_met) = match *goal {
            Goal::Faster(least) => {
                (baseline / work, format!("at least {least}x"), baseline / work >= least)
            }
            Goal::Within(most) => {
                (work / baseline, format!("at most {most}x"), work / baseline <= most)
            }
        };
        let verdict = if is_met { "met" } else { "NOT MET" };
        println!(
            "  {title:44}{:>10}{:>10}{ratio:>8.1}x  {goal}: {verdict}",
            show(work),
            show(baseline)
        );
    }
    crate::bench_methods::report(&godot, project.path())?;
    crate::bench_sweeps::report(&godot, project.path(), &lines)?;
    crate::bench_commands::report(sh)
}

/// The median seconds that the GDScript battle reports, without the engine's start-up.
fn yardstick(godot: &Godot, workload: &str) -> Result<f64> {
    let args = ["--disable-render-loop", "--fixed-fps", "600", "-s", "battle.gd", "--", workload];
    let mut times = Vec::new();
    for _ in 0..5 {
        let log = godot.run(&root().join("tests/bench/baseline"), &args)?.clean()?;
        let report: Value = serde_json::from_str(
            log.lines().rfind(|line| line.starts_with('{')).unwrap_or_default(),
        )?;
        times.push(report["wall_usec"].as_f64().context("the yardstick gave no time")? / 1e6);
    }
    times.sort_by(f64::total_cmp);
    Ok(times[times.len() / 2])
}

pub fn show(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        ..1.0 => format!("{:.2} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}
