//! A sweep that has been checked, with all that its runs depend on.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Map, Value};
use tigen_data::battle::{NameOr, Run, Sweep};
use tigen_data::declare::{Declared, Patch, strip_defaults};
use tigen_data::level::is_level_file;
use tigen_data::output::without_decimal_points;
use tigen_data::{Document, InputError, Problem, Registry};

use super::axis::respelled;
use super::layout::Layout;
use super::stage::{SharedMap, prepare};
use crate::hosted::{HostedRun, Project};
use crate::{ReadLevel, Setup, set};

/// The most variants that a rehearsal prepares.
const REHEARSED: u64 = 200;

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
    pub(super) registry: Arc<Registry>,
    pub(super) registry_folder: Option<PathBuf>,
    /// The level files that it names, by those names.
    pub(super) levels: BTreeMap<String, Document>,
}

impl Plan {
    /// Reads a sweep and its level files, and checks each value of each axis.
    pub fn new(document: &Document, sources: Sources<'_>) -> Result<Self, InputError> {
        let Sources { registry, registry_folder, read_level, project } = sources;
        let mut document = document.clone();
        document.value = without_decimal_points(document.value.take());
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
        sweep.base.set = respelled_set(&sweep).map_err(refuse)?;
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
        without_decimal_points(json)
    }

    /// Does all that comes before the first tick, for every variant or for an even sample of very
    /// many. Returns the number of each that could not be played, and why.
    pub fn rehearse(&self) -> Vec<(u64, String)> {
        let variants = self.layout.variants;
        let count = if self.project.is_some() { 0 } else { variants.min(REHEARSED) };
        let sample = (0..count).map(|at| at * (variants - 1) / (count - 1).max(1));
        let fault =
            |variant| Some((variant + 1, prepare(self, variant, &SharedMap::default()).err()?));
        sample.filter_map(fault).collect()
    }

    /// A variant of TiGen's own battle.
    pub(super) fn setup(&self, variant: u64) -> Result<Setup, InputError> {
        let (set, values) = self.changes(variant);
        let run = Run { set, ..self.sweep.base.clone() };
        let unread = |name: &str| InputError::new(name, "was not among the sweep's level files");
        Setup::resolve_variant(&run, &values, &self.registry, &|name| {
            self.levels.get(name).cloned().ok_or_else(|| unread(name))
        })
    }

    /// A variant of the user's own game.
    pub(super) fn hosted_run(&self, variant: u64) -> Result<HostedRun, InputError> {
        let mut config = Map::from_iter([("bot".into(), self.sweep.base.bot.name().into())]);
        let (base, values) = self.changes(variant);
        config.extend(base.0.into_iter().chain(values.0));
        HostedRun::decode(&Document::from_value(set::ORIGIN, config.into()))
    }

    /// The base's `set` without the paths that an axis replaces, and a variant's values.
    fn changes(&self, variant: u64) -> (Patch, Patch) {
        let (mut base, values) = (self.sweep.base.set.clone(), self.layout.values(variant));
        base.0.retain(|path, _| !values.contains_key(path));
        (base, Patch(values))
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
        if error.origin != set::ORIGIN {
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
pub(super) fn level_names(sweep: &Sweep) -> impl Iterator<Item = &str> {
    let base = match &sweep.base.level {
        NameOr::Name(name) => Some(name.as_str()),
        NameOr::Inline(_) => None,
    };
    let axis = sweep.axes.0.get("level").and_then(Value::as_array).into_iter().flatten();
    base.into_iter()
        .chain(sweep.base.set.0.get("level").into_iter().chain(axis).filter_map(Value::as_str))
}

/// The base's `set` in TiGen's spelling and in alphabetical order. An adapter gets it as it is written.
fn respelled_set(sweep: &Sweep) -> Result<Patch, Problem> {
    let mut set = Map::new();
    for (written, value) in &sweep.base.set.0 {
        let (path, value) = respelled(sweep, written, value.clone());
        if set.insert(path.clone(), value).is_some() {
            let message = format!("the path {path} is given twice");
            return Err(Problem::at(format!("base.set.{written}"), message));
        }
    }
    if sweep.game.is_none() {
        set.sort_keys();
    }
    Ok(Patch(set))
}

/// Moves what a base says to an adapter into its `set`, where TiGen does not read it as its own.
fn set_adapters_keys(sweep: &mut Value) {
    let Some(base) = sweep.get_mut("base").and_then(Value::as_object_mut) else { return };
    let (own, mut set): (Map<_, _>, Map<_, _>) =
        std::mem::take(base).into_iter().partition(|(key, _)| HostedRun::is_own_key(key));
    *base = own;
    if let Value::Object(given) = base.entry("set").or_insert(Map::new().into()) {
        set.append(given);
        *given = set;
    }
}
