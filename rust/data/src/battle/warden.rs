//! Towers and their upgrades.

use std::collections::BTreeMap;

use super::{Effects, Modifier, Stat, Subject};
use crate::input::{Checked, unknown};
use crate::{Problem, Registry};

params! {
    /// A tower.
    pub struct Warden {
        /// The name that players see.
        name: String;
        /// What it is for, in a sentence.
        description: String;
        /// The price of the first copy, in gold.
        cost: f64 = 20.0, in 0.01..=1_000_000;
        /// The damage of one hit.
        damage: f64 = 3.0, in 0..=1_000_000;
        /// Attacks a second.
        fire_rate: f64 = 1.0, in 0.01..=60;
        /// How far it reaches, in level units.
        range: f64 = 100.0, in 0.5..=100_000;
        /// How its damage gets to an enemy.
        attack: Attack;
        /// How fast a projectile flies, in level units a second.
        projectile_speed: f64 = 600.0, in 1..=1_000_000;
        /// The share of its damage that a beam gains for each second on one enemy.
        beam_ramp: f64, in 0..=100;
        /// The most that a beam's damage is multiplied by as it ramps up.
        beam_ramp_limit: f64 = 3.0, in 1..=100;
        /// The kind of damage, which enemies may resist. Any word will do.
        damage_type: String = "physical".into();
        /// The chance that an attack is a critical hit.
        critical_chance: f64, in 0..=1;
        /// What a critical hit's damage is multiplied by.
        critical_multiplier: f64 = 2.0, in 1..=100;
        /// Which enemy in range it attacks, until the player says otherwise.
        targeting: Targeting;
        /// Whether it can hit enemies that walk.
        hits_ground: bool = true;
        /// Whether it can hit enemies that fly.
        hits_air: bool = true;
        /// Whether it can aim at enemies with stealth.
        detects_stealth: bool;
        /// What it does besides hitting one enemy.
        effects: Effects;
        /// Its upgrades by id. Those that come `after` the same one are branches: a warden takes one.
        upgrades: BTreeMap<String, Upgrade>;
    }

    /// One step up for a warden. A stat becomes (what it was + `add`) x `multiply`.
    pub struct Upgrade {
        /// The name that players see.
        name: String;
        /// The id of the upgrade that it follows. Left out, it follows the warden as built.
        after: Option<String>;
        /// Its price in gold.
        cost: f64 = 40.0, in 0.01..=1_000_000;
        /// Amounts added to the warden's stats.
        add: BTreeMap<Stat, f64>, in -1_000_000..=1_000_000;
        /// Factors on the warden's stats.
        multiply: BTreeMap<Stat, f64>, in 0..=10_000;
        /// Effects that the warden gains. Each replaces the one of its kind that it had.
        effects: Effects;
        /// Whether the warden can hit enemies that fly from now on.
        hits_air: Option<bool>;
        /// Whether the warden can aim at enemies with stealth from now on.
        detects_stealth: Option<bool>;
    }
}

choices! {
    /// How a warden's damage gets to an enemy.
    pub enum Attack {
        /// A shot that lands after a flight. It never misses, but is wasted if its target has gone.
        Projectile = "projectile",
        /// A hit in the same tick.
        Instant = "instant",
        /// `damage` x `fire_rate` a second, on one enemy for as long as it stays in range.
        Beam = "beam",
        /// A hit on every enemy in range at once.
        Pulse = "pulse",
        /// No attack, for a warden that only has an aura.
        None = "none",
    }

    /// Which enemy in range a warden attacks.
    pub enum Targeting {
        /// The one with the least way left to its exit.
        First = "first",
        /// The one with the most way left.
        Last = "last",
        /// The one with the most HP and shield left.
        Strongest = "strongest",
        /// The one with the least HP and shield left.
        Weakest = "weakest",
        /// The one nearest to the warden.
        Closest = "closest",
    }
}

/// The most upgrades that one warden may have.
const UPGRADE_LIMIT: usize = 100;

