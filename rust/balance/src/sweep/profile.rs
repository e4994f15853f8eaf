//! What one axis does to the results: the variants, grouped by their values on it.

use serde_json::Value;

use super::axis::Axis;
use super::statistics::Mean;
use super::{Estimate, Totals, VariantSummary};

/// An axis of numbers with fewer values than this is shown like one of names.
const LEAST_FOR_A_LINE: usize = 4;

/// The figures that get charts.
const CHARTED: [&str; 3] = ["lives_remaining", "enemies_killed", "duration_seconds"];

/// The variants, grouped by their values on one axis.
#[derive(Clone, Debug)]
pub(super) struct Profile {
    pub axis: Axis,
    pub groups: Vec<Group>,
    place: usize,
}

/// Some variants together.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Group {
    pub totals: Totals,
    /// For each of [`CHARTED`], the mean of the variants' means, and the last one's interval.
    figures: [(Mean, Option<[f64; 2]>); CHARTED.len()],
    variants: u64,
    battles: u64,
}

impl Profile {
    pub fn new((place, axis): (usize, &Axis), [limit, groups]: [u64; 2]) -> Self {
        let count = if axis.len() <= limit { axis.len() } else { groups };
        Self { axis: axis.clone(), groups: vec![Group::default(); count as usize], place }
    }

    /// The first and the last value of a group.
    pub fn ends(&self, group: usize) -> [Value; 2] {
        let start =
            |group: usize| (group as u64 * self.axis.len()).div_ceil(self.groups.len() as u64);
        [start(group), start(group + 1) - 1].map(|index| self.axis.value(index))
    }

    /// Where each group lies along a line, if the axis's values are amounts and enough for one.
    pub fn places(&self) -> Option<Vec<f64>> {
        let middle = |at| {
            let [first, last] = self.ends(at);
            Some(first.as_f64()?.midpoint(last.as_f64()?))
        };
        let is_amount = self.groups.len() >= LEAST_FOR_A_LINE && !self.axis.path.ends_with("seed");
        (0..self.groups.len()).map(middle).collect::<Option<_>>().filter(|_| is_amount)
    }

    /// Whether each of its values played the very same battles.
    pub fn changes_nothing(&self) -> bool {
        let first = &self.groups[0];
        first.totals.rate().runs > 0
            && self.groups.iter().all(|group| group.battles == first.battles)
    }

    pub fn group_of(&self, indices: &[u64]) -> usize {
        (indices[self.place] * self.groups.len() as u64 / self.axis.len()) as usize
    }
}

impl Group {
    /// The win rate, or else one of [`CHARTED`]. Variants share their seeds, so the runs of several
    /// are no sample to take an interval from, and only a group of one has one.
    pub fn estimate(&self, figure: Option<&str>) -> Option<Estimate> {
        let estimate = match CHARTED.iter().position(|name| Some(*name) == figure) {
            Some(at) => {
                Estimate { mean: self.figures[at].0.value()?, interval: self.figures[at].1 }
            }
            None => Estimate::of_rate(self.totals.rate())?,
        };
        Some(Estimate { interval: estimate.interval.filter(|_| self.variants == 1), ..estimate })
    }

    pub fn add(&mut self, entry: &VariantSummary) {
        self.variants += 1;
        self.totals.add(&entry.totals);
        self.battles = self.battles.wrapping_add(entry.battles);
        for ((mean, interval), name) in self.figures.iter_mut().zip(CHARTED) {
            if let Some(figure) = entry.means.get(name) {
                mean.add(figure.mean);
                *interval = figure.interval;
            }
        }
    }
}
