//! Players that are programs.

mod adaptive;
mod atlas;
mod kill_zone;
mod moves;
mod planner;
mod survey;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tigen_data::battle::BotKind;

pub use survey::{Site, Survey, Zone};

use self::adaptive::Adaptive;
use self::kill_zone::KillZone;
use self::planner::Planner;
use crate::Game;

/// A player. It is asked to decide before the first tick, as each wave starts, and as its last
/// answer said.
pub trait Bot {
    /// Looks at the game, gives any number of commands, and says when to ask again.
    fn decide(&mut self, game: &mut dyn Game) -> Wait;

    /// Gives a bot that thinks for long a way to learn that nobody waits for it any more. From then on
    /// it plays on with the best that it has.
    fn hurry_when(&mut self, _is_unwanted: Box<dyn Fn() -> bool + Send>) {}
}

/// When a bot wants to decide next, besides at the start of a wave. By default, whenever it earns gold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wait {
    /// When it earns gold and then has at least this much.
    pub gold: f64,
    /// After this many seconds, if nothing else comes first.
    pub seconds: Option<f64>,
}

impl Wait {
    /// Until there is this much gold.
    pub fn for_gold(gold: f64) -> Self {
        Self { gold, seconds: None }
    }
}

/// A built-in bot for one battle on the surveyed map. Only the planner uses `rollouts`.
pub fn built_in_bot(
    kind: BotKind,
    survey: &Arc<Survey>,
    seed: u64,
    rollouts: u32,
) -> Box<dyn Bot + Send> {
    match kind {
        BotKind::KillZone => Box::new(KillZone::new(survey.clone(), seed)),
        BotKind::Adaptive => Box::new(Adaptive::new(survey.clone(), seed)),
        BotKind::Planner => Box::new(Planner::new(survey.clone(), seed, rollouts)),
    }
}
