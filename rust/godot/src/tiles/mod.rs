//! Godot's TileSets and TileMapLayers.

mod autotiler;
pub mod cells;
pub mod library;
pub mod style;
mod terrain;
mod tile_set;

pub use tile_set::image;
