//! Whether a level plays as it declares.

use std::fmt;

use serde::Serialize;
use tigen_data::battle::LevelOverrides;
use tigen_data::level::{Bounds, Expectation};

use super::sample::{Sample, rate_above, score, variance};
use super::trial::Trial;
use super::{DEFAULT_SEEDS, Figure};
use crate::probe::Probe;
use crate::{Cancelled, Prepared, Progress, Setup};

/// A figure misses its bound if it lies this many standard errors beyond it. Chance does that to a
/// figure that sits right on its bound about once in 740 times.
const BEYOND_CHANCE: f64 = 3.0;

/// A figure that chance could have put on either side of a bound gets this many times the seeds.
const SECOND_LOOK: u64 = 10;

/// One expected figure, and what was measured.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Judgement {
    /// What is expected.
    pub figure: Figure,
    /// Its allowed values.
    #[serde(flatten)]
    pub bounds: Bounds,
    /// What was measured. A length has none if no run was won.
    pub value: Option<f64>,
    /// Whether it holds.
    pub finding: Finding,
}

/// Whether an expectation holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Finding {
    /// The figure is in bounds.
    Met,
    /// It is out of bounds by no more than chance explains, which passes.
    WithinNoise,
    /// It is out of bounds.
    Missed,
}

impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let write = |value| self.figure.write(value);
        let value = self.value.map_or("unavailable, as no run is won".into(), write);
        write!(f, "{} is {value}; expected ", self.figure.name())?;
        match (self.bounds.min.map(write), self.bounds.max.map(write)) {
            (Some(min), Some(max)) if min == max => f.write_str(&min),
            (Some(min), Some(max)) => write!(f, "{min} to {max}"),
            (Some(min), None) => write!(f, "at least {min}"),
            (None, max) => write!(f, "at most {}", max.unwrap_or_default()),
        }
    }
}

/// Judges what a setup's level expects of the setup's own tier, bot and loadout.
pub(crate) fn judge_setup(
    setup: &Setup,
    prepared: &Prepared,
    progress: &Progress,
) -> Result<Vec<Judgement>, Cancelled> {
    let registry = &*setup.registry;
    let applies = |expected: &&Expectation| {
        let loadout = expected.loadout.as_ref().or(registry.project.default_loadout.as_ref());
        (expected.tier, expected.bot) == (setup.tier, setup.bot)
            && expected.level_overrides == LevelOverrides::default()
            && loadout.map(|id| registry[id].clone()).unwrap_or_default() == setup.profile
    };
    let probe = Probe { first_seed: setup.seed, seeds: DEFAULT_SEEDS, progress };
    judge(setup.level.expectations.iter().filter(applies), &mut Trial::new(prepared, probe))
}

pub(super) fn judge<'a>(
    expectations: impl IntoIterator<Item = &'a Expectation>,
    trial: &mut Trial<'_>,
) -> Result<Vec<Judgement>, Cancelled> {
    let (mut judgements, mut wider) = (Vec::new(), None);
    for (field, bounds) in expectations.into_iter().flat_map(Expectation::figures) {
        let figure = Figure::of_field(field);
        let read = |trial: &mut Trial<'_>| match figure {
            Figure::Margin => on_margin(&bounds, trial),
            _ => Ok(on_sample(figure, &bounds, trial.sample()?)),
        };
        let Reading { value, beyond } = match read(trial)? {
            first if first.is_in_doubt() => {
                read(wider.get_or_insert_with(|| trial.widened(SECOND_LOOK)))?
            }
            first => first,
        };
        let finding = match value {
            Some(value) if bounds.contains(value) => Finding::Met,
            Some(_) if beyond <= BEYOND_CHANCE => Finding::WithinNoise,
            _ => Finding::Missed,
        };
        judgements.push(Judgement { figure, bounds, value, finding });
    }
    Ok(judgements)
}

/// A figure, and by how many standard errors it lies beyond its nearer bound. Inside, that is below 0.
#[derive(Clone, Copy)]
struct Reading {
    value: Option<f64>,
    beyond: f64,
}

impl Reading {
    fn is_in_doubt(self) -> bool {
        self.beyond.abs() <= BEYOND_CHANCE
    }
}

fn on_sample(figure: Figure, bounds: &Bounds, sample: &Sample) -> Reading {
    let (spread, runs) = match figure {
        Figure::WinRate => (None, sample.rate.runs),
        Figure::DurationSeconds => (Some(&sample.duration), sample.rate.wins),
        _ => (Some(&sample.lives), sample.rate.runs),
    };
    if runs == 0 {
        return Reading { value: None, beyond: 0.0 };
    }
    let above = |bound: f64| match spread {
        Some(spread) => score(spread.mean - bound, variance(spread, runs)),
        None => rate_above(sample.rate, bound),
    };
    let value = spread.map_or(sample.rate.share(), |spread| spread.mean);
    // Every run of a level that is always won sits on a bound of 100%, and leaves no doubt.
    let steady = spread.map_or(value == 0.0 || value == 1.0, |spread| spread.deviation == 0.0);
    let open = |bound: &f64| !(steady && *bound == value);
    let sides =
        [bounds.min.filter(open).map(|min| -above(min)), bounds.max.filter(open).map(above)];
    Reading { value: Some(value), beyond: sides.into_iter().flatten().fold(f64::MIN, f64::max) }
}

/// A margin rests on nine seeds. It is truly beyond a bound if, at that bound, the runs of many more
/// seeds mostly end as it says.
fn on_margin(bounds: &Bounds, trial: &mut Trial<'_>) -> Result<Reading, Cancelled> {
    let margin = trial.margin()?;
    let winning = |bound: f64| Ok(rate_above(trial.rate_at(bound)?, 0.5));
    let beyond = match (bounds.min, bounds.max) {
        (Some(min), _) if margin < min => -winning(min)?,
        (_, Some(0.0)) if margin > 0.0 => f64::MAX,
        (_, Some(max)) if margin > max => winning(max)?,
        _ => f64::MIN,
    };
    Ok(Reading { value: Some(margin), beyond })
}
