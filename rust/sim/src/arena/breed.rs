//! An enemy type in whole numbers.

use tigen_data::battle::Enemy;

use crate::Briefing;
use crate::track::Spot;
use crate::units::{Health, Ratio, Tick, per_pulse, ticks};

/// What the enemies of one type share. Rates are for one pulse.
#[derive(Debug)]
pub(crate) struct Breed {
    /// Its lane on the first route.
    pub first_lane: usize,
    pub armour: Health,
    /// The share that it takes of each warden type's damage.
    pub taken: Vec<Ratio>,
    /// Whether armour or a resistance changes any hit.
    pub defended: bool,
    pub regeneration: Health,
    pub shield_recharge: Health,
    pub shield_delay: Tick,
    /// Whether it regains HP or shield by itself.
    pub recovers: bool,
    /// How much it heals others, and how far.
    pub healing: Option<(Health, i64)>,
    /// The type and number of the enemies that it splits into.
    pub split: Option<(usize, u32)>,
    pub boss: bool,
    /// The share of a slow that it feels.
    pub slowed: Ratio,
}

impl Breed {
    pub fn new(enemy: &Enemy, first_lane: usize, briefing: &Briefing) -> Self {
        let damage_types =
            briefing.warden_types.iter().map(|kind| &kind.tiers[0].stats.damage_type);
        let resisted = damage_types.map(|word| enemy.resistances.get(word).unwrap_or(&0.0));
        let rate = |amount| Health::new(per_pulse(amount));
        Self {
            first_lane,
            armour: Health::new(enemy.armour),
            taken: resisted.map(|resisted| Ratio::new(1.0 - resisted)).collect(),
            defended: enemy.armour > 0.0 || !enemy.resistances.is_empty(),
            regeneration: rate(enemy.regeneration),
            shield_recharge: rate(enemy.shield_recharge),
            shield_delay: ticks(enemy.shield_delay),
            recovers: enemy.regeneration > 0.0 || enemy.shield_recharge > 0.0,
            healing: (enemy.healing.as_ref())
                .map(|healing| (rate(healing.amount), Spot::scaled(healing.range))),
            split: (enemy.split.as_ref())
                .and_then(|split| Some((briefing.enemy_kind(&split.enemy)?, split.count))),
            boss: enemy.boss,
            slowed: Ratio::new(1.0 - enemy.slow_resistance),
        }
    }
}
