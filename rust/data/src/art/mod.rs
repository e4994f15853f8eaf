//! What the art is drawn from: palettes, tiles and sprites.

mod electronics;
mod inventory;
mod nature;
mod palette;
mod sprite;
mod tile;

pub use electronics::*;
pub use inventory::*;
pub use nature::*;
pub use palette::*;
pub use sprite::*;
pub use tile::*;

/// The side of a built-in tile, in pixels.
pub const TILE_SIZE: i32 = 16;
