//! One player's way through a campaign.
//!
//! The player tries the easiest open tier, and after a few defeats the next. When every open tier has
//! beaten them, they replay what they have won until they can buy a talent, and try again.

use rand::Rng;
use serde::Serialize;
use tigen_data::Registry;
use tigen_data::battle::Loadout;
use tigen_data::campaign::{Campaign, Career, Step};
use tigen_data::stream::{Stream, stream};

use super::Spending;
use super::course::Leg;
use crate::{Cancelled, Progress};

/// How often a player tries a tier before they want something to have changed.
pub const PATIENCE: u32 = 3;

/// How often they try it when nothing can change. Fewer, and bad luck would pass for a wall.
pub const PERSISTENCE: u32 = 20;

/// How many replays a player sits through for one talent before giving up.
const GRIND_LIMIT: u32 = 100;

/// One player's way from the first tier to the last, or to where they are stuck.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Journey {
    /// Whether every tier was won.
    pub finished: bool,
    /// The tier that they were stuck at, as an index into the report's steps.
    pub stuck_at: Option<usize>,
    /// Every battle, in order.
    pub battles: Vec<Attempt>,
    /// What the player owned at the end.
    pub loadout: Loadout,
    /// The tokens that were left.
    pub tokens_left: u64,
}

/// One battle of a journey.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Attempt {
    /// The tier, as an index into the report's steps.
    pub step: usize,
    /// Whether it was won.
    pub victory: bool,
    /// Its length in game seconds.
    pub seconds: f64,
    /// If it was a replay for tokens, the tier that the player was stuck at.
    pub grinding_for: Option<usize>,
    /// The tokens that had been spent on talents before it.
    pub tokens_spent: u64,
}

pub(super) struct Player<'a> {
    campaign: &'a Campaign,
    registry: &'a Registry,
    legs: &'a [Leg<'a>],
    spending: Spending,
    progress: &'a Progress,
    chance: Stream,
    career: Career,
    battles: Vec<Attempt>,
    /// Each tier's defeats since the player last grew stronger.
    defeats: Vec<u32>,
    /// Whether grinding has been tried in vain since the last new win.
    weary: bool,
}

impl Journey {
    /// How many different tiers were won.
    pub fn tiers_won(&self) -> usize {
        self.battles.iter().filter(|it| it.victory && it.grinding_for.is_none()).count()
    }

    /// The game seconds of all its battles.
    pub fn seconds(&self) -> f64 {
        self.battles.iter().fold(0.0, |sum, battle| sum + battle.seconds)
    }
}

impl<'a> Player<'a> {
    pub fn new(
        (campaign, registry, legs): (&'a Campaign, &'a Registry, &'a [Leg<'a>]),
        spending: Spending,
        seed: u64,
        progress: &'a Progress,
    ) -> Self {
        let (chance, defeats) = (stream(seed, "journey"), vec![0; legs.len()]);
        let (career, battles) = (Career::default(), Vec::new());
        Self {
            campaign,
            registry,
            legs,
            spending,
            progress,
            chance,
            career,
            battles,
            defeats,
            weary: false,
        }
    }

    pub fn travel(mut self) -> Result<Journey, Cancelled> {
        self.shop();
        let stuck_at = loop {
            let open = self.career.open_steps(self.campaign, self.registry);
            let open: Vec<_> = open.iter().filter_map(|step| self.index(step)).collect();
            let Some(&first) = open.first() else { break None };
            let tried = |limit| open.iter().copied().find(|step| self.defeats[*step] < limit);
            match (tried(PATIENCE), tried(PERSISTENCE)) {
                (Some(step), _) => self.play(step, None)?,
                _ if self.grind(first)? => {}
                (_, Some(step)) => self.play(step, None)?,
                _ => break Some(first),
            }
        };
        Ok(Journey {
            finished: stuck_at.is_none(),
            stuck_at,
            loadout: self.career.loadout(self.campaign),
            tokens_left: self.career.tokens_in_hand(self.campaign, self.registry),
            battles: self.battles,
        })
    }

    /// Replays the tier that paid best for its time until a talent is bought, and says if one was.
    fn grind(&mut self, stuck_at: usize) -> Result<bool, Cancelled> {
        let wish = self.spending.wish(&self.career, self.campaign, self.registry);
        if wish.is_none() || self.campaign.replay_share == 0.0 || self.weary {
            return Ok(false);
        }
        let (legs, talents) = (self.legs, self.career.talents.len());
        let pay = |won: &&Attempt| f64::from(legs[won.step].step.terms.tokens) / won.seconds;
        for _ in 0..GRIND_LIMIT {
            let won =
                self.battles.iter().filter(|it| it.victory && self.defeats[it.step] < PATIENCE);
            let best = won.filter(|won| pay(won) > 0.0).max_by(|a, b| pay(a).total_cmp(&pay(b)));
            let Some(step) = best.map(|best| best.step) else { break };
            self.play(step, Some(stuck_at))?;
            if self.career.talents.len() > talents {
                return Ok(true);
            }
        }
        self.weary = true;
        Ok(false)
    }

    fn play(&mut self, step: usize, grinding_for: Option<usize>) -> Result<(), Cancelled> {
        self.progress.advance(0)?;
        let (leg, loadout) = (&self.legs[step], self.career.loadout(self.campaign));
        let Some(prepared) = leg.for_player(&loadout) else {
            self.defeats[step] = PERSISTENCE;
            return Ok(());
        };
        let result = prepared.play(self.chance.next_u64() >> 1);
        let in_hand = self.career.tokens_in_hand(self.campaign, self.registry);
        self.battles.push(Attempt {
            step,
            victory: result.victory,
            seconds: result.duration_seconds,
            grinding_for,
            tokens_spent: self.career.tokens_earned(self.campaign) - in_hand,
        });
        if !result.victory {
            self.defeats[step] += 1;
            return Ok(());
        }
        let won = self.career.win(self.campaign, &leg.step.stage.level, leg.step.tier);
        won.expect("only open tiers are played");
        self.defeats[step] = 0;
        self.weary &= grinding_for.is_some();
        self.shop();
        if self.career.loadout(self.campaign) != loadout {
            self.defeats.fill(0);
        }
        Ok(())
    }

    fn shop(&mut self) {
        while let Some(wish) = self.spending.wish(&self.career, self.campaign, self.registry)
            && self.career.buy(self.campaign, self.registry, wish).is_ok()
        {}
    }

    fn index(&self, step: &Step<'_>) -> Option<usize> {
        let same =
            |leg: &Leg<'_>| leg.step.stage.level == step.stage.level && leg.step.tier == step.tier;
        self.legs.iter().position(same)
    }
}
