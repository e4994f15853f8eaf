//! How few wardens are enough.

use serde::Serialize;
use tigen_data::battle::{Scenario, Stat};

use super::Showing;
use crate::probe::Probe;
use crate::report::words::name_or;
use crate::variant::variant;
use crate::{Cancelled, Prepared};

/// Every cap up to this one is tried. Above it, each is half as much again as the last.
const EVERY_CAP_UP_TO: u32 = 8;

/// The level under a range of caps on its wardens.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HeadCount {
    /// The caps that were tried, from 0 to the most wardens that the bot builds without one.
    pub caps: Vec<Capped>,
    /// The least of them at which most runs are won.
    pub fewest_to_win: Option<u32>,
    /// The least at which most runs are won and nothing leaks.
    pub fewest_without_leaks: Option<u32>,
    /// The starter's name, if the player has a warden that attacks.
    pub starter: Option<String>,
    /// The level with only the starter, and no more than two of it.
    pub two_starters: Option<Showing>,
}

/// The runs under one cap.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Capped {
    /// The most wardens that may stand.
    pub cap: u32,
    /// What the runs came to.
    #[serde(flatten)]
    pub showing: Showing,
    /// How many of them were won without a leak.
    pub flawless: u64,
}

impl Capped {
    fn mostly_flawless(&self) -> bool {
        2 * self.flawless > self.showing.rate.runs
    }
}

/// `most` is the most wardens that the bot built in any run under the level's own rules.
pub(super) fn head_count(
    prepared: &Prepared,
    most: u32,
    probe: Probe<'_>,
) -> Result<HeadCount, Cancelled> {
    let capped = |cap: u32| {
        let Some(capped) = variant(prepared, |scenario| cap_at(cap, scenario, prepared)) else {
            return Ok(None);
        };
        let results = probe.play(&capped)?;
        let flawless = results.iter().filter(|it| it.victory && it.enemies_leaked == 0).count();
        Ok(Some(Capped { cap, showing: Showing::of(&results), flawless: flawless as u64 }))
    };
    let next = |cap: &u32| {
        let step = if *cap < EVERY_CAP_UP_TO { 1 } else { cap / 2 };
        (*cap < most).then(|| most.min(cap + step))
    };
    let mut caps = Vec::new();
    for cap in std::iter::successors(Some(0), next) {
        caps.extend(capped(cap)?);
    }

    let mut fewest = |enough: fn(&Capped) -> bool| loop {
        let Some(first) = caps.iter().position(enough) else { return Ok(None) };
        let (below, cap) = (caps[first.saturating_sub(1)].cap, caps[first].cap);
        match if cap > below + 1 { capped(below.midpoint(cap))? } else { None } {
            Some(between) => caps.insert(first, between),
            None => return Ok(Some(cap)),
        }
    };
    let fewest_to_win = fewest(|capped| capped.showing.mostly_won())?;
    let fewest_without_leaks = fewest(Capped::mostly_flawless)?;

    let starter = prepared.arena().briefing().starter();
    let two = starter.and_then(|starter| {
        variant(prepared, |scenario| {
            scenario.wardens.retain(|id, _| **id == starter.id);
            cap_at(2, scenario, prepared);
        })
    });
    Ok(HeadCount {
        caps,
        fewest_to_win,
        fewest_without_leaks,
        starter: starter.map(|kind| name_or(&kind.tiers[0].stats.name, &kind.id).into()),
        two_starters: two.map(|two| probe.showing(&two)).transpose()?,
    })
}

/// Lowers the cap to exactly `cap`, whatever talents and edicts would make of it.
fn cap_at(cap: u32, scenario: &mut Scenario, base: &Prepared) {
    let own = base.arena().briefing().rules.warden_cap;
    scenario.rules.warden_cap = Some(own.map_or(cap, |own| own.min(cap)));
    for modifier in &mut scenario.modifiers {
        modifier.add.remove(&Stat::WardenCap);
        modifier.multiply.remove(&Stat::WardenCap);
    }
}
