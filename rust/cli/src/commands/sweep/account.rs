//! Telling what a sweep came to.

use std::fs::File;
use std::path::Path;

use anyhow::Result;
use tigen_balance::report::PAGE_FILE;
use tigen_balance::report::words::{count, number};
use tigen_balance::sweep::{Overview, RUNS_FILE, SUMMARY_FILE, VariantSummary};

use crate::context::{Context, Outcome};
use crate::shell::quoted;

/// With more variants than this, only the report has the table.
const LISTED_VARIANTS: u64 = 40;

/// Prints the summary, or an account for people. `kept` runs were in the folder already.
pub fn tell(overview: &Overview, out: &Path, kept: u64, context: &Context) -> Result<Outcome> {
    context.print_file(File::open(out.join(SUMMARY_FILE))?, || {
        let runs = count(overview.totals.runs as f64, "run", "runs");
        let variants = count(overview.variants as f64, "variant", "variants");
        let kept = (kept > 0).then(|| format!(", {} of them played before", number(kept as f64)));
        let mut parts = vec![format!("{}\n{runs} of {variants}{}", overview.title(), kept.unwrap_or_default())];
        parts.extend((1..=LISTED_VARIANTS).contains(&overview.variants).then(|| table(overview)));
        parts.extend(overview.warnings());
        parts.push(format!(
            "Wrote {RUNS_FILE}, {SUMMARY_FILE} and {}\nTo play a row again: tigen sweep {} --row {}",
            out.join(PAGE_FILE).display(),
            quoted(out),
            overview.example_run(),
        ));
        parts.join("\n\n")
    })?;
    Ok(Outcome::done_if(overview.is_complete()))
}

fn table(overview: &Overview) -> String {
    let row = |entry: &VariantSummary| {
        let mean = |name| entry.means.get(name).map(|figure| number(figure.mean));
        let figures = [entry.win_rate_text(), mean("lives_remaining"), mean("enemies_killed")];
        let [rate, lives, killed] = figures.map(|figure| figure.unwrap_or("unavailable".into()));
        let (runs, change) = (number(entry.totals.runs as f64), entry.difference_text());
        [overview.label(entry), runs, rate, lives, killed, change.unwrap_or_default()]
    };
    let is_compared = overview.listed.iter().any(|entry| entry.difference.is_some());
    let last = if is_compared { "Points from the baseline" } else { "" };
    let head = ["Variant", "Runs", "Win rate (95%)", "Lives", "Killed", last].map(String::from);
    let rows: Vec<_> = [head].into_iter().chain(overview.listed.iter().map(row)).collect();
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let line = |row: &[String; 6]| {
        let figures = (1..row.len()).map(|column| format!("  {:>1$}", row[column], width(column)));
        format!("  {:1$}{2}", row[0], width(0), figures.collect::<String>()).trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
