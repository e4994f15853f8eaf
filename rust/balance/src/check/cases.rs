//! Which levels are checked, and as whom.

use std::collections::BTreeSet;

use serde_json::Value;
use tigen_data::baseline::Baseline;
use tigen_data::battle::{LevelOverrides, Run};
use tigen_data::declare::{Declared, strip_defaults};
use tigen_data::level::{Expectation, is_level_file};
use tigen_data::{InputError, LevelSpec, Registry};

use crate::campaign::own_campaigns;
use crate::room::Room;
use crate::{ReadLevel, Setup, tier_run};

/// One tier of a level, for one loadout and bot.
pub(super) struct Case {
    pub level: String,
    pub name: String,
    pub setup: Setup,
    pub expectations: Vec<Expectation>,
}

/// The levels that a project cares about.
///
/// One that has neither added a level nor recorded a file plays the built-in ones. Otherwise they are
/// those that it added or changed, and those of its own campaigns. A level that is in the baseline
/// stays checked.
pub fn project_levels(
    registry: &Registry,
    baseline: Option<&Baseline>,
    exists: impl Fn(&str) -> bool,
) -> Vec<String> {
    let builtin = Registry::builtin();
    let recorded = || baseline.into_iter().flat_map(|baseline| baseline.levels.keys());
    let plays_builtin = registry.levels.keys().all(|id| builtin.levels.contains_key(id))
        && !recorded().any(|level| is_level_file(level));
    let staged: Vec<_> =
        own_campaigns(registry).flat_map(|(_, it)| it.all_stages()).map(|it| &it.level).collect();
    // Built-in levels lose their expectations in a project that switches built-in content off.
    let unchanged = |theirs: &LevelSpec, ours: &LevelSpec| {
        theirs == ours || *ours == LevelSpec { expectations: Vec::new(), ..theirs.clone() }
    };
    let own = registry.levels.iter().filter(|(id, level)| {
        let original = builtin.levels.get(*id);
        plays_builtin || staged.contains(id) || !original.is_some_and(|it| unchanged(it, level))
    });
    let recorded = recorded().filter(|level| match is_level_file(level) {
        true => exists(level),
        false => registry.levels.contains_key(level.as_str()),
    });
    let levels: BTreeSet<_> = own.map(|(id, _)| id.to_string()).chain(recorded.cloned()).collect();
    levels.into_iter().collect()
}

/// The cases that a level's expectations name. With `every_tier`, a tier that has none gets one for
/// the default loadout and bot.
pub(super) fn cases_of(
    level: &str,
    every_tier: bool,
    registry: &Registry,
    read: ReadLevel<'_>,
    room: &mut Room,
) -> Result<Vec<Case>, InputError> {
    let spec = registry.level(level, read)?;
    let mut cases = Vec::<Case>::new();
    for tier in 1..=spec.tiers.len() as u32 + 1 {
        let declared: Vec<_> = spec.expectations.iter().filter(|it| it.tier == tier).collect();
        let plain = Expectation { tier, ..Expectation::default() };
        let undeclared = (every_tier && declared.is_empty()).then_some(&plain);
        for expected in declared.iter().copied().chain(undeclared) {
            let name = name(expected, registry);
            if cases.iter().all(|case| case.name != name) {
                let run = Run {
                    level_overrides: expected.level_overrides.clone(),
                    bot: expected.bot,
                    ..tier_run(level, tier, expected.loadout.as_ref(), registry)
                };
                let alike = declared.iter().filter(|other| self::name(other, registry) == name);
                let expectations = alike.map(|it| Expectation::clone(it)).collect();
                let setup = Setup::resolve(&run, registry, read)?;
                room.hold(&setup)?;
                cases.push(Case { level: level.into(), name, setup, expectations });
            }
        }
    }
    Ok(cases)
}

/// Such as `tier 1, t0, kill_zone, warden_cap 2`. The baseline knows a case by it.
fn name(expected: &Expectation, registry: &Registry) -> String {
    let loadout = expected.loadout.as_ref().or(registry.project.default_loadout.as_ref());
    let loadout = loadout.map_or("every warden", |id| id);
    let mut name = format!("tier {}, {loadout}, {}", expected.tier, expected.bot.name());
    let mut overrides = expected.level_overrides.to_json();
    strip_defaults(&LevelOverrides::kind(), &mut overrides);
    if let Value::Object(fields) = overrides {
        name.extend(fields.iter().map(|(key, value)| format!(", {key} {value}").replace('"', "")));
    }
    name
}
