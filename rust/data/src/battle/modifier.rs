//! The one way in which upgrades, talents, edicts and multipliers change a number.

use std::collections::BTreeMap;

use super::{Enemy, Rules, Warden};
use crate::{Id, Problem};

params! {
    /// Changes to stats. With all that apply, a stat becomes (base + additions) x multipliers.
    pub struct Modifier {
        /// Amounts added to stats.
        add: BTreeMap<Stat, f64>, in -1_000_000..=1_000_000;
        /// Factors on stats.
        multiply: BTreeMap<Stat, f64>, in 0..=10_000;
        /// The wardens whose stats it changes. Left out, all of them.
        wardens: Option<Vec<Id<Warden>>>, in 1..=10_000;
        /// The enemies whose stats it changes. Left out, all of them.
        enemies: Option<Vec<Id<Enemy>>>, in 1..=10_000;
    }
}

choices! {
    /// A number that a modifier can change.
    pub enum Stat {
        /// A warden's damage for each hit.
        WardenDamage = "warden_damage",
        /// A warden's attacks a second.
        WardenFireRate = "warden_fire_rate",
        /// A warden's range.
        WardenRange = "warden_range",
        /// A warden's chance of a critical hit.
        CriticalChance = "critical_chance",
        /// What a critical hit's damage is multiplied by.
        CriticalMultiplier = "critical_multiplier",
        /// The radius of a splash.
        SplashRadius = "splash_radius",
        /// The jumps of a chain, rounded to a whole number.
        ChainJumps = "chain_jumps",
        /// The share of speed that a slow takes.
        SlowAmount = "slow_amount",
        /// The damage a second of damage over time.
        DamageOverTime = "damage_over_time",
        /// How long slows, stuns, damage over time and armour breaks last.
        EffectDuration = "effect_duration",
        /// The price of building a warden.
        WardenCost = "warden_cost",
        /// The price of each upgrade.
        UpgradeCost = "upgrade_cost",
        /// An enemy's HP. Its shield changes in proportion.
        EnemyHp = "enemy_hp",
        /// An enemy's speed.
        EnemySpeed = "enemy_speed",
        /// An enemy's armour.
        EnemyArmour = "enemy_armour",
        /// The HP that an enemy regains each second.
        EnemyRegeneration = "enemy_regeneration",
        /// The gold for a kill.
        GoldReward = "gold_reward",
        /// The gold at the start.
        StartingGold = "starting_gold",
        /// The lives at the start, rounded to a whole number.
        Lives = "lives",
        /// The gold paid as each wave starts.
        WaveIncome = "wave_income",
        /// The interest paid as each wave starts.
        Interest = "interest",
        /// The gold for each second by which a wave is called early.
        EarlyCallBonus = "early_call_bonus",
        /// How much dearer each copy of a warden is than the last.
        PriceGrowth = "price_growth",
        /// The share of its price that razing a warden returns.
        Refund = "refund",
        /// The most wardens at once, if the level has a cap, rounded to a whole number.
        WardenCap = "warden_cap",
    }
}

/// What a stat belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Warden,
    WardenPrice,
    Enemy,
    Rules,
}

impl Stat {
    /// This stat's value once `modifiers` have changed it from `base`.
    pub fn modified(self, base: f64, modifiers: &[&Modifier]) -> f64 {
        let added: f64 = modifiers.iter().filter_map(|modifier| modifier.add.get(&self)).sum();
        let factors = modifiers.iter().filter_map(|modifier| modifier.multiply.get(&self));
        (base + added) * factors.product::<f64>()
    }

    pub(super) fn subject(self) -> Subject {
        match self {
            _ if self < Self::WardenCost => Subject::Warden,
            _ if self < Self::EnemyHp => Subject::WardenPrice,
            _ if self < Self::StartingGold => Subject::Enemy,
            _ => Subject::Rules,
        }
    }

    fn change(self, value: &mut f64, modifiers: &[&Modifier]) {
        *value = self.modified(*value, modifiers);
    }

