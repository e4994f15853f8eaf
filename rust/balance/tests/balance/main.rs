//! Runs on real levels with the built-in content.

mod bots;
mod built_in_campaign;
mod career;
mod composer;
mod content;
mod design_claims;
mod finding;
mod haven_meadow;
mod margin;
mod runs;
mod tuning;

use serde_json::{Value, json};
use tigen_balance::{Prepared, Setup};
use tigen_data::registry::RegistryFile;
use tigen_data::{Document, InputError, Registry};

/// The built-in entries, with these files on top.
fn registry_of<'a>(
    files: impl IntoIterator<Item = (&'a str, Value)>,
) -> Result<Registry, InputError> {
    let file = |(name, value): (&str, _)| RegistryFile {
        path: name.into(),
        document: Document::from_value(name, value),
    };
    Registry::with_files("mine", files.into_iter().map(file).collect())
}

fn resolve_in(registry: &Registry, run: Value) -> Result<Setup, InputError> {
    let run = registry.decode(&Document::from_value("run", run))?;
    Setup::resolve(&run, registry, &|file| Ok(Document::from_value(file, json!({"name": file}))))
}

fn resolve(run: Value) -> Result<Setup, InputError> {
    resolve_in(Registry::builtin(), run)
}

#[track_caller]
fn prepare(run: Value) -> Prepared {
    resolve(run).expect("a valid run").prepare().expect("a playable level")
}

/// A generated level of one shape. It has no scenery, which is no part of what these tests measure.
fn bare_level(seed: u64, path: Value) -> Value {
    json!({"seed": seed, "scenery": {"formations": 0, "motifs": 0, "decorations": 0}, "path": {"paths": [path], "decorative_paths": []}})
}

fn geometric_mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    libm::exp(values.map(libm::log).sum::<f64>() / count)
}
