//! A sweep that has been checked, with all that its runs depend on.

use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Map, Value};
use tigen_data::battle::{NameOr, Sweep};
use tigen_data::declare::{Declared, Format, strip_defaults};
use tigen_data::level::is_level_file;
use tigen_data::{Document, InputError, Problem, Registry};
use xxhash_rust::xxh3::Xxh3;

use super::axis::tidy;
use super::folder::Manifest;
use super::layout::Layout;
use super::{Shard, SweepError};
use crate::hosted::{HostedRun, Project};
use crate::{ReadLevel, Setup};

/// The keys of a run that mean the same in a user's own game. The rest are its adapter's.
const HOSTED_KEYS: [&str; 4] = ["format", "bot", "seed", "set"];

/// What a sweep is read against.
#[derive(Clone)]
pub struct Sources<'a> {
    /// The registry.
    pub registry: Arc<Registry>,
    /// The folder on disk that the user's part of it came from.
    pub registry_folder: Option<PathBuf>,
    /// Reads a level file. It is called only while the plan is made, on that thread.
    pub read_level: ReadLevel<'a>,
    /// The user's own game, which is then played instead of TiGen's battle.
    pub project: Option<Project>,
}

/// A sweep that is ready to be played. Any thread may play it.
#[derive(Clone, Debug)]
pub struct Plan {
    pub(super) sweep: Sweep,
    pub(super) layout: Layout,
    pub(super) project: Option<Project>,
    /// What errors call the sweep.
    pub(super) origin: String,
    registry: Arc<Registry>,
    registry_folder: Option<PathBuf>,
    levels: BTreeMap<String, Document>,
}

impl Plan {
    /// Reads a sweep and its level files, and checks each value of each axis.
    pub fn new(document: &Document, sources: Sources<'_>) -> Result<Self, InputError> {
        let Sources { registry, registry_folder, read_level, project } = sources;
        let mut document = document.clone();
        document.value = tidy(document.value.take());
        if project.is_some() {
            set_adapters_keys(&mut document.value);
        }
        let refuse = |problem| document.error(vec![problem]);
        let mut sweep: Sweep = registry.decode(&document)?;
        match (&project, &mut sweep.game) {
            (Some(_), game) => _ = game.get_or_insert_default(),
            (None, Some(_)) => {
                return Err(refuse(Problem::at("game", "needs --project DIR, the game's folder")));
            }
            (None, None) => {}
        }
        let ids = if project.is_some() { &Registry::default() } else { &*registry };
        let layout = Layout::new(&sweep, ids).map_err(refuse)?;
        sweep.axes.0 = layout.axes.iter().map(|axis| (axis.path.clone(), axis.written())).collect();

        let files = level_names(&sweep).filter(|name| project.is_none() && is_level_file(name));
        let levels = files.map(|name| Ok((name.into(), read_level(name)?)));
        let levels = levels.collect::<Result<_, InputError>>()?;
        let origin = document.origin.clone();
        let plan = Self { sweep, layout, project, origin, registry, registry_folder, levels };
        plan.check().map_err(|error| plan.placed(error, &document))?;
        Ok(plan)
    }

    /// The sweep as a file would hold it.
    pub fn to_json(&self) -> Value {
        let mut json = self.sweep.to_json();
        strip_defaults(&Sweep::kind(), &mut json);
        tidy(json)
    }

    /// A variant of TiGen's own battle.
    pub(super) fn setup(&self, variant: u64) -> Result<Setup, InputError> {
        let mut run = self.sweep.base.clone();
        run.set.0 = self.changes(variant);
        let unread = |name: &str| InputError::new(name, "was not among the sweep's level files");
        Setup::resolve(&run, &self.registry, &|name| {
            self.levels.get(name).cloned().ok_or_else(|| unread(name))
        })
    }

    /// A variant of the user's own game.
    pub(super) fn hosted_run(&self, variant: u64) -> Result<HostedRun, InputError> {
        let mut config = Map::from_iter([("bot".into(), self.sweep.base.bot.name().into())]);
        config.extend(self.changes(variant));
        HostedRun::decode(&Document::from_value("set", config.into()))
    }

    pub(super) fn manifest(&self, shard: Shard) -> Result<Manifest, SweepError> {
        let whole = |path: &PathBuf| std::path::absolute(path).ok();
        Ok(Manifest {
            format: Format::default(),
            fingerprint: self.fingerprint()?,
            shard,
            sweep: self.to_json(),
            levels: self.levels.iter().map(|(k, level)| (k.clone(), level.value.clone())).collect(),
            registries: if self.project.is_some() { vec![] } else { self.registry.sources.clone() },
            registry_folder: self.registry_folder.as_ref().and_then(whole),
            project: self.project.as_ref().and_then(|project| whole(&project.folder)),
            notes: Vec::new(),
        })
    }

