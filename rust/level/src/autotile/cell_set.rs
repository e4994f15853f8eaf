//! Cells from anywhere on the plane, kept so that a whole neighbourhood is read at once.

use rustc_hash::FxHashMap;
use tigen_data::Cell;

/// How many cells of a row make one strip.
const STRIP: i32 = 32;

/// Strips by their first cell. A strip has a bit for each of its cells and for the one beyond each
/// end, so that a cell and its two neighbours are always in the same one.
pub(super) struct CellSet(FxHashMap<Cell, u64>);

impl CellSet {
    pub fn of(cells: &[Cell]) -> Self {
        let mut strips = FxHashMap::default();
        for &cell in cells {
            let (first, offset) = place(cell);
            let mut mark = |shift: i32| {
                let strip = strips.entry(first.wrapping_add(Cell::X * shift)).or_default();
                *strip |= 1 << (offset - shift + 1);
            };
            mark(0);
            match offset {
                0 => mark(-STRIP),
                _ if offset == STRIP - 1 => mark(STRIP),
                _ => {}
            }
        }
        Self(strips)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.beside(cell) & 0b010 != 0
    }

    /// The three rows around a cell, from the top, each as three bits from the left.
    pub fn near(&self, cell: Cell) -> [u64; 3] {
        [-Cell::Y, Cell::ZERO, Cell::Y].map(|step| self.beside(cell.wrapping_add(step)))
    }

    /// Whether it holds a cell and all eight of its neighbours.
    pub fn surrounds(&self, cell: Cell) -> bool {
        self.near(cell) == [0b111; 3]
    }

    fn beside(&self, cell: Cell) -> u64 {
        let (first, offset) = place(cell);
        self.0.get(&first).map_or(0, |strip| strip >> offset & 0b111)
    }
}

/// The first cell of a cell's strip, and how far along it the cell is.
fn place(cell: Cell) -> (Cell, i32) {
    let offset = cell.x.rem_euclid(STRIP);
    (cell.with_x(cell.x - offset), offset)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn it_agrees_with_a_plain_set_across_strips_and_at_the_ends_of_the_plane() {
        for start in [-40_i32, i32::MAX - 40] {
            let area = || (0..5).flat_map(|y| (0..80).map(move |x| (x, y)));
            let cell = |(x, y)| Cell::new(start.wrapping_add(x), y);
            let cells: Vec<_> = area().filter(|(x, y)| (x * x + y) % 7 != 0).map(cell).collect();
            let (set, plain) = (CellSet::of(&cells), HashSet::<_>::from_iter(cells));
            for cell in area().map(cell) {
                let has = |x, y| u64::from(plain.contains(&cell.wrapping_add(Cell::new(x, y))));
                let rows = [-1, 0, 1].map(|y| has(-1, y) | has(0, y) << 1 | has(1, y) << 2);
                assert_eq!((set.near(cell), set.contains(cell)), (rows, has(0, 0) == 1));
            }
        }
    }
}
