//! Feeds the command random and extreme input. Each must give a sound result or a clear error, under
//! a cap on memory and time. Tests are built with overflow checks, so an overflow is a panic here.
//!
//! `TIGEN_CASES=1000..5000` tries other seeds.

mod battles;
mod campaigns;
mod checks;
mod limits;
mod pictures;
mod project;
mod samples;
mod sweeps;
mod tangles;
mod targets;
mod values;

use self::project::Project;
use self::values::Values;

/// Tries `count` cases, and reports all that fail. A case says whether its input was accepted, and
/// enough must be for the test to mean something.
fn try_cases(name: &str, count: u64, case: impl Fn(&mut Values, &Project) -> anyhow::Result<bool>) {
    let range = std::env::var("TIGEN_CASES").unwrap_or(format!("0..{count}"));
    let (first, end) = range.split_once("..").expect("FIRST..END");
    let seeds = first.parse::<u64>().expect("a number")..end.parse().expect("a number");
    let (mut accepted, mut faults) = (0, Vec::new());
    for seed in seeds.clone() {
        let project = Project::new();
        match case(&mut Values::new(name, seed), &project) {
            Ok(is_accepted) => accepted += usize::from(is_accepted),
            Err(fault) => faults.push(format!("seed {seed}: {fault}\n{}", project.history())),
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
    assert!(4 * accepted >= seeds.count(), "only {accepted} cases were accepted");
}
