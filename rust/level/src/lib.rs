//! Generates a level's map: roads, water, grounds and scenery.
//!
//! [`generate`] runs six stages over one [`LevelModel`]. Each has its own streams of chance and
//! reads only what the stages before it wrote.

pub mod autotile;
pub mod constraints;
pub mod mask;

mod battlefield;
mod describe;
mod error;
mod geometry;
mod grid;
mod model;
mod noise;
mod region;
mod scenery;
mod shapes;
mod slots;
mod stages;
mod trails;
mod water;

pub use battlefield::battlefield;
pub use describe::{LevelDescription, MotifDescription, PropDescription};
pub use error::GenerateError;
pub use grid::{Grid, NEIGHBORS};
pub use model::{LevelModel, PathCell, PlacedMotif, Prop, Stage};
pub use stages::{bare_land, furnish, generate};
