//! `SimRunner`.

mod adapter;
mod host;
mod polling;
mod run;
mod script_bot;
mod survey;
mod sweeping;

use std::collections::VecDeque;

use godot::global::Error;
use godot::prelude::*;
use tigen_balance::hosted::{self, HostedRun};
use tigen_data::Document;
use tigen_data::battle::{BotKind, Sweep};
use tigen_data::output::pretty_json;
use tigen_data::registry::table_named;

use self::host::TiGenHost;
use self::polling::{poll_runs, poll_sweep};
pub use self::run::resolve;
use self::run::{Answer, Work, announce, finish, play, read};
use self::script_bot::ScriptBot;
use self::survey::Survey;
use self::sweeping::{Request, Sweeping};
use crate::failure::{Failure, or_report, within};
use crate::worker::{Job, poll_next_frame};
use crate::{files, json};

/// Plays battles with bots, thousands of times faster than they would last.
///
/// A run is a Dictionary with any of `level`, `tier`, `player_profile`, `level_overrides`, `bot`, `seed`
/// and `set`. `level` is an id, a file's path or a Dictionary, such as `TiGenLevel.to_level()` gives.
/// `bot` is a built-in bot's id, or your own object with a method `decide(game: TiGenGame)`.
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct SimRunner {
    /// How many runs of a sweep are played at once. With 0, one for each core.
    #[export(range = (0.0, 255.0))]
    threads: i64,
    /// The sweeps that were started, in order.
    sweeps: VecDeque<Sweeping>,
    /// The runs that were started, in order, each with its script's bot if it has one.
    started: VecDeque<(Job<Work>, Option<ScriptBot>)>,
    /// How many have been answered since there were none.
    answered: i64,
    base: Base<Node>,
}

#[godot_api]
impl SimRunner {
    /// A battle has ended, in victory or defeat.
    #[signal]
    fn simulation_complete(result: VarDictionary);

    /// A sweep has ended. `summary` is what its `summary.json` holds.
    #[signal]
    fn sweep_complete(summary: VarDictionary);

    /// A run or a sweep could not be played. For one run of a sweep, which goes on, the message starts
    /// with `run N:`.
    #[signal]
    fn simulation_failed(message: GString);

    /// More of the runs that were started, or of a sweep's, are done.
    #[signal]
    fn progressed(done: i64, total: i64);

    /// `start_survey()` has finished. `survey` has the battle's `result`; the `margin`, unless the bot is
    /// the slow planner; the `routes`; the `kill_zones` with the `range` that they are for; and
    /// `coverage`, a grid of `samples` over `area`, from 0 for no route in range to 1 for the most, or -1
    /// where nothing can be built. Positions are in level units.
    #[signal]
    fn surveyed(survey: VarDictionary);

    /// Plays one battle and returns its result, which is empty if the run is not valid.
    #[func(gd_self)]
    fn run(this: Gd<Self>, config: AnyDictionary) -> VarDictionary {
        let played =
            read(&config).and_then(|(setup, bot)| finish(play(setup, bot.is_some())?, bot));
        announce(&this, played)
    }

    /// Plays one battle on another thread. `simulation_complete` or `simulation_failed` follows on a
    /// later frame. Several may be started, and are answered in order.
    #[func(gd_self)]
    fn start(this: Gd<Self>, config: AnyDictionary) {
        let (setup, bot) = match read(&config) {
            Ok((setup, bot)) => (Ok(setup), bot),
            Err(failure) => (Err(failure), None),
        };
        let has_script = bot.is_some();
        enqueue(this, Job::start(move || play(setup?, has_script)), bot);
    }

    /// Plays one battle with a built-in bot on another thread, and also measures the level and maps its
    /// coverage. `surveyed` or `simulation_failed` follows on a later frame.
    #[func(gd_self)]
    fn start_survey(this: Gd<Self>, config: AnyDictionary) {
        let setup =
            json::document("config", &config).map_err(Failure::from).and_then(|run| resolve(&run));
        enqueue(
            this,
            Job::start_parallel(0, |_| Ok(Work::Surveyed(Survey::of(&setup?)?.into()))),
            None,
        );
    }

    /// Plays a sweep on other threads: a Dictionary with `base`, `axes` and `seeds`. Each run gives a
    /// `simulation_complete` as it finishes, with its `run` and `variant` numbers, and `sweep_complete`
    /// follows. With a folder `out`, the sweep's files are written there, and it resumes from the runs
    /// that are there unless `fresh` is true. With a `game`, it plays this project's own game.
    #[func(gd_self)]
    fn start_sweep(
        this: Gd<Self>,
        sweep: AnyDictionary,
        #[opt(default = "")] out: GString,
        #[opt(default = false)] fresh: bool,
    ) {
        let sweep = json::document("sweep", &sweep).map_err(Failure::from);
        enqueue_sweep(this.clone(), sweep, out, fresh);
        poll_next_frame(&this);
    }

