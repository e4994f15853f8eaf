//! Which runs a sweep has, how they are numbered, and which of them fall to a shard.

use std::ops::Range;

use serde_json::{Map, Value};
use tigen_data::battle::{RUN_LIMIT, Sweep};
use tigen_data::declare::SEED_LIMIT;
use tigen_data::{Problem, Registry};

use super::Shard;
use super::axis::{Axis, read_axes};
use crate::Rate;
use crate::rate::Z_95;

/// With this many variants for each shard, a shard takes whole ones, and so prepares only its own.
const VARIANTS_TO_A_SHARD: u64 = 16;

/// Variants count from 0 here, with the last axis changing fastest. A variant's runs are its
/// turns: turn `k` plays the `k`th seed after its first.
///
/// Which shard plays a run, and where it is stored, do not depend on the order of the axes: tools
/// that save JSON often sort its keys.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub axes: Vec<Axis>,
    pub variants: u64,
    /// The most turns that a variant has.
    pub seeds: u64,
    pub baseline: u64,
    target_error: Option<f64>,
    base_seed: u64,
    /// For each axis, how many variants lie between two of its values when axes are sorted by path.
    sorted_strides: Vec<u64>,
}

impl Layout {
    pub fn new(sweep: &Sweep, registry: &Registry) -> Result<Self, Problem> {
        let axes = read_axes(sweep, registry)?;
        let variants: f64 = axes.iter().map(|axis| axis.len() as f64).product();
        let enough = sweep.target_error.map(seeds_at_worst);
        let seeds = sweep.seeds.into_iter().chain(enough).min().unwrap_or(1);
        if variants * seeds as f64 > RUN_LIMIT as f64 {
            let lengths = axes.iter().map(|axis| axis.len().to_string()).collect::<Vec<_>>();
            let variants = if axes.is_empty() { "1".into() } else { lengths.join(" x ") };
            let message = format!(
                "{variants} variants on {seeds} seeds pass the limit of {RUN_LIMIT} runs a sweep"
            );
            return Err(Problem::at("", message));
        }
        let base_seed =
            sweep.base.set.0.get("seed").and_then(Value::as_u64).unwrap_or(sweep.base.seed);
        let seed_axis = axes.iter().find(|axis| axis.path == "seed");
        let first = seed_axis.and_then(Axis::greatest).unwrap_or(base_seed);
        if first.saturating_add(seeds - 1) > SEED_LIMIT {
            let message = format!("{seeds} seeds from {first} pass the limit of {SEED_LIMIT}");
            return Err(Problem::at("seeds", message));
        }
        let stride = |axis: &Axis| {
            axes.iter().filter(|other| other.path > axis.path).map(Axis::len).product()
        };
        let layout = Self {
            sorted_strides: axes.iter().map(stride).collect(),
            axes,
            variants: variants as u64,
            seeds,
            baseline: 0,
            target_error: sweep.target_error,
            base_seed,
        };
        let baseline = layout.baseline_of(sweep).map_err(|problem| problem.under("baseline"))?;
        Ok(Self { baseline, ..layout })
    }

    /// The same runs, stored and dealt to shards in the order of the axes as they are written.
    pub fn stored_as_written(self) -> Self {
        let stride = |axis: usize| self.axes[axis + 1..].iter().map(Axis::len).product();
        Self { sorted_strides: (0..self.axes.len()).map(stride).collect(), ..self }
    }

    /// For each axis, the index of a variant's value.
    pub fn indices(&self, variant: u64) -> impl Iterator<Item = u64> {
        self.axes.iter().scan(self.variants, move |stride, axis| {
            *stride /= axis.len();
            Some(variant / *stride % axis.len())
        })
    }

    /// The variant that has the value with these indices on each axis.
    pub fn variant(&self, indices: impl IntoIterator<Item = u64>) -> u64 {
        self.axes.iter().zip(indices).fold(0, |variant, (axis, index)| variant * axis.len() + index)
    }

    /// A variant's values, by path.
    pub fn values(&self, variant: u64) -> Map<String, Value> {
        let pairs = self.axes.iter().zip(self.indices(variant));
        pairs.map(|(axis, index)| (axis.path.clone(), axis.value(index))).collect()
    }

    /// How many groups of variants there are that are sure to share a map.
    pub fn maps(&self) -> u64 {
        self.axes.iter().filter(|axis| axis.may_change_map()).map(Axis::len).product()
    }

    /// A variant by its group and its place in it.
    pub fn variant_on_map(&self, mut map: u64, mut place: u64) -> u64 {
        self.variant(self.axes.iter().map(|axis| {
            let rest = if axis.may_change_map() { &mut map } else { &mut place };
            let index = *rest % axis.len();
            *rest /= axis.len();
            index
        }))
    }

