//! How hard each wave presses.

use serde::Serialize;
use tigen_sim::{BattleResult, WaveResult};

use crate::arithmetic::mean;

/// One wave, over the runs that reached it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Pressure {
    /// Its number, from 1.
    pub wave: u32,
    /// How many runs reached it.
    pub runs: usize,
    /// The most HP and shield that it brought. A defeat may cut it short.
    pub hp: f64,
    /// The mean share of its route that its furthest enemy covered.
    pub furthest: f64,
    /// The least and the most of that.
    pub furthest_range: [f64; 2],
    /// The mean number of its enemies that leaked.
    pub leaked: f64,
}

/// Each wave that any of the runs reached.
pub(super) fn pressure(results: &[BattleResult]) -> Vec<Pressure> {
    let reached = results.iter().map(|result| result.waves.len()).max().unwrap_or(0);
    let wave = |index: usize| {
        let runs: Vec<&WaveResult> = results.iter().filter_map(|it| it.waves.get(index)).collect();
        let furthest = || runs.iter().map(|wave| wave.furthest);
        Pressure {
            wave: index as u32 + 1,
            runs: runs.len(),
            hp: runs.iter().map(|wave| wave.hp).fold(0.0, f64::max),
            furthest: mean(furthest()),
            furthest_range: [furthest().fold(1.0, f64::min), furthest().fold(0.0, f64::max)],
            leaked: mean(runs.iter().map(|wave| wave.leaked.into())),
        }
    };
    (0..reached).map(wave).collect()
}
