//! Painting one terrain into a layer that may hold tiles already.

use rustc_hash::FxHashMap;
use tigen_data::Cell;

use super::cell_set::CellSet;
use super::solver::{Solver, sharers};
use super::{AROUND, AutotileError, Pattern, Terrain, TerrainSet, Tiled};

/// Gives the pattern of the tile in a cell, or the default one if it has no tile of the set.
pub type Existing<'a> = &'a mut dyn FnMut(Cell) -> Pattern;

/// The tiles that put `terrain` in `cells`, and those that the ring of cells around them then needs.
///
/// A tile of the ring changes only at the sides and corners that it shares with painted cells, so
/// it still agrees with everything beyond.
pub fn paint<T: Copy>(
    set: &TerrainSet<T>,
    cells: &[Cell],
    terrain: u16,
    existing: Existing<'_>,
) -> Result<Tiled<Vec<(Cell, T)>>, AutotileError> {
    let terrain = Some(terrain);
    set.require(terrain)?;
    let mut solver = Solver::new(set, terrain);
    let painted = &CellSet::of(cells);
    let mut layer = Layer { painted, terrain, read: FxHashMap::default(), existing };
    let mut tiles = Vec::with_capacity(cells.len());

    let mut narrow = Vec::new();
    // Most cells are surrounded, and all of those have the same tiles to pick from.
    let mut open = None;
    for &cell in cells {
        let mut solve = || {
            let around = layer.around(cell, &solver);
            let wanted = solver.pattern(terrain, around);
            if solver.is_too_narrow(&wanted) {
                narrow.push(cell);
            }
            solver.tiles(wanted)
        };
        let choice =
            if painted.surrounds(cell) { *open.get_or_insert_with(solve) } else { solve() };
        tiles.extend(choice.and_then(|(_, choice)| Some((cell, choice.pick(cell, 0)?))));
    }
    if let Some(cell) = narrow.into_iter().min_by_key(|cell| (cell.y, cell.x)) {
        return Err(AutotileError::TooNarrow { terrain: set.name(terrain), cell });
    }

    let mut ring: Vec<_> = layer.read.iter().map(|(cell, read)| (*cell, *read)).collect();
    ring.retain(|(_, (centre, _))| centre.is_some());
    ring.sort_unstable_by_key(|(cell, _)| (cell.y, cell.x));
    for (cell, (centre, old)) in ring {
        let around = layer.around(cell, &solver);
        let fresh = solver.pattern(centre, around);
        let mut wanted = Pattern { centre, peers: old.peers };
        for bit in set.mode.bits() {
            if sharers(bit).any(|neighbour| painted.contains(cell.wrapping_add(AROUND[neighbour])))
            {
                wanted.peers[bit] = fresh.peers[bit];
            }
        }
        if wanted.peers != old.peers {
            tiles.extend(
                solver.tiles(wanted).and_then(|(_, choice)| Some((cell, choice.pick(cell, 0)?))),
            );
        }
    }
    Ok(Tiled { tiles, warnings: solver.warnings() })
}

/// The layer as it will be, read from the engine only where it is needed.
struct Layer<'a> {
    painted: &'a CellSet,
    terrain: Terrain,
    /// The terrain and the tile's pattern of each unpainted cell that was looked at.
    read: FxHashMap<Cell, (Terrain, Pattern)>,
    existing: Existing<'a>,
}

impl Layer<'_> {
    fn around<T: Copy>(&mut self, cell: Cell, solver: &Solver<'_, T>) -> [Terrain; 8] {
        let near = self.painted.near(cell);
        AROUND.map(|step| {
            let neighbour = cell.wrapping_add(step);
            if near[(step.y + 1) as usize] >> (step.x + 1) & 1 == 1 {
                return self.terrain;
            }
            let read = self.read.entry(neighbour).or_insert_with(|| {
                let pattern = (self.existing)(neighbour);
                // An outer corner often has no centre terrain; it is a cell of what it is a corner of.
                let shown = || solver.uppermost(pattern.peers.into_iter().filter(Option::is_some));
                (pattern.centre.or_else(shown), pattern)
            });
            read.0
        })
    }
}
