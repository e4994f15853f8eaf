//! `TiGenDesigner`.

use std::sync::Arc;

use godot::prelude::*;
use serde_json::{Value, json};
use tigen_balance::analysis::{Options, analyze};
use tigen_balance::report::{PAGE_FILE, ReportFolder, level};
use tigen_balance::{Progress, ReadLevel, Setup, Tuned, find, tune};
use tigen_data::battle::{NameOr, Run};
use tigen_data::declare::{Declared, Field, Kind};
use tigen_data::input::Checked;
use tigen_data::level::is_level_file;
use tigen_data::target::{Search, Target};
use tigen_data::{Document, InputError, LevelSpec, Registry};

use crate::failure::Failure;
use crate::worker::{Job, poll_next_frame};
use crate::{files, json};

/// Analyses levels, tunes them to a target and finds new ones, on other threads.
///
/// Each method takes a run, as `SimRunner` does, whose `player_profile` and `bot` say who the level is
/// for. One job runs at a time: starting another drops it, and so does freeing the node. Its signal, or
/// `failed`, comes on a later frame.
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct TiGenDesigner {
    job: Option<Job<Answer>>,
    base: Base<Node>,
}

enum Answer {
    Analyzed(Value),
    Tuned(Value),
    Found(Vec<Value>),
}

/// A run with all that a worker needs of the project, whose files only the main thread can read.
struct Brief {
    run: Run,
    registry: Arc<Registry>,
    level_file: Option<Document>,
}

#[godot_api]
impl TiGenDesigner {
    /// `start_analysis()` has finished. `findings` has the `verdict`, the figures that
    /// `tigen analyze --json` prints, and the path of the `report` on disk if one was asked for.
    #[signal]
    fn analyzed(findings: VarDictionary);

    /// `start_tune()` has finished. `outcome` has the new `level`, whether it `met` the target, its
    /// `changes`, its `confirmation` on fresh seeds, and a `summary` in words.
    #[signal]
    fn tuned(outcome: VarDictionary);

    /// `start_find()` has finished, with an outcome like that of `tuned` for each level.
    #[signal]
    fn found(outcomes: Array<VarDictionary>);

    /// The job could not be done.
    #[signal]
    fn failed(message: GString);

    /// The job is at work. `total` may grow as it goes.
    #[signal]
    fn progressed(done: i64, total: i64);

    /// Measures a level as `tigen analyze` does. If `out` names a folder, `report.html` is written there.
    #[func(gd_self)]
    fn start_analysis(this: Gd<Self>, config: AnyDictionary, #[opt(default = "")] out: GString) {
        let out = (!out.is_empty()).then(|| files::on_disk(&out.to_string()));
        start(this, Brief::of(&config), |mut brief, progress| {
            let folder = out.map(|out| ReportFolder::open(&out, &[PAGE_FILE])).transpose()?;
            brief.prefer_generated_map();
            let setup =
                brief.with_files(|read| Setup::resolve(&brief.run, &brief.registry, read))?;
            let analysis = analyze(&setup, &Options::default(), progress)?;
            let write = |folder: ReportFolder| {
                folder.write(PAGE_FILE, level::page(&analysis, &setup).as_bytes())
            };
            let mut findings = serde_json::to_value(&analysis)?;
            findings["verdict"] = level::summary(&analysis).to_string().into();
            findings["report"] = json!(folder.map(write).transpose()?);
            Ok(Answer::Analyzed(findings))
        });
    }

    /// Changes a level's waves until it plays as `target` says. That takes `win_rate` or `margin`, and
    /// any of `duration_seconds`, `lives_remaining`, `must_lose` and `change_gold`.
    #[func(gd_self)]
    fn start_tune(this: Gd<Self>, config: AnyDictionary, target: AnyDictionary) {
        start(
            this,
            Brief::with::<Target>(&config, "target", &target),
            |(brief, target), progress| {
                let Brief { run, registry, .. } = &brief;
                let tuned =
                    brief.with_files(|read| tune(run, &target, registry, read, progress))?;
                Ok(Answer::Tuned(outcome(&tuned)))
            },
        );
    }

    /// Searches for new levels. `search` takes a `target`, as `start_tune()` does, and any of `count`,
    /// `biome`, `shapes` and `favours`. The run's `seed` picks which are found, and its `level` gives
    /// their size and rules. With `{"target": {"win_rate": 1}}`, a level that `met` it is proved winnable.
    #[func(gd_self)]
    fn start_find(this: Gd<Self>, config: AnyDictionary, search: AnyDictionary) {
        start(
            this,
            Brief::with::<Search>(&config, "search", &search),
            |(brief, search), progress| {
                let Brief { run, registry, .. } = &brief;
                let found =
                    brief.with_files(|read| find(run, &search, registry, read, progress))?;
                Ok(Answer::Found(found.iter().map(outcome).collect()))
            },
        );
    }

