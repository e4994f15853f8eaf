//! `tigen validate`.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail};
use serde_json::json;
use tigen_balance::Setup;
use tigen_data::baseline::Baseline;
use tigen_data::battle::{NameOr, Replay, Run, Sweep};
use tigen_data::registry::{RegistryFile, nearest_folder};
use tigen_data::{Document, LevelSpec, Registry};
use tigen_level::constraints::violations;

use crate::context::{Context, Outcome};

#[derive(clap::Args)]
pub struct Args {
    /// Levels, runs, sweeps, replays, baselines or registry files [default: the registries, with every level in them]
    files: Vec<PathBuf>,
}

pub fn run(args: Args, context: &Context) -> Result<Outcome> {
    let mut findings = Vec::new();
    if args.files.is_empty() {
        let registry = context.registry(None)?;
        findings.push((format!("registries ({})", registry.sources.join(", ")), Ok(Vec::new())));
        for id in registry.levels.keys() {
            findings.push((format!("level {id}"), check_level(id, &registry)));
        }
    }
    findings.extend(
        args.files.iter().map(|file| (file.display().to_string(), check_file(file, context))),
    );

    let errors = findings.iter().filter_map(|(_, finding)| finding.as_ref().err());
    let errors: Vec<_> = errors.map(|error| format!("{error:#}")).collect();
    if !errors.is_empty() {
        bail!("{}", errors.join("\n"));
    }
    let findings: Vec<_> =
        findings.into_iter().map(|(name, finding)| (name, finding.unwrap_or_default())).collect();
    let valid = findings.iter().all(|(_, violations)| violations.is_empty());
    let checked =
        findings.iter().map(|(name, violations)| json!({"name": name, "violations": violations}));
    context.print(&json!({"valid": valid, "checked": checked.collect::<Vec<_>>()}), || {
        let lines = findings.iter().map(|(name, violations)| match violations.is_empty() {
            true => format!("ok      {name}\n"),
            false => format!("broken  {name}: {}\n", violations.join("; ")),
        });
        lines.collect()
    })?;
    Ok(if valid { Outcome::Done } else { Outcome::NotMet })
}

/// Tells a file's kind by its name, or else by its keys. Returns the biome's constraints that it breaks.
fn check_file(file: &Path, context: &Context) -> Result<Vec<String>> {
    let document = Document::read(file)?;
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let has_key = |key: &str| document.value.get(key).is_some();
    let is_run_key = |key: &str| LevelSpec::group().field(key).is_none() && has_key(key);

    if name.ends_with("_registry.json") || name == "project.json" {
        check_registry_file(file, document, context)?;
    } else if has_key("checkpoints") {
        Replay::decode(&document)?;
    } else if Baseline::is_in(&document) {
        Baseline::decode(&document)?;
    } else if Sweep::is_meant_by(&document.value) {
        super::sweep::check_file(file, &document, context)?;
    } else if Run::group().fields.iter().any(|field| is_run_key(field.name)) {
        let registry = context.registry(Some(file))?;
        return check_run(&registry.decode(&document)?, &registry)
            .with_context(|| document.origin.clone());
    } else {
        let path = if tigen_data::level::is_level_file(&document.origin) {
            document.origin
        } else {
            format!("./{name}")
        };
        return check_level(&path, &*context.registry(Some(file))?);
    }
    Ok(Vec::new())
}

/// A registry file may refer to those beside it, so it is checked with the folder that it is part of.
fn check_registry_file(file: &Path, document: Document, context: &Context) -> Result<()> {
    let folder = context.registries.clone().or_else(|| nearest_folder(Some(file)));
    let whole_path = file.canonicalize()?;
    if folder.is_some_and(|folder| {
        folder.canonicalize().is_ok_and(|folder| whole_path.starts_with(folder))
    }) {
        context.registry(Some(file))?;
    } else {
        let path = file.file_name().unwrap_or_default().into();
        Registry::with_files(&document.origin.clone(), vec![RegistryFile { path, document }])?;
    }
    Ok(())
}

/// Checks each tier of a level, for a player who owns everything.
fn check_level(level: &str, registry: &Registry) -> Result<Vec<String>> {
    let tiers = registry.level(level, &read)?.tiers.len() as u32 + 1;
    let mut broken = Vec::new();
    for tier in 1..=tiers {
        let player_profile = Some(NameOr::Inline(Box::default()));
        let run = Run { level: NameOr::Name(level.into()), tier, player_profile, ..Run::default() };
        broken.extend(check_run(&run, registry)?);
    }
    broken.dedup();
    Ok(broken)
}

/// Does all that comes before the first tick: only that shows whether the paths fit the map.
fn check_run(run: &Run, registry: &Registry) -> Result<Vec<String>> {
    let setup = Setup::resolve(run, registry, &read)?;
    let name = match &run.level {
        NameOr::Name(name) => name.as_str(),
        NameOr::Inline(_) => "level",
    };
    let generate =
        || tigen_level::generate(&setup.level, &setup.registry).with_context(|| name.to_string());
    let model = setup.level.battlefield.is_none().then(generate).transpose()?;
    setup.prepare()?;
    Ok(model.map(|model| violations(&model, &setup.registry)).unwrap_or_default())
}

fn read(file: &str) -> Result<Document, tigen_data::InputError> {
    Document::read(Path::new(file))
}
