//! The subcommands, one to a file.

mod analyze;
mod campaign;
mod check;
mod find;
mod generate;
mod init;
mod list;
mod margin;
mod merge;
mod replay;
mod simulate;
mod sprites;
mod sweep;
mod tune;
mod validate;

use anyhow::Result;

use crate::context::{Context, Outcome};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Build a level's map
    Generate(generate::Args),
    /// Play one battle with a bot
    Simulate(simulate::Args),
    /// Play a saved replay again and verify its hash
    Replay(replay::Args),
    /// Find how much tougher the enemies could be before the bot loses
    Margin(margin::Args),
    /// Play many variants of a run, or of your own game, and compare them
    Sweep(Box<sweep::Args>),
    /// Join the shards of a sweep
    Merge(merge::Args),
    /// Report on one level's balance
    Analyze(analyze::Args),
    /// Check levels against their expectations and a baseline, for a game's CI
    Check(check::Args),
    /// Play a whole campaign as several kinds of player, and report on it
    Campaign(campaign::Args),
    /// Change a level's waves to meet a target
    Tune(tune::Args),
    /// Search for new levels that meet a target
    Find(find::Args),
    /// Write a biome's atlases and a labelled contact sheet, or a sheet of the units
    Sprites(sprites::Args),
    /// Start a project's registries, with schemas and one example of each
    Init(init::Args),
    /// Check level, run and registry files
    Validate(validate::Args),
    /// List the ids in a registry
    List(list::Args),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<Outcome> {
        match self {
            Self::Generate(args) => generate::run(args, context),
            Self::Simulate(args) => simulate::run(args, context),
            Self::Replay(args) => replay::run(args, context),
            Self::Margin(args) => margin::run(args, context),
            Self::Sweep(args) => sweep::run(*args, context),
            Self::Merge(args) => merge::run(args, context),
            Self::Analyze(args) => analyze::run(args, context),
            Self::Check(args) => check::run(args, context),
            Self::Campaign(args) => campaign::run(args, context),
            Self::Tune(args) => tune::run(args, context),
            Self::Find(args) => find::run(args, context),
            Self::Sprites(args) => sprites::run(args, context),
            Self::Init(args) => init::run(args, context),
            Self::Validate(args) => validate::run(args, context),
            Self::List(args) => list::run(args, context),
        }
    }
}
