//! `SimRunner`.

mod script_bot;
mod survey;

use std::collections::VecDeque;

use godot::global::Error;
use godot::prelude::*;
use tigen_balance::{Prepared, Setup};
use tigen_data::Document;
use tigen_data::battle::{BotKind, Run};
use tigen_data::output::pretty_json;
use tigen_data::registry::table_named;
use tigen_sim::BattleResult;

use self::script_bot::ScriptBot;
use self::survey::Survey;
use crate::failure::{Failure, or_report};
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
    /// The runs that were started, in order, each with its script's bot if it has one.
    started: VecDeque<(Job<Work>, Option<ScriptBot>)>,
    /// How many have been answered since there were none.
    answered: i64,
    base: Base<Node>,
}

/// What a worker leaves for the main thread.
enum Work {
    Played(Box<BattleResult>),
    Surveyed(Box<Survey>),
    /// A script's bot can play only on the main thread.
    ToPlay(Prepared, u64),
}

#[godot_api]
impl SimRunner {
    /// A battle has ended, in victory or defeat.
    #[signal]
    fn simulation_complete(result: VarDictionary);

    /// A run could not be played.
    #[signal]
    fn simulation_failed(message: GString);

    /// One more of the runs that were started has been answered.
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
        enqueue(this, Job::start(|| Ok(Work::Surveyed(Survey::of(&setup?)?.into()))), None);
    }

    /// Plays the run in a JSON file, and writes its result to the file `out`, unless that is empty.
    #[func(gd_self)]
    fn run_file(this: Gd<Self>, config: GString, out: GString) -> Error {
        let played = files::read(&config.to_string()).map_err(Failure::from).and_then(|run| {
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

    /// Internal: looks whether the runs that were started have finished.
    #[func(gd_self)]
    fn _poll(mut this: Gd<Self>) {
        // Counted first, so that a handler which starts another run cannot hold up the frame for ever.
        let waiting = this.bind().started.len();
        for _ in 0..waiting {
            let Some(work) = this.bind().started.front().and_then(|(job, _)| job.finished()) else {
                break;
            };
            let (bot, done, total) = this.bind_mut().take_first();
            announce(&this, work.and_then(|work| finish(work, bot)));
            // A handler may have freed the runner.
            if !this.is_instance_valid() {
                return;
            }
            this.signals().progressed().emit(done, total);
            if !this.is_instance_valid() {
                return;
            }
        }
        if !this.bind().started.is_empty() {
            poll_next_frame(&this);
        }
    }
}

impl SimRunner {
    /// Takes the first run off the queue. Returns its bot, and how many of how many are done.
    fn take_first(&mut self) -> (Option<ScriptBot>, i64, i64) {
        let bot = self.started.pop_front().and_then(|(_, bot)| bot);
        let (done, left) = (self.answered + 1, self.started.len() as i64);
        self.answered = if left == 0 { 0 } else { done };
        (bot, done, done + left)
    }
}

/// What a signal carries.
enum Answer {
    Result(VarDictionary),
    Survey(VarDictionary),
}

fn enqueue(mut this: Gd<SimRunner>, job: Job<Work>, bot: Option<ScriptBot>) {
    this.bind_mut().started.push_back((job, bot));
    poll_next_frame(&this);
}

fn read(config: &AnyDictionary) -> Result<(Setup, Option<ScriptBot>), Failure> {
    let mut config = config.duplicate_shallow();
    let script = config.get("bot").and_then(|bot| bot.try_to::<Gd<Object>>().ok());
    if script.is_some() {
        config.remove("bot");
    }
    Ok((resolve(&json::document("config", &config)?)?, script.map(ScriptBot::new).transpose()?))
}

fn resolve(run: &Document) -> Result<Setup, Failure> {
    let registry = files::registry()?;
    Ok(Setup::resolve(&registry.decode::<Run>(run)?, &registry, &files::read)?)
}

/// The part of a run that any thread can do.
fn play(setup: Setup, has_script: bool) -> Result<Work, Failure> {
    let prepared = setup.prepare()?;
    Ok(if has_script {
        Work::ToPlay(prepared, setup.seed)
    } else {
        Work::Played(prepared.play(setup.seed).into())
    })
}

/// The part that is left for the main thread.
fn finish(work: Work, bot: Option<ScriptBot>) -> Result<Answer, Failure> {
    Ok(match (work, bot) {
        (Work::Played(result), _) => Answer::Result(json::to_dictionary(&result)),
        (Work::Surveyed(survey), _) => Answer::Survey(survey.to_dictionary()),
        (Work::ToPlay(prepared, seed), Some(bot)) => {
            Answer::Result(json::to_dictionary(&bot.play(&prepared, seed)?))
        }
        (Work::ToPlay(prepared, seed), None) => {
            Answer::Result(json::to_dictionary(&prepared.play(seed)))
        }
    })
}

fn announce(this: &Gd<SimRunner>, answer: Result<Answer, Failure>) -> VarDictionary {
    match answer {
        Ok(Answer::Result(result)) => {
            this.signals().simulation_complete().emit(&result);
            return result;
        }
        Ok(Answer::Survey(survey)) => this.signals().surveyed().emit(&survey),
        Err(failure) => {
            failure.report();
            this.signals().simulation_failed().emit(&failure.message);
        }
    }
    VarDictionary::new()
}
