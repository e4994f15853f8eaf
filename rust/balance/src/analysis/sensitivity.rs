//! Which stats the outcome hangs on.

use serde::Serialize;
use tigen_data::battle::{Modifier, Stat};
use tigen_sim::Briefing;

use crate::probe::Probe;
use crate::variant::variant;
use crate::{Cancelled, Prepared};

/// The share by which each stat is lowered and raised.
pub const NUDGE: f64 = 0.2;

/// What a change to one stat does to the margin.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Sensitivity {
    /// The stat.
    pub stat: Stat,
    /// The share by which the margin changes when the stat is 20% lower.
    pub lowered: Option<f64>,
    /// The same when it is 20% higher.
    pub raised: Option<f64>,
}

impl Sensitivity {
    /// How far apart the margins lie, the unchanged one included, as a share of that.
    pub fn swing(&self) -> f64 {
        let [lowered, raised] = [self.lowered, self.raised].map(|change| change.unwrap_or(0.0));
        lowered.max(raised).max(0.0) - lowered.min(raised).min(0.0)
    }
}

/// The stats that play a part in this battle. Enemy HP is not one: the margin is measured in it.
pub(super) fn stats(briefing: &Briefing) -> Vec<Stat> {
    let enemies = || briefing.enemy_types.iter().map(|kind| &kind.stats);
    let always = [
        Stat::WardenDamage,
        Stat::WardenFireRate,
        Stat::WardenRange,
        Stat::WardenCost,
        Stat::EnemySpeed,
        Stat::GoldReward,
        Stat::StartingGold,
        Stat::Lives,
    ];
    let sometimes = [
        (Stat::UpgradeCost, briefing.warden_types.iter().any(|kind| kind.tiers.len() > 1)),
        (Stat::EnemyArmour, enemies().any(|enemy| enemy.armour > 0.0)),
        (Stat::EnemyRegeneration, enemies().any(|enemy| enemy.regeneration > 0.0)),
        (Stat::WaveIncome, briefing.rules.wave_income > 0.0),
    ];
    let present = sometimes.into_iter().filter_map(|(stat, present)| present.then_some(stat));
    always.into_iter().chain(present).collect()
}

/// Each stat, from the one that matters most. `margin` is that of `prepared`.
pub(super) fn sensitivity(
    prepared: &Prepared,
    margin: f64,
    probe: Probe<'_>,
) -> Result<Vec<Sensitivity>, Cancelled> {
    let mut found = probe.each(&stats(prepared.arena().briefing()), |&stat| {
        let nudged = |factor: f64| {
            let modifier = Modifier::multiplying(stat, factor);
            probe.change(margin, variant(prepared, |scenario| scenario.modifiers.push(modifier)))
        };
        Ok(Sensitivity { stat, lowered: nudged(1.0 - NUDGE)?, raised: nudged(1.0 + NUDGE)? })
    })?;
    found.sort_by(|a, b| b.swing().total_cmp(&a.swing()));
    Ok(found)
}