    /// A hash of all that results depend on, and of nothing that differs between two checkouts.
    pub(super) fn fingerprint(&self) -> Result<String, SweepError> {
        let (mut hash, mut sweep) = (Hash(Xxh3::new()), self.sweep.clone());
        // With a longer limit, a sweep may resume and finish the runs that were too slow.
        sweep.game.iter_mut().for_each(|game| game.time_limit = 0.0);
        let _ = write!(hash, "{} {}", env!("CARGO_PKG_VERSION"), sweep.to_json());
        if let Some(project) = &self.project {
            project.hash_files(&mut hash.0)?;
        } else {
            let mut registry = Registry { sources: Vec::new(), ..Registry::clone(&self.registry) };
            let changes_levels = self.changes(0).keys().any(|path| path.starts_with("levels."));
            registry
                .levels
                .retain(|id, _| changes_levels || level_names(&sweep).any(|n| n == &**id));
            let files: Vec<_> = self.levels.values().map(|file| tidy(file.value.clone())).collect();
            let _ = write!(hash, "{registry:?} {}", Value::from(files));
        }
        Ok(format!("{:032x}", hash.0.digest128()))
    }

    /// The base's `set`, and then a variant's values.
    fn changes(&self, variant: u64) -> Map<String, Value> {
        let (mut changes, values) = (self.sweep.base.set.0.clone(), self.layout.values(variant));
        changes.retain(|path, _| !values.contains_key(path));
        changes.extend(values);
        changes
    }

    /// Finds a value that fits neither the first values of the other axes nor their last. One that
    /// only some variants cannot take is left to be an error of theirs.
    fn check(&self) -> Result<(), InputError> {
        let resolve = |variant| match self.project {
            Some(_) => self.hosted_run(variant).map(drop),
            None => self.setup(variant).map(drop),
        };
        let Layout { axes, variants, .. } = &self.layout;
        for (place, axis) in axes.iter().enumerate() {
            for index in axis.samples() {
                let beside = |corner| {
                    let others = self.layout.indices(corner).enumerate();
                    resolve(
                        self.layout
                            .variant(others.map(|(at, i)| if at == place { index } else { i })),
                    )
                };
                beside(0).or_else(|error| beside(variants - 1).or(Err(error)))?;
            }
        }
        if axes.is_empty() { resolve(0) } else { Ok(()) }
    }

    /// Makes an error in a variant's values name the sweep's file.
    fn placed(&self, error: InputError, document: &Document) -> InputError {
        if error.origin != "set" {
            return error;
        }
        let is_axis = |problem: &Problem| {
            let mut paths = self.layout.axes.iter().map(|axis| axis.path.as_str());
            paths.any(|path| path.starts_with(&problem.path) || problem.path.starts_with(path))
        };
        let place = |problem: Problem| {
            let parent = if is_axis(&problem) { "axes" } else { "base.set" };
            problem.under(parent)
        };
        document.error(error.problems.into_iter().map(place).collect())
    }
}

/// Each id or path by which a sweep names a level.
fn level_names(sweep: &Sweep) -> impl Iterator<Item = &str> {
    let base = match &sweep.base.level {
        NameOr::Name(name) => Some(name.as_str()),
        NameOr::Inline(_) => None,
    };
    let axis = sweep.axes.0.get("level").and_then(Value::as_array).into_iter().flatten();
    base.into_iter()
        .chain(sweep.base.set.0.get("level").into_iter().chain(axis).filter_map(Value::as_str))
}

/// Moves what a base says to an adapter into its `set`, where TiGen does not read it as its own.
fn set_adapters_keys(sweep: &mut Value) {
    let Some(base) = sweep.get_mut("base").and_then(Value::as_object_mut) else { return };
    let (own, mut set): (Map<_, _>, Map<_, _>) =
        std::mem::take(base).into_iter().partition(|(key, _)| HOSTED_KEYS.contains(&key.as_str()));
    *base = own;
    if let Value::Object(given) = base.entry("set").or_insert(Map::new().into()) {
        set.append(given);
        *given = set;
    }
}

struct Hash(Xxh3);

impl Write for Hash {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.update(text.as_bytes());
        Ok(())
    }
}
