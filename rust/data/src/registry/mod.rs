//! The built-in entries and a user's, by id.

mod folder;
mod id;
mod layer;
mod project;
mod schemas;
mod switches;
mod tables;

use std::ops::Index;
use std::sync::Arc;

use serde_json::Value;

pub use folder::{RegistryFile, is_registry_path, level_id, nearest_folder};
pub use id::Id;
pub use project::{Builtin, Project};
pub use schemas::schemas;
pub use tables::{Entry, Registry, TABLES, Table, TableInfo};

use crate::battle::Enemy;
use crate::declare::{Declared, Kind};
use crate::input::{Checked, Reference, conform, merge, unknown};
use crate::{Document, InputError, Problem};

/// Changes to one entry, in the order in which they are made.
#[derive(Clone, Debug)]
pub struct EntryPatches<'a> {
    /// The entry's table.
    pub table: &'a TableInfo,
    /// Its id.
    pub id: &'a str,
    /// The changes.
    pub patches: Vec<Value>,
}

/// The table with this name.
pub fn table_named(name: &str) -> Result<&'static TableInfo, Problem> {
    let known = TABLES.iter().map(|table| table.name);
    (TABLES.iter().find(|table| table.name == name))
        .ok_or_else(|| Problem::at("", unknown("table", name, known)))
}

impl Registry {
    /// The entry with an id that a user typed.
    pub fn get<T: Entry>(&self, id: &str) -> Result<&Arc<T>, Problem> {
        T::table(self).get(id).ok_or_else(|| self.missing(&T::TABLE, id))
    }

    /// The ids in a table, in alphabetical order.
    pub fn ids(&self, table: &TableInfo) -> Vec<&str> {
        self.any_table(table).ids()
    }

    /// An entry of any table, as JSON with every default filled in.
    pub fn entry_json(&self, table: &TableInfo, id: &str) -> Result<Value, Problem> {
        self.any_table(table).json(id).ok_or_else(|| self.missing(table, id))
    }

    /// Reads a document as a `T`, checking every value, id and rule.
    pub fn decode<T: Declared + Checked>(&self, document: &Document) -> Result<T, InputError> {
        self.apply(Value::Null, document.value.clone()).map_err(|problems| document.error(problems))
    }

    /// A copy of `base` with `patch` merged in, checked as a file would be.
    pub fn patched<T: Declared + Checked>(
        &self,
        base: &T,
        patch: Value,
    ) -> Result<T, Vec<Problem>> {
        self.apply(base.to_json(), patch)
    }

    /// A copy with some entries changed. All changes are made before any rule is checked, so that
    /// those which only fit together can be made. An error gives the path of the entry at fault.
    pub fn with_patches(
        &self,
        entries: Vec<EntryPatches<'_>>,
    ) -> Result<Self, (String, Vec<Problem>)> {
        let mut changed = self.clone();
        let mut touched = Vec::new();
        for EntryPatches { table, id, patches } in entries {
            let place = format!("{}.{id}", table.name);
            changed.merge_into(table, id, patches).map_err(|problems| (place.clone(), problems))?;
            touched.push((table, id, place));
        }
        let Some((.., first_place)) = touched.first() else { return Ok(changed) };
        // Nothing that a map is made of depends on a battle's entries, and checking the art again
        // would be most of what each variant of a sweep costs.
        let is_spared = |other: &&TableInfo| {
            other.name != Enemy::TABLE.name && touched.iter().all(|it| it.0.name != other.name)
        };
        changed.check_tables(TABLES.iter().skip_while(is_spared)).map_err(
            |(table, id, problem)| match touched
                .iter()
                .find(|it| (it.0.name, it.1) == (table.name, id))
            {
                Some((.., place)) => (place.clone(), vec![problem]),
                None => {
                    let message = format!("this breaks the {} {id:?}: {problem}", table.noun);
                    (first_place.clone(), vec![Problem::at("", message)])
                }
            },
        )?;
        Ok(changed)
    }

    fn merge_into(
        &mut self,
        table: &TableInfo,
        id: &str,
        patches: Vec<Value>,
    ) -> Result<(), Vec<Problem>> {
        let base = self.entry_json(table, id).map_err(|problem| vec![problem])?;
        let (json, references) = merged(&(table.kind)(), base, patches)?;
        self.resolve(&references)?;
        self.any_table_mut(table).put(id, json).map_err(|problem| vec![problem])
    }

    fn apply<T: Declared + Checked>(&self, base: Value, patch: Value) -> Result<T, Vec<Problem>> {
        let (json, references) = merged(&T::kind(), base, [patch])?;
        self.resolve(&references)?;
        let checked = typed(json).and_then(|value: T| value.check(self).map(|()| value));
        checked.map_err(|problem| vec![problem])
    }

    /// Fails for each id that no entry has. Names that have no table are for [`Checked`] to judge.
    fn resolve(&self, references: &[Reference]) -> Result<(), Vec<Problem>> {
        let dangling = references.iter().filter_map(|reference| {
            let table = TABLES.iter().find(|table| table.name == reference.table)?;
            let known = self.any_table(table).has(&reference.id);
            (!known).then(|| self.missing(table, &reference.id).under(&reference.path))
        });
        let problems: Vec<_> = dangling.take(100).collect();
        if problems.is_empty() { Ok(()) } else { Err(problems) }
    }

    /// Finds the first entry that breaks one of its rules.
    fn check_tables(
        &self,
        tables: impl Iterator<Item = &'static TableInfo>,
    ) -> Result<(), (&'static TableInfo, &str, Problem)> {
        for table in tables {
            self.any_table(table).check(self).map_err(|(id, problem)| (table, id, problem))?;
        }
        Ok(())
    }

    fn missing(&self, table: &TableInfo, id: &str) -> Problem {
        // The first source is the built-in one, which cannot be asked while it loads.
        let is_off = self.sources.len() > 1 && Self::builtin().any_table(table).has(id);
        let message = match unknown(table.noun, id, self.ids(table)) {
            _ if is_off => format!(
                "the built-in {} {id:?} is gone, since \"builtin\" in project.json switches off it or something that it needs",
                table.noun
            ),
            message if table.file().is_none() => {
                format!("{message}. A level has the id ID if it is registries/levels/ID.json")
            }
            message => message,
        };
        Problem::at("", message)
    }
}

impl<T: Entry> Index<&Id<T>> for Registry {
    type Output = T;

    /// Finds an id that came from this registry, or from a value that it decoded.
    fn index(&self, id: &Id<T>) -> &T {
        &T::table(self)[id]
    }
}

fn merged(
    kind: &Kind,
    mut base: Value,
    patches: impl IntoIterator<Item = Value>,
) -> Result<(Value, Vec<Reference>), Vec<Problem>> {
    for patch in patches {
        merge(kind, &mut base, patch).map_err(|problem| vec![problem])?;
    }
    let references = conform(kind, &mut base)?;
    Ok((base, references))
}

fn typed<T: Declared>(json: Value) -> Result<T, Problem> {
    serde_json::from_value(json).map_err(|error| Problem::at("", error.to_string()))
}
