//! A level's say in its scenery.

use crate::scenery::Motif;
use crate::{Cell, Id};

params! {
    /// How much scenery there is, and where it goes.
    pub struct ScenerySettings {
        /// Scales the biome's groves, outcrops and ridges.
        formations: f64 = 1.0, in 0..=4;
        /// Scales the biome's small detail.
        decorations: f64 = 1.0, in 0..=4;
        /// Scales the number of the biome's composed scenes.
        motifs: f64 = 1.0, in 0..=4;
        /// How many cells on each side of the road stay free of obstacles, so that wardens fit there.
        verge: u32 = 3, in 0..=32;
        /// Motifs that stand where the designer says. They clear away the scenery beneath them.
        pinned: Vec<PinnedMotif>, in 0..=256;
        /// Areas that get no scenery, other than pinned motifs.
        keep_clear: Vec<Area>, in 0..=256;
    }

    /// A motif at a place of the designer's choosing.
    pub struct PinnedMotif {
        /// The motif. It need not be one of the biome's.
        motif: Id<Motif>;
        /// The cell of its anchor, as `[x, y]`.
        at: Cell, each 0..=2047;
    }

    /// A rectangle of cells.
    pub struct Area {
        /// Its top left cell, as `[x, y]`.
        at: Cell, each 0..=2047;
        /// Its width and height in cells.
        size: Cell = Cell::splat(8), each 1..=2048;
    }
}
