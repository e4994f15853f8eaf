//! Playing one candidate until it is clear how it stands to the target.

use std::ops::Range;

use rayon::prelude::*;
use serde::Serialize;
use tigen_data::target::Target;
use tigen_sim::{Game, Outcome, TICKS_PER_SECOND};

use super::{Figure, Goal};
use crate::rate::Z_95;
use crate::{Cancelled, Prepared, Progress, Rate, margin};

/// How far a margin, a duration and the lives left may miss, as shares.
const MARGIN_SLACK: f64 = 0.05;
const DURATION_SLACK: f64 = 0.1;
const LIVES_SLACK: f64 = 0.1;

/// The share of its runs that a loadout may win and still be said to lose.
const LUCKY_WINS: f64 = 0.1;

/// A margin plays each seed about eight times, so it gets this many times fewer.
const MARGIN_THRIFT: u64 = 8;

/// How a level played on seeds that had no part in making it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Confirmation {
    /// The first of the seeds. The rest follow it.
    pub first_seed: u64,
    /// How many runs there were, and how many were won.
    #[serde(flatten)]
    pub rate: Rate,
    /// The share that were won.
    pub win_rate: f64,
    /// Its 95% interval.
    pub win_rate_interval: [f64; 2],
    /// The mean length of the runs that were won, in game seconds.
    pub duration_seconds: Option<f64>,
    /// The mean lives left in them.
    pub lives_remaining: Option<f64>,
    /// Each figure that the target asks for.
    pub goals: Vec<Goal>,
}

/// A candidate and its runs so far.
pub(super) struct Trial<'a> {
    pub player: Prepared,
    weaker: Option<Prepared>,
    target: &'a Target,
    seeds: Range<u64>,
    /// The lives left and the seconds of each run that was won.
    wins: Vec<[f64; 2]>,
    weaker_wins: u64,
    margin: Option<f64>,
}

/// How a trial stands to a target, in multiples of the goals' slack.
#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    /// The largest error of a goal that HP decides. Above 0, the level is too easy.
    pub ease: f64,
    /// The least that this error can be, given the noise of so few runs.
    pub at_least: f64,
    /// The largest error of any goal.
    pub miss: f64,
}

impl<'a> Trial<'a> {
    pub fn new(
        player: Prepared,
        weaker: Option<Prepared>,
        target: &'a Target,
        first_seed: u64,
    ) -> Self {
        let seeds = first_seed..first_seed;
        Self { player, weaker, target, seeds, wins: Vec::new(), weaker_wins: 0, margin: None }
    }

    pub fn runs(&self) -> u64 {
        self.seeds.end - self.seeds.start
    }

    /// Plays on until there are this many runs.
    pub fn play_to(&mut self, runs: u64, progress: &Progress) -> Result<(), Cancelled> {
        let new = self.seeds.end..self.seeds.start + runs;
        self.wins.extend(wins(&self.player, new.clone(), progress)?);
        if let Some(weaker) = &self.weaker {
            self.weaker_wins += wins(weaker, new.clone(), progress)?.len() as u64;
        }
        self.seeds.end = new.end;
        Ok(())
    }

    /// Measures the margin, if the target has one, as surely as this many runs would a win rate.
    pub fn measure_margin(&mut self, runs: u64) {
        let seeds = self.seeds.start..self.seeds.start + ((runs / MARGIN_THRIFT) | 1);
        self.margin = self.target.margin.map(|_| margin(&self.player, seeds).margin);
    }

    /// By how many times its slack the margin misses, or 0 if the target has none.
    pub fn margin_error(&self) -> f64 {
        let pair = self.margin.zip(self.target.margin);
        pair.map_or(0.0, |(measured, wanted)| (measured / wanted - 1.0) / MARGIN_SLACK)
    }

    pub fn duration(&self) -> Option<f64> {
        self.mean_of_wins(1)
    }

