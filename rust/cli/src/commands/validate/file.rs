//! Telling what kind of file one is, and checking it as that.

use std::path::Path;

use anyhow::Context as _;
use tigen_data::baseline::Baseline;
use tigen_data::battle::{Replay, Run, Sweep};
use tigen_data::campaign::Career;
use tigen_data::level::is_level_file;
use tigen_data::registry::{RegistryFile, is_registry_path, level_id};
use tigen_data::{Document, LevelSpec, Registry};
use tigen_sim::{Battle, ReplayError};

use super::{Finding, rehearsal, without_errors};
use crate::commands::sweep::{self, level_path};
use crate::context::Context;

/// A file's kind is told by where it lies, or else by its name, or else by its keys. A folder is
/// one of registries, or a project's.
pub fn check(file: &Path, context: &Context) -> Finding {
    if file.is_dir() {
        let inner = file.join("registries");
        return whole(&Registry::with_folder(if inner.is_dir() { &inner } else { file })?);
    }
    let document = match Document::read(file) {
        Ok(document) => document,
        Err(error) => Replay::read(file).ok().filter(Replay::is_in).ok_or(error)?,
    };
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let is_run_key =
        |key: &str| LevelSpec::group().field(key).is_none() && document.value.get(key).is_some();
    let registry = || context.registry(Some(file));

    if let Some(place) = context.place_in_registries(file).filter(|it| is_registry_path(it)) {
        // It may refer to the files beside it, and they to it.
        match level_id(&place) {
            Some(id) => rehearsal::level(id, &*registry()?),
            None => whole(&*registry()?),
        }
    } else if name.ends_with("_registry.json") || name == "project.json" {
        let (origin, path) = (document.origin.clone(), name.as_ref().into());
        whole(&Registry::with_files(&origin, vec![RegistryFile { path, document }])?)
    } else if Replay::is_in(&document) {
        replay(&document)
    } else if Baseline::is_in(&document) {
        Ok(Baseline::decode(&document).map(|_| Vec::new())?)
    } else if Career::is_in(&document) {
        Ok(registry()?.decode::<Career>(&document).map(|_| Vec::new())?)
    } else if Sweep::is_meant_by(&document.value) {
        sweep::check_file(file, &document, context)
    } else if Run::group().fields.iter().any(|field| is_run_key(field.name)) {
        let (registry, read) =
            (registry()?, |level: &str| Document::read(&level_path(file, level)));
        rehearsal::run(&registry.decode(&document)?, &registry, &read).context(document.origin)
    } else if is_level_file(&document.origin) {
        rehearsal::level(&document.origin, &*registry()?)
    } else {
        rehearsal::level(&format!("./{name}"), &*registry()?)
    }
}

fn whole(registry: &Registry) -> Finding {
    let parts = without_errors(rehearsal::registries(registry))?.into_iter();
    let named = parts.flat_map(|part| {
        part.violations.into_iter().map(move |violation| format!("{}: {violation}", part.name))
    });
    Ok(named.collect())
}

fn replay(document: &Document) -> Finding {
    match Battle::restore(&Replay::decode(document)?) {
        Ok(_) => Ok(Vec::new()),
        Err(ReplayError::Mismatch(mismatch)) => Ok(vec![mismatch.to_string()]),
        Err(ReplayError::Invalid(problem)) => Err(document.error(vec![problem]).into()),
    }
}