    /// Drops the job. No signal follows.
    #[func]
    fn cancel(&mut self) {
        self.job = None;
    }

    /// Whether a job is at work.
    #[func]
    fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// What a key of a target or a search does.
    #[func]
    fn describe_setting(key: GString) -> GString {
        setting(&key).map(|field| field.description.into()).unwrap_or_default()
    }

    /// The least and the most that a number of a target or a search may be. Empty for any other key.
    #[func]
    fn get_setting_range(key: GString) -> PackedFloat64Array {
        fn range(kind: &Kind) -> Option<[f64; 2]> {
            match kind {
                Kind::Optional(inner) => range(inner),
                Kind::Number(range) => Some([*range.start(), *range.end()]),
                Kind::Integer(range) => Some([*range.start() as f64, *range.end() as f64]),
                _ => None,
            }
        }
        setting(&key).and_then(|field| range(&field.kind)).map(Into::into).unwrap_or_default()
    }

    /// Internal: looks whether the job has finished.
    #[func(gd_self)]
    fn _poll(mut this: Gd<Self>) {
        let state = this.bind().job.as_ref().map(|job| (job.finished(), job.progress().counts()));
        let Some((finished, (done, total))) = state else { return };
        let Some(answer) = finished else {
            poll_next_frame(&this);
            return this.signals().progressed().emit(done as i64, total as i64);
        };
        this.bind_mut().job = None;
        match answer {
            Ok(Answer::Analyzed(it)) => this.signals().analyzed().emit(&json::to_dictionary(&it)),
            Ok(Answer::Tuned(it)) => this.signals().tuned().emit(&json::to_dictionary(&it)),
            Ok(Answer::Found(all)) => {
                this.signals().found().emit(&all.iter().map(json::to_dictionary).collect());
            }
            Err(failure) => {
                failure.report();
                this.signals().failed().emit(&failure.message);
            }
        }
    }
}

impl Brief {
    fn of(config: &AnyDictionary) -> Result<Self, Failure> {
        let registry = files::registry()?;
        let run: Run = registry.decode(&json::document("config", config)?)?;
        let level_file = match &run.level {
            NameOr::Name(name) if is_level_file(name) => Some(files::read(name)?),
            _ => None,
        };
        Ok(Self { run, registry, level_file })
    }

    /// A brief, and a second argument that is checked against its registries.
    fn with<T: Declared + Checked>(
        config: &AnyDictionary,
        name: &str,
        argument: &AnyDictionary,
    ) -> Result<(Self, T), Failure> {
        let brief = Self::of(config)?;
        let argument = brief.registry.decode(&json::document(name, argument)?)?;
        Ok((brief, argument))
    }

    fn with_files<T>(&self, work: impl FnOnce(ReadLevel<'_>) -> T) -> T {
        work(&|name| {
            let read = self.level_file.clone().filter(|file| file.origin == name);
            read.ok_or_else(|| InputError::new(name, "must be named by `level`, and not by `set`"))
        })
    }

    /// `to_level()` always gives a battlefield. One that is just what its settings generate is left to
    /// them, so that a report can show the map's picture.
    fn prefer_generated_map(&mut self) {
        let NameOr::Inline(level) = &mut self.run.level else { return };
        let Some(given) = &level.battlefield else { return };
        let generated = LevelSpec { battlefield: None, ..LevelSpec::clone(level) };
        if tigen_level::battlefield(&generated, &self.registry).is_ok_and(|map| map == *given) {
            **level = generated;
        }
    }
}

/// A failure to read the input takes the worker's way too, so that a caller can await the signal.
fn start<T: Send + 'static>(
    mut this: Gd<TiGenDesigner>,
    input: Result<T, Failure>,
    work: impl FnOnce(T, &Progress) -> Result<Answer, Failure> + Send + 'static,
) {
    this.bind_mut().job = Some(Job::start_parallel(0, |progress| work(input?, progress)));
    poll_next_frame(&this);
}

fn setting(key: &GString) -> Option<&'static Field> {
    let key = key.to_string();
    Target::group().field(&key).or(Search::group().field(&key))
}

fn outcome(tuned: &Tuned) -> Value {
    let mut outcome = json!(tuned);
    outcome["summary"] = tuned.to_string().into();
    outcome
}
