//! A campaign: levels in order, and what winning them brings.

mod career;

use std::sync::Arc;

pub use career::{Career, Locked};

use crate::battle::{Loadout, Warden};
use crate::input::Checked;
use crate::{Id, LevelSpec, Problem, Registry};

/// The campaign that is played where there are several and none is named.
const MAIN_CAMPAIGN: &str = "main";

params! {
    /// Levels in order, and what winning them brings.
    pub struct Campaign {
        /// The name that players see.
        name: String;
        /// The wardens that a new player owns.
        starting_wardens: Vec<Id<Warden>>, in 1..=10_000;
        /// The tokens that a new player has.
        starting_tokens: u32, in 0..=1_000_000;
        /// The share of a tier's tokens that each win after the first pays. Fractions add up.
        replay_share: f64 = 0.25, in 0..=1;
        /// The stages, in order.
        stages: Vec<Stage>, in 1..=1000;
        /// A challenge beside the stages, whose tiers are climbed for as long as the player lasts.
        folly: Option<Stage>;
    }

    /// A level's place in a campaign. Each of its tiers opens when the one before is won.
    pub struct Stage {
        /// The level.
        level: Id<LevelSpec>;
        /// What players are told about it.
        description: String;
        /// The level of an earlier stage, whose first tier opens this one. Left out, the stage before.
        after: Option<Id<LevelSpec>>;
        /// The level's tiers that can be played, from its first.
        tiers: Vec<StageTier> = vec![StageTier::default()], in 1..=101;
    }

    /// Whom one tier of a stage is meant for, and what its first win brings.
    pub struct StageTier {
        /// What a player should own on arrival. Left out, the project's default.
        loadout: Option<Id<Loadout>>;
        /// The tokens that it pays.
        tokens: u32, in 0..=1_000_000;
        /// The wardens that it unlocks.
        unlocks: Vec<Id<Warden>>, in 0..=10_000;
    }
}

/// One tier of one stage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step<'a> {
    /// The stage.
    pub stage: &'a Stage,
    /// The tier, from 1.
    pub tier: u32,
    /// Its intended loadout and its rewards.
    pub terms: &'a StageTier,
}

impl Registry {
    /// The campaign with this id. Without one it is `main`, or else the only one.
    pub fn campaign(&self, id: Option<&str>) -> Result<&Arc<Campaign>, Problem> {
        let mut all = self.campaigns.values();
        match (id, all.next(), all.next()) {
            (None, None, _) => {
                Err(Problem::at("", "there is no campaign; add one to campaign_registry.json"))
            }
            (None, Some(only), None) => Ok(only),
            _ => self.get(id.unwrap_or(MAIN_CAMPAIGN)),
        }
    }
}

impl Campaign {
    /// The stages, and then Folly.
    pub fn all_stages(&self) -> impl Iterator<Item = &Stage> {
        self.stages.iter().chain(&self.folly)
    }

    /// A tier of a stage or of Folly, if the campaign has it.
    pub fn step(&self, level: &str, tier: u32) -> Option<Step<'_>> {
        self.all_stages().find(|stage| *stage.level == *level)?.steps().find(|s| s.tier == tier)
    }

    /// The level whose first tier opens a stage. The first stage has none.
    pub fn gate<'a>(&'a self, stage: &'a Stage) -> Option<&'a Id<LevelSpec>> {
        let earlier = self.all_stages().take_while(|other| other.level != stage.level);
        stage.after.as_ref().or(earlier.last().map(|before| &before.level))
    }

    /// Every tier of every stage but Folly, in the order that [`Career::next_step`] gives a player who
    /// always wins.
    pub fn intended_order(&self, registry: &Registry) -> Vec<Step<'_>> {
        let mut career = Career::default();
        let win_next = || {
            let step = career.next_step(self, registry)?;
            career.win(self, &step.stage.level, step.tier).ok().map(|()| step)
        };
        std::iter::from_fn(win_next).collect()
    }
}

impl Stage {
    /// Its tiers, from the first.
    pub fn steps(&self) -> impl Iterator<Item = Step<'_>> {
        (1..).zip(&self.tiers).map(|(tier, terms)| Step { stage: self, tier, terms })
    }
}

impl Step<'_> {
    /// The tokens of its intended loadout, or else what its talents cost. Steps are ranked by this.
    pub fn intended_tokens(&self, registry: &Registry) -> u64 {
        let loadout = self.terms.loadout.as_ref().or(registry.project.default_loadout.as_ref());
        loadout.map(|id| &registry[id]).map_or(0, |loadout| {
            loadout.tokens.map_or_else(|| career::price_of(&loadout.talents, registry), u64::from)
        })
    }
}

impl Checked for Campaign {
    fn check(&self, registry: &Registry) -> Result<(), Problem> {
        for (index, stage) in self.all_stages().enumerate() {
            let refuse = |field: &str, message: String| {
                let is_folly = index == self.stages.len();
                let place = if is_folly { "folly".into() } else { format!("stages.{index}") };
                Err(Problem::at(field, message).under(place))
            };
            let is_earlier = |id| self.stages[..index].iter().any(|other| &other.level == id);
            if is_earlier(&stage.level) {
                return refuse("level", format!("{:?} is in an earlier stage too", stage.level));
            }
            if let Some(after) = stage.after.as_ref().filter(|id| !is_earlier(id)) {
                return refuse("after", format!("{after:?} is not the level of an earlier stage"));
            }
            let (listed, tiers) = (stage.tiers.len(), registry[&stage.level].tiers.len() + 1);
            if listed > tiers {
                let level = &stage.level;
                return refuse("tiers", format!("lists {listed}, but {level:?} has only {tiers}"));
            }
        }
        Ok(())
    }
}
