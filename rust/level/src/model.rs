//! A generated map, which every stage reads and writes.

use std::ops::Range;

use tigen_data::art::{Sprite, SpriteLayer};
use tigen_data::scenery::{Biome, Motif};
use tigen_data::{Cell, Id, Point};

use crate::constraints::Waivers;
use crate::{Grid, mask};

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
    /// The cells under large flat obstacles, whose corners reach beyond their collision circles.
    pub covered: Grid<bool>,
    /// Each route's centre line from spawn to exit, in level units.
    pub routes: Vec<Vec<Point>>,
    /// The sprites that `props` refer to.
    pub sprites: Vec<Id<Sprite>>,
    /// All scenery, with at most one prop a cell on each layer.
    pub props: Vec<Prop>,
    /// The motifs that found room, the pinned ones first.
    pub motifs: Vec<PlacedMotif>,
    /// Each decorative path's cells, in order along its middle.
    pub trails: Vec<Vec<Cell>>,
    /// The generated build slots, if the level builds on slots.
    pub build_slots: Vec<Point>,
    /// Which lower bounds of the biome's constraints the level has set aside.
    pub waivers: Waivers,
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
    /// The stage that placed it.
    pub stage: Stage,
}

/// A stage that places scenery.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// Groves, outcrops and ridges, with their fringes.
    Formations,
    /// Scattered small detail.
    Decorations,
    /// Composed scenes.
    Motifs,
}

/// One placed motif.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlacedMotif {
    /// The motif.
    pub id: Id<Motif>,
    /// The cell from which its members are measured.
    pub anchor: Cell,
    /// Its members, as a range of [`LevelModel::props`].
    pub props: Range<usize>,
}

impl LevelModel {
    /// A map of bare ground.
    pub fn empty(biome: Id<Biome>, seed: u64, size: Cell, cell_size: u32) -> Self {
        Self {
            biome,
            seed,
            cell_size,
            ground: Grid::filled(size, 0),
            water: Grid::filled(size, false),
            path: Grid::filled(size, PathCell::None),
            blocked: Grid::filled(size, false),
            covered: Grid::filled(size, false),
            routes: Vec::new(),
            sprites: Vec::new(),
            props: Vec::new(),
            motifs: Vec::new(),
            trails: Vec::new(),
            build_slots: Vec::new(),
            waivers: Waivers::default(),
        }
    }

    /// Its width and height in cells.
    pub fn size(&self) -> Cell {
        self.ground.size()
    }

    /// Whether a road or a decorative path is at a cell.
    pub fn is_path(&self, cell: Cell) -> bool {
        self.path.get(cell).is_some_and(|path| *path != PathCell::None)
    }

    /// Whether a path crosses water at a cell.
    pub fn is_bridge(&self, cell: Cell) -> bool {
        self.is_path(cell) && self.water[cell]
    }

    /// The [NSEW mask](mask::sides) of a path's cell, or `None` where there is no path.
    pub fn path_mask(&self, cell: Cell) -> Option<u8> {
        let joins = mask::beyond_edges(self.size(), |cell| self.is_path(cell));
        self.is_path(cell).then(|| mask::sides(cell, joins))
    }

    /// A sprite's index in [`Self::sprites`], to which it is added if need be.
    pub(crate) fn sprite_index(&mut self, id: &Id<Sprite>) -> u16 {
        let known = self.sprites.iter().position(|known| known == id);
        known.unwrap_or_else(|| {
            self.sprites.push(id.clone());
            self.sprites.len() - 1
        }) as u16
    }
}
