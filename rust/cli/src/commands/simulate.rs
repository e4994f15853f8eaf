//! `tigen simulate`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::{Map, Value, json};
use tigen_balance::Setup;
use tigen_balance::report::words::{clock, count};
use tigen_data::battle::Run;
use tigen_data::output::write_file;
use tigen_data::{Document, Registry};
use tigen_sim::{Action, BattleResult, Economy, Outcome as Ending};

use crate::context::{Context, Outcome};

/// The most wardens that the summary lists.
const LISTED_WARDENS: usize = 12;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    run: RunArgs,
    /// Save the battle's replay
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
}

/// The arguments that describe a run.
#[derive(clap::Args)]
pub struct RunArgs {
    /// A level's id or file
    level: String,
    #[command(flatten)]
    play: PlayArgs,
}

/// Those of them that leave the level to be named elsewhere.
#[derive(clap::Args)]
pub struct PlayArgs {
    /// What the player owns [default: what the level's expectations are for, else the project's]
    #[arg(long, value_name = "ID")]
    loadout: Option<String>,
    /// Who plays: kill_zone, adaptive or planner [default: kill_zone]
    #[arg(long, value_name = "ID")]
    bot: Option<String>,
    /// The level's tier [default: 1]
    #[arg(long, value_name = "N")]
    tier: Option<u32>,
    /// The run's seed, which leaves the map as it is [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Change a value of the run, the level or a registry, such as level_overrides.lives=5
    #[arg(long, value_name = "PATH=VALUE", value_parser = assignment)]
    set: Vec<(String, Value)>,
}

pub fn run(args: Args, context: &Context) -> Result<Outcome> {
    let setup = args.run.resolve(context)?;
    let battle = setup.prepare()?.finished_battle(setup.seed);
    if let Some(file) = &args.replay {
        write_file(file, &serde_json::to_vec(&battle.save())?)?;
    }
    let result = battle.result();
    let (bot, seed) = (setup.bot.name(), setup.seed);
    let loadout = setup.loadout.map_or(String::new(), |id| format!(" with {id}"));
    let title = format!("{}, played by {bot}{loadout} on seed {seed}", result.level);
    context.print(&result, || format!("{title}\n{}", summary(&result)))?;
    Ok(Outcome::Done)
}

impl RunArgs {
    pub fn resolve(self, context: &Context) -> Result<Setup> {
        let registry = context.registry_for(&self.level)?;
        let run = self.play.decode(self.level.into(), &registry)?;
        Ok(Setup::resolve(&run, &registry, &|file| Document::read(Path::new(file)))?)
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
        Ok(registry.decode(&Document::from_value("the command line", run))?)
    }
}

/// An object of arguments without those that were left out.
pub fn given(mut arguments: Value) -> Value {
    if let Some(fields) = arguments.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    arguments
}

/// A result for people.
pub fn summary(result: &BattleResult) -> String {
    let (time, wave) = (clock(result.duration_seconds), result.waves.len());
    let lives = count(result.lives_remaining.into(), "life", "lives");
    let verdict = match result.outcome {
        Some(Ending::Victory) => format!("Victory after {time}, with {lives} left"),
        Some(Ending::Defeat) => format!("Defeat in wave {wave}, after {time}"),
        Some(Ending::TimeLimit) => format!("Stopped at the time limit of {time}, in wave {wave}"),
        None => format!("Unfinished at {time}, in wave {wave}, with {lives} left"),
    };
    let Economy { starting, earned, spent, refunded, r#final } = result.economy;
    let refunded = if refunded > 0.0 { format!(", {refunded:.0} refunded") } else { String::new() };
    let leaks = result.waves.iter().filter(|wave| wave.leaked > 0).map(|wave| wave.wave);
    let first_leak =
        leaks.min().map_or(String::new(), |wave| format!(" (the first in wave {wave})"));
    let mut lines = vec![
        verdict,
        String::new(),
        format!(
            "  Enemies  {} spawned, {} killed, {} leaked{first_leak}",
            result.enemies_spawned, result.enemies_killed, result.enemies_leaked
        ),
        format!(
            "  Gold     {starting:.0} at the start, {earned:.0} earned, {spent:.0} spent{refunded}, {final:.0} left"
        ),
        format!("  Hash     {}", result.state_hash),
        format!("  Data     {}", result.registries.join(", ")),
        String::new(),
    ];
    lines.extend(warden_table(result));
    lines.join("\n")
}

/// The wardens that did the most damage, in the order in which they were built.
fn warden_table(result: &BattleResult) -> Vec<String> {
    let builds = result.placements.iter().filter(|placement| placement.action == Action::Build);
    let mut rows: Vec<_> = builds.zip(&result.wardens).collect();
    if rows.is_empty() {
        return vec!["  No warden was built.".into()];
    }
    rows.sort_by(|a, b| b.1.damage.total_cmp(&a.1.damage));
    let unlisted = rows.split_off(rows.len().min(LISTED_WARDENS));
    rows.sort_by_key(|(build, _)| build.warden);

    let width = rows.iter().map(|(_, warden)| warden.r#type.chars().count()).fold(6, usize::max);
    let mut lines =
        vec![format!("  {:width$}  Level  Built    Position     Kills   Damage", "Warden")];
    lines.extend(rows.iter().map(|(build, warden)| {
        let built = if build.wave == 0 { "start".into() } else { format!("wave {}", build.wave) };
        let position = format!("{:.0}, {:.0}", warden.position.x, warden.position.y);
        let razed = if warden.razed { "  razed" } else { "" };
        format!(
            "  {:width$}  {:5}  {built:7}  {position:11} {:6} {:8.0}{razed}",
            warden.r#type, warden.level, warden.kills, warden.damage
        )
    }));
    if !unlisted.is_empty() {
        lines.push(format!("  and {} that did less; --json lists all", unlisted.len()));
    }
    lines
}

/// Splits `PATH=VALUE`. The value is JSON, or else a bare word.
pub fn assignment(text: &str) -> Result<(String, Value), String> {
    let (path, value) = text.split_once('=').ok_or("expected PATH=VALUE")?;
    let value = match Document::parse("the value", value.as_bytes()) {
        Ok(document) => document.value,
        Err(error) if value.starts_with(['[', '{']) => return Err(error.to_string()),
        Err(_) => value.into(),
    };
    Ok((path.trim().into(), value))
}
