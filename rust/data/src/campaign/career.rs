//! The rules of progression: what a player owns, has earned and may play.

use std::collections::BTreeMap;

use super::{Campaign, Step};
use crate::battle::{Loadout, Talent, Warden};
use crate::declare::Format;
use crate::input::Checked;
use crate::{Document, Id, Problem, Registry};

params! {
    /// What one player has done in a campaign. All that they own follows from it.
    pub struct Career {
        /// The version of this file's format.
        format: Format<1>;
        /// For each level's id, how often each of its tiers has been won.
        wins: BTreeMap<String, Vec<u32>>;
        /// The talents that have been bought, in order.
        talents: Vec<Id<Talent>>, in 0..=10_000;
    }
}

/// Why a player cannot play a tier or buy a talent.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Locked {
    /// The campaign has no such level or tier, or the registry no such talent.
    #[error("{0}")]
    Unknown(String),
    /// Another tier must be won first.
    #[error("win tier {tier} of {level} first")]
    NeedsWin {
        /// Its level's id.
        level: String,
        /// The tier, from 1.
        tier: u32,
    },
    /// The talent has been bought already.
    #[error("it is already owned")]
    Owned,
    /// The talent with this name must be bought first.
    #[error("it needs {0}")]
    NeedsTalent(String),
    /// There are too few tokens.
    #[error("it costs {price}, and {in_hand} can be spent")]
    NeedsTokens {
        /// The talent's price.
        price: u32,
        /// The tokens in hand.
        in_hand: u64,
    },
}

impl Career {
    /// Whether a document is meant as a career.
    pub fn is_in(document: &Document) -> bool {
        document.value["wins"].is_object()
    }

    /// How often a tier of a level has been won.
    pub fn times_won(&self, level: &str, tier: u32) -> u32 {
        let count = || self.wins.get(level)?.get((tier as usize).checked_sub(1)?);
        count().copied().unwrap_or(0)
    }

    /// The highest tier of a level that has been won, or 0.
    pub fn best_tier(&self, level: &str) -> u32 {
        let last = self.wins.get(level).and_then(|wins| wins.iter().rposition(|count| *count > 0));
        last.map_or(0, |index| index as u32 + 1)
    }

