//! The regression suite: levels against what they declare, and against a baseline.
//!
//! Any change to a level or a bot deals the chances anew, so no figure is compared exactly. It fails
//! only when it differs by more than chance explains.

mod cases;
mod expected;
mod figure;
mod moved;
mod sample;
mod trial;

pub use cases::project_levels;
pub(crate) use expected::judge_setup;
pub use expected::{Finding, Judgement};
pub use figure::Figure;
pub use moved::Move;
use serde::Serialize;
use tigen_data::baseline::{Baseline, CaseRecord};
use tigen_data::{InputError, Registry};

use self::cases::{Case, cases_of};
use self::trial::Trial;
use crate::analysis::AnalysisError;
use crate::probe::{Probe, prepare};
use crate::room::Room;
use crate::{Cancelled, Progress, ReadLevel};

/// How many runs a case has, unless the caller says otherwise.
pub const DEFAULT_SEEDS: u64 = 100;

/// What to check.
#[derive(Clone, Copy, Debug)]
pub struct Suite<'a> {
    /// The levels' ids or files.
    pub levels: &'a [String],
    /// Whether those are all of the project's, so that any other level of the baseline has gone.
    pub whole_project: bool,
    /// What to compare them with.
    pub baseline: Option<&'a Baseline>,
    /// Whether to make a new baseline.
    pub update: bool,
    /// The first seed of each case.
    pub first_seed: u64,
    /// How many runs each case has.
    pub seeds: u64,
}

/// What a check found.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CheckReport {
    /// Whether every expectation holds and, unless it is being updated, the baseline is true.
    pub passed: bool,
    /// Each case.
    pub cases: Vec<CaseReport>,
    /// The level and the name of each case of the baseline that is no longer there.
    pub gone: Vec<[String; 2]>,
    /// The levels that have no case, since they expect nothing and there is no baseline.
    pub unchecked: Vec<String>,
    /// The registries that were used.
    pub registries: Vec<String>,
    /// The new baseline, if one was asked for.
    #[serde(skip)]
    pub updated: Option<Baseline>,
}

/// One tier of a level, for one loadout and bot.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CaseReport {
    /// The level's id or file.
    pub level: String,
    /// The tier, loadout, bot and any overrides.
    pub case: String,
    /// What the level expects of it.
    pub expectations: Vec<Judgement>,
    /// What has moved since the baseline.
    pub moves: Vec<Move>,
    /// Whether there is a baseline that lacks it.
    pub new: bool,
    #[serde(skip)]
    record: Option<CaseRecord>,
}

impl CaseReport {
    /// Whether an expectation is missed.
    pub fn misses(&self) -> bool {
        self.expectations.iter().any(|judgement| judgement.finding == Finding::Missed)
    }

    /// Whether the baseline is out of date for it.
    pub fn differs(&self) -> bool {
        self.new || !self.moves.is_empty()
    }
}

/// Plays every case, on the caller's thread pool.
pub fn check(
    suite: Suite<'_>,
    registry: &Registry,
    read: ReadLevel<'_>,
    progress: &Progress,
) -> Result<CheckReport, AnalysisError> {
    let recorded = suite.update || suite.baseline.is_some();
    let room = &mut Room::default();
    let cases = suite.levels.iter().map(|level| cases_of(level, recorded, registry, read, room));
    let cases: Vec<_> = cases.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect();
    progress.expect(cases.len() as u64);
    let probe = Probe { first_seed: suite.first_seed, seeds: suite.seeds.max(1), progress };
    let reports = probe.each(&cases, |case| match prepare(&case.level, &case.setup) {
        Ok(prepared) => play(case, Trial::new(&prepared, probe), suite).map(Ok),
        Err(error) => Ok(Err(error)),
    })?;
    let cases: Vec<_> = reports.into_iter().collect::<Result<_, InputError>>()?;

    let covered = |level: &String| suite.whole_project || suite.levels.contains(level);
    let old = suite.baseline.into_iter().flat_map(|baseline| &baseline.levels);
    let old = old.filter(|(level, _)| covered(level));
    let gone: Vec<_> = old
        .flat_map(|(level, records)| records.keys().map(|name| [level.clone(), name.clone()]))
        .filter(|[level, name]| !cases.iter().any(|it| it.level == *level && it.case == *name))
        .collect();
    let updated = suite.update.then(|| {
        let mut baseline = suite.baseline.cloned().unwrap_or_default();
        baseline.levels.retain(|level, _| !covered(level));
        for CaseReport { level, case, record, .. } in &cases {
            let records = baseline.levels.entry(level.clone()).or_default();
            records.extend(record.clone().map(|record| (case.clone(), record)));
        }
        baseline
    });
    let up_to_date = suite.update || (gone.is_empty() && !cases.iter().any(CaseReport::differs));
    let unchecked = suite.levels.iter().filter(|level| cases.iter().all(|it| it.level != **level));
    Ok(CheckReport {
        passed: up_to_date && !cases.iter().any(CaseReport::misses),
        unchecked: unchecked.cloned().collect(),
        cases,
        gone,
        registries: registry.sources.clone(),
        updated,
    })
}

fn play(case: &Case, mut trial: Trial<'_>, suite: Suite<'_>) -> Result<CaseReport, Cancelled> {
    let old = suite.baseline.and_then(|baseline| baseline.levels.get(&case.level)?.get(&case.name));
    Ok(CaseReport {
        level: case.level.clone(),
        case: case.name.clone(),
        expectations: expected::judge(&case.expectations, &mut trial)?,
        moves: old.map_or(Ok(Vec::new()), |old| moved::compare(old, &mut trial))?,
        new: suite.baseline.is_some() && old.is_none(),
        record: suite.update.then(|| moved::record(&mut trial)).transpose()?,
    })
}
