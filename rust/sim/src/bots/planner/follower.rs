//! Makes a plan's moves in order as gold allows, and then plays as the adaptive bot.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::Game;
use crate::bots::adaptive::{Adaptive, Taste, call_early};
use crate::bots::moves::{Attempt, Move};
use crate::bots::{Bot, Survey, Wait};

#[derive(Clone)]
pub(super) struct Follower {
    survey: Arc<Survey>,
    plan: VecDeque<Move>,
    adaptive: Adaptive,
    /// The gold that the plan's next move is waiting for.
    wanted: f64,
}

impl Follower {
    pub fn new(survey: Arc<Survey>, seed: u64) -> Self {
        Self {
            adaptive: Adaptive::new(survey.clone(), seed),
            survey,
            plan: VecDeque::new(),
            wanted: 0.0,
        }
    }

    /// The moves that are still to make, and the tastes with which it goes on after them.
    pub fn plan(&self) -> (Vec<Move>, Vec<Taste>) {
        (self.plan.iter().copied().collect(), self.adaptive.tastes.clone())
    }

    pub fn adopt(&mut self, plan: Vec<Move>, tastes: Vec<Taste>) {
        (self.plan, self.wanted) = (plan.into(), 0.0);
        self.adaptive.start_afresh(tastes);
    }

    /// The moves since it adopted its plan.
    pub fn made(&self) -> &[Move] {
        &self.adaptive.made
    }
}

impl Bot for Follower {
    fn decide(&mut self, game: &mut dyn Game) -> Wait {
        let atlas = self.survey.atlas(game);
        while let Some(&next) = self.plan.front() {
            if game.status().gold < self.wanted - 1e-7 {
                return call_early(game, self.wanted);
            }
            self.adaptive.board.update(game, atlas);
            match self.adaptive.board.attempt(game, atlas, next) {
                Attempt::Needs(gold) => {
                    self.wanted = gold;
                    return call_early(game, gold);
                }
                Attempt::Made => self.adaptive.made.push(next),
                Attempt::Impossible => {}
            }
            self.plan.pop_front();
            self.wanted = 0.0;
        }
        self.adaptive.decide(game)
    }
}
