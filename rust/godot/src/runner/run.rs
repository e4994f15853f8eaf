//! One run, from its Dictionary to its signal.

use godot::prelude::*;
use tigen_balance::{Prepared, Setup};
use tigen_data::Document;
use tigen_data::battle::Run;
use tigen_sim::BattleResult;

use super::SimRunner;
use super::script_bot::ScriptBot;
use super::survey::Survey;
use crate::failure::Failure;
use crate::{files, json};

/// What a worker leaves for the main thread.
pub enum Work {
    Played(Box<BattleResult>),
    Surveyed(Box<Survey>),
    /// A script's bot can play only on the main thread.
    ToPlay(Prepared, u64),
}

/// What a signal carries.
pub enum Answer {
    Result(VarDictionary),
    Survey(VarDictionary),
}

pub fn read(config: &AnyDictionary) -> Result<(Setup, Option<ScriptBot>), Failure> {
    let mut config = config.duplicate_shallow();
    let script = config.get("bot").and_then(|bot| bot.try_to::<Gd<Object>>().ok());
    if script.is_some() {
        config.remove("bot");
    }
    Ok((resolve(&json::document("config", &config)?)?, script.map(ScriptBot::new).transpose()?))
}

pub fn resolve(run: &Document) -> Result<Setup, Failure> {
    let registry = files::registry()?;
    Ok(Setup::resolve(&registry.decode::<Run>(run)?, &registry, &files::read)?)
}

/// The part of a run that any thread can do.
pub fn play(setup: Setup, has_script: bool) -> Result<Work, Failure> {
    let prepared = setup.prepare()?;
    Ok(if has_script {
        Work::ToPlay(prepared, setup.seed)
    } else {
        Work::Played(prepared.play(setup.seed).into())
    })
}

/// The part that is left for the main thread.
pub fn finish(work: Work, bot: Option<ScriptBot>) -> Result<Answer, Failure> {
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

pub fn announce(this: &Gd<SimRunner>, answer: Result<Answer, Failure>) -> VarDictionary {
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
