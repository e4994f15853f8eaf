//! Report pages, and the measurements behind them, in a small game whose outcomes can be worked out.

mod analysis;
mod campaign;
mod check;
mod kit;

use serde_json::{Value, json};
use tigen_balance::Setup;
use tigen_data::registry::RegistryFile;
use tigen_data::{Document, InputError, Registry};

/// A project with none of the built-in content, and `files` merged over its own.
///
/// A walker takes 9.5 s to cross an archer's range, and so gets ten hits of 3 from each.
fn project(files: Value) -> Registry {
    let mut all = json!({
        "project.json": {"builtin": {"wardens": false, "enemies": false, "talents": false, "levels": false}},
        "warden_registry.json": {"archer": {"name": "Archer", "cost": 20, "damage": 3, "range": 95, "attack": "instant"}},
        "enemy_registry.json": {"walker": {"name": "Walker", "hp": 70, "speed": 20, "reward": 5}},
    });
    for (name, entries) in files.as_object().expect("files by name") {
        for (key, value) in entries.as_object().expect("an object") {
            all[name][key] = value.clone();
        }
    }
    let files = all.as_object().into_iter().flatten().map(|(name, json)| RegistryFile {
        path: name.into(),
        document: Document::from_value(name, json.clone()),
    });
    Registry::with_files("test", files.collect()).expect("a valid project")
}

/// One walker on a straight road that has four slots, with one life and this much gold.
fn road(gold: u32) -> Value {
    json!({
        "battlefield": {"routes": [[[0, 0], [2000, 0]]], "build_slots": [[400, 0], [800, 0], [1200, 0], [1600, 0]]},
        "rules": {"starting_gold": gold, "lives": 1, "price_growth": 0},
        "waves": [{"groups": [{"enemy": "walker"}]}],
    })
}

fn no_files(file: &str) -> Result<Document, InputError> {
    Err(InputError::new(file, "is not there"))
}

fn setup(registry: &Registry, run: Value) -> Setup {
    let run = registry.decode(&Document::from_value("run", run)).expect("a valid run");
    Setup::resolve(&run, registry, &no_files).expect("a run that resolves")
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("a pool").install(work)
}

#[track_caller]
fn assert_near(value: f64, exact: f64, share: f64) {
    assert!((value / exact - 1.0).abs() <= share, "{value} is not within {share} of {exact}");
}
