//! Biomes, and the scenery that they place.

mod biome;
mod constraints;
mod decoration;
mod formation;
mod motif;

pub use biome::*;
pub use constraints::*;
pub use decoration::*;
pub use formation::*;
pub use motif::*;

use crate::art::Sprite;
use crate::{Id, Problem};

params! {
    /// A sprite, and how often it is picked among its fellows.
    pub struct Pick {
        /// The sprite.
        sprite: Id<Sprite>;
        /// Its share of the picks, relative to the others.
        weight: f64 = 1.0, in 0.001..=1000;
    }
}

choices! {
    /// What a piece of scenery keeps close to.
    pub enum Near {
        /// Nothing: it goes anywhere.
        Anywhere = "anywhere",
        /// The enemies' road.
        Road = "road",
        /// The banks of water. A level without water has none of it.
        Water = "water",
        /// The edges of the map.
        Border = "border",
        /// Obstacles that earlier stages placed.
        Obstacles = "obstacles",
    }
}

/// Refuses a least and a most that are the wrong way round.
fn check_order<T: PartialOrd>(field: &str, [least, most]: [T; 2]) -> Result<(), Problem> {
    if least > most {
        return Err(Problem::at(field, "must give the least first, and then the most"));
    }
    Ok(())
}
