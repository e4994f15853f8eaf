//! How much tougher the enemies could be before a bot loses.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use serde::Serialize;
use tigen_data::battle::BotKind;
use tigen_sim::{Game, Outcome};

use crate::Prepared;

/// How many seeds a margin is measured on, unless the user says otherwise.
pub const MARGIN_SEEDS: u64 = 9;

/// The least and the greatest multiplier that are tried.
pub(crate) const LIMITS: [f64; 2] = [1.0 / 64.0, 1024.0];

/// The search ends when a winning and a losing multiplier are this close.
const PRECISION: f64 = 1.01;

/// The largest enemy-HP multiplier at which a bot wins most runs.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Margin {
    /// The level's name.
    pub level: String,
    /// Who played.
    pub bot: BotKind,
    /// The largest multiplier at which it won most runs, or 0 if there was none.
    pub margin: f64,
    /// The least at which it did not, or nothing if it won at the greatest that was tried.
    pub lost_at: Option<f64>,
    /// How many seeds make the runs of one multiplier.
    pub seeds: u64,
    /// The registries that were used.
    pub registries: Vec<String>,
}

/// Finds the margin to 1%, by doubling or halving from 1 and then by bisection.
pub fn margin(prepared: &Prepared, seeds: Range<u64>) -> Margin {
    let (won_at, lost_at) = search(prepared, &|it| wins_most(it, &seeds), 1.0, 2.0, PRECISION);
    let scenario = prepared.arena().scenario();
    Margin {
        level: scenario.name.clone(),
        bot: prepared.bot,
        margin: won_at.unwrap_or(0.0),
        lost_at,
        seeds: seeds.end - seeds.start,
        registries: scenario.registries.clone(),
    }
}

/// Finds a margin that is likely to be near `guess`, to 3%, in under half the battles.
pub(crate) fn margin_near(prepared: &Prepared, seeds: Range<u64>, guess: f64) -> f64 {
    let start = if guess == 0.0 { 1.0 } else { guess };
    search(prepared, &|it| wins_most(it, &seeds), start, 1.125, 1.03).0.unwrap_or(0.0)
}

/// Finds the margin of any way of playing, to 1%.
pub(crate) fn margin_of(prepared: &Prepared, wins: &dyn Fn(&Prepared) -> bool) -> f64 {
    search(prepared, wins, 1.0, 2.0, PRECISION).0.unwrap_or(0.0)
}

/// The greatest multiplier that was won and the least that was lost. Until there are both, each step
/// is by `stride`, which grows to a doubling.
fn search(
    prepared: &Prepared,
    wins: &dyn Fn(&Prepared) -> bool,
    start: f64,
    mut stride: f64,
    precision: f64,
) -> (Option<f64>, Option<f64>) {
    let (mut won_at, mut lost_at) = (None::<f64>, None::<f64>);
    loop {
        let factor = match (won_at, lost_at) {
            (None, None) => start,
            (Some(won), None) if won < LIMITS[1] => (won * stride).min(LIMITS[1]),
            (None, Some(lost)) if lost > LIMITS[0] => (lost / stride).max(LIMITS[0]),
            (Some(won), Some(lost)) if lost > won * precision => (won * lost).sqrt(),
            _ => return (won_at, lost_at),
        };
        if factor != start {
            stride = (stride * stride).min(2.0);
        }
        // It fails only where HP would leave its range, which ends the search as a limit does.
        let Ok(scaled) = prepared.with_enemy_hp(factor) else { return (won_at, lost_at) };
        *(if wins(&scaled) { &mut won_at } else { &mut lost_at }) = Some(factor);
    }
}

/// Stops playing once the rest cannot change the answer, which so does not depend on the threads.
fn wins_most(prepared: &Prepared, seeds: &Range<u64>) -> bool {
    let count = seeds.end - seeds.start;
    let [wins, losses] = [0, 0].map(AtomicU64::new);
    let won = || 2 * wins.load(Ordering::Relaxed) > count;
    seeds.clone().into_par_iter().any(|seed| {
        let victory = prepared.finished_battle(seed).status().outcome == Some(Outcome::Victory);
        (if victory { &wins } else { &losses }).fetch_add(1, Ordering::Relaxed);
        won() || 2 * losses.load(Ordering::Relaxed) >= count
    });
    won()
}
