//! `tigen sweep`.

mod account;
mod changes;
mod input;
mod row;

use std::io::{IsTerminal, Write, stderr};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Context as _, Result};
use rayon::ThreadPoolBuilder;
use tigen_balance::hosted::Project;
use tigen_balance::sweep::{self, Finished, Options, READY_MADE, SUMMARY_FILE, Shard};
use tigen_data::output::pretty_json;

pub use self::account::tell;
pub use self::input::{check_file, level_path};
use crate::context::{Context, Outcome};
use crate::progress_bar::with_bar;

/// More threads than any machine has, and few enough that it can start them.
const THREAD_LIMIT: i64 = 1024;

/// How many runs' errors are shown while the sweep goes on.
const SHOWN_ERRORS: usize = 5;

#[derive(clap::Args)]
#[command(after_help = ready_made_help())]
pub struct Args {
    /// A sweep's file, or the name of a ready-made one. With --row, a sweep's output folder
    file: PathBuf,
    /// The folder for runs.csv, summary.json and report.html. A sweep that was stopped resumes in it
    #[arg(long, value_name = "DIR", required_unless_present_any = ["row", "print"])]
    out: Option<PathBuf>,
    /// How many runs are played at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=THREAD_LIMIT))]
    threads: Option<u16>,
    /// Play only part I of N, for tigen merge to join
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Drop the results that the folder holds, and start again
    #[arg(long)]
    fresh: bool,
    /// Play one run of a finished sweep again, by its number in runs.csv
    #[arg(long, value_name = "N")]
    #[arg(conflicts_with_all = ["out", "shard", "fresh", "print", "Changes"])]
    row: Option<u64>,
    /// With --row, save the battle's replay
    #[arg(long, value_name = "FILE", requires = "row", conflicts_with = "out")]
    replay: Option<PathBuf>,
    /// Print the sweep as a file, to be edited, and play nothing
    #[arg(long, conflicts_with_all = ["out", "shard", "fresh"])]
    print: bool,
    #[command(flatten)]
    changes: changes::Changes,
    /// Play your own game, the Godot project in this folder, through its adapter
    #[arg(long, value_name = "DIR", help_heading = changes::OWN_GAME)]
    project: Option<PathBuf>,
    /// The Godot that plays it [default: $GODOT, else godot on the PATH]
    #[arg(long, value_name = "PATH", help_heading = changes::OWN_GAME)]
    godot: Option<PathBuf>,
}

pub fn run(args: Args, context: &Context) -> Result<Outcome> {
    if let Some(run) = args.row {
        return row::replay(&args, run, context);
    }
    let project = args.project.as_deref().map(|folder| args.project_in(folder)).transpose()?;
    let plan = input::plan(&args.file, &args.changes, project, context)?;
    let Some(out) = &args.out else {
        context.print(&plan.to_json(), || pretty_json(&plan.to_json()))?;
        return Ok(Outcome::Done);
    };
    context.keep_out_of_registries(&out.join(SUMMARY_FILE))?;
    let threads = args.threads.map_or(0, usize::from);
    let pool = ThreadPoolBuilder::new().num_threads(threads).build().context("--threads")?;
    let (shard, fresh) = (args.shard.unwrap_or(Shard::WHOLE), args.fresh);
    let shown = AtomicUsize::new(0);
    let watcher = |Finished { run, result, .. }| match result {
        // Someone who is watching should not have to wait for the end to learn that all is failing.
        Err(error) if shown.fetch_add(1, Relaxed) < SHOWN_ERRORS => {
            // It is written over the progress bar, which is then drawn again below it.
            let _ = writeln!(stderr(), "\r\x1b[KRun {run}: {error}");
        }
        _ => {}
    };
    let watcher = stderr().is_terminal().then_some(&watcher as _);
    let overview = with_bar("Sweep", |progress| {
        pool.install(|| sweep::play(&plan, out, Options { shard, fresh, progress, watcher }))
    })?;
    tell(&overview, out, overview.totals.runs.saturating_sub(overview.played), context)
}

impl Args {
    fn project_in(&self, folder: &Path) -> Result<Project> {
        let godot = self.godot.clone().or_else(|| std::env::var_os("GODOT").map(PathBuf::from));
        Ok(Project::new(folder.into(), godot.unwrap_or("godot".into()))?)
    }
}

fn ready_made_help() -> String {
    let lines = READY_MADE.map(|(name, varies)| format!("  {name:14}{varies}\n"));
    format!("Ready-made sweeps, which need --level:\n{}", lines.concat())
}
