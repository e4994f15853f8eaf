//! Generates a level's map: roads, water, grounds and scenery.

mod grid;
mod model;

pub use grid::Grid;
pub use model::{LevelModel, PathCell, Prop};
