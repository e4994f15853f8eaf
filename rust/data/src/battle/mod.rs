//! The rules of a battle, as data.

use crate::declare::Format;
use crate::input::Checked;
use crate::{LevelSpec, Problem, Registry};

params! {
    /// A tower.
    pub struct Warden {}
    /// An enemy.
    pub struct Enemy {}
    /// A talent.
    pub struct Talent {}
    /// An edict.
    pub struct Edict {}
    /// What a player owns.
    pub struct Loadout {}
    /// Gold, lives and limits.
    pub struct Rules {}
    /// A wave.
    pub struct Wave {}
    /// How waves are composed.
    pub struct Composer {}
    /// One battle to simulate.
    pub struct Run {
        /// The version of this file's format.
        format: Format<1>;
    }
}

impl Checked for Warden {}
impl Checked for Enemy {}
impl Checked for Talent {}
impl Checked for Edict {}
impl Checked for Loadout {}
impl Checked for Run {}

/// Checks the parts of a level that the battle reads.
pub(crate) fn check_level(_level: &LevelSpec, _registry: &Registry) -> Result<(), Problem> {
    Ok(())
}
