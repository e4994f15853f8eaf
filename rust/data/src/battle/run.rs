//! One battle to simulate.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Edict, Loadout, Stat, Warden};
use crate::declare::{Declared, Format, Kind, Patch};
use crate::input::Checked;
use crate::{Id, LevelSpec, Problem, Registry};

params! {
    /// One battle to simulate.
    pub struct Run {
        /// The version of this file's format.
        format: Format<1>;
        /// A level's id, the path of its file, or the level itself.
        level: NameOr<String, LevelSpec> = NameOr::Inline(Box::default());
        /// Which of the level's tiers to play. Tier 1 is the level itself.
        tier: u32 = 1, in 1..=101;
        /// A loadout's id, or what the player owns. Left out, the loadout that the level's
        /// expectations are for, or else the project's default.
        player_profile: Option<NameOr<Id<Loadout>, Loadout>>;
        /// Changes to the level's rules.
        level_overrides: LevelOverrides;
        /// Who plays.
        bot: BotKind;
        /// How many clones of the battle the planner may play out.
        rollouts: u32 = 600, in 1..=1_000_000;
        /// Drives spawn jitter, route choice, critical hits and the bot's close calls, but not the map.
        seed: u64;
        /// Values by dotted path, in the run, the level (`level.path.corner_radius`) or a registry
        /// (`wardens.ID.damage`).
        set: Patch;
    }

    /// Changes to a level's rules. Each replaces the level's own.
    pub struct LevelOverrides {
        /// The gold at the start.
        starting_gold: Option<f64>, in 0..=1_000_000_000;
        /// The lives at the start.
        lives: Option<u32>, in 1..=1_000_000_000;
        /// The most wardens that may stand at once.
        warden_cap: Option<u32>, in 0..=10_000;
        /// The only wardens that may be built, if the player owns them.
        allowed_wardens: Option<Vec<Id<Warden>>>, in 1..=10_000;
        /// The edicts that are in force.
        edicts: Option<Vec<Id<Edict>>>, in 0..=100;
        /// Factors on stats, such as `enemy_hp`.
        multipliers: BTreeMap<Stat, f64>, in 0..=10_000;
    }
}

choices! {
    /// A built-in bot.
    pub enum BotKind {
        /// Fills the spots that see the most road. It is the baseline: competent, not clever.
        KillZone = "kill_zone",
        /// Builds for the lanes and enemies of the coming waves, and moves wardens that do little.
        Adaptive = "adaptive",
        /// Tries moves on clones of the battle and keeps the best.
        Planner = "planner",
    }
}

/// Something given by name, or written out in place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum NameOr<Name, T> {
    /// Its id, its number, or the path of its file.
    Name(Name),
    /// The thing itself.
    Inline(Box<T>),
}

impl<Name: Declared, T: Declared> Declared for NameOr<Name, T> {
    fn kind() -> Kind {
        Kind::TextOr(Box::new(Name::kind()), Box::new(T::kind()))
    }
}

impl Checked for Run {
    fn check(&self, registry: &Registry) -> Result<(), Problem> {
        if let NameOr::Inline(level) = &self.level {
            level.check(registry).map_err(|problem| problem.under("level"))?;
        }
        if let Some(NameOr::Inline(profile)) = &self.player_profile {
            profile.check(registry).map_err(|problem| problem.under("player_profile"))?;
        }
        Ok(())
    }
}
