//! A copy of the part of a layer that is being laid, with a margin, for quick looks around.

use tigen_data::Cell;
use tigen_level::Grid;

use super::REACH;
use tigen_level::NEIGHBORS;

/// A bit for each surface that a cell holds.
pub(super) type Holds = u16;

/// A rectangle of cells, and those within [`REACH`] of it.
pub(super) struct Window {
    origin: Cell,
    width: i32,
    cells: Vec<Holds>,
}

impl Window {
    /// Copies the cells from `low` to `high`. Beyond the map's edge, each border cell carries on.
    pub fn new<T>(grid: &Grid<T>, low: Cell, high: Cell, holds: impl Fn(&T) -> Holds) -> Self {
        let (origin, end, last) = (low - REACH, high + REACH, grid.size() - 1);
        let mut cells = Vec::with_capacity((end - origin + 1).element_product() as usize);
        for y in origin.y..=end.y {
            let row = &grid.values()[(y.clamp(0, last.y) * grid.size().x) as usize..];
            cells.extend((origin.x..=end.x).map(|x| holds(&row[x.clamp(0, last.x) as usize])));
        }
        Self { origin, width: end.x - origin.x + 1, cells }
    }

    /// Whether a cell holds any of these surfaces.
    pub fn has(&self, cell: Cell, any: Holds) -> bool {
        self.cells[self.index(cell)] & any != 0
    }

    /// A bit for each of [`NEIGHBORS`] that holds any of these surfaces.
    #[inline]
    pub fn around(&self, cell: Cell, any: Holds) -> u8 {
        let (centre, width) = (self.index(cell), self.width as usize);
        let row = |middle: usize| &self.cells[middle - 1..middle + 2];
        let rows = [row(centre - width), row(centre), row(centre + width)];
        let has = |step: &Cell| rows[(step.y + 1) as usize][(step.x + 1) as usize] & any != 0;
        NEIGHBORS.iter().rev().fold(0, |bits, step| bits << 1 | u8::from(has(step)))
    }

    /// Adds a surface to each cell within `margin` of the rectangle for which `holds` is true.
    pub fn mark(&mut self, surface: Holds, margin: i32, holds: impl Fn(&Self, Cell) -> bool) {
        let size = Cell::new(self.width, self.cells.len() as i32 / self.width);
        let rim = REACH - margin;
        for cell in crate::canvas::rectangle(self.origin + rim, self.origin + size - 1 - rim) {
            if holds(self, cell) {
                let index = self.index(cell);
                self.cells[index] |= surface;
            }
        }
    }

    fn index(&self, cell: Cell) -> usize {
        let at = cell - self.origin;
        debug_assert!((0..self.width).contains(&at.x), "{cell} is out of reach");
        (at.y * self.width + at.x) as usize
    }
}
