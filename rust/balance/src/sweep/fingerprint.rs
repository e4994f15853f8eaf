//! Telling whether two sweeps play the same runs.

use std::io::Write;

use serde_json::Value;
use tigen_data::battle::{NameOr, Sweep};
use tigen_data::declare::Declared;
use tigen_data::level::is_level_file;
use tigen_data::{LevelSpec, Registry};
use xxhash_rust::xxh3::Xxh3;

use super::Plan;
use super::plan::level_names;
use crate::set::in_own_spelling;

impl Plan {
    /// A hash of all that results depend on, and of nothing that differs between two checkouts or
    /// two ways of saving a file.
    pub(super) fn fingerprint(&self) -> std::io::Result<String> {
        let mut hash = Xxh3::new();
        write!(hash, "{} {}", env!("CARGO_PKG_VERSION"), runs_of(&self.sweep))?;
        if let Some(project) = &self.project {
            project.hash_files(&mut hash)?;
        } else {
            let rest = Registry {
                sources: Vec::new(),
                levels: Default::default(),
                ..Registry::clone(&self.registry)
            };
            write!(hash, "{rest:?}")?;
            let ids = level_names(&self.sweep).filter(|name| !is_level_file(name));
            let levels = ids.filter_map(|id| self.registry.levels.get(id));
            let files = self.levels.values().map(|file| file.value.clone());
            for level in levels.map(|level| LevelSpec::to_json(level)).chain(files) {
                write!(hash, "{}", level_in_own_spelling(level))?;
            }
        }
        Ok(format!("{:032x}", hash.digest128()))
    }
}

/// What decides a sweep's runs. Its title and its baseline only change what is said of them.
pub(super) fn runs_of(sweep: &Sweep) -> Value {
    let mut sweep = Sweep { name: String::new(), baseline: NameOr::Name(1), ..sweep.clone() };
    // With a longer limit, a sweep may resume and finish the runs that were too slow.
    sweep.game.iter_mut().for_each(|game| game.time_limit = 0.0);
    let mut json = sweep.to_json();
    json["base"]["level"] = level_in_own_spelling(json["base"]["level"].take());
    // An adapter's setters may depend on the order in which they are called.
    if sweep.game.is_none() {
        json.sort_all_objects();
    }
    json
}

/// A tier is declared as a patch, and so is not respelled with the level that holds it.
fn level_in_own_spelling(mut level: Value) -> Value {
    let respelled = |level: &mut Value| in_own_spelling("level", level.take()).1;
    for tier in level.get_mut("tiers").and_then(Value::as_array_mut).into_iter().flatten() {
        *tier = respelled(tier);
    }
    respelled(&mut level)
}
