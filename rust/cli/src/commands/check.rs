//! `tigen check`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use tigen_balance::check::{
    CaseReport, CheckReport, DEFAULT_SEEDS, Finding, Suite, check, project_levels,
};
use tigen_balance::report::words::{count, list};
use tigen_data::baseline::Baseline;
use tigen_data::declare::Declared;
use tigen_data::level::is_level_file;
use tigen_data::output::{pretty_json, write_file};
use tigen_data::registry::nearest_folder;
use tigen_data::{Document, Registry};

use crate::context::{Context, Outcome};
use crate::progress_bar::with_bar;

const DEFAULT_BASELINE: &str = "balance_baseline.json";

#[derive(clap::Args)]
pub struct Args {
    /// Levels' ids or files [default: the project's own levels, or else the built-in ones, and those
    /// of the baseline]
    #[arg(value_name = "LEVEL")]
    levels: Vec<String>,
    /// Check the built-in levels as well as the project's own
    #[arg(long, conflicts_with = "levels")]
    all: bool,
    /// The baseline to compare with [default: balance_baseline.json, if there is one]
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Record how the levels play now as the baseline
    #[arg(long)]
    update: bool,
    /// How many runs each case has
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEEDS)]
    #[arg(value_parser = clap::value_parser!(u64).range(20..=100_000))]
    seeds: u64,
    /// The first seed of each case
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = clap::value_parser!(u64).range(..=i64::MAX as u64))]
    seed: u64,
}

pub fn run(args: Args, context: &Context) -> Result<Outcome> {
    let first_file = args.levels.iter().find(|level| is_level_file(level)).map(Path::new);
    let registry = context.registry(first_file)?;
    let path = args.baseline.as_deref().unwrap_or(Path::new(DEFAULT_BASELINE));
    if let Some(folder) = context.registries.clone().or_else(|| nearest_folder(first_file)) {
        ensure!(
            !std::path::absolute(path)?.starts_with(std::path::absolute(&folder)?),
            "the baseline {} would be read as a registry; keep it outside {}",
            path.display(),
            folder.display()
        );
    }
    let required = args.baseline.is_some() && !args.update;
    let document = (required || path.exists()).then(|| Document::read(path)).transpose()?;
    let baseline = document.as_ref().map(Baseline::decode).transpose()?;

    let levels = levels(&args, &registry, baseline.as_ref());
    let suite = Suite {
        levels: &levels,
        whole_project: args.levels.is_empty(),
        baseline: baseline.as_ref(),
        update: args.update,
        first_seed: args.seed,
        seeds: args.seeds,
    };
    let read = |file: &str| Document::read(Path::new(file));
    let report = with_bar("Checking", |progress| check(suite, &registry, &read, progress))?;
    if levels.is_empty() {
        bail!("there is no level to check; add one to registries/levels, or name its file");
    } else if report.cases.is_empty() {
        bail!(
            "there is nothing to check: add \"expectations\" to {}, or record a baseline with --update",
            list(&levels)
        );
    }
    if let Some(updated) = &report.updated {
        write_file(path, pretty_json(&updated.to_json()).as_bytes())?;
    }
    let left_out = registry.levels.keys().filter(|id| !levels.contains(&id.to_string())).count();
    context.print(&report, || {
        let mut lines = differences(&report, args.update);
        lines.extend(summary(&report, suite, path));
        if suite.whole_project && left_out > 0 {
            lines.push(format!("Built-in levels left out: {left_out}. --all includes them."));
        }
        lines.join("\n")
    })?;
    Ok(if report.passed { Outcome::Done } else { Outcome::NotMet })
}

/// A file has one spelling however it is typed, since the baseline knows it by that.
fn levels(args: &Args, registry: &Registry, baseline: Option<&Baseline>) -> Vec<String> {
    let spelled = |level: &String| {
        let level = level.replace(std::path::MAIN_SEPARATOR, "/");
        level.strip_prefix("./").filter(|rest| is_level_file(rest)).unwrap_or(&level).to_string()
    };
    let mut levels: Vec<_> = args.levels.iter().map(spelled).collect();
    if levels.is_empty() {
        levels = project_levels(registry, baseline, |file| Path::new(file).exists());
        levels.extend(registry.levels.keys().filter(|_| args.all).map(ToString::to_string));
    }
    levels.sort();
    levels.dedup();
    levels
}

fn differences(report: &CheckReport, update: bool) -> Vec<String> {
    let mut lines = Vec::new();
    for case in &report.cases {
        let remarks = case.expectations.iter().filter_map(|judgement| match judgement.finding {
            Finding::Met => None,
            Finding::WithinNoise => Some(format!("{judgement}, but that is within noise")),
            Finding::Missed => Some(judgement.to_string()),
        });
        let remarks: Vec<_> = remarks.chain(case.moves.iter().map(ToString::to_string)).collect();
        let label = match () {
            () if case.misses() => "MISSED",
            () if case.new => "NEW",
            () if case.differs() => "MOVED",
            () if remarks.is_empty() => continue,
            () => "near",
        };
        let label = if update && !case.misses() { label.to_lowercase() } else { label.into() };
        lines.push(format!("{label:7} {}: {}", case.level, case.case));
        lines.extend(remarks.iter().map(|remark| format!("          {remark}")));
    }
    let label = if update { "gone" } else { "GONE" };
    lines.extend(report.gone.iter().map(|[level, case]| format!("{label:7} {level}: {case}")));
    if !lines.is_empty() {
        lines.push(String::new());
    }
    lines
}

fn summary(report: &CheckReport, suite: Suite<'_>, baseline: &Path) -> Vec<String> {
    let cases = |holds: fn(&CaseReport) -> bool| report.cases.iter().filter(|it| holds(it)).count();
    let (declared, missed) = (cases(|it| !it.expectations.is_empty()), cases(CaseReport::misses));
    let (differ, baseline) = (cases(CaseReport::differs) + report.gone.len(), baseline.display());
    let of_cases = |number: usize| count(number as f64, "case", "cases");
    let levels = count((suite.levels.len() - report.unchecked.len()) as f64, "level", "levels");
    let outcome = if report.passed { "Passed" } else { "Failed" };
    let mut lines = vec![format!("{outcome}: {} in {levels}.", of_cases(report.cases.len()))];
    if declared > 0 {
        lines.push(format!(
            "Expectations are met in {} of {}.",
            declared - missed,
            of_cases(declared)
        ));
    }
    lines.push(match (suite.update, suite.baseline, differ) {
        (true, ..) => format!("Wrote {baseline}. Commit it with your change."),
        (_, None, _) => {
            "There is no baseline. --update records one, to show what a change moves.".into()
        }
        (_, _, 0) => format!("Nothing has moved since {baseline}."),
        _ => format!(
            "{baseline} differs in {}. If that is meant, run with --update.",
            of_cases(differ)
        ),
    });
    if !report.unchecked.is_empty() {
        lines.push(format!("Not checked, for lack of expectations: {}.", list(&report.unchecked)));
    }
    lines
}
