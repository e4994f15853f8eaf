//! `tigen sweep DIR --row N`.

use anyhow::{Context as _, Result};
use tigen_balance::sweep::{Replayed, RunResult, SavedSweep};
use tigen_data::output::pretty_json;

use super::Args;
use crate::battle_text::summary;
use crate::context::{Context, Outcome, from_here};
use crate::replay_file::save_replay;

pub fn replay(args: &Args, run: u64, context: &Context) -> Result<Outcome> {
    let saved = SavedSweep::open(&args.file)?;
    let folder = args.project.as_deref().or(saved.project_folder());
    let project = folder.map(|folder| args.project_in(folder)).transpose()?;
    let registries = context.registries.clone().or_else(|| saved.registry_folder().map(from_here));
    let registry = Context::registry_in(registries.as_deref().filter(|_| project.is_none()))
        .context("give the sweep's registries with --registries")?;
    let replayed = saved.replay(run, registry, project)?;
    if let Some(file) = &args.replay {
        let battle = replayed.battle.as_ref().context("only TiGen's own battles have replays")?;
        save_replay(file, battle, context)?;
    }
    let json = match &replayed.result {
        Ok(result) => serde_json::to_value(result)?,
        Err(message) => serde_json::json!({"error": message}),
    };
    context.print(&json, || {
        let values = replayed.values.iter().map(|(path, value)| format!(", {path} = {value}"));
        let result = match &replayed.result {
            Ok(RunResult::Battle(result)) => summary(result),
            Ok(RunResult::Hosted(_)) => pretty_json(&json),
            Err(message) => format!("Error: {message}"),
        };
        let (seed, values) = (replayed.seed, values.collect::<String>());
        format!("Run {run}: seed {seed}{values}\n{}\n\n{}", result.trim_end(), verdict(&replayed))
    })?;
    Ok(Outcome::done_if(replayed.is_same && replayed.result.is_ok()))
}

fn verdict(replayed: &Replayed) -> &'static str {
    match (replayed.is_same, replayed.has_changed_sources) {
        (true, _) => "This is what its row says.",
        (false, true) => {
            "This differs from its row. The registries, the game or TiGen have changed since."
        }
        (false, false) => "This differs from its row.",
    }
}
