//! `motif_registry.json`.

use super::Near;
use crate::art::Sprite;
use crate::input::Checked;
use crate::{Cell, Id};

params! {
    /// A composed scene, such as a ruin or a chip with its capacitors, placed by its anchor.
    pub struct Motif {
        /// What it is made of.
        members: Vec<MotifMember>, in 1..=256;
        /// The least and the most that a level has, as far as there is room.
        count: [u32; 2] = [1, 1], each 0..=256;
        /// What it keeps close to.
        near: Near;
    }

    /// One sprite of a motif.
    pub struct MotifMember {
        /// The sprite.
        sprite: Id<Sprite>;
        /// Its cell, as `[x, y]` from the anchor.
        at: Cell, each -64..=64;
        /// Whether the motif goes only where this member fits. An optional one is left out instead.
        required: bool = true;
        /// The chance that an optional member appears where it fits.
        chance: f64 = 1.0, in 0..=1;
    }
}

impl Checked for Motif {}