/// A warden at one point of its upgrade tree.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Tier {
    /// The id of the upgrade that leads here, or nothing for the warden as built.
    pub upgrade: Option<String>,
    /// 1 as built, and one more for each upgrade.
    pub level: u32,
    /// The tiers that it can be upgraded to, as indices into the same list.
    pub next: Vec<usize>,
    /// Its stats, in which `cost` is the price of this step alone.
    #[serde(flatten)]
    pub stats: Warden,
}

impl Warden {
    /// The warden as built, then every upgrade that can be reached, each after the one it follows.
    pub fn tiers(&self) -> Vec<Tier> {
        let stats = Self { upgrades: BTreeMap::new(), ..self.clone() };
        let mut tiers = vec![Tier { upgrade: None, level: 1, next: Vec::new(), stats }];
        let mut index = 0;
        while let Some(Tier { upgrade: after, level, stats, .. }) = tiers.get(index).cloned() {
            for (id, upgrade) in self.upgrades.iter().filter(|(_, next)| next.after == after) {
                let (next, stats) = (tiers.len(), upgrade.applied_to(&stats));
                tiers[index].next.push(next);
                tiers.push(Tier {
                    upgrade: Some(id.clone()),
                    level: level + 1,
                    next: vec![],
                    stats,
                });
            }
            index += 1;
        }
        tiers
    }

    /// The mean damage a second to one undefended enemy, with critical hits and damage over time.
    pub fn damage_per_second(&self) -> f64 {
        let lingering = self.effects.damage_over_time.as_ref().map_or(0.0, |effect| effect.damage);
        let criticals = 1.0 + self.critical_chance * (self.critical_multiplier - 1.0);
        match self.attack {
            Attack::None => 0.0,
            _ => self.damage * self.fire_rate * criticals + lingering,
        }
    }

    /// Finds an upgrade that cannot be reached, or an effect that its attack cannot have.
    pub(super) fn check_alone(&self) -> Result<(), Problem> {
        if self.upgrades.len() > UPGRADE_LIMIT {
            return Err(Problem::at("upgrades", format!("may hold at most {UPGRADE_LIMIT}")));
        }
        let tiers = self.tiers();
        for (id, upgrade) in &self.upgrades {
            let refuse =
                |field, message| Err(Problem::at(format!("upgrades.{id}.{field}"), message));
            if let Some(after) =
                upgrade.after.as_ref().filter(|id| !self.upgrades.contains_key(*id))
            {
                let known = self.upgrades.keys().map(String::as_str);
                return refuse("after", unknown("upgrade", after, known));
            }
            for (field, stats) in [("add", &upgrade.add), ("multiply", &upgrade.multiply)] {
                if let Some(stat) = stats.keys().find(|stat| stat.subject() != Subject::Warden) {
                    return refuse(field, format!("an upgrade cannot change {}", stat.name()));
                }
            }
        }
        let unreached = |id: &&String| tiers.iter().all(|tier| tier.upgrade.as_ref() != Some(id));
        if let Some(id) = self.upgrades.keys().find(unreached) {
            return Err(Problem::at(format!("upgrades.{id}.after"), "goes in a circle"));
        }
        tiers.iter().try_for_each(|tier| {
            let place = tier.upgrade.as_ref().map_or(String::new(), |id| format!("upgrades.{id}"));
            tier.stats.effects.check(self.attack).map_err(|problem| problem.under(place))
        })
    }
}

impl Upgrade {
    fn applied_to(&self, before: &Warden) -> Warden {
        let mut warden = Warden {
            name: if self.name.is_empty() { &before.name } else { &self.name }.clone(),
            cost: self.cost,
            effects: self.effects.over(&before.effects),
            hits_air: self.hits_air.unwrap_or(before.hits_air),
            detects_stealth: self.detects_stealth.unwrap_or(before.detects_stealth),
            ..before.clone()
        };
        let change = Modifier {
            add: self.add.clone(),
            multiply: self.multiply.clone(),
            ..Modifier::default()
        };
        warden.modify(&[&change]);
        warden
    }
}

impl Checked for Warden {
    fn check(&self, _: &Registry) -> Result<(), Problem> {
        self.check_alone()
    }
}