    /// The step, if it is open to this player.
    pub fn may_play<'a>(
        &self,
        campaign: &'a Campaign,
        level: &str,
        tier: u32,
    ) -> Result<Step<'a>, Locked> {
        let missing = || Locked::Unknown(format!("the campaign has no tier {tier} of {level:?}"));
        let step = campaign.step(level, tier).ok_or_else(missing)?;
        let gate = match tier {
            1 => campaign.gate(step.stage).map(|level| (&**level, 1)),
            _ => Some((level, tier - 1)),
        };
        match gate.filter(|(level, tier)| self.times_won(level, *tier) == 0) {
            Some((level, tier)) => Err(Locked::NeedsWin { level: level.into(), tier }),
            None => Ok(step),
        }
    }

    /// The open steps outside Folly that have not been won, the one to try first leading: by the
    /// tokens of the intended loadout, then by tier, then by stage.
    pub fn open_steps<'a>(&self, campaign: &'a Campaign, registry: &Registry) -> Vec<Step<'a>> {
        let unwon = campaign.stages.iter().filter_map(|stage| {
            self.may_play(campaign, &stage.level, self.best_tier(&stage.level) + 1).ok()
        });
        let mut steps: Vec<_> = unwon.collect();
        steps.sort_by_cached_key(|step| (step.intended_tokens(registry), step.tier));
        steps
    }

    /// The first of [`Self::open_steps`]. There is none once the campaign is complete.
    pub fn next_step<'a>(&self, campaign: &'a Campaign, registry: &Registry) -> Option<Step<'a>> {
        self.open_steps(campaign, registry).first().copied()
    }

    /// Records a win of an open step.
    pub fn win(&mut self, campaign: &Campaign, level: &str, tier: u32) -> Result<(), Locked> {
        self.may_play(campaign, level, tier)?;
        let (wins, tier) = (self.wins.entry(level.into()).or_default(), tier as usize);
        wins.resize(wins.len().max(tier), 0);
        wins[tier - 1] = wins[tier - 1].saturating_add(1);
        Ok(())
    }

    /// The wardens that the player owns, in the campaign's order.
    pub fn wardens(&self, campaign: &Campaign) -> Vec<Id<Warden>> {
        let unlocked = self.won_steps(campaign).flat_map(|(step, _)| &step.terms.unlocks);
        let mut wardens = Vec::new();
        for id in campaign.starting_wardens.iter().chain(unlocked) {
            if !wardens.contains(id) {
                wardens.push(id.clone());
            }
        }
        wardens
    }

    /// All the tokens that the player has ever had.
    pub fn tokens_earned(&self, campaign: &Campaign) -> u64 {
        let (mut first, mut replayed) = (u64::from(campaign.starting_tokens), 0.0);
        for (step, wins) in self.won_steps(campaign) {
            first += u64::from(step.terms.tokens);
            replayed += f64::from(step.terms.tokens) * f64::from(wins - 1);
        }
        // A share such as 0.7 is a hair less in binary, which must not cost a whole token.
        first.saturating_add((replayed * campaign.replay_share + 1e-9) as u64)
    }

    /// The tokens that have not been spent.
    pub fn tokens_in_hand(&self, campaign: &Campaign, registry: &Registry) -> u64 {
        self.tokens_earned(campaign).saturating_sub(price_of(&self.talents, registry))
    }

    /// Says whether a talent can be bought now.
    pub fn may_buy(
        &self,
        campaign: &Campaign,
        registry: &Registry,
        talent: &str,
    ) -> Result<(), Locked> {
        let Talent { cost, requires, .. } =
            &**registry.get(talent).map_err(|problem| Locked::Unknown(problem.message))?;
        if self.talents.contains(&talent.into()) {
            return Err(Locked::Owned);
        }
        if let Some(id) = requires.iter().find(|id| !self.talents.contains(id)) {
            let name = &registry[id].name;
            return Err(Locked::NeedsTalent(if name.is_empty() { &**id } else { name }.into()));
        }
        match self.tokens_in_hand(campaign, registry) {
            in_hand if in_hand < u64::from(*cost) => {
                Err(Locked::NeedsTokens { price: *cost, in_hand })
            }
            _ => Ok(()),
        }
    }

    /// Buys a talent, or changes nothing and says why not.
    pub fn buy(
        &mut self,
        campaign: &Campaign,
        registry: &Registry,
        talent: &str,
    ) -> Result<(), Locked> {
        self.may_buy(campaign, registry, talent).map(|()| self.talents.push(talent.into()))
    }

    /// Gives up every talent, which frees their tokens.
    pub fn reset_talents(&mut self) {
        self.talents.clear();
    }

    /// What the player brings to a battle, as a run's `player_profile`.
    pub fn loadout(&self, campaign: &Campaign) -> Loadout {
        let (wardens, talents) = (Some(self.wardens(campaign)), self.talents.clone());
        Loadout { wardens, talents, ..Loadout::default() }
    }

    /// Wins of levels that have left the campaign are kept, but bring nothing.
    fn won_steps<'a>(&self, campaign: &'a Campaign) -> impl Iterator<Item = (Step<'a>, u32)> {
        let steps = campaign.all_stages().flat_map(|stage| stage.steps());
        steps
            .map(|step| (step, self.times_won(&step.stage.level, step.tier)))
            .filter(|(_, wins)| *wins > 0)
    }
}

impl Checked for Career {
    fn check(&self, registry: &Registry) -> Result<(), Problem> {
        Loadout { talents: self.talents.clone(), ..Loadout::default() }.check(registry)
    }
}

pub(super) fn price_of(talents: &[Id<Talent>], registry: &Registry) -> u64 {
    talents.iter().map(|id| u64::from(registry[id].cost)).sum()
}
