//! A case's runs, and how far a difference between figures lies beyond chance.

use rayon::prelude::*;
use tigen_data::baseline::Spread;

use crate::arithmetic::mean;
use crate::probe::Probe;
use crate::{Cancelled, Prepared, Rate};

/// What a case's runs came to.
#[derive(Clone)]
pub(super) struct Sample {
    pub rate: Rate,
    pub lives: Spread,
    /// Of the runs that were won.
    pub duration: Spread,
    pub gold: Spread,
}

impl Sample {
    pub fn play(prepared: &Prepared, probe: Probe<'_>) -> Result<Self, Cancelled> {
        let runs = probe.seeds(prepared.bot).into_par_iter().map(|seed| {
            probe.progress.advance(0)?;
            let result = prepared.play(seed);
            let lives = if result.victory { result.lives_remaining.into() } else { 0.0 };
            Ok((result.victory, [lives, result.duration_seconds, result.economy.earned]))
        });
        let runs: Vec<_> = runs.collect::<Result<_, _>>()?;
        Ok(Self {
            rate: runs.iter().map(|(won, _)| *won).collect(),
            lives: spread(runs.iter().map(|(_, [lives, ..])| *lives)),
            duration: spread(runs.iter().filter(|(won, _)| *won).map(|(_, [_, time, _])| *time)),
            gold: spread(runs.iter().map(|(_, [.., gold])| *gold)),
        })
    }
}

/// By how many standard errors a win rate lies above a given share.
pub(super) fn rate_above(rate: Rate, share: f64) -> f64 {
    score(rate.share() - share, share * (1.0 - share) / rate.runs as f64)
}

/// By how many standard errors a win rate has risen.
pub(super) fn rate_rise(old: Rate, new: Rate) -> f64 {
    let pooled = Rate { wins: old.wins + new.wins, runs: old.runs + new.runs }.share();
    let variance = pooled * (1.0 - pooled) * (1.0 / old.runs as f64 + 1.0 / new.runs as f64);
    score(new.share() - old.share(), variance)
}

/// The variance of a mean over this many runs.
pub(super) fn variance(spread: &Spread, runs: u64) -> f64 {
    spread.deviation * spread.deviation / runs as f64
}

/// A difference in standard errors. Where chance plays no part, any difference is beyond it.
pub(super) fn score(difference: f64, variance: f64) -> f64 {
    if difference == 0.0 { 0.0 } else { difference / variance.sqrt() }
}

/// Rounded to thousandths, which keeps a baseline readable.
fn spread(values: impl Iterator<Item = f64> + Clone) -> Spread {
    let (centre, count) = (mean(values.clone()), values.clone().count());
    let squares = values.fold(0.0, |sum, value| sum + (value - centre) * (value - centre));
    let deviation = (squares / (count.max(2) - 1) as f64).sqrt();
    let [mean, deviation] = [centre, deviation].map(|value| (value * 1000.0).round() / 1000.0);
    Spread { mean, deviation }
}
