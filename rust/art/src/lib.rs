//! Draws TiGen's pixel art from seeds, palettes and parameters.
//!
//! [`BiomeArt`] holds a biome's atlases. It lays them on a level, and makes a picture of that.

mod atlas;
mod biome;
mod canvas;
mod contact_sheet;
mod error;
pub mod font;
mod lay;
mod noise;
mod picture;
mod ramp;
mod sketch;
pub mod sprites;
mod stamp;
mod tiles;
pub mod units;

pub use atlas::{AtlasTile, Circle, Sheet, Terrain, TileTerrain};
pub use biome::BiomeArt;
pub use canvas::{Canvas, Pixel};
pub use error::ArtError;
pub use lay::{LAYERS, Layers, Placed, REACH};
