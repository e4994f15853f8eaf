//! The rules of a battle, as data.

mod adapter;
mod command;
mod composer;
mod effects;
mod enemy;
mod modifier;
mod progression;
mod replay;
mod rules;
mod run;
mod scenario;
mod sweep;
mod warden;
mod wave;

pub use adapter::*;
pub use command::*;
pub use composer::*;
pub use effects::*;
pub use enemy::*;
pub use modifier::*;
pub use progression::*;
pub use replay::*;
pub use rules::*;
pub use run::*;
pub use scenario::*;
pub use sweep::*;
pub use warden::*;
pub use wave::*;

use crate::{LevelSpec, Problem, Registry};

/// Checks the parts of a level that the battle reads.
pub(crate) fn check_level(level: &LevelSpec, registry: &Registry) -> Result<(), Problem> {
    if let Some(battlefield) = &level.battlefield {
        level.building.check(battlefield).map_err(|problem| problem.under("building"))?;
    }
    let routes = level.battlefield.as_ref().map(|battlefield| battlefield.routes.len());
    let waves = level.waves.as_deref().unwrap_or_default();
    check_waves(waves, routes, |id| &registry[id]).map_err(|problem| problem.under("waves"))
}
