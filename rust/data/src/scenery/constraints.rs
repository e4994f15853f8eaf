//! Rules that every level of a biome must obey.

use super::Biome;
use crate::{Problem, Registry};

params! {
    /// A rule that every level of a biome must obey.
    pub struct Constraint {}
}

/// Finds a constraint that the biome's own entries break.
pub(crate) fn check_constraints(_biome: &Biome, _registry: &Registry) -> Result<(), Problem> {
    Ok(())
}
