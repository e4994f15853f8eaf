//! Each command as a whole process, on a level of the default size and on one with ten times the cells.

use std::time::Instant;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::bench::show;
use crate::build;

const LEVELS: [&str; 2] = [r#"{"seed": 811}"#, r#"{"seed": 811, "width": 380, "height": 215}"#];

/// In this order, since `replay` needs what `simulate` wrote.
const COMMANDS: [&str; 11] = [
    "validate level.json",
    "generate level.json",
    "generate level.json --png level.png",
    "simulate level.json --replay game.json",
    "replay game.json",
    "margin level.json",
    "sweep loadouts --level level.json --out sweep --fresh",
    "analyze level.json --out report",
    "check level.json --update",
    "tune level.json --out tuned.json",
    "find --like level.json --out found.json",
];

const REPEATS: usize = 3;

pub fn report(sh: &Shell) -> Result<()> {
    let (tigen, folders) = (build::command(), [tempfile::tempdir()?, tempfile::tempdir()?]);
    println!("\n{:58}{:>10}{:>10}", "Commands", "120 x 68", "380 x 215");
    for command in COMMANDS {
        print!("  {command:56}");
        for (level, folder) in LEVELS.iter().zip(&folders) {
            let _inside = sh.push_dir(folder.path());
            sh.write_file("level.json", level)?;
            let mut times = Vec::new();
            for _ in 0..REPEATS {
                let (args, start) = (command.split(' '), Instant::now());
                cmd!(sh, "{tigen} {args...}").quiet().ignore_stdout().run()?;
                times.push(start.elapsed());
            }
            times.sort();
            print!("{:>10}", show(times[REPEATS / 2].as_secs_f64()));
        }
        println!();
    }
    Ok(())
}
