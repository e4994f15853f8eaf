//! What tuning changed, in a designer's terms.

use std::collections::BTreeSet;

use serde::Serialize;
use tigen_data::battle::{Scenario, Wave};

use super::adjustment::schedule;
use crate::composer::rounded;

/// One figure of a level, before and after.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Change {
    /// What it counts.
    pub what: &'static str,
    /// As it was.
    pub before: f64,
    /// As it is.
    pub after: f64,
}

pub(super) fn between(before: &Scenario, after: &Scenario) -> Vec<Change> {
    let pairs = figures(before).into_iter().zip(figures(after));
    let changes = pairs.map(|((what, before), (_, after))| Change { what, before, after });
    changes.filter(|change| change.before != change.after).collect()
}

fn figures(Scenario { waves, rules, battlefield, .. }: &Scenario) -> [(&'static str, f64); 9] {
    let routes = |wave: Option<&Wave>| {
        let groups = wave.iter().flat_map(|wave| &wave.groups).map(|group| group.route);
        let named: Option<BTreeSet<_>> = groups.collect();
        named.map_or(battlefield.routes.len(), |routes| routes.len()) as f64
    };
    let hp = |wave: Option<&Wave>| wave.map_or(1.0, |wave| wave.hp_multiplier);
    let groups = waves.iter().flat_map(|wave| &wave.groups);
    let (delays, count) = (waves.iter().map(|wave| wave.delay).sum::<f64>(), waves.len() as f64);
    [
        ("waves", count),
        ("enemies", groups.map(|group| f64::from(group.count)).sum()),
        ("HP multiplier, first wave", hp(waves.first())),
        ("HP multiplier, last wave", hp(waves.last())),
        ("mean seconds between waves", rounded(delays / count)),
        ("mean seconds of spawning", rounded((schedule(waves) - delays) / count)),
        ("routes in the first wave", routes(waves.first())),
        ("routes in the last wave", routes(waves.last())),
        ("starting gold", rules.starting_gold),
    ]
}