    /// A count cannot fall below zero.
    fn change_count(self, count: &mut u32, modifiers: &[&Modifier]) {
        *count = self.modified(f64::from(*count), modifiers).round() as u32;
    }
}

impl Modifier {
    /// One that multiplies a single stat of everything.
    pub fn multiplying(stat: Stat, factor: f64) -> Self {
        Self { multiply: [(stat, factor)].into(), ..Self::default() }
    }

    /// Finds a list of wardens or enemies that would narrow none of the stats.
    pub(super) fn check_all(modifiers: &[Self]) -> Result<(), Problem> {
        for (index, modifier) in modifiers.iter().enumerate() {
            let stats = || modifier.add.keys().chain(modifier.multiply.keys());
            let changes = |subjects: &[Subject]| stats().any(|s| subjects.contains(&s.subject()));
            let idle = if modifier.enemies.is_some() && !changes(&[Subject::Enemy]) {
                "enemies"
            } else if modifier.wardens.is_some()
                && !changes(&[Subject::Warden, Subject::WardenPrice])
            {
                "wardens"
            } else {
                continue;
            };
            let message = format!("does nothing, since no stat of {idle} is changed");
            return Err(Problem::at(format!("modifiers.{index}.{idle}"), message));
        }
        Ok(())
    }
}

impl Warden {
    /// Changes every stat but its prices.
    pub fn modify(&mut self, by: &[&Modifier]) {
        Stat::WardenDamage.change(&mut self.damage, by);
        Stat::WardenFireRate.change(&mut self.fire_rate, by);
        Stat::WardenRange.change(&mut self.range, by);
        Stat::CriticalChance.change(&mut self.critical_chance, by);
        Stat::CriticalMultiplier.change(&mut self.critical_multiplier, by);
        let effects = &mut self.effects;
        if let Some(splash) = &mut effects.splash {
            Stat::SplashRadius.change(&mut splash.radius, by);
        }
        if let Some(chain) = &mut effects.chain {
            Stat::ChainJumps.change_count(&mut chain.jumps, by);
        }
        if let Some(slow) = &mut effects.slow {
            Stat::SlowAmount.change(&mut slow.amount, by);
            Stat::EffectDuration.change(&mut slow.duration, by);
        }
        if let Some(stun) = &mut effects.stun {
            Stat::EffectDuration.change(&mut stun.duration, by);
        }
        if let Some(lingering) = &mut effects.damage_over_time {
            Stat::DamageOverTime.change(&mut lingering.damage, by);
            Stat::EffectDuration.change(&mut lingering.duration, by);
        }
        if let Some(armour_break) = &mut effects.armour_break {
            Stat::EffectDuration.change(&mut armour_break.duration, by);
        }
    }
}

impl Enemy {
    /// Changes its stats.
    pub fn modify(&mut self, by: &[&Modifier]) {
        let hp = Stat::EnemyHp.modified(self.hp, by);
        self.shield *= hp / self.hp;
        self.hp = hp;
        Stat::EnemySpeed.change(&mut self.speed, by);
        Stat::EnemyArmour.change(&mut self.armour, by);
        Stat::EnemyRegeneration.change(&mut self.regeneration, by);
        Stat::GoldReward.change(&mut self.reward, by);
    }
}

impl Rules {
    /// Changes its stats.
    pub fn modify(&mut self, by: &[&Modifier]) {
        Stat::StartingGold.change(&mut self.starting_gold, by);
        Stat::Lives.change_count(&mut self.lives, by);
        Stat::WaveIncome.change(&mut self.wave_income, by);
        Stat::Interest.change(&mut self.interest, by);
        Stat::EarlyCallBonus.change(&mut self.early_call_bonus, by);
        Stat::PriceGrowth.change(&mut self.price_growth, by);
        Stat::Refund.change(&mut self.refund, by);
        if let Some(cap) = &mut self.warden_cap {
            Stat::WardenCap.change_count(cap, by);
        }
    }
}
