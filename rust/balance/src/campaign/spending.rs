//! The ways in which players spend their tokens.

use serde::Serialize;
use tigen_data::battle::{Stat, Talent, Warden};
use tigen_data::campaign::{Campaign, Career};
use tigen_data::{Id, Registry};

/// What a player buys first. Each saves for the cheapest talent of its kind, with all that this
/// needs, and turns to the others once its own are bought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Spending {
    /// Whatever is cheapest.
    Broad,
    /// Stronger wardens.
    Firepower,
    /// More gold and lower prices.
    Economy,
    /// More lives and weaker enemies.
    Fortitude,
    /// Nothing at all, which shows where talents start to matter.
    NoTalents,
}

impl Spending {
    /// Every style.
    pub const ALL: [Self; 5] =
        [Self::Broad, Self::Firepower, Self::Economy, Self::Fortitude, Self::NoTalents];

    /// What people call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Broad => "Broad",
            Self::Firepower => "Firepower",
            Self::Economy => "Economy",
            Self::Fortitude => "Fortitude",
            Self::NoTalents => "No talents",
        }
    }

    /// The talent that this player buys next, as soon as there are tokens for it.
    pub fn wish<'a>(
        self,
        career: &Career,
        campaign: &Campaign,
        registry: &'a Registry,
    ) -> Option<&'a Id<Talent>> {
        let wardens = career.wardens(campaign);
        let unbought = registry.talents.iter().filter(|(id, _)| !career.talents.contains(id));
        let plans = unbought.filter(|_| self != Self::NoTalents).map(|(id, talent)| {
            let path = path_to(id, career, registry);
            let price: u64 = path.iter().map(|id| u64::from(registry[*id].cost)).sum();
            ((is_idle(talent, &wardens), !self.likes(talent), price), path)
        });
        let (_, path) = plans.min_by_key(|(rank, _)| *rank)?;
        let ready =
            |id: &&Id<Talent>| registry[*id].requires.iter().all(|id| career.talents.contains(id));
        path.into_iter().find(ready)
    }

    fn likes(self, talent: &Talent) -> bool {
        let mut stats =
            talent.modifiers.iter().flat_map(|it| it.add.keys().chain(it.multiply.keys()));
        self == Self::Broad || stats.any(|stat| Self::of(*stat) == self)
    }

    fn of(stat: Stat) -> Self {
        use Stat::*;
        match stat {
            WardenCost | UpgradeCost | GoldReward | StartingGold | WaveIncome | Interest
            | EarlyCallBonus | PriceGrowth | Refund => Self::Economy,
            EnemyHp | EnemySpeed | EnemyArmour | EnemyRegeneration | Lives | WardenCap => {
                Self::Fortitude
            }
            _ => Self::Firepower,
        }
    }
}

/// A talent, and all that it needs which has not been bought.
fn path_to<'a>(id: &'a Id<Talent>, career: &Career, registry: &'a Registry) -> Vec<&'a Id<Talent>> {
    let (mut path, mut next) = (vec![id], 0);
    while let Some(&id) = path.get(next) {
        for needed in &registry[id].requires {
            if !career.talents.contains(needed) && !path.contains(&needed) {
                path.push(needed);
            }
        }
        next += 1;
    }
    path
}

/// Whether it is only for wardens that the player does not own.
fn is_idle(talent: &Talent, owned: &[Id<Warden>]) -> bool {
    let unowned = |ids: &Vec<Id<Warden>>| ids.iter().all(|id| !owned.contains(id));
    talent.modifiers.iter().all(|modifier| modifier.wardens.as_ref().is_some_and(unowned))
}
