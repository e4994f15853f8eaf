//! `tigen validate`.

mod file;
mod rehearsal;

use std::path::PathBuf;

use anyhow::{Result, bail};
use serde::Serialize;
use serde_json::json;

use crate::context::{Context, Outcome};

/// The most faults of one thing that are printed for people.
const LISTED: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    /// Levels, runs, sweeps, replays, baselines, careers, or registry files or folders [default: the registries,
    /// with every level, biome and campaign in them]
    files: Vec<PathBuf>,
}

/// What is wrong with something that can be used all the same, or else why it cannot.
type Finding = Result<Vec<String>>;

#[derive(Serialize)]
struct Checked {
    name: String,
    violations: Vec<String>,
}

pub fn run(args: Args, context: &Context) -> Result<Outcome> {
    let findings = match args.files.is_empty() {
        true => rehearsal::registries(&*context.registry(None)?),
        false => (args.files.iter())
            .map(|path| (path.display().to_string(), file::check(path, context)))
            .collect(),
    };
    let checked = without_errors(findings)?;
    let valid = checked.iter().all(|it| it.violations.is_empty());
    context.print(&json!({"valid": valid, "checked": checked}), || {
        checked.iter().map(line).collect()
    })?;
    Ok(Outcome::done_if(valid))
}

/// Fails with every error, and not only the first.
fn without_errors(findings: Vec<(String, Finding)>) -> Result<Vec<Checked>> {
    let (mut checked, mut errors) = (Vec::new(), Vec::new());
    for (name, finding) in findings {
        match finding.map_err(|error| format!("{error:#}")) {
            Ok(violations) => checked.push(Checked { name, violations }),
            Err(error) if !errors.contains(&error) => errors.push(error),
            Err(_) => {}
        }
    }
    if !errors.is_empty() {
        bail!("{}", errors.join("\n"));
    }
    Ok(checked)
}

fn line(Checked { name, violations }: &Checked) -> String {
    let (listed, rest) = violations.split_at(violations.len().min(LISTED));
    let more = if rest.is_empty() { String::new() } else { format!("; and {} more", rest.len()) };
    match listed.is_empty() {
        true => format!("ok      {name}\n"),
        false => format!("broken  {name}: {}{more}\n", listed.join("; ")),
    }
}