    /// Lets a bot play your own game here, frame by frame, through its adapter. `config` has any of `bot`,
    /// `seed` and values for the adapter's variables. The runner must be in the tree. `simulation_complete`
    /// or `simulation_failed` follows.
    #[func(gd_self)]
    fn host(mut this: Gd<Self>, adapter: Option<Gd<Object>>, config: AnyDictionary) {
        let refuse = |why| drop(announce(&this, Err(Failure::new(Error::ERR_UNCONFIGURED, why))));
        let Some(adapter) = adapter else { return refuse("host(): the adapter is null") };
        if !this.is_inside_tree() {
            return refuse("host() needs the runner to be in the tree");
        }
        let run = json::document("config", &config).and_then(|config| HostedRun::decode(&config));
        let mut host = TiGenHost::new(adapter, run.map_err(|error| error.to_string()));
        let ended = Callable::from_object_method(&this, "_hosted").bind(vslice![host]);
        host.connect("ended", &ended);
        this.add_child(&host);
    }

    /// Stops all that was started, with no further signal. A sweep's folder keeps the runs that were played.
    #[func(gd_self)]
    fn cancel(mut this: Gd<Self>) {
        for child in
            this.get_children().iter_shared().filter_map(|child| child.try_cast::<TiGenHost>().ok())
        {
            child.upcast::<Node>().queue_free();
        }
        let mut runner = this.bind_mut();
        runner.sweeps.clear();
        runner.started.clear();
        runner.answered = 0;
    }

    /// Plays the run or the sweep in a JSON file, and returns when it has ended. A run's result is written
    /// to the file `out`, and a sweep's files to the folder `out`, unless that is empty. `ERR_SKIP` means
    /// that some of a sweep's runs were errors, or that it missed its target error.
    #[func(gd_self)]
    fn run_file(
        this: Gd<Self>,
        config: GString,
        out: GString,
        #[opt(default = false)] fresh: bool,
    ) -> Error {
        let document = files::read(&config.to_string()).map_err(Failure::from);
        if document.as_ref().is_ok_and(|document| Sweep::is_meant_by(&document.value)) {
            enqueue_sweep(this.clone(), document, out, fresh);
            return polling::finish_sweeps(&this);
        }
        let played = document.and_then(|run| {
            let setup = resolve(&run)?;
            let result = setup.prepare()?.play(setup.seed);
            if !out.is_empty() {
                files::write(&out.to_string(), &pretty_json(&serde_json::to_value(&result)?))?;
            }
            Ok(Answer::Result(json::to_dictionary(&result)))
        });
        let code = played.as_ref().map_or_else(|failure| failure.code, |_| Error::OK);
        announce(&this, played);
        code
    }

    /// Whether a JSON file holds a sweep, and not a single run.
    #[func]
    fn is_sweep_file(path: GString) -> bool {
        files::read(&path.to_string()).is_ok_and(|document| Sweep::is_meant_by(&document.value))
    }

    /// The ids of the `levels`, `biomes`, `wardens`, `enemies`, `loadouts` or any other registry of this
    /// project, or of the built-in `bots`.
    #[func]
    fn list_ids(kind: GString) -> PackedStringArray {
        if kind == "bots" {
            return BotKind::ALL.iter().map(|bot| bot.name().into()).collect();
        }
        let list = || {
            Ok(files::registry()?
                .ids(table_named(&kind.to_string())?)
                .into_iter()
                .map(GString::from)
                .collect())
        };
        or_report(list())
    }

    /// Internal: looks whether what was started has finished.
    #[func(gd_self)]
    fn _poll(this: Gd<Self>) {
        poll_runs(&this);
        poll_sweep(&this);
        // A handler may have freed the runner.
        if this.is_instance_valid()
            && !(this.bind().started.is_empty() && this.bind().sweeps.is_empty())
        {
            poll_next_frame(&this);
        }
    }

    /// Internal: a hosted game has ended.
    #[func(gd_self)]
    fn _hosted(this: Gd<Self>, mut host: Gd<TiGenHost>) {
        let answer = host.bind_mut().take_answer();
        let answer = answer.filter(|_| !host.is_queued_for_deletion());
        host.queue_free();
        let failure = |message| Err(Failure::new(Error::ERR_INVALID_DATA, message));
        let answer = answer.map(|answer| match answer {
            hosted::Answer::Played(result) => Ok(Answer::Result(json::to_dictionary(&result))),
            hosted::Answer::Failed(why) => failure(why),
            hosted::Answer::Refused(why) => failure(format!("adapter: {why}")),
        });
        answer.into_iter().for_each(|answer| drop(announce(&this, answer)));
    }
}

fn enqueue(mut this: Gd<SimRunner>, job: Job<Work>, bot: Option<ScriptBot>) {
    this.bind_mut().started.push_back((job, bot));
    poll_next_frame(&this);
}

fn enqueue_sweep(
    mut this: Gd<SimRunner>,
    sweep: Result<Document, Failure>,
    out: GString,
    fresh: bool,
) {
    let threads = within("threads", this.bind().threads, 0..=255);
    let request = Request { out, fresh, threads: threads.clone().unwrap_or(1) as usize };
    let plan = threads.and(sweep).and_then(|sweep| sweeping::plan(&sweep));
    let started = Sweeping::start(plan, request);
    this.bind_mut().sweeps.push_back(started);
}