    pub fn first_seed(&self, variant: u64) -> u64 {
        let mut pairs = self.axes.iter().zip(self.indices(variant));
        let own = pairs.find(|(axis, _)| axis.path == "seed");
        own.and_then(|(axis, index)| axis.value(index).as_u64()).unwrap_or(self.base_seed)
    }

    /// The number by which the output names a run, from 1.
    pub fn run_number(&self, variant: u64, turn: u64) -> u64 {
        variant * self.seeds + turn + 1
    }

    /// The turns of a variant that fall to a shard. The shares rotate, so that no shard gets all of
    /// one slow value.
    pub fn turns(&self, shard: Shard, variant: u64) -> Range<u64> {
        let (own, count, variant) = (shard.number() - 1, shard.count(), self.sorted(variant));
        if self.deals_variants(shard) {
            return 0..if (variant + variant / count) % count == own { self.seeds } else { 0 };
        }
        let share = (own + variant) % count;
        share * self.seeds / count..(share + 1) * self.seeds / count
    }

    /// Where a turn lies among all those of its shard.
    pub fn place(&self, shard: Shard, variant: u64, turn: u64) -> u64 {
        let sorted = self.sorted(variant);
        if self.deals_variants(shard) {
            return sorted / shard.count() * self.seeds + turn;
        }
        sorted * self.seeds.div_ceil(shard.count()) + turn - self.turns(shard, variant).start
    }

    /// Cuts a variant's turns into rounds, after each of which it may have played enough. They do
    /// not depend on any result, and so neither does the stop on the threads.
    pub fn rounds(&self, turns: Range<u64>) -> impl Iterator<Item = Range<u64>> + use<> {
        let first = self.target_error.map_or(u64::MAX, seeds_at_best).min(turns.end);
        let next = move |last: &Range<u64>| {
            Some(last.end..(last.end + last.end.div_ceil(4)).min(turns.end))
        };
        std::iter::successors(Some(turns.start..first), next).take_while(|round| !round.is_empty())
    }

    /// Whether a win rate is known as closely as was asked, if anything was.
    pub fn is_precise(&self, rate: Rate) -> Option<bool> {
        let [low, high] = rate.interval();
        self.target_error.map(|target| rate.runs > 0 && (high - low) / 2.0 <= target)
    }

    /// Only the shard that has all of a variant can tell when it has played enough.
    pub fn deals_variants(&self, shard: Shard) -> bool {
        self.target_error.is_some() || self.variants >= VARIANTS_TO_A_SHARD * shard.count()
    }

    /// The number that a variant would have if the axes were sorted by path.
    fn sorted(&self, variant: u64) -> u64 {
        self.indices(variant).zip(&self.sorted_strides).map(|(index, stride)| index * stride).sum()
    }
}

/// The runs after which Wilson's interval reaches no further than `error` when half are won.
fn seeds_at_worst(error: f64) -> u64 {
    let z2 = Z_95 * Z_95;
    (z2 / (4.0 * error * error) - z2).floor() as u64 + 1
}

/// The same, when all are won.
fn seeds_at_best(error: f64) -> u64 {
    let z2 = Z_95 * Z_95;
    (z2 / (2.0 * error) - z2).floor() as u64 + 1
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    fn layout(sweep: Value) -> Layout {
        Layout::new(&serde_json::from_value(sweep).unwrap(), &Registry::default()).unwrap()
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(7), ..ProptestConfig::with_cases(64) })]

        #[test]
        fn shards_hold_every_run_once_and_each_in_its_own_place(
            values in 1..90u64, seeds in 1..12u64, count in 1..7u64,
        ) {
            let layout = layout(json!({"axes": {"tier": {"from": 1, "to": values}}, "seeds": seeds}));
            let mut runs = Vec::new();
            for number in 1..=count {
                let (shard, mut places) = (format!("{number}/{count}").parse().unwrap(), BTreeSet::new());
                for variant in 0..values {
                    for turn in layout.turns(shard, variant) {
                        runs.push(layout.run_number(variant, turn));
                        prop_assert!(places.insert(layout.place(shard, variant, turn)));
                    }
                }
            }
            runs.sort_unstable();
            prop_assert_eq!(runs, (1..=values * seeds).collect::<Vec<_>>());
        }
    }

    #[test]
    fn the_most_seeds_meet_the_target_at_any_win_rate() {
        for target in [0.5, 0.3, 0.1, 0.05, 0.02] {
            let layout = layout(json!({"target_error": target}));
            let runs = layout.seeds;
            assert!((0..=runs).all(|wins| layout.is_precise(Rate { wins, runs }) == Some(true)));
        }
    }

    #[test]
    fn steps_land_on_the_numbers_that_were_meant() {
        let layout = layout(json!({"axes": {"x": {"from": 0.1, "to": 1, "step": 0.1}}}));
        let values: Value = (0..layout.variants).map(|at| layout.axes[0].value(at)).collect();
        assert_eq!(values, json!([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1]));
    }
}
