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
        let [ground, water] = self.lay_land(level, low, high);
        let [paths, detail, obstacles, props] = self.lay_over_land(level, low, high);
        [ground, water, paths, detail, obstacles, props]
    }

    /// The ground and water of [`Self::lay_within`], which a level has before it is furnished.
    pub fn lay_land(&self, level: &LevelModel, low: Cell, high: Cell) -> [Vec<Placed>; 2] {
        let lay = |area: Area| {
            [self.lay_ground(level, area), self.lay_water(area, &mut area.water(level))]
        };
        Area::of(level, low, high).map(lay).unwrap_or_default()
    }

    /// The paths and scenery of [`Self::lay_within`].
    pub fn lay_over_land(&self, level: &LevelModel, low: Cell, high: Cell) -> [Vec<Placed>; 4] {
        let Some(area) = Area::of(level, low, high) else { return Default::default() };
        let [detail, obstacles, props] = self.lay_sprites(level, area);
        [paths::lay(&self.surfaces, level, area, &area.water(level)), detail, obstacles, props]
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
        for cell in window.holding(WATER, sight) {
            if window.around(cell, WATER) == u8::MAX {
                window.add(cell, DEEP_WATER);
            }
        }
        let shallow = area.contour(window, &self.surfaces.water, WATER);
        let deep = self.surfaces.deep_water.as_ref();
        let deep = deep.map(|deep| Contour { sight, ..area.contour(window, deep, DEEP_WATER) });
        let tile =
            |cell| deep.filter(|_| window.has(cell, DEEP_WATER)).unwrap_or(shallow).tile(cell);
        window.holding(WATER, 0).into_iter().map(|cell| Placed::new(cell, tile(cell))).collect()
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
    /// The part of a rectangle that is on a level's map, if any is.
    fn of(level: &LevelModel, low: Cell, high: Cell) -> Option<Self> {
        let (low, high) = (low.max(Cell::ZERO), high.min(level.size() - 1));
        let seed = (level.seed ^ level.seed >> 32) as u32;
        low.cmple(high).all().then_some(Self { low, high, seed })
    }

    fn water(self, level: &LevelModel) -> Window {
        self.window(&level.water, |&wet| Holds::from(wet) * WATER)
    }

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
}
