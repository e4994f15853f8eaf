//! Each warden's worth over many levels.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Standing, Usefulness, WardenUse};
use crate::arithmetic::mean;

/// A warden that is the best, or dominates, on more than this share of the levels leaves no choice.
const EVERYWHERE: f64 = 2.0 / 3.0;

/// Fewer levels than this cannot show that a warden is the best everywhere.
const LEAST_LEVELS: usize = 3;

/// One warden's record over the levels that allow it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WardenRecord {
    /// Its id.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// How many levels allow it.
    pub levels: usize,
    /// On how many it is the starter's best partner.
    pub best_on: usize,
    /// On how many it dominates the player's roster.
    pub dominates_on: usize,
    /// On how many it noticeably helps the starter, is noticeably missed, or is the only one.
    pub helps_on: usize,
    /// On how many the margin falls noticeably when it is taken away.
    pub missed_on: usize,
    /// Its mean share of the gold, on the levels where the player owns it and others.
    pub gold_share: Option<f64>,
    /// Whether it is the best partner, or dominates, on more than two thirds of its levels.
    pub best_everywhere: bool,
    /// Whether it helps on none.
    pub useless: bool,
}

/// Sums up each warden's [`Usefulness`] on a number of levels.
pub fn warden_records<'a>(levels: impl IntoIterator<Item = &'a Usefulness>) -> Vec<WardenRecord> {
    let mut uses = BTreeMap::<&str, Vec<(&Usefulness, &WardenUse)>>::new();
    for level in levels {
        for warden in &level.wardens {
            uses.entry(&warden.id).or_default().push((level, warden));
        }
    }
    uses.values().map(|uses| record(uses)).collect()
}

fn record(uses: &[(&Usefulness, &WardenUse)]) -> WardenRecord {
    let count = |holds: fn(&Usefulness, &WardenUse) -> bool| {
        uses.iter().filter(|(level, warden)| holds(level, warden)).count()
    };
    let best_on = count(|level, warden| level.best_partner() == Some(warden));
    let dominates_on = count(|_, warden| warden.standing == Standing::Dominant);
    let helps_on = count(|_, warden| warden.helps() || warden.standing == Standing::Only);
    let chosen = uses.iter().filter(|(_, warden)| warden.standing != Standing::Only);
    let shares: Vec<_> = chosen.filter_map(|(_, warden)| warden.gold_share).collect();
    WardenRecord {
        id: uses[0].1.id.clone(),
        name: uses[0].1.name.clone(),
        levels: uses.len(),
        best_on,
        dominates_on,
        helps_on,
        missed_on: count(|_, warden| warden.is_missed()),
        gold_share: (!shares.is_empty()).then(|| mean(shares)),
        best_everywhere: uses.len() >= LEAST_LEVELS
            && best_on.max(dominates_on) as f64 > EVERYWHERE * uses.len() as f64,
        useless: helps_on == 0,
    }
}
