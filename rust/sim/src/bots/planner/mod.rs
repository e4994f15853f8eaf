//! The bot that plays its plans out on forks of the battle, and keeps the best.

mod follower;
mod variation;

use std::sync::Arc;

use rand::RngExt;
use tigen_data::stream::{Stream, stream};

use self::follower::Follower;
use super::adaptive::Taste;
use super::moves::Move;
use super::{Bot, Survey, Wait};
use crate::{Battle, Game, Outcome};

/// The share of the rollouts that are left which one search may use: when the plan loses the
/// battle, and when it only loses lives.
const RESCUE_SHARE: f64 = 0.7;
const POLISH_SHARE: f64 = 0.25;

/// The share of a search that goes on wholly new plans, before the best is refined.
const EXPLORING_SHARE: f64 = 0.15;

/// The most waves that one rollout plays, which bounds its cost on a very long level.
const ROLLOUT_WAVES: u32 = 40;

pub(super) struct Planner {
    survey: Arc<Survey>,
    chance: Stream,
    rollouts_left: u32,
    /// It makes the real moves.
    follower: Follower,
    /// The wave in which the plan was last reviewed.
    reviewed: Option<u32>,
    is_unwanted: Box<dyn Fn() -> bool + Send>,
}

/// A plan, as far as it was played out.
struct Trial {
    moves: Vec<Move>,
    /// How many of them came before the last life that was lost.
    relevant: usize,
    tastes: Vec<Taste>,
    lives_lost: u32,
    /// Lives lost, and a part for how healthy the leaks were, so that a near miss counts as progress.
    harm: f64,
}

impl Bot for Planner {
    fn decide(&mut self, game: &mut dyn Game) -> Wait {
        let wave = game.status().wave;
        let may_think = self.rollouts_left > 0 && !(self.is_unwanted)();
        // The first wave brings no news: the opening was planned just before it.
        if may_think && self.reviewed.replace(wave) != Some(wave) && wave != 1 {
            // The seed is the planner's own, so the fork knows nothing of the battle's coming draws.
            if let Some(fork) = game.fork(self.chance.random()) {
                self.review(&fork);
            }
        }
        self.follower.decide(game)
    }

    fn hurry_when(&mut self, is_unwanted: Box<dyn Fn() -> bool + Send>) {
        self.is_unwanted = is_unwanted;
    }
}

impl Planner {
    pub fn new(survey: Arc<Survey>, seed: u64, rollouts: u32) -> Self {
        Self {
            follower: Follower::new(survey.clone(), seed),
            survey,
            chance: stream(seed, "planner"),
            rollouts_left: rollouts,
            reviewed: None,
            is_unwanted: Box::new(|| false),
        }
    }

    /// Plays the plan out, and if it loses lives, looks for a better one.
    fn review(&mut self, fork: &Battle) {
        let (plan, tastes) = self.follower.plan();
        let Some(mut best) = self.try_out(fork, plan, tastes, u32::MAX / 2) else { return };
        let doomed = best.lives_lost >= fork.status().lives;
        let share = if doomed { RESCUE_SHARE } else { POLISH_SHARE };
        let effort = (f64::from(self.rollouts_left) * share).ceil() as u32;
        for attempt in 0..effort {
            if best.lives_lost == 0 || (self.is_unwanted)() {
                break;
            }
            let (plan, tastes) = if f64::from(attempt) < EXPLORING_SHARE * f64::from(effort) {
                (Vec::new(), variation::new_tastes(&[], fork, &mut self.chance))
            } else {
                variation::vary(&best, fork, self.survey.atlas(fork), &mut self.chance)
            };
            // A plan that loses more lives than this cannot be the better one, and is given up.
            let lives = best.harm as u32 + 1;
            if let Some(trial) =
                self.try_out(fork, plan, tastes, lives).filter(|trial| trial.harm <= best.harm)
            {
                best = trial;
            }
        }
        self.follower.adopt(best.moves, best.tastes);
    }

    /// One rollout. It gives nothing if it loses this many lives.
    fn try_out(
        &mut self,
        fork: &Battle,
        plan: Vec<Move>,
        tastes: Vec<Taste>,
        lives: u32,
    ) -> Option<Trial> {
        self.rollouts_left -= 1;
        let (mut battle, mut follower) = (fork.clone(), self.follower.clone());
        battle.set_lives(lives);
        follower.adopt(plan, tastes.clone());
        let last_wave = fork.status().wave + ROLLOUT_WAVES;
        let (mut status, mut relevant) = (battle.status(), 0);
        while status.outcome.is_none() && status.wave <= last_wave {
            battle.play_until(&mut follower, status.tick + 10 * crate::TICKS_PER_SECOND);
            if battle.status().lives < status.lives {
                relevant = follower.made().len();
            }
            status = battle.status();
        }
        let lives_lost = lives - status.lives;
        let harm = f64::from(lives_lost) + battle.unhurt_leaks() - fork.unhurt_leaks();
        (status.outcome != Some(Outcome::Defeat)).then(|| Trial {
            moves: follower.made().to_vec(),
            relevant,
            tastes,
            lives_lost,
            harm,
        })
    }
}
