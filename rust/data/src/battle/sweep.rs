//! Many runs: every combination of some values, each on the same seeds.

use super::{NameOr, Run};
use crate::declare::{Format, Patch};
use crate::input::Checked;
use crate::{Problem, Registry};

/// The most runs in one sweep.
pub const RUN_LIMIT: u64 = 100_000_000;

params! {
    /// Many runs. Each combination of the axes' values is a variant, and all play the same seeds.
    pub struct Sweep {
        /// The version of this file's format.
        format: Format<1>;
        /// The report's title.
        name: String;
        /// The run that the axes change.
        base: Run;
        /// For each dotted path in the run, the level or a registry, the values to try: a list,
        /// `{"from": 10, "to": 50, "step": 5}`, or `"*"` for every `level`, `player_profile`, `bot`
        /// or `level.biome`.
        axes: Patch;
        /// How many seeds each variant plays, counting up from the run's. Left out, one, or as many
        /// as `target_error` takes.
        seeds: Option<u64>, in 1..=100_000_000;
        /// Each variant stops once its win rate is known this closely, at 95% confidence: 0.05 is
        /// five points either way. `seeds` is then the most that it plays.
        target_error: Option<f64>, in 0.0001..=0.5;
        /// The variant with which the others are compared: its number, or its values by path. An
        /// axis that is left out has its first value.
        baseline: NameOr<u64, Patch> = NameOr::Name(1);
        /// Plays your own game instead of TiGen's battle.
        game: Option<Hosting>;
    }

    /// Evenly spaced values for an axis.
    pub struct Steps {
        /// The first value.
        from: f64, in -1e15..=1e15;
        /// The value that none passes.
        to: f64, in -1e15..=1e15;
        /// The distance from one to the next.
        step: f64 = 1.0, in 0.000_001..=1e15;
    }

    /// How your own game is played, in headless Godot processes.
    pub struct Hosting {
        /// The adapter's script or scene.
        adapter: String = "res://tigen_adapter.gd".into();
        /// The real seconds after which a run that has not finished is an error.
        time_limit: f64 = 300.0, in 0.1..=1_000_000;
        /// The frames in a second. They pass as fast as they can be computed, whatever this is.
        fixed_fps: u32 = 60, in 1..=100_000;
        /// A factor on each frame's `delta`. Above 1, steps are longer than in real play, which can
        /// change who wins.
        time_scale: f64 = 1.0, in 0.01..=1000;
    }
}

impl Sweep {
    /// Whether a file's JSON has a key that only a sweep has.
    pub fn is_meant_by(json: &serde_json::Value) -> bool {
        ["base", "axes", "seeds", "target_error", "game"].iter().any(|key| json.get(key).is_some())
    }
}

impl Checked for Sweep {
    fn check(&self, registry: &Registry) -> Result<(), Problem> {
        self.base.check(registry).map_err(|problem| problem.under("base"))
    }
}

impl Checked for Steps {
    fn check(&self, _: &Registry) -> Result<(), Problem> {
        match self.to < self.from {
            true => Err(Problem::at("to", format!("must be at least \"from\", {}", self.from))),
            false => Ok(()),
        }
    }
}
