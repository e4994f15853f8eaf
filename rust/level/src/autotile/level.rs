//! A whole level in someone else's tiles. Ground, water and path border each other in real sets, so
//! they are solved together and only then split into layers.

use tigen_data::Cell;

use super::solver::Solver;
use super::{AROUND, AutotileError, Mode, Pattern, Terrain, TerrainSet, Tiled, Weighted};
use crate::{Grid, LevelModel, PathCell};

/// Which of a set's terrains and tiles stand for what.
#[derive(Clone, Debug)]
pub struct LevelStyle<T> {
    /// The terrain set.
    pub set: TerrainSet<T>,
    /// The ground's terrain, if it has one.
    pub ground: Terrain,
    /// The water's terrain.
    pub water: Terrain,
    /// The paths' terrain.
    pub path: Terrain,
    /// Tiles for open ground, instead of the ground terrain's own.
    pub plain_ground: Weighted<T>,
    /// Tiles for bridges that run east to west. With none, paths cross on a causeway.
    pub bridges: Weighted<T>,
    /// Tiles for bridges that run north to south, if they differ.
    pub vertical_bridges: Weighted<T>,
}

/// The tiles of the ground, water and path layers.
pub type LevelTiles<T> = [Vec<(Cell, T)>; 3];

/// Tiles the cells from `low` up to, but not including, `high`.
pub fn tile_level<T: Copy>(
    model: &LevelModel,
    style: &LevelStyle<T>,
    low: Cell,
    high: Cell,
) -> Result<Tiled<LevelTiles<T>>, AutotileError> {
    let plan = Plan { model, style };
    plan.check()?;
    let terrains = Grid::from_fn(high - low + 2, |offset| plan.terrain(low + offset - 1));
    let mut solver = Solver::new(&style.set, style.path);
    let (open_ground, open_water) =
        (open(&mut solver, style.ground), open(&mut solver, style.water));
    let open_ground =
        open_ground.filter(|_| style.plain_ground.is_empty()).unwrap_or(&style.plain_ground);

    let mut layers: LevelTiles<T> = Default::default();
    for cell in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| Cell::new(x, y))) {
        let (at, mut tiles) = (cell - low + 1, [Some(open_ground), None, None]);
        let (centre, around) = (terrains[at], AROUND.map(|step| terrains[at + step]));
        if centre == style.path && model.water[cell] {
            tiles[1] = open_water;
        }
        let is_open_ground = centre == style.ground && around == [centre; 8];
        if centre.is_some() && !is_open_ground {
            let wanted = solver.pattern(centre, around);
            if centre == style.path
                && model.path[cell] == PathCell::Road
                && solver.is_too_narrow(&wanted)
            {
                return Err(AutotileError::TooNarrow { terrain: "the enemies' road".into(), cell });
            }
            match solver.tiles(wanted) {
                Some((pattern, choice)) if pattern.shows(style.path) => tiles[2] = Some(choice),
                Some((pattern, choice)) if pattern.shows(style.water) => tiles[1] = Some(choice),
                // A bank with a clear edge needs the water beneath it.
                Some((pattern, bank))
                    if style.set.mode.bits().any(|bit| pattern.peers[bit].is_none()) =>
                {
                    tiles = [open_water, Some(bank), None];
                }
                _ => {}
            }
        }
        if plan.is_bridge(cell) {
            tiles[2] = Some(plan.bridge(cell));
        }
        for (layer, choice) in layers.iter_mut().zip(tiles) {
            layer.extend(choice.and_then(|choice| Some((cell, choice.pick(cell, model.seed)?))));
        }
    }
    Ok(Tiled { tiles: layers, warnings: solver.warnings() })
}

/// The tiles that are all one terrain.
fn open<'a, T: Copy>(solver: &mut Solver<'a, T>, terrain: Terrain) -> Option<&'a Weighted<T>> {
    let pattern: Pattern = solver.pattern(Some(terrain?), [terrain; 8]);
    solver.tiles(pattern).map(|(_, tiles)| tiles)
}

/// Decides which terrain each cell is drawn as.
struct Plan<'a, T> {
    model: &'a LevelModel,
    style: &'a LevelStyle<T>,
}

impl<T: Copy> Plan<'_, T> {
    fn check(&self) -> Result<(), AutotileError> {
        let style = self.style;
        let needs = [
            ("ground", style.ground, style.plain_ground.is_empty()),
            ("paths", style.path, true),
            (
                "water",
                style.water,
                style.water.is_some() || self.model.water.values().contains(&true),
            ),
        ];
        needs.into_iter().filter(|(.., needed)| *needed).try_for_each(|(role, terrain, _)| {
            match terrain {
                None => Err(AutotileError::Unassigned(role)),
                Some(_) => style.set.require(terrain),
            }
        })
    }

    /// Where the set cannot join path to water, a strip of ground goes between them: it takes the
    /// place of water beside a causeway, or lies under the end of a bridge.
    fn terrain(&self, cell: Cell) -> Terrain {
        let (style, cell) = (self.style, self.clamp(cell));
        let is_causeway =
            || style.bridges.is_empty() && self.is_parted_from(cell, |near| self.is_path(near));
        if self.is_path(cell) && !self.is_bridge(cell) {
            style.path
        } else if self.model.water[cell] && !is_causeway() {
            style.water
        } else {
            style.ground
        }
    }

    fn is_bridge(&self, cell: Cell) -> bool {
        let is_water = |cell: Cell| self.model.water[cell];
        !self.style.bridges.is_empty()
            && self.is_path(cell)
            && (is_water(cell) || self.is_parted_from(cell, is_water))
    }

    /// Whether path and water need parting, and a neighbour of the cell is the other one.
    fn is_parted_from(&self, cell: Cell, is_other: impl Fn(Cell) -> bool) -> bool {
        !self.style.set.can_meet(self.style.path, self.style.water)
            && AROUND.iter().any(|step| is_other(self.clamp(cell + step)))
    }

    /// Decorative paths that a corners set cannot draw are left out, as they mean nothing in play.
    fn is_path(&self, cell: Cell) -> bool {
        let in_block = |corner: &Cell| {
            [Cell::new(corner.x, 0), *corner, Cell::new(0, corner.y)]
                .iter()
                .all(|step| self.has_path(cell + step))
        };
        match self.model.path[cell] {
            PathCell::None => false,
            PathCell::Trail if self.style.set.mode == Mode::Corners => {
                AROUND[1..].iter().step_by(2).any(in_block)
            }
            PathCell::Road | PathCell::Trail => true,
        }
    }

    /// A bridge runs the way in which its path goes on further.
    fn bridge(&self, cell: Cell) -> &Weighted<T> {
        const FARTHEST: i32 = 16;
        let run = |step: Cell| {
            (1..=FARTHEST).take_while(|count| self.has_path(cell + step * *count)).count()
        };
        let is_vertical = run(Cell::Y) + run(-Cell::Y) > run(Cell::X) + run(-Cell::X);
        let style = self.style;
        if is_vertical && !style.vertical_bridges.is_empty() {
            &style.vertical_bridges
        } else {
            &style.bridges
        }
    }

    fn has_path(&self, cell: Cell) -> bool {
        self.model.path[self.clamp(cell)] != PathCell::None
    }

    /// Beyond the map, everything goes on as it is at the edge.
    fn clamp(&self, cell: Cell) -> Cell {
        cell.clamp(Cell::ZERO, self.model.path.size() - 1)
    }
}
