//! A generated map, which every stage reads and writes.

use tigen_data::art::{Sprite, SpriteLayer};
use tigen_data::scenery::Biome;
use tigen_data::{Cell, Id, Point};

use crate::Grid;

/// A generated map. It knows nothing of how it is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelModel {
    /// The biome.
    pub biome: Id<Biome>,
    /// The level's seed.
    pub seed: u64,
    /// The side of a cell, in level units.
    pub cell_size: u32,
    /// The topmost ground of each cell: 0 for the biome's own, and `n` for its `n`th patch. The
    /// eight neighbours of a patch's cell hold that patch, the ground it lies on, or a patch inside it.
    pub ground: Grid<u8>,
    /// Where water is, under bridges too.
    pub water: Grid<bool>,
    /// Where paths are. A path on water is a bridge.
    pub path: Grid<PathCell>,
    /// The cells that road, water or an obstacle takes up.
    pub blocked: Grid<bool>,
    /// Each route's centre line from spawn to exit, in level units.
    pub routes: Vec<Vec<Point>>,
    /// The sprites that `props` refer to.
    pub sprites: Vec<Id<Sprite>>,
    /// All scenery, with at most one prop a cell on each layer.
    pub props: Vec<Prop>,
    /// The generated build slots, if the level builds on slots.
    pub build_slots: Vec<Point>,
}

/// What kind of path a cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PathCell {
    /// None.
    #[default]
    None,
    /// The enemies' road.
    Road,
    /// A decorative path.
    Trail,
}

/// One placed sprite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prop {
    /// An index into [`LevelModel::sprites`].
    pub sprite: u16,
    /// Which of the sprite's pictures it is.
    pub variant: u8,
    /// The layer that it is drawn on.
    pub layer: SpriteLayer,
    /// The cell whose tile it is.
    pub cell: Cell,
    /// Its foot in level units: the centre of its cell, moved by its variant's offset.
    pub position: Point,
    /// The radius of its collision circle in level units, or 0.
    pub radius: f64,
}
