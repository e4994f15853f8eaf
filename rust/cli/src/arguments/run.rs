//! The arguments that describe a run.

use anyhow::Result;
use serde_json::{Map, Number, Value, json};
use tigen_balance::Setup;
use tigen_data::Registry;
use tigen_data::battle::Run;

use super::{assignment, given, number};
use crate::context::{Context, read_level};

/// A level, and how it is played.
#[derive(clap::Args)]
pub struct RunArgs {
    /// A level's id or file
    level: String,
    #[command(flatten)]
    play: PlayArgs,
}

/// How a level is played.
#[derive(clap::Args)]
pub struct PlayArgs {
    /// What the player owns [default: what the level's expectations are for, else the project's]
    #[arg(long, value_name = "ID")]
    loadout: Option<String>,
    /// Who plays: kill_zone, adaptive or planner [default: kill_zone]
    #[arg(long, value_name = "ID")]
    bot: Option<String>,
    /// The level's tier [default: 1]
    #[arg(long, value_name = "N", value_parser = number)]
    tier: Option<Number>,
    /// The run's seed, which leaves the map as it is [default: 0]
    #[arg(long, value_name = "N", value_parser = number)]
    seed: Option<Number>,
    /// Change a value of the run, the level or a registry, such as level_overrides.lives=5
    #[arg(long, value_name = "PATH=VALUE", value_parser = assignment)]
    set: Vec<(String, Value)>,
}

impl RunArgs {
    pub fn resolve(self, context: &Context) -> Result<Setup> {
        let registry = context.registry_for(&self.level)?;
        let run = self.play.decode(self.level.into(), &registry)?;
        Ok(Setup::resolve(&run, &registry, &read_level)?)
    }
}

impl PlayArgs {
    pub fn decode(self, level: Value, registry: &Registry) -> Result<Run> {
        let run = given(json!({
            "level": level,
            "player_profile": self.loadout,
            "bot": self.bot,
            "tier": self.tier,
            "seed": self.seed,
            "set": Map::from_iter(self.set),
        }));
        Ok(registry.decode(&run)?)
    }
}
