//! The tests that play `godot_project/` through input events.

use anyhow::Result;

use crate::build::{self, copy_folder, files_in};
use crate::demo::GAME;
use crate::engine_tests;
use crate::godot::Godot;
use crate::root;

/// Times a frame with 2,000 enemies, and fails if fewer were drawn.
pub const BENCHMARK: &str = "support/battle_benchmarks.gd";

/// Frames a second. At the first a frame holds whole ticks, and at the second less than one.
const FRAME_RATES: [&str; 2] = ["30", "144"];

/// Runs the tests at each frame rate. Then it prints the benchmark's times, which it does not judge.
pub fn run(godot: &Godot, filter: &str) -> Result<()> {
    let project = tempfile::Builder::new().prefix("hedgewatch ").tempdir()?;
    let (game, project) = (root().join(GAME), project.path());
    for file in files_in(&game)?.iter().filter(|file| !file.starts_with(".godot")) {
        build::copy_file(&game.join(file), &project.join(file))?;
    }
    copy_folder(&root().join("tests/hedgewatch"), project)?;
    copy_folder(&root().join("tests/support"), &project.join("support"))?;
    build::announce_extension(project)?;
    godot.import(project)?;

    for rate in FRAME_RATES {
        println!("At {rate} frames a second");
        engine_tests::run(godot, project, &["--fixed-fps", rate, "res://run.tscn"], filter)?;
    }
    let log = godot.run(project, &["--script", BENCHMARK])?.clean()?;
    log.lines().filter(|line| line.contains('\t')).for_each(|line| println!("{line}"));
    Ok(())
}
