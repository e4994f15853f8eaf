//! `project.json`: what holds for a whole game.

use super::Id;
use crate::battle::Loadout;
use crate::declare::Format;
use crate::scenery::Biome;

params! {
    /// Settings for a whole game, in `project.json` beside its registries.
    pub struct Project {
        /// The version of this file's format.
        format: Format<1>;
        /// The biome of a level that names none.
        default_biome: Id<Biome>;
        /// The player's profile in a run that names none. Without one, the player has every warden
        /// and no talents.
        default_loadout: Option<Id<Loadout>>;
        /// Which built-in entries the game uses. Those that need one that is switched off go too.
        builtin: Builtin;
    }

    /// Switches for the built-in entries.
    pub struct Builtin {
        /// Keep the built-in wardens.
        wardens: bool = true;
        /// Keep the built-in enemies.
        enemies: bool = true;
        /// Keep the built-in talents.
        talents: bool = true;
        /// Keep the built-in levels.
        levels: bool = true;
    }
}
