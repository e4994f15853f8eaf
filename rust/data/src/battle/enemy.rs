//! Enemies.

use std::collections::{BTreeMap, BTreeSet};

use crate::input::{Checked, unknown};
use crate::{Id, Problem, Registry};

/// Damage types that an enemy may resist even if no warden deals them.
const COMMON_DAMAGE_TYPES: [&str; 6] =
    ["physical", "magic", "fire", "frost", "lightning", "poison"];

/// How many times over an enemy may split.
const GENERATION_LIMIT: usize = 16;

params! {
    /// An enemy.
    pub struct Enemy {
        /// The name that players see.
        name: String;
        /// What makes it dangerous, in a sentence.
        description: String;
        /// Its hit points.
        hp: f64 = 10.0, in 0.001..=1_000_000_000;
        /// Its speed, in level units a second.
        speed: f64 = 60.0, in 0.1..=100_000;
        /// The gold for killing it.
        reward: f64 = 1.0, in 0..=1_000_000;
        /// The lives lost if it reaches its exit.
        lives_cost: u32 = 1, in 0..=1_000_000;
        /// Taken off each hit, down to the level's `least_damage`.
        armour: f64, in 0..=1_000_000;
        /// The share of each damage type that it ignores. Below zero, it takes that much more.
        resistances: BTreeMap<String, f64>, in -9..=1;
        /// Hit points that are lost first, and may recharge.
        shield: f64, in 0..=1_000_000_000;
        /// The shield regained each second, once it has gone `shield_delay` without damage.
        shield_recharge: f64, in 0..=1_000_000;
        /// The seconds without damage before its shield recharges.
        shield_delay: f64 = 2.0, in 0..=3600;
        /// The HP regained each second.
        regeneration: f64, in 0..=1_000_000;
        /// It heals the enemies around it.
        healing: Option<Healing>;
        /// Whether it takes a flight route, where only wardens that hit the air reach it.
        flying: bool;
        /// Whether only wardens that detect stealth can aim at it.
        stealth: bool;
        /// It leaves other enemies where it dies.
        split: Option<DeathSplit>;
        /// Whether it is a boss: never stunned, and kept for the last of a level's composed waves.
        boss: bool;
        /// The share of any slow that it ignores.
        slow_resistance: f64, in 0..=1;
    }

    /// Healing for enemies nearby, other than healers. Several healers add up.
    pub struct Healing {
        /// The HP that each regains a second.
        amount: f64 = 2.0, in 0..=1_000_000;
        /// How far it reaches, in level units.
        range: f64 = 60.0, in 0..=100_000;
    }

    /// The enemies that one leaves where it dies.
    pub struct DeathSplit {
        /// What they are.
        enemy: Id<Enemy>;
        /// How many.
        count: u32 = 2, in 1..=1000;
    }
}

impl Enemy {
    /// This enemy and each generation that it splits into, with how many there are of it.
    pub fn generations<'a>(
        &'a self,
        find: impl Fn(&Id<Self>) -> &'a Self,
    ) -> impl Iterator<Item = (&'a Self, u64)> {
        let offspring = move |(parent, count): &(&Self, u64)| {
            let split = parent.split.as_ref()?;
            Some((find(&split.enemy), count.saturating_mul(split.count.into())))
        };
        std::iter::successors(Some((self, 1)), offspring).take(GENERATION_LIMIT + 1)
    }

    pub(super) fn check_split<'a>(
        &'a self,
        find: impl Fn(&Id<Self>) -> &'a Self,
    ) -> Result<(), Problem> {
        if self.generations(find).count() <= GENERATION_LIMIT {
            return Ok(());
        }
        let message = format!("goes in a circle, or through more than {GENERATION_LIMIT} enemies");
        Err(Problem::at("split.enemy", message))
    }
}

impl Checked for Enemy {
    fn check(&self, registry: &Registry) -> Result<(), Problem> {
        let dealt = registry.wardens.values().map(|warden| warden.damage_type.as_str());
        let known = dealt.chain(COMMON_DAMAGE_TYPES);
        let is_unknown = |word: &&String| known.clone().all(|known| known != *word);
        if let Some(word) = self.resistances.keys().find(is_unknown) {
            return Err(Problem::at(
                format!("resistances.{word}"),
                unknown("damage type", word, BTreeSet::from_iter(known)),
            ));
        }
        self.check_split(|id| &registry[id])
    }
}
