//! A run's `set`: values at dotted paths in the run, its level or a registry.

use serde_json::Value;
use tigen_data::battle::{Loadout, Run};
use tigen_data::declare::{Declared, Patch};
use tigen_data::input::{Checked, merge, patch_at, unknown};
use tigen_data::registry::{TABLES, table_named};
use tigen_data::{Document, InputError, LevelSpec, Problem, Registry};

/// What errors in these values name as their source.
const ORIGIN: &str = "set";

const PROFILE: &str = "player_profile";

/// The values, sorted by what they change. Paths start inside that thing.
#[derive(Default)]
pub(crate) struct Changes<'a> {
    registry: Vec<(&'a str, &'a str, &'a Value)>,
    run: Vec<(&'a str, &'a Value)>,
    profile: Vec<(&'a str, &'a Value)>,
    level: Vec<(&'a str, &'a Value)>,
}

impl<'a> Changes<'a> {
    pub fn new(set: &'a Patch) -> Result<Self, InputError> {
        let run_fields =
            || Run::group().fields.iter().map(|f| f.name).filter(|name| *name != ORIGIN);
        let mut changes = Self::default();
        for (path, value) in &set.0 {
            let (first, rest) = path.split_once('.').unwrap_or((path, ""));
            if first == "level" && !rest.is_empty() {
                changes.level.push((rest, value));
            } else if first == PROFILE && !rest.is_empty() {
                changes.profile.push((rest, value));
            } else if run_fields().any(|name| name == first) {
                changes.run.push((path, value));
            } else if table_named(first).is_ok() {
                changes.registry.push((first, rest, value));
            } else {
                let known = run_fields().chain(TABLES.iter().map(|table| table.name));
                return Err(refusal(
                    vec![Problem::at(path, unknown("start of a path", first, known))],
                    "",
                ));
            }
        }
        Ok(changes)
    }

    pub fn registry(&self, base: &Registry) -> Result<Registry, InputError> {
        let mut registry = base.clone();
        for &(table, path, value) in &self.registry {
            let (id, patch) = match path.split_once('.') {
                Some((id, rest)) => (id, patch_at(rest, value.clone())),
                None => (path, value.clone()),
            };
            let changed = table_named(table).map_err(|problem| vec![problem]);
            changed
                .and_then(|table| registry.patch_entry(table, id, patch))
                .map_err(|problems| refusal(problems, &format!("{table}.{id}")))?;
        }
        Ok(registry)
    }

    pub fn run(&self, base: &Run, registry: &Registry) -> Result<Run, InputError> {
        changed(base.clone(), &self.run, registry, "")
    }

    /// A path into the profile changes the loadout that is in force, and does not replace it.
    pub fn profile(&self, base: Loadout, registry: &Registry) -> Result<Loadout, InputError> {
        changed(base, &self.profile, registry, PROFILE)
    }

    pub fn level(&self, base: LevelSpec, registry: &Registry) -> Result<LevelSpec, InputError> {
        changed(base, &self.level, registry, "level")
    }
}

/// Makes all the changes before any check, so that those which only fit together can be made.
fn changed<T: Declared + Checked>(
    base: T,
    changes: &[(&str, &Value)],
    registry: &Registry,
    place: &str,
) -> Result<T, InputError> {
    if changes.is_empty() {
        return Ok(base);
    }
    let mut json = base.to_json();
    for &(path, value) in changes {
        merge(&T::kind(), &mut json, patch_at(path, value.clone()))
            .map_err(|problem| refusal(vec![problem], place))?;
    }
    registry
        .decode(&Document::from_value(ORIGIN, json))
        .map_err(|error| refusal(error.problems, place))
}

fn refusal(problems: Vec<Problem>, place: &str) -> InputError {
    let problems = problems.into_iter().map(|problem| problem.under(place)).collect();
    InputError { origin: ORIGIN.into(), problems }
}
