//! `tigen sweep DIR --row N`.

use anyhow::{Context as _, Result};
use tigen_balance::sweep::{Replayed, RunResult, SavedSweep};
use tigen_data::output::{pretty_json, write_file};

use super::Args;
use crate::commands::simulate::summary;
use crate::context::{Context, Outcome};

pub fn replay(args: &Args, run: u64, context: &Context) -> Result<Outcome> {
    let saved = SavedSweep::open(&args.file)?;
    let folder = args.project.as_deref().or(saved.project_folder());
    let project = folder.map(|folder| args.project_in(folder)).transpose()?;
    let registries = context.registries.as_deref().or(saved.registry_folder());
    let registry = Context::registry_in(registries.filter(|_| project.is_none()))
        .context("give the sweep's registries with --registries")?;
    let replayed = saved.replay(run, registry, project)?;
    if let Some(file) = &args.replay {
        let battle = replayed.battle.as_ref().context("only TiGen's own battles have replays")?;
        write_file(file, &serde_json::to_vec(&battle.save())?)?;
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
    Ok(if replayed.is_same && replayed.result.is_ok() { Outcome::Done } else { Outcome::NotMet })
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
