//! The options that take the place of what a sweep says.

use anyhow::{Context as _, Result, bail};
use serde_json::{Map, Number, Value, json};
use tigen_data::InputError;

use crate::arguments::{COMMAND_LINE, assignment, given, number, share};

const CHANGES: &str = "Changes to the sweep";
pub const OWN_GAME: &str = "Your own game";

#[derive(clap::Args, Default)]
pub struct Changes {
    /// The level's id or file
    #[arg(long, value_name = "LEVEL", help_heading = CHANGES)]
    pub level: Option<String>,
    /// What the player owns
    #[arg(long, value_name = "ID", help_heading = CHANGES)]
    loadout: Option<String>,
    /// Who plays: kill_zone, adaptive or planner
    #[arg(long, value_name = "ID", help_heading = CHANGES)]
    bot: Option<String>,
    /// The level's tier
    #[arg(long, value_name = "N", value_parser = number, help_heading = CHANGES)]
    tier: Option<Number>,
    /// The first of each variant's seeds
    #[arg(long, value_name = "N", value_parser = number, help_heading = CHANGES)]
    seed: Option<Number>,
    /// Change a value of the run, the level or a registry, such as level_overrides.lives=5
    #[arg(long, value_name = "PATH=VALUE", value_parser = assignment, help_heading = CHANGES)]
    set: Vec<(String, Value)>,
    /// How many seeds each variant plays
    #[arg(long, value_name = "N", value_parser = number, help_heading = CHANGES)]
    seeds: Option<Number>,
    /// Play each variant until its win rate is known this closely, as 0.02 or 2%
    #[arg(long, value_name = "E", value_parser = share, help_heading = CHANGES)]
    target_error: Option<f64>,
    /// The real seconds after which a run is an error [default: 300]
    #[arg(long, value_name = "SECONDS", value_parser = number, requires = "project")]
    #[arg(help_heading = OWN_GAME)]
    time_limit: Option<Number>,
    /// The game's frames a second [default: 60]
    #[arg(long, value_name = "N", value_parser = number, requires = "project")]
    #[arg(help_heading = OWN_GAME)]
    fixed_fps: Option<Number>,
    /// Lengthen each step by this factor, which can change who wins [default: 1]
    #[arg(long, value_name = "X", value_parser = number, requires = "project")]
    #[arg(help_heading = OWN_GAME)]
    time_scale: Option<Number>,
}

impl Changes {
    /// The keys of a run that have options of their own, with the values that were given.
    fn named(&self) -> Map<String, Value> {
        let Self { level, loadout, bot, tier, seed, .. } = self;
        let run = json!({"level": level, "player_profile": loadout, "bot": bot, "tier": tier, "seed": seed});
        given(run).value.as_object().cloned().unwrap_or_default()
    }

    pub fn apply_to_base(&self, sweep: &mut Value) {
        for (key, value) in self.named() {
            // The sweep's own `set` would go on top of it.
            sweep
                .pointer_mut("/base/set")
                .and_then(Value::as_object_mut)
                .map(|set| set.shift_remove(&key));
            put(sweep, &["base", &key], Some(value));
        }
        for (path, value) in &self.set {
            put(sweep, &["base", "set", path], Some(value.clone()));
        }
    }

    pub fn apply_to_sweep(&self, sweep: &mut Value) -> Result<()> {
        for path in self.named().keys().chain(self.set.iter().map(|(path, _)| path)) {
            if sweep["axes"].get(path).is_some() {
                bail!(InputError::new(COMMAND_LINE, format!("{path} is one of the sweep's axes")));
            }
        }
        // The sweep's own count was not meant as a cap on a target that it does not have.
        if self.target_error.is_some() && sweep["target_error"].is_null() {
            sweep.as_object_mut().context("a sweep is an object")?.shift_remove("seeds");
        }
        put(sweep, &["seeds"], self.seeds.clone());
        put(sweep, &["target_error"], self.target_error);
        put(sweep, &["game", "time_limit"], self.time_limit.clone());
        put(sweep, &["game", "fixed_fps"], self.fixed_fps.clone());
        put(sweep, &["game", "time_scale"], self.time_scale.clone());
        Ok(())
    }
}

/// Sets a value if there is one. Where the sweep has no object on the way, reading it says so.
fn put(json: &mut Value, path: &[&str], value: Option<impl Into<Value>>) {
    let Some(value) = value else { return };
    let slot = path.iter().try_fold(json, |json, key| {
        Some(json.as_object_mut()?.entry(*key).or_insert(Map::new().into()))
    });
    if let Some(slot) = slot {
        *slot = value.into();
    }
}
