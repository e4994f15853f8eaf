//! Switching built-in entries off, and with them all that needs one.

use std::sync::Arc;

use serde_json::Value;

use super::{Project, Registry, TABLES, TableInfo, merged, typed};
use crate::declare::Declared;
use crate::input::conform;
use crate::level::Expectation;
use crate::{Document, Problem};

impl Registry {
    pub(super) fn set_project(&mut self, document: &Document) -> Result<(), Vec<Problem>> {
        let (json, _) = merged(&Project::kind(), self.project.to_json(), [document.value.clone()])?;
        let switches = json["builtin"].clone();
        self.project = typed(json).map_err(|problem| vec![problem])?;

        let mut dropped_any = false;
        for table in TABLES.iter().filter(|table| switches[table.name] == false) {
            dropped_any |= self.drop_entries(table, |_, _| true);
        }
        // What a built-in level expects is of content that has gone, and must not take the level along.
        if dropped_any {
            self.levels.values_mut().for_each(|level| Arc::make_mut(level).expectations.clear());
        }
        while std::mem::take(&mut dropped_any) {
            for table in TABLES {
                self.drop_expectations_of_missing_loadouts();
                dropped_any |= self.drop_entries(table, |registry, mut json| {
                    conform(&(table.kind)(), &mut json)
                        .and_then(|used| registry.resolve(&used))
                        .is_err()
                });
            }
        }
        self.warden_looks.retain(|id, _| self.wardens.contains_key(&**id));
        self.enemy_looks.retain(|id, _| self.enemies.contains_key(&**id));
        if document.value.get("default_loadout").is_none() {
            self.project.default_loadout.take_if(|id| !self.loadouts.contains_key(id));
        }
        Ok(())
    }

    /// A level can still be played when a loadout that it was tuned for has gone.
    fn drop_expectations_of_missing_loadouts(&mut self) {
        let stands = |it: &Expectation| it.loadout.iter().all(|id| self.loadouts.contains_key(id));
        for level in self.levels.values_mut().filter(|level| !level.expectations.iter().all(stands))
        {
            Arc::make_mut(level).expectations.retain(stands);
        }
    }

    /// Removes the entries that `unwanted` picks, and says whether there were any.
    fn drop_entries(&mut self, table: &TableInfo, unwanted: impl Fn(&Self, Value) -> bool) -> bool {
        let is_unwanted =
            |id: &&str| self.any_table(table).json(id).is_some_and(|json| unwanted(self, json));
        let ids: Vec<String> =
            self.ids(table).into_iter().filter(is_unwanted).map(Into::into).collect();
        ids.iter().for_each(|id| self.any_table_mut(table).delete(id));
        !ids.is_empty()
    }
}
