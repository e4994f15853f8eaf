//! The two measurements that are made of every variant of a setup.

use std::ops::Range;

use rayon::prelude::*;
use serde::Serialize;
use tigen_data::InputError;
use tigen_data::battle::BotKind;
use tigen_sim::BattleResult;

use crate::arithmetic::mean;
use crate::margin::{LIMITS, MARGIN_SEEDS, margin_near};
use crate::{Cancelled, PrepareError, Prepared, Progress, Rate, Setup, margin};

/// The planner plays hundreds of battles for each of its own, so it gets this many times fewer seeds.
const PLANNER_THRIFT: u64 = 8;

/// What a bot's runs on one variant came to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Showing {
    /// How many were won.
    #[serde(flatten)]
    pub rate: Rate,
    /// The mean lives left.
    pub lives_remaining: f64,
    /// The mean number of enemies that came.
    pub enemies_spawned: f64,
    /// The mean number that were killed.
    pub enemies_killed: f64,
    /// The mean number that leaked.
    pub enemies_leaked: f64,
    /// The mean length in game seconds.
    pub duration_seconds: f64,
    /// The mean number of waves that started.
    pub waves: f64,
    /// The mean number of wardens that stood at the end.
    pub wardens: f64,
}

/// The seeds on which every variant is played, so that differences are not those of luck.
#[derive(Clone, Copy)]
pub(crate) struct Probe<'a> {
    pub first_seed: u64,
    pub seeds: u64,
    pub progress: &'a Progress,
}

impl Showing {
    /// Whether more than half of the runs were won.
    pub fn mostly_won(&self) -> bool {
        2 * self.rate.wins > self.rate.runs
    }

    pub(crate) fn of(results: &[BattleResult]) -> Self {
        let mean = |figure: fn(&BattleResult) -> f64| mean(results.iter().map(figure));
        Self {
            rate: results.iter().map(|result| result.victory).collect(),
            lives_remaining: mean(|result| result.lives_remaining.into()),
            enemies_spawned: mean(|result| result.enemies_spawned.into()),
            enemies_killed: mean(|result| result.enemies_killed.into()),
            enemies_leaked: mean(|result| result.enemies_leaked.into()),
            duration_seconds: mean(|result| result.duration_seconds),
            waves: mean(|result| result.waves.len() as f64),
            wardens: mean(|result| result.wardens.iter().filter(|it| !it.razed).count() as f64),
        }
    }
}

impl Probe<'_> {
    pub fn seeds(&self, bot: BotKind) -> Range<u64> {
        self.thrifty(bot, self.seeds)
    }

    pub fn play(&self, prepared: &Prepared) -> Result<Vec<BattleResult>, Cancelled> {
        let play = |seed| self.progress.advance(0).map(|()| prepared.play(seed));
        self.seeds(prepared.bot).into_par_iter().map(play).collect()
    }

    pub fn showing(&self, prepared: &Prepared) -> Result<Showing, Cancelled> {
        Ok(Showing::of(&self.play(prepared)?))
    }

    pub fn margin(&self, prepared: &Prepared) -> Result<f64, Cancelled> {
        self.progress.advance(0)?;
        Ok(margin(prepared, self.thrifty(prepared.bot, MARGIN_SEEDS)).margin)
    }

    /// The share by which a variant's margin differs from `base`, or nothing if both are 0 or there
    /// is no variant. A base of 0 counts as the least that is tried, so the gain is at least this.
    pub fn change(&self, base: f64, variant: Option<Prepared>) -> Result<Option<f64>, Cancelled> {
        self.progress.advance(0)?;
        let near = |it: Prepared| margin_near(&it, self.thrifty(it.bot, MARGIN_SEEDS), base);
        let margin = variant.map(near).filter(|margin| *margin > 0.0 || base > 0.0);
        Ok(margin.map(|margin| margin / base.max(LIMITS[0]) - 1.0))
    }

    /// Measures each item as one step of the progress, which the caller has announced.
    pub fn each<T: Sync, R: Send>(
        &self,
        items: &[T],
        measure: impl Fn(&T) -> Result<R, Cancelled> + Sync,
    ) -> Result<Vec<R>, Cancelled> {
        let step = |item| measure(item).and_then(|found| self.progress.advance(1).map(|()| found));
        items.par_iter().with_max_len(1).map(step).collect()
    }

    fn thrifty(&self, bot: BotKind, seeds: u64) -> Range<u64> {
        let few = (seeds / PLANNER_THRIFT).max(3).min(seeds);
        self.first_seed..self.first_seed + if bot == BotKind::Planner { few } else { seeds }
    }
}

/// Prepares one setup of many, so its error names the level.
pub(crate) fn prepare(level: &str, setup: &Setup) -> Result<Prepared, InputError> {
    setup.prepare().map_err(|error| match error {
        PrepareError::Rules(error) => error,
        PrepareError::Map(error) => InputError::new(level, error),
    })
}
