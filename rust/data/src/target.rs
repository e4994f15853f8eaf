//! The experience that a designer asks of a level.

use crate::battle::{Loadout, Warden};
use crate::input::Checked;
use crate::scenery::Biome;
use crate::{Id, Problem, Registry};

/// The win rate of a target that says nothing of how hard the level should be.
const USUAL_WIN_RATE: f64 = 0.6;

params! {
    /// How a level should play for one bot and loadout.
    pub struct Target {
        /// The share of runs that are won, from 0 to 1. Left out, it is 0.6, or 1 if `lives_remaining`
        /// is given.
        win_rate: Option<f64>, in 0..=1;
        /// How far the win rate may miss: 0.1 is ten points.
        tolerance: f64 = 0.1, in 0.01..=0.5;
        /// The margin, within 5%, in place of a win rate: at 1.1 most runs are won until enemies have
        /// 10% more HP.
        margin: Option<f64>, in 0.1..=100;
        /// The mean length of the runs that are won, in game seconds, within 10%.
        duration_seconds: Option<f64>, in 10..=86_400;
        /// The mean lives left in the runs that are won, within a tenth of those at the start.
        lives_remaining: Option<f64>, in 1..=1_000_000_000;
        /// A weaker loadout, which may win at most one run in ten.
        must_lose: Option<Id<Loadout>>;
        /// Whether the starting gold may change too.
        change_gold: bool;
        /// How many fresh seeds confirm the result. The search plays up to twice as many at each step.
        seeds: u32 = 200, in 8..=100_000;
    }

    /// What to look for in new levels.
    pub struct Search {
        /// How each should play.
        target: Target;
        /// How many levels. They take turns among the shapes, and differ in map and enemies.
        count: u32 = 1, in 1..=100;
        /// Their biome. Left out, that of the level which the search starts from, or else any.
        biome: Option<Id<Biome>>;
        /// The shapes of road to choose from. Left out, all of them.
        shapes: Option<Vec<Shape>>, in 1..=100;
        /// A warden that should do more for the player than any other that they own.
        favours: Option<Id<Warden>>;
    }
}

choices! {
    /// A shape of road whose settings a search can draw.
    pub enum Shape {
        /// A road that winds back and forth.
        Zigzag = "zigzag",
        /// Even passes joined by U-turns.
        Switchback = "switchback",
        /// A road that forks and merges.
        Split = "split",
        /// One smooth curve.
        Arc = "arc",
        /// A straight, slanting road.
        Diagonal = "diagonal",
        /// Lanes side by side.
        Parallel = "parallel",
        /// Three tributaries and one exit.
        Converge = "converge",
        /// Two roads that cross.
        Dual = "dual",
    }
}

impl Target {
    /// The win rate that it asks for, given or implied. A target with a margin has none.
    pub fn wanted_win_rate(&self) -> Option<f64> {
        let implied = if self.lives_remaining.is_some() { 1.0 } else { USUAL_WIN_RATE };
        self.margin.is_none().then(|| self.win_rate.unwrap_or(implied))
    }
}

impl Checked for Target {
    fn check(&self, _: &Registry) -> Result<(), Problem> {
        if self.margin.is_some() && self.win_rate.is_some() {
            return Err(Problem::at(
                "margin",
                "stands in place of win_rate; give only one of them",
            ));
        }
        let of_wins = self.duration_seconds.or(self.lives_remaining).is_some();
        if of_wins && self.win_rate == Some(0.0) {
            let message = "is 0, but duration and lives are measured in the runs that are won";
            return Err(Problem::at("win_rate", message));
        }
        Ok(())
    }
}

impl Checked for Search {
    fn check(&self, registry: &Registry) -> Result<(), Problem> {
        self.target.check(registry).map_err(|problem| problem.under("target"))
    }
}
