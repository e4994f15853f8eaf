//! From the command line to a sweep's plan.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};
use serde_json::{Map, Number, Value, json};
use tigen_balance::Setup;
use tigen_balance::hosted::Project;
use tigen_balance::sweep::{Plan, READY_MADE, Sources, ready_made};
use tigen_data::input::unknown;
use tigen_data::level::is_level_file;
use tigen_data::{Document, InputError};

use crate::arguments::{COMMAND_LINE, assignment, number};
use crate::context::Context;

const CHANGES: &str = "Changes to the sweep";
pub const OWN_GAME: &str = "Your own game";

/// The options that take the place of what the sweep says.
#[derive(clap::Args, Default)]
pub struct Changes {
    /// The level's id or file
    #[arg(long, value_name = "LEVEL", help_heading = CHANGES)]
    level: Option<String>,
    /// What the player owns
    #[arg(long, value_name = "ID", help_heading = CHANGES)]
    loadout: Option<String>,
    /// Who plays: kill_zone, adaptive or planner
    #[arg(long, value_name = "ID", help_heading = CHANGES)]
    bot: Option<String>,
    /// Change a value of the run, the level or a registry, such as level_overrides.lives=5
    #[arg(long, value_name = "PATH=VALUE", value_parser = assignment, help_heading = CHANGES)]
    set: Vec<(String, Value)>,
    /// How many seeds each variant plays
    #[arg(long, value_name = "N", value_parser = number, help_heading = CHANGES)]
    seeds: Option<Number>,
    /// Play each variant until its win rate is known this closely, such as 0.02
    #[arg(long, value_name = "E", value_parser = number, help_heading = CHANGES)]
    target_error: Option<Number>,
    /// The real seconds after which a run is an error [default: 300]
    #[arg(long, value_name = "SECONDS", value_parser = number, requires = "project")]
    #[arg(help_heading = OWN_GAME)]
    time_limit: Option<Number>,
    /// The game's frames a second [default: 60]
    #[arg(long, value_name = "N", value_parser = number, requires = "project")]
    #[arg(help_heading = OWN_GAME)]
    fixed_fps: Option<Number>,
    /// Lengthen each step by this factor, which can change who wins [default: 1]
    #[arg(long, value_name = "X", value_parser = number, requires = "project")]
    #[arg(help_heading = OWN_GAME)]
    time_scale: Option<Number>,
}

pub fn plan(
    file: &Path,
    changes: &Changes,
    project: Option<Project>,
    context: &Context,
) -> Result<Plan> {
    let name = file.to_string_lossy();
    let is_ready_made = !is_level_file(&name) && !file.is_file();
    let mut document = match is_ready_made {
        true => Document::from_value(&*name, json!({})),
        false => Document::read(file)?,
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
        let names = READY_MADE.map(|(name, _)| name);
        ensure!(
            names.contains(&&*name),
            "there is no file {name}, and it is an {}",
            unknown("ready-made sweep", &name, names)
        );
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

impl Changes {
    /// The keys of a run that have options of their own, with the values that were given.
    fn named(&self) -> impl Iterator<Item = (&str, &str)> {
        let named = [("level", &self.level), ("player_profile", &self.loadout), ("bot", &self.bot)];
        named.into_iter().filter_map(|(key, value)| Some((key, value.as_deref()?)))
    }

    fn apply_to_base(&self, sweep: &mut Value) {
        for (key, value) in self.named() {
            put(sweep, &["base", key], Some(value));
        }
        for (path, value) in &self.set {
            put(sweep, &["base", "set", path], Some(value.clone()));
        }
    }

    fn apply_to_sweep(&self, sweep: &mut Value) -> Result<()> {
        let paths = self.named().map(|(key, _)| key);
        for path in paths.chain(self.set.iter().map(|(path, _)| path.as_str())) {
            if sweep["axes"].get(path).is_some() {
                bail!(InputError::new(COMMAND_LINE, format!("{path} is one of the sweep's axes")));
            }
        }
        // The sweep's own count was not meant as a cap on a target that it does not have.
        if self.target_error.is_some() && sweep["target_error"].is_null() {
            sweep.as_object_mut().context("a sweep is an object")?.shift_remove("seeds");
        }
        put(sweep, &["seeds"], self.seeds.clone());
        put(sweep, &["target_error"], self.target_error.clone());
        put(sweep, &["game", "time_limit"], self.time_limit.clone());
        put(sweep, &["game", "fixed_fps"], self.fixed_fps.clone());
        put(sweep, &["game", "time_scale"], self.time_scale.clone());
        Ok(())
    }
}

/// Sets a value if there is one. Where the sweep has no object on the way, reading it says so.
fn put(json: &mut Value, path: &[&str], value: Option<impl Into<Value>>) {
    let Some(value) = value else { return };
    let slot = path.iter().try_fold(json, |json, key| {
        Some(json.as_object_mut()?.entry(*key).or_insert(Map::new().into()))
    });
    if let Some(slot) = slot {
        *slot = value.into();
    }
}

/// A level file that a sweep or a run names lies beside it, or else in the working folder.
pub fn level_path(file: &Path, level: &str) -> PathBuf {
    Some(file.with_file_name(level)).filter(|beside| beside.exists()).unwrap_or(level.into())
}
