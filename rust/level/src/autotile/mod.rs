//! Autotiling with someone else's tiles, by the peering bits that Godot gives them.
//!
//! Godot searches for tiles that agree, so its answer depends on the order of the cells. Here each
//! side and corner first gets a terrain from the cells that share it. Neighbours then agree by
//! construction, and each cell's tile is one look-up.

mod cell_set;
mod level;
mod paint;
mod set;
mod solver;

pub use level::{LevelStyle, LevelTiles, tile_level};
pub use paint::{Existing, paint};
pub use set::{Mode, Pattern, Terrain, TerrainSet, TerrainTile, Weighted};

use tigen_data::Cell;

/// The eight neighbours, clockwise from north, in the order of [`Pattern::peers`].
const AROUND: [Cell; 8] = {
    let mut steps = crate::NEIGHBORS;
    steps.rotate_right(2);
    steps
};

/// Tiles that were chosen, and what the set lacked.
#[derive(Clone, Debug, PartialEq)]
pub struct Tiled<T> {
    /// The tiles.
    pub tiles: T,
    /// A sentence for each pair of terrains, or group of patterns, that has no tile.
    pub warnings: Vec<String>,
}

/// Why cells cannot be drawn with a set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AutotileError {
    /// No tile shows the terrain.
    #[error("the TileSet has no tile of the terrain {0}")]
    NoTiles(String),
    /// Tiles that match by corners show a terrain only where four of its cells meet.
    #[error(
        "{terrain} is one cell wide at ({}, {}), and a terrain set that matches corners cannot draw \
         that; make it at least two cells wide",
        cell.x, cell.y
    )]
    TooNarrow {
        /// The terrain's name.
        terrain: String,
        /// The first such cell.
        cell: Cell,
    },
    /// The level needs a terrain that was not chosen.
    #[error("the level has {0}, but no terrain or tiles were chosen for it")]
    Unassigned(&'static str),
}
