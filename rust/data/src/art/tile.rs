//! `tile_registry.json`.

use crate::input::Checked;

params! {
    /// A surface that is drawn as a family of tiles: a ground, a road, water or a bridge.
    pub struct Tile {}
}

impl Checked for Tile {}
