//! What has moved since the baseline.

use std::fmt;

use serde::Serialize;
use tigen_data::baseline::{CaseRecord, Spread};

use super::Figure;
use super::sample::{rate_rise, score, variance};
use super::trial::Trial;
use crate::margin::LIMITS;
use crate::{Cancelled, Rate};

/// A figure has moved if it differs by this many standard errors. A campaign compares some hundreds
/// of figures, and chance does that to one in 16,000.
const BEYOND_CHANCE: f64 = 4.0;

/// A mean or a margin must also differ by this factor, or a tick more in a level without chance
/// would count.
const WORTH_TELLING: f64 = 1.03;

/// The mean of fewer runs than this is too rough to compare.
const LEAST_RUNS: u64 = 10;

/// A figure that differs from the baseline's by more than chance explains.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Move {
    /// Which.
    pub figure: Figure,
    /// Its value in the baseline.
    pub from: f64,
    /// Its value now.
    pub to: f64,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [from, to] = [self.from, self.to].map(|value| self.figure.write(value));
        let way = if self.to > self.from { "rose" } else { "fell" };
        write!(f, "{} {way} from {from} to {to}", self.figure.name())
    }
}

pub(super) fn record(trial: &mut Trial<'_>) -> Result<CaseRecord, Cancelled> {
    let margin = (trial.margin()? * 1000.0).round() / 1000.0;
    let (rates, sample) = (around(margin, trial)?, trial.sample()?);
    Ok(CaseRecord {
        runs: sample.rate.runs as u32,
        wins: sample.rate.wins as u32,
        lives_remaining: sample.lives.clone(),
        duration_seconds: sample.duration.clone(),
        gold_earned: sample.gold.clone(),
        margin,
        wins_around_margin: rates.map(|rate| rate.wins as u32),
    })
}

pub(super) fn compare(old: &CaseRecord, trial: &mut Trial<'_>) -> Result<Vec<Move>, Cancelled> {
    let (margin, sample) = (trial.margin()?, trial.sample()?.clone());
    let old_rate = |wins: u32| Rate { wins: wins.into(), runs: old.runs.into() };
    let (was, is) = (old_rate(old.wins), sample.rate);
    let mut moves = Vec::new();
    if rate_rise(was, is).abs() > BEYOND_CHANCE {
        moves.push(Move { figure: Figure::WinRate, from: was.share(), to: is.share() });
    }

    // Nine seeds only suggest that the margin has moved. The win rates beside the old one decide.
    if differ(old.margin, margin) {
        let way = (margin - old.margin).signum();
        let mut rates = old.wins_around_margin.into_iter().zip(around(old.margin, trial)?);
        if rates.any(|(wins, now)| way * rate_rise(old_rate(wins), now) > BEYOND_CHANCE) {
            moves.push(Move { figure: Figure::Margin, from: old.margin, to: margin });
        }
    }

    let means = [
        (Figure::LivesRemaining, (&old.lives_remaining, was.runs), (&sample.lives, is.runs)),
        (Figure::DurationSeconds, (&old.duration_seconds, was.wins), (&sample.duration, is.wins)),
        (Figure::GoldEarned, (&old.gold_earned, was.runs), (&sample.gold, is.runs)),
    ];
    let moved = means.into_iter().filter(|(_, old, new)| mean_moved(*old, *new));
    moves.extend(moved.map(|(figure, old, new)| Move { figure, from: old.0.mean, to: new.0.mean }));
    Ok(moves)
}

fn mean_moved((old, old_runs): (&Spread, u64), (new, new_runs): (&Spread, u64)) -> bool {
    let errors = score(new.mean - old.mean, variance(old, old_runs) + variance(new, new_runs));
    old_runs.min(new_runs) >= LEAST_RUNS
        && differ(old.mean, new.mean)
        && errors.abs() > BEYOND_CHANCE
}

fn differ(a: f64, b: f64) -> bool {
    a.max(b) > a.min(b) * WORTH_TELLING
}

fn around(margin: f64, trial: &Trial<'_>) -> Result<[Rate; 2], Cancelled> {
    let rate = |factor: f64| trial.rate_at(margin.max(LIMITS[0]) * factor);
    Ok([rate(1.0 / WORTH_TELLING)?, rate(WORTH_TELLING)?])
}
