//! A level while its scenery is being placed.

use tigen_data::art::Sprite;
use tigen_data::level::ScenerySettings;
use tigen_data::scenery::{Biome, Pick};
use tigen_data::stream::{Stream, stream};
use tigen_data::{Cell, Id, Registry};

use super::bodies::Bodies;
use super::{Assortment, Piece, Template};
use crate::geometry::Rect;
use crate::region::Region;
use crate::{GenerateError, LevelModel, PathCell, Stage};

/// How many pixels from the bank a floating piece keeps.
const BANK: i32 = 3;

/// A level whose roads and water are laid, with the indexes that say quickly where a piece fits.
pub struct Site<'a> {
    /// The level. Its props are written by [`Self::finish`].
    pub level: &'a mut LevelModel,
    /// Where ids are looked up.
    pub registry: &'a Registry,
    /// The level's biome.
    pub biome: &'a Biome,
    /// The level's say in its scenery.
    pub settings: &'a ScenerySettings,
    /// The enemies' road.
    pub road: Region,
    /// The road, and the ground beside it that is kept for wardens.
    pub verge: Region,
    /// Water.
    pub water: Region,
    /// All but water.
    pub land: Region,
    /// What the designer keeps clear.
    pub kept_clear: Region,
    /// The cells that obstacles rest on.
    pub solid: Region,
    /// The middles of the clearings that formations left.
    pub clearings: Vec<Cell>,
    pieces: Vec<Piece>,
    bodies: Bodies,
    /// The cells that hold a piece, on each layer.
    layers: [Region; 3],
}

impl<'a> Site<'a> {
    /// Starts on a level that has no scenery yet.
    pub fn new(
        level: &'a mut LevelModel,
        settings: &'a ScenerySettings,
        registry: &'a Registry,
    ) -> Result<Self, GenerateError> {
        let size = level.size();
        let mut kept_clear = Region::empty(size);
        for (index, area) in settings.keep_clear.iter().enumerate() {
            if !level.ground.contains(area.at) {
                return Err(GenerateError::off_map(format!("scenery.keep_clear.{index}.at"), size));
            }
            kept_clear.fill(Rect::of_size(area.size).moved(area.at));
        }
        let road = Region::of(&level.path, |&path| path == PathCell::Road);
        let water = Region::of(&level.water, |&wet| wet);
        Ok(Self {
            biome: &registry[&level.biome],
            level,
            registry,
            settings,
            verge: road.grown(settings.verge),
            road,
            land: water.inverse(),
            water,
            kept_clear,
            solid: Region::empty(size),
            clearings: Vec::new(),
            pieces: Vec::new(),
            bodies: Bodies::new(size),
            layers: [(); 3].map(|()| Region::empty(size)),
        })
    }

    /// Each entry of a biome's list with a stream of its own, which the other entries do not shift.
    pub fn streams<'b, T>(&self, noun: &str, ids: &'b [Id<T>]) -> Vec<(&'b Id<T>, Stream)> {
        let with_stream = |(index, id)| {
            let repeat = ids[..index].iter().filter(|&other| other == id).count();
            (id, stream(self.level.seed, &format!("{noun}.{id}.{repeat}")))
        };
        ids.iter().enumerate().map(with_stream).collect()
    }

    /// A sprite, ready for a stage to place.
    pub fn template(&mut self, id: &Id<Sprite>, stage: Stage) -> Template {
        Template::new(id, &self.registry[id], self.level.sprite_index(id), stage)
    }

    /// Sprites to pick from, ready for a stage to place.
    pub fn assortment(&mut self, picks: &[Pick], stage: Stage) -> Assortment {
        Assortment::new(picks.iter().map(|pick| (pick.weight, self.template(&pick.sprite, stage))))
    }

    /// The pieces so far, in the order of their stages.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Why a piece may never be where it is, whatever other scenery there is.
    pub fn objection(&self, piece: &Piece) -> Option<&'static str> {
        let (ground, map) = (piece.ground_cells(), Rect::of_size(self.level.size()));
        let floats = || {
            piece.stage == Stage::Decorations && !self.land.touches(piece.ground_cells_with(BANK))
        };
        if !map.contains(piece.cell) || piece.flat && !map.holds(ground) {
            Some("be off the map")
        } else if self.road.touches(piece.all_cells()) {
            Some("hide the road")
        } else if self.water.touches(ground) && !floats() {
            Some("be in water")
        } else {
            None
        }
    }

    /// Whether a piece keeps off the road, the water, the verge, kept areas and every obstacle.
    pub fn admits(&self, piece: &Piece) -> bool {
        let is_clear = || match piece.is_obstacle() {
            true => !self.bodies.hit(piece) && !self.verge.touches(piece.ground_cells()),
            false => !self.level.blocked[piece.cell] || self.level.water[piece.cell],
        };
        self.level.ground.contains(piece.cell)
            && is_clear()
            && self.objection(piece).is_none()
            && !self.kept_clear.touches(piece.all_cells())
    }

    /// Adds a piece if it is [admitted](Self::admits) and its cell is free on its layer.
    pub fn try_add(&mut self, piece: Piece) -> bool {
        let fits = !self.layers[piece.layer as usize].contains(piece.cell) && self.admits(&piece);
        if fits {
            self.add(piece);
        }
        fits
    }

    /// Adds a piece that is known to fit.
    pub fn add(&mut self, piece: Piece) {
        self.layers[piece.layer as usize].insert(piece.cell);
        if piece.is_obstacle() {
            let map = Rect::of_size(self.level.size());
            self.bodies.add(&piece);
            self.solid.fill(piece.ground_cells());
            for cell in piece.blocked_cells().filter(|&cell| map.contains(cell)) {
                self.level.blocked[cell] = true;
                self.level.covered[cell] |= piece.covers_cells();
            }
        }
        self.pieces.push(piece);
    }

    /// Takes away pieces that formations and decorations placed, and moves none of the rest.
    pub fn remove(&mut self, is_unwanted: impl Fn(&Piece) -> bool) {
        let (count, mut took_obstacle) = (self.pieces.len(), false);
        self.pieces.retain(|piece| {
            let goes = piece.stage != Stage::Motifs && is_unwanted(piece);
            took_obstacle |= goes && piece.is_obstacle();
            !goes
        });
        let removed = count - self.pieces.len();
        for motif in &mut self.level.motifs {
            motif.props = motif.props.start - removed..motif.props.end - removed;
        }
        if took_obstacle {
            self.index_afresh();
        }
    }

    /// Writes the pieces into the level.
    pub fn finish(self) {
        let cell_size = self.level.cell_size;
        self.level.props = self.pieces.iter().map(|piece| piece.to_prop(cell_size)).collect();
    }

    fn index_afresh(&mut self) {
        let size = self.level.size();
        for cell in self.solid.cells() {
            self.level.blocked[cell] = false;
            self.level.covered[cell] = false;
        }
        (self.solid, self.bodies) = (Region::empty(size), Bodies::new(size));
        std::mem::take(&mut self.pieces).into_iter().for_each(|piece| self.add(piece));
    }
}
