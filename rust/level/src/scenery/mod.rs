//! What the three stages of scenery share: sprites ready to place, and the rules of where they fit.
//!
//! Sprites are measured in pixels, 16 to a cell, whatever the level's `cell_size`.

mod bodies;
mod habitat;
mod piece;
mod scene;
mod site;

pub use piece::{Assortment, Piece, Template};
pub use scene::Scene;
pub use site::Site;

use rand::RngExt;
use tigen_data::Cell;
use tigen_data::stream::Stream;

/// The cells of the map for which a biome gives its counts.
pub const USUAL_AREA: f64 = 120.0 * 68.0;

/// How many of a thing a map of this size gets, if one of the usual size gets `count`.
pub fn count_for(size: Cell, count: f64, chance: &mut Stream) -> u32 {
    round_by_chance(count * (f64::from(size.element_product()) / USUAL_AREA), chance)
}

/// A whole number that is `value` on average.
pub fn round_by_chance(value: f64, chance: &mut Stream) -> u32 {
    value as u32 + u32::from(chance.random::<f64>() < value.fract())
}

/// Whether something with this probability happens. It always does at 1 or more.
pub fn happens(probability: f64, chance: &mut Stream) -> bool {
    f64::from(chance.random::<f32>()) < probability
}