    pub fn verdict(&self) -> Verdict {
        let mut verdict = Verdict { ease: 0.0, at_least: 0.0, miss: 0.0 };
        for goal in self.goals() {
            // With no win to measure, the level is too hard for a figure of its wins.
            let error = goal.measured.map_or(-1.0 / LIVES_SLACK, |value| goal.error(value));
            verdict.miss = verdict.miss.max(error.abs());
            if goal.figure != Figure::DurationSeconds && error.abs() > verdict.ease.abs() {
                let [low, high] = self.interval(&goal).map(|value| goal.error(value));
                (verdict.ease, verdict.at_least) = (error, low.max(-high).max(0.0));
            }
        }
        verdict
    }

    pub fn confirmation(&self) -> Confirmation {
        Confirmation {
            first_seed: self.seeds.start,
            rate: self.rate(),
            win_rate: self.rate().share(),
            win_rate_interval: self.rate().interval(),
            duration_seconds: self.duration(),
            lives_remaining: self.mean_of_wins(0),
            goals: self.goals(),
        }
    }

    fn goals(&self) -> Vec<Goal> {
        let (target, near) = (self.target, Goal::near);
        let lives = LIVES_SLACK * f64::from(self.player.arena().briefing().rules.lives);
        let (won, lucky) = (Some(self.rate().share()), Some(self.weaker_rate().share()));
        let goals = [
            target.wanted_win_rate().map(|it| near(Figure::WinRate, it, target.tolerance, won)),
            target.margin.map(|it| near(Figure::Margin, it, MARGIN_SLACK * it, self.margin)),
            (target.duration_seconds)
                .map(|it| near(Figure::DurationSeconds, it, DURATION_SLACK * it, self.duration())),
            (target.lives_remaining)
                .map(|it| near(Figure::LivesRemaining, it, lives.max(0.5), self.mean_of_wins(0))),
            self.weaker.as_ref().map(|_| near(Figure::MustLose, 0.0, LUCKY_WINS, lucky)),
        ];
        goals.into_iter().flatten().collect()
    }

    /// Where a goal's true value lies, at 95%.
    fn interval(&self, goal: &Goal) -> [f64; 2] {
        let value = goal.measured.unwrap_or(0.0);
        match goal.figure {
            Figure::WinRate => self.rate().interval(),
            Figure::MustLose => self.weaker_rate().interval(),
            Figure::LivesRemaining => {
                let squares: f64 = self.wins.iter().map(|[lives, _]| (lives - value).powi(2)).sum();
                let reach = Z_95 * squares.sqrt() / self.wins.len().max(1) as f64;
                [value - reach, value + reach]
            }
            _ => [value; 2],
        }
    }

    fn rate(&self) -> Rate {
        Rate { wins: self.wins.len() as u64, runs: self.runs() }
    }

    fn weaker_rate(&self) -> Rate {
        Rate { wins: self.weaker_wins, runs: self.runs() }
    }

    fn mean_of_wins(&self, figure: usize) -> Option<f64> {
        let total: f64 = self.wins.iter().map(|win| win[figure]).sum();
        (!self.wins.is_empty()).then(|| total / self.wins.len() as f64)
    }
}

/// The lives left and the seconds of each run that is won, in the order of the seeds.
fn wins(
    prepared: &Prepared,
    seeds: Range<u64>,
    progress: &Progress,
) -> Result<Vec<[f64; 2]>, Cancelled> {
    let play = |seed| {
        progress.advance(0)?;
        let status = prepared.finished_battle(seed).status();
        let seconds = f64::from(status.tick) / f64::from(TICKS_PER_SECOND);
        Ok((status.outcome == Some(Outcome::Victory)).then_some([status.lives.into(), seconds]))
    };
    let runs: Vec<_> = seeds.into_par_iter().map(play).collect::<Result<_, _>>()?;
    Ok(runs.into_iter().flatten().collect())
}
