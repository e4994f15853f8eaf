//! From a run or a replay to a live battle, and back to a replay.

use godot::classes::FileAccess;
use godot::global::Error;
use godot::prelude::*;
use serde_json::json;
use tigen_data::battle::{BotKind, Replay, Run};
use tigen_data::declare::Declared;
use tigen_data::output::pretty_json;
use tigen_data::{Document, Registry};

use super::TiGenBattle;
use super::live::Live;
use crate::art::TiGenArt;
use crate::failure::Failure;
use crate::{files, json, runner};

/// A battle at its start, and the bot that is to play it.
type Opening = (Live, Option<BotKind>);

pub fn of_run(run: &AnyDictionary) -> Result<Opening, Failure> {
    let document = json::document("run", run)?;
    let setup = runner::resolve(&document)?;
    let has_bot = !document.value["bot"].is_null();
    Ok((Live::new(setup.prepare()?, setup.seed), has_bot.then_some(setup.bot)))
}

pub fn of_replay(path: &str) -> Result<Opening, Failure> {
    let live = Live::of_replay(&files::read_replay(path)?)
        .map_err(|error| Failure::new(Error::ERR_FILE_CORRUPT, format!("{path}: {error}")))?;
    Ok((live, None))
}

pub fn begin(mut this: Gd<TiGenBattle>, opening: Result<Opening, Failure>) -> Error {
    let begun = opening.and_then(|(live, bot)| {
        let art = TiGenArt::of(live.battle.arena().scenario())?;
        let mut node = this.bind_mut();
        (node.live, node.art, node.thinking) = (Some(live), Some(art), None);
        node.news.clear();
        bot.map_or(Ok(()), |bot| node.hand_to(bot))
    });
    match begun {
        Ok(()) => {
            this.signals().reset().emit();
            Error::OK
        }
        Err(failure) => {
            failure.report();
            this.signals().start_failed().emit(&failure.message);
            failure.code
        }
    }
}

pub fn bot_named(name: &str) -> Result<BotKind, Failure> {
    let run = Document::from_value("let_bot_play", json!({"bot": name}));
    Ok(Registry::builtin().decode::<Run>(&run)?.bot)
}

pub fn save(live: &Live, path: &str) -> Result<(), Failure> {
    if FileAccess::file_exists(path) && files::read_replay(path).is_err() {
        let message = format!("{path} is there already, and is not a replay");
        return Err(Failure::new(Error::ERR_ALREADY_EXISTS, message));
    }
    let text = pretty_json(&live.battle.save().to_json());
    Replay::check_size(path, text.len())?;
    files::write(path, &text)
}
