//! What can go wrong in drawing.

use tigen_data::{Cell, Problem};

/// Why art or a picture could not be made.
#[derive(Debug, thiserror::Error)]
pub enum ArtError {
    /// An id is not in the registry.
    #[error("{0}")]
    Unknown(Problem),
    /// A level brings a sprite into a biome that lacks its colours.
    #[error("the biome {biome:?} cannot draw this level: {problem}")]
    Palette {
        /// The biome's id.
        biome: String,
        /// Which ramp is missing, and what needs it.
        problem: Problem,
    },
    /// A biome's atlases would not fit in memory.
    #[error("the sprites of the biome {biome:?} have {count} variants, and the limit is {limit}")]
    TooManySprites {
        /// The biome's id.
        biome: String,
        /// The variants of all its sprites, and of those that the level brings.
        count: u32,
        /// The most that there may be.
        limit: u32,
    },
    /// A picture would not fit in memory.
    #[error(
        "a map of {} by {} cells is too large for one picture, which holds at most {limit} cells",
        size.x, size.y
    )]
    TooLarge {
        /// The map's size in cells.
        size: Cell,
        /// The most cells that a picture holds.
        limit: i32,
    },
}
