//! `tigen analyze`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;
use tigen_balance::analysis::{Analysis, Options, analyze};
use tigen_balance::report::{PAGE_FILE, ReportFolder, Summary, level};
use tigen_data::battle::Replay;

use crate::arguments::RunArgs;
use crate::context::{Context, Outcome};
use crate::progress_bar::with_bar;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    run: RunArgs,
    /// The folder for report.html [default: print the findings only]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Set a saved game beside the bots' runs; give it again for more
    #[arg(long, value_name = "FILE")]
    replay: Vec<PathBuf>,
    /// Let the planner play too, which takes far longer
    #[arg(long)]
    planner: bool,
    /// How many runs make each win rate, counting up from --seed
    #[arg(long, value_name = "N", default_value_t = Options::default().seeds)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=10_000))]
    seeds: u64,
}

#[derive(Serialize)]
struct Output<'a> {
    verdict: &'a Summary,
    answers: &'a [level::Answer],
    report: Option<&'a PathBuf>,
    #[serde(flatten)]
    analysis: &'a Analysis,
}

pub fn run(args: Args, context: &Context) -> Result<Outcome> {
    let setup = args.run.resolve(context)?;
    let mut replays = Vec::new();
    for file in &args.replay {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        replays.push((name.into(), Replay::decode(&Replay::read(file)?)?));
    }
    let folder = args.out.map(|out| ReportFolder::open(&out, &[PAGE_FILE])).transpose()?;
    let options = Options { seeds: args.seeds, planner: args.planner, replays };
    let analysis = with_bar("Analysing", |progress| analyze(&setup, &options, progress))?;
    let write =
        |folder: ReportFolder| folder.write(PAGE_FILE, level::page(&analysis, &setup).as_bytes());
    let report = folder.map(write).transpose()?;

    let (verdict, answers) = (&level::summary(&analysis), &level::answers(&analysis));
    context.print(
        &Output { verdict, answers, report: report.as_ref(), analysis: &analysis },
        || {
            let answers =
                answers.iter().map(|it| format!("{}\n  {} {}\n", it.question, it.short, it.detail));
            let end = where_to_read(report.as_deref());
            format!(
                "{}\n\n{verdict}\n{}\n{end}",
                level::title(&analysis),
                answers.collect::<String>()
            )
        },
    )?;
    Ok(Outcome::Done)
}

/// The last line of a command that may have written a page.
pub fn where_to_read(page: Option<&Path>) -> String {
    page.map_or("--out DIR writes the whole report.".into(), |page| {
        format!("The whole report is {}", page.display())
    })
}
