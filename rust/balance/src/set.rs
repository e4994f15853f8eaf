//! A run's `set`: values at dotted paths in the run, its level or a registry.

use std::collections::BTreeMap;

use serde_json::Value;
use tigen_data::battle::{Loadout, Run};
use tigen_data::declare::{Declared, Kind, Patch};
use tigen_data::input::{Checked, merge, patches, respelled, unknown_key};
use tigen_data::registry::{EntryPatches, TABLES, table_named};
use tigen_data::{Document, InputError, LevelSpec, Problem, Registry};

/// What errors in these values name as their source.
pub(crate) const ORIGIN: &str = "set";

const LEVEL: &str = "level";
const PROFILE: &str = "player_profile";

/// The values as patches, by what they change.
#[derive(Default)]
pub(crate) struct Changes {
    /// By table and id.
    registry: BTreeMap<(String, String), Vec<Value>>,
    run: Vec<Value>,
    profile: Vec<Value>,
    level: Vec<Value>,
}

/// A path and its value as TiGen would write them.
pub(crate) fn in_own_spelling(path: &str, value: Value) -> (String, Value) {
    let entry = path.split_once('.').and_then(|(name, rest)| Some((table_named(name).ok()?, rest)));
    let Some((table, rest)) = entry else { return respelled(&Run::kind(), path, value) };
    let entries = Kind::Map(Kind::Text.into(), (table.kind)().into());
    let (rest, value) = respelled(&entries, rest, value);
    (format!("{}.{rest}", table.name), value)
}

impl Changes {
    /// A later layer's values go on top of an earlier one's. The order within a layer has no effect.
    pub fn new(layers: &[&Patch]) -> Result<Self, InputError> {
        let mut changes = Self::default();
        for layer in layers {
            layer.0.keys().try_for_each(|path| check_start(path))?;
            let (whole, inside): (Vec<_>, Vec<_>) = (layer.0.iter())
                .map(|(path, value)| (path.as_str(), value))
                .partition(|(path, _)| !path.contains('.'));
            changes.run.extend(patches(whole));
            // A patch of longer paths has one key, where they start.
            for patch in patches(inside) {
                into_fields(patch).for_each(|(start, patch)| changes.add(start, patch));
            }
        }
        Ok(changes)
    }

    pub fn registry(&self, base: &Registry) -> Result<Registry, InputError> {
        let entries = self.registry.iter().filter_map(|((table, id), patches)| {
            Some(EntryPatches { table: table_named(table).ok()?, id, patches: patches.clone() })
        });
        base.with_patches(entries.collect()).map_err(|(place, problems)| refusal(problems, &place))
    }

    pub fn run(&self, base: &Run, registry: &Registry) -> Result<Run, InputError> {
        changed(base.clone(), &self.run, registry, "")
    }

    /// A path into the profile changes the loadout that is in force, and does not replace it.
    pub fn profile(&self, base: Loadout, registry: &Registry) -> Result<Loadout, InputError> {
        changed(base, &self.profile, registry, PROFILE)
    }

    pub fn level(&self, base: LevelSpec, registry: &Registry) -> Result<LevelSpec, InputError> {
        changed(base, &self.level, registry, LEVEL)
    }

    fn add(&mut self, start: String, patch: Value) {
        match start.as_str() {
            LEVEL => self.level.push(patch),
            PROFILE => self.profile.push(patch),
            table if table_named(table).is_ok() => {
                for (id, patch) in into_fields(patch) {
                    self.registry.entry((start.clone(), id)).or_default().push(patch);
                }
            }
            _ => self.run.push(Value::from_iter([(start, patch)])),
        }
    }
}

fn check_start(path: &str) -> Result<(), InputError> {
    let start = path.split('.').next().unwrap_or(path);
    let message = if Run::group().field(start).is_none() && table_named(start).is_err() {
        unknown_key("start of a path", start, TABLES.iter().map(|table| table.name), Run::group())
    } else if start == ORIGIN {
        "cannot lead into the run's own set; give the path itself".into()
    } else if table_named(path).is_ok() {
        format!("needs an id and a field, as in {path}.ID.FIELD")
    } else {
        return Ok(());
    };
    Err(refusal(vec![Problem::at(path, message)], ""))
}

/// Makes all the changes before any check, so that those which only fit together can be made.
fn changed<T: Declared + Checked>(
    base: T,
    patches: &[Value],
    registry: &Registry,
    place: &str,
) -> Result<T, InputError> {
    if patches.is_empty() {
        return Ok(base);
    }
    let mut json = base.to_json();
    for patch in patches {
        merge(&T::kind(), &mut json, patch.clone())
            .map_err(|problem| refusal(vec![problem], place))?;
    }
    registry
        .decode(&Document::from_value(ORIGIN, json))
        .map_err(|error| refusal(error.problems, place))
}

fn into_fields(object: Value) -> impl Iterator<Item = (String, Value)> {
    if let Value::Object(fields) = object { fields } else { Default::default() }.into_iter()
}

fn refusal(problems: Vec<Problem>, place: &str) -> InputError {
    let problems = problems.into_iter().map(|problem| problem.under(place)).collect();
    InputError { origin: ORIGIN.into(), problems }
}
