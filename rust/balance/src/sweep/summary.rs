//! What the runs of one variant come to.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};
use tigen_sim::Outcome;

use super::Estimate;
use super::record::{FIGURES, Record};
use super::statistics::{Mean, PairedWins};
use crate::Rate;

/// How many runs there were, and how they ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Totals {
    /// All runs, with the errors.
    pub runs: u64,
    /// Those that were won.
    pub wins: u64,
    /// Those that were lost.
    pub defeats: u64,
    /// Those that were stopped at the level's `time_limit`, which count as not won.
    pub time_limits: u64,
    /// Those that could not be played to an end. No rate or mean counts them.
    pub errors: u64,
}

/// One variant's entry in `summary.json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct VariantSummary {
    /// Its number, from 1.
    pub variant: u64,
    /// Its value on each axis.
    pub values: Map<String, Value>,
    /// How its runs ended.
    #[serde(flatten)]
    pub totals: Totals,
    /// The share that was won, or nothing if all were errors.
    pub win_rate: Option<f64>,
    /// Its 95% confidence interval.
    pub win_rate_interval: Option<[f64; 2]>,
    /// The means of the runs' figures.
    pub means: Figures,
    /// How it differs from the baseline. The baseline has none, nor has a shard's variant.
    pub difference: Option<Difference>,
    /// The number of its first run that was not won.
    pub first_loss: Option<u64>,
    /// Why its first error came about.
    pub error: Option<String>,
    /// The sum of its battles' hashes, which is another's only if they played the same battles.
    #[serde(skip)]
    pub(super) battles: u64,
}

/// A variant less the baseline, seed by seed.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Difference {
    /// The seeds that both played.
    pub pairs: u64,
    /// Those that only the variant won.
    pub gained: u64,
    /// Those that only the baseline won.
    pub lost: u64,
    /// The difference in win rate.
    pub win_rate: Estimate,
    /// The differences in the runs' figures.
    #[serde(flatten)]
    pub figures: Figures,
}

/// An estimate for each figure of a run that is available.
#[derive(Clone, Debug, PartialEq)]
pub struct Figures([Option<Estimate>; FIGURES.len()]);

/// A variant's runs so far.
#[derive(Default)]
pub(super) struct Tally {
    totals: Totals,
    means: [Mean; FIGURES.len()],
    paired: PairedWins,
    differences: [Mean; FIGURES.len()],
    first_loss: Option<u64>,
    battles: u64,
    pub error: Option<String>,
}

impl Totals {
    /// The wins out of the runs that were played to an end.
    pub fn rate(&self) -> Rate {
        Rate { wins: self.wins, runs: self.runs - self.errors }
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.runs += other.runs;
        self.wins += other.wins;
        self.defeats += other.defeats;
        self.time_limits += other.time_limits;
        self.errors += other.errors;
    }
}

impl Figures {
    /// The figure with this name in `runs.csv`.
    pub fn get(&self, name: &str) -> Option<Estimate> {
        self.0[FIGURES.iter().position(|known| *known == name)?]
    }
}

impl Serialize for Figures {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(FIGURES.len()))?;
        FIGURES
            .iter()
            .zip(&self.0)
            .try_for_each(|(name, value)| map.serialize_entry(name, value))?;
        map.end()
    }
}

impl Tally {
    /// Counts a run, beside the baseline's on the same seed if there is one.
    pub fn add(&mut self, run: u64, record: &Record, baseline: Option<&Record>) {
        self.totals.runs += 1;
        *match record.outcome {
            Some(Outcome::Victory) => &mut self.totals.wins,
            Some(Outcome::Defeat) => &mut self.totals.defeats,
            Some(Outcome::TimeLimit) => &mut self.totals.time_limits,
            None => &mut self.totals.errors,
        } += 1;
        let Some(won) = record.victory() else { return };
        self.battles = self.battles.wrapping_add(record.mark);
        self.first_loss = self.first_loss.or((!won).then_some(run));
        for (mean, figure) in self.means.iter_mut().zip(record.figures) {
            figure.into_iter().for_each(|figure| mean.add(figure));
        }
        let Some((other, other_won)) = baseline.and_then(|b| Some((b, b.victory()?))) else {
            return;
        };
        self.paired.add(won, other_won);
        for ((mean, own), other) in
            self.differences.iter_mut().zip(record.figures).zip(other.figures)
        {
            own.zip(other).into_iter().for_each(|(own, other)| mean.add(own - other));
        }
    }

    pub fn summary(self, variant: u64, values: Map<String, Value>) -> VariantSummary {
        let Self { totals, paired, first_loss, battles, error, .. } = self;
        let figures = |means: [Mean; FIGURES.len()]| Figures(means.map(|mean| mean.estimate()));
        let win_rate = Estimate::of_rate(totals.rate());
        VariantSummary {
            variant: variant + 1,
            values,
            totals,
            win_rate: win_rate.map(|rate| rate.mean),
            win_rate_interval: win_rate.and_then(|rate| rate.interval),
            means: figures(self.means),
            difference: paired.estimate().map(|win_rate| Difference {
                pairs: paired.pairs,
                gained: paired.gained,
                lost: paired.lost,
                win_rate,
                figures: figures(self.differences),
            }),
            first_loss,
            error,
            battles,
        }
    }
}
