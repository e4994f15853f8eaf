//! What the journeys of one spending style come to.

use serde::Serialize;

use super::{Attempt, Journey, Spending};
use crate::arithmetic::{mean, share};

/// A tier that costs this many defeats on average is a wall, even if it is passed in the end.
const WALL_DEFEATS: f64 = 10.0;

/// The players of one spending style. Figures are means over them.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StyleReport {
    /// How they spend.
    pub spending: Spending,
    /// How many of them win every tier.
    pub finished: usize,
    /// The different tiers that they win.
    pub tiers_won: f64,
    /// Their defeats at tiers that they had not yet won.
    pub defeats: f64,
    /// Their replays for tokens.
    pub replays: f64,
    /// The game seconds of all their battles.
    pub seconds: f64,
    /// The game seconds of their replays.
    pub replay_seconds: f64,
    /// What each of the report's steps costs them, or nothing if none of them gets there.
    pub tolls: Vec<Option<Toll>>,
    /// Each player's journey.
    pub journeys: Vec<Journey>,
}

/// What one tier costs the players who reach it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Toll {
    /// How many reach it.
    pub players: usize,
    /// How many of those never win it.
    pub never_won: usize,
    /// Their mean defeats there.
    pub defeats: f64,
    /// The mean number of replays that they grind while it is the first tier in their way.
    pub replays: f64,
}

impl Toll {
    /// Whether it stops most of its players for good, sends them grinding, or beats them again and again.
    pub fn is_wall(&self) -> bool {
        2 * self.never_won > self.players || self.replays >= 1.0 || self.defeats >= WALL_DEFEATS
    }
}

impl StyleReport {
    pub(super) fn of(spending: Spending, journeys: Vec<Journey>, steps: usize) -> Self {
        let per_player = |figure: &dyn Fn(&Attempt) -> f64| {
            mean(journeys.iter().map(|it| it.battles.iter().fold(0.0, |sum, it| sum + figure(it))))
        };
        let count = |holds: &dyn Fn(&Attempt) -> bool| per_player(&|it| u8::from(holds(it)).into());
        let beaten = |it: &Attempt| !it.victory && it.grinding_for.is_none();
        let toll = |step: usize| {
            let met = |it: &&Journey| {
                it.stuck_at == Some(step) || it.battles.iter().any(|it| it.step == step)
            };
            let won = |it: &&Journey| it.battles.iter().any(|it| it.step == step && it.victory);
            let players = journeys.iter().filter(met).count();
            let scale = share(journeys.len() as f64, players as f64)?;
            Some(Toll {
                players,
                never_won: players - journeys.iter().filter(won).count(),
                defeats: scale * count(&|it| it.step == step && beaten(it)),
                replays: scale * count(&|it| it.grinding_for == Some(step)),
            })
        };
        Self {
            spending,
            finished: journeys.iter().filter(|journey| journey.finished).count(),
            tiers_won: mean(journeys.iter().map(|journey| journey.tiers_won() as f64)),
            defeats: count(&beaten),
            replays: count(&|it| it.grinding_for.is_some()),
            seconds: per_player(&|it| it.seconds),
            replay_seconds: per_player(&|it| it.grinding_for.map_or(0.0, |_| it.seconds)),
            tolls: (0..steps).map(toll).collect(),
            journeys,
        }
    }

    /// The journey in the middle, when all are ranked by how far they get and then by how soon.
    pub fn typical(&self) -> &Journey {
        let mut ranked: Vec<_> = self.journeys.iter().collect();
        ranked.sort_by_key(|it| (it.tiers_won(), std::cmp::Reverse(it.battles.len())));
        ranked[(ranked.len() - 1) / 2]
    }
}
