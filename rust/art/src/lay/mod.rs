//! Picks the tile for each cell of each layer of a level.

mod bridges;
mod contour;
mod paths;
mod window;

use tigen_data::Cell;
use tigen_data::art::SpriteLayer;
use tigen_level::{Grid, LevelModel};

use self::contour::Contour;
use self::window::{Holds, Window};
use crate::BiomeArt;
use crate::atlas::TileAddress;
use crate::canvas::rectangle;
use crate::tiles::Family;

/// The names of a level's layers, from the lowest up.
pub const LAYERS: [&str; 6] = ["Terrain", "River", "Path", "GroundDetail", "Obstacles", "Props"];

/// How many cells away, in x and in y, a change to one cell can change a tile.
pub const REACH: i32 = 3;

const WATER: Holds = 1;
const DEEP_WATER: Holds = 2;

/// The tiles of each of [`LAYERS`], row by row.
pub type Layers = [Vec<Placed>; 6];

/// A tile in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    /// The cell.
    pub cell: Cell,
    /// An index into [`BiomeArt::sheets`].
    pub sheet: usize,
    /// The tile's top left cell in that sheet.
    pub atlas: Cell,
}

/// The cells that are being laid, corners included.
#[derive(Clone, Copy)]
struct Area {
    low: Cell,
    high: Cell,
    seed: u32,
}

impl BiomeArt {
    /// The tiles of a level. The art must be that of [`Self::for_level`], or have the same key.
    pub fn lay(&self, level: &LevelModel) -> Layers {
        self.lay_within(level, Cell::ZERO, level.ground.size() - 1)
    }

    /// Those tiles of [`Self::lay`] whose cells lie from `low` to `high`, both included.
    pub fn lay_within(&self, level: &LevelModel, low: Cell, high: Cell) -> Layers {
        let (low, high) = (low.max(Cell::ZERO), high.min(level.ground.size() - 1));
        if low.cmpgt(high).any() {
            return Layers::default();
        }
        let area = Area { low, high, seed: (level.seed ^ level.seed >> 32) as u32 };
        let mut water = area.window(&level.water, |&wet| Holds::from(wet) * WATER);
        let [detail, obstacles, props] = self.lay_sprites(level, area);
        let paths = paths::lay(&self.surfaces, level, area, &water);
        [
            self.lay_ground(level, area),
            self.lay_water(area, &mut water),
            paths,
            detail,
            obstacles,
            props,
        ]
    }

    fn lay_ground(&self, level: &LevelModel, area: Area) -> Vec<Placed> {
        let window =
            area.window(&level.ground, |&ground| self.surfaces.strata[usize::from(ground)]);
        let grounds = self.surfaces.grounds.iter().zip(0..);
        let contours: Vec<_> =
            grounds.map(|(family, ground)| area.contour(&window, family, 1 << ground)).collect();
        let mut placed = Vec::with_capacity((area.high - area.low + 1).element_product() as usize);
        rectangle(area.low, area.high).for_each(|cell| {
            placed.push(Placed::new(cell, contours[usize::from(level.ground[cell])].tile(cell)));
        });
        placed
    }

    fn lay_water(&self, area: Area, window: &mut Window) -> Vec<Placed> {
        // Depth is read from a cell's neighbours, which uses up one cell of reach.
        let sight = REACH - 1;
        window.mark(DEEP_WATER, sight, |window, cell| {
            window.has(cell, WATER) && window.around(cell, WATER) == u8::MAX
        });
        let shallow = area.contour(window, &self.surfaces.water, WATER);
        let deep = self.surfaces.deep_water.as_ref();
        let deep = deep.map(|deep| Contour { sight, ..area.contour(window, deep, DEEP_WATER) });
        area.lay(|cell| match &deep {
            Some(deep) if window.has(cell, DEEP_WATER) => Some(deep.tile(cell)),
            _ => window.has(cell, WATER).then(|| shallow.tile(cell)),
        })
    }

    fn lay_sprites(&self, level: &LevelModel, area: Area) -> [Vec<Placed>; 3] {
        let tiles: Vec<_> = level.sprites.iter().map(|id| self.sprites.get(id)).collect();
        let mut layers = [const { Vec::new() }; 3];
        let is_within = |cell: Cell| cell.cmpge(area.low).all() && cell.cmple(area.high).all();
        for prop in level.props.iter().filter(|prop| is_within(prop.cell)) {
            let variants = tiles[usize::from(prop.sprite)].expect("the art is this level's");
            let layer = match prop.layer {
                SpriteLayer::GroundDetail => 0,
                SpriteLayer::Obstacles => 1,
                SpriteLayer::Props => 2,
            };
            layers[layer].push(Placed::new(prop.cell, variants[usize::from(prop.variant)]));
        }
        for layer in &mut layers {
            layer.sort_unstable_by_key(|placed| placed.cell.y << 16 | placed.cell.x);
        }
        layers
    }
}

impl Placed {
    fn new(cell: Cell, TileAddress { sheet, atlas }: TileAddress) -> Self {
        Self { cell, sheet, atlas }
    }

    pub(crate) fn address(&self) -> TileAddress {
        TileAddress { sheet: self.sheet, atlas: self.atlas }
    }
}

impl Area {
    fn window<T>(self, grid: &Grid<T>, holds: impl Fn(&T) -> Holds) -> Window {
        Window::new(grid, self.low, self.high, holds)
    }

    fn contour<'a>(self, window: &'a Window, family: &'a Family, joins: Holds) -> Contour<'a> {
        let seed = self.seed.wrapping_add(family.sheet as u32 * 4);
        Contour {
            window,
            family,
            joins,
            foreign: 0,
            trails: 0,
            sight: REACH,
            bending: family.bending,
            seed,
        }
    }

    fn lay(self, tile: impl Fn(Cell) -> Option<TileAddress>) -> Vec<Placed> {
        let mut placed = Vec::new();
        rectangle(self.low, self.high).for_each(|cell| {
            placed.extend(tile(cell).map(|address| Placed::new(cell, address)));
        });
        placed
    }
}
