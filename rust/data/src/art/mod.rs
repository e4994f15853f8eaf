//! What the art is drawn from: palettes, tiles, sprites and the looks of units.

mod electronics;
mod enemy_look;
mod inventory;
mod look;
mod nature;
mod palette;
mod sprite;
mod tile;
mod warden_look;

pub use electronics::*;
pub use enemy_look::*;
pub use inventory::*;
pub use look::Texture;
pub use nature::*;
pub use palette::*;
pub use sprite::*;
pub use tile::*;
pub use warden_look::*;

/// The side of a built-in tile, in pixels.
pub const TILE_SIZE: i32 = 16;
