//! From the command line to a sweep's plan.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
use serde_json::{Map, json};
use tigen_balance::Setup;
use tigen_balance::hosted::Project;
use tigen_balance::sweep::{Plan, READY_MADE, Sources, ready_made};
use tigen_data::Document;
use tigen_data::battle::Sweep;
use tigen_data::input::unknown;
use tigen_data::level::is_level_file;

use super::changes::Changes;
use crate::arguments::COMMAND_LINE;
use crate::context::Context;
use crate::shell::quoted;

pub fn plan(
    file: &Path,
    changes: &Changes,
    project: Option<Project>,
    context: &Context,
) -> Result<Plan> {
    let name = file.to_string_lossy();
    let is_ready_made = READY_MADE.iter().any(|(own, _)| *own == name) && !file.is_file();
    let mut document = match is_ready_made {
        true => Document::from_value(&*name, json!({})),
        false => read_sweep(file, context)?,
    };
    changes.apply_to_base(&mut document.value);

    let locate = |level: &str| match changes.level.as_deref() == Some(level) {
        true => PathBuf::from(level),
        false => level_path(file, level),
    };
    let level = document.value["base"]["level"].as_str().filter(|level| is_level_file(level));
    let near_level = level.and_then(|level| context.registry_folder(Some(&locate(level))));
    let registry_folder = near_level.or_else(|| context.registry_folder(Some(file)));
    let registry = Context::registry_in(registry_folder.as_deref().filter(|_| project.is_none()))?;
    let read_level = &|level: &str| Document::read(&locate(level));

    if is_ready_made {
        ensure!(
            project.is_none(),
            "{name} is made of TiGen's own settings; write a sweep of your adapter's"
        );
        ensure!(
            changes.level.is_some(),
            "the ready-made sweep {name} needs --level LEVEL; tigen list levels has the ids"
        );
        let base = Document::from_value(COMMAND_LINE, document.value["base"].take());
        let setup = Setup::resolve(&registry.decode(&base)?, &registry, read_level)?;
        document.value = ready_made(&name, base.value, &setup)?;
    }
    changes.apply_to_sweep(&mut document.value)?;
    Ok(Plan::new(&document, Sources { registry, registry_folder, read_level, project })?)
}

/// Checks a sweep's file without playing it, and says why each variant that cannot be played cannot.
pub fn check_file(file: &Path, document: &Document, context: &Context) -> Result<Vec<String>> {
    // The game is not started, so any project will do.
    let game = document.value.get("game").filter(|game| !game.is_null());
    let project = game.map(|_| Project { folder: "".into(), godot: "".into() });
    let faults = plan(file, &Changes::default(), project, context)?.rehearse();
    Ok(faults.iter().map(|(variant, why)| format!("variant {variant}: {why}")).collect())
}

/// Says what was probably meant if the argument is no sweep.
fn read_sweep(file: &Path, context: &Context) -> Result<Document> {
    let (name, word) = (file.to_string_lossy(), quoted(file));
    let names = READY_MADE.map(|(name, _)| name);
    ensure!(!file.is_dir(), "{name} is a folder; to play one of its rows again, add --row N");
    let document = match is_level_file(&name) || file.exists() {
        true => Some(Document::read(file)?),
        false => None,
    };
    let has_level_keys = |document: &Document| {
        let mut keys = document.value.as_object().into_iter().flat_map(Map::keys);
        keys.any(|key| Sweep::group().field(key).is_none())
    };
    ensure!(
        !(document.as_ref().is_none_or(has_level_keys) && context.level(&name).is_ok()),
        "{name} is a level, and not a sweep; give a ready-made one ({}) with --level {word}",
        names.join(", ")
    );
    document.with_context(|| {
        format!(
            "there is no file {name}, and it is an {}",
            unknown("ready-made sweep", &name, names)
        )
    })
}

/// A level file that a sweep or a run names lies beside it, or else in the working folder.
pub fn level_path(file: &Path, level: &str) -> PathBuf {
    Some(file.with_file_name(level)).filter(|beside| beside.exists()).unwrap_or(level.into())
}
