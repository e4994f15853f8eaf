//! `tigen simulate`.

use std::path::PathBuf;

use anyhow::Result;

use crate::arguments::RunArgs;
use crate::battle_text::summary;
use crate::context::{Context, Outcome};
use crate::replay_file::save_replay;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    run: RunArgs,
    /// Save the battle's replay
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
}

pub fn run(args: Args, context: &Context) -> Result<Outcome> {
    let setup = args.run.resolve(context)?;
    let battle = setup.prepare()?.finished_battle(setup.seed);
    if let Some(file) = &args.replay {
        save_replay(file, &battle, context)?;
    }
    let result = battle.result();
    let (bot, seed) = (setup.bot.name(), setup.seed);
    let loadout = setup.loadout.map_or(String::new(), |id| format!(" with {id}"));
    let title = format!("{}, played by {bot}{loadout} on seed {seed}", result.level);
    context.print(&result, || format!("{title}\n{}", summary(&result)))?;
    Ok(Outcome::Done)
}
