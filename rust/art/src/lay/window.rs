//! A copy of the part of a layer that is being laid, with a margin, for quick looks around.

use tigen_data::Cell;
use tigen_level::{Grid, NEIGHBORS};

use super::REACH;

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
            let row = grid.row(y.clamp(0, last.y));
            cells.extend((origin.x..0).map(|_| holds(&row[0])));
            cells.extend(
                row[origin.x.max(0) as usize..=end.x.min(last.x) as usize].iter().map(&holds),
            );
            cells.extend((last.x..end.x).map(|_| holds(&row[last.x as usize])));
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

    /// The cells within `margin` of the rectangle that hold any of these surfaces, row by row.
    pub fn holding(&self, any: Holds, margin: i32) -> Vec<Cell> {
        let (rim, width) = (REACH - margin, self.width as usize);
        let rows =
            self.cells[rim as usize * width..self.cells.len() - rim as usize * width].chunks(width);
        let mut found = Vec::new();
        for (y, row) in (self.origin.y + rim..).zip(rows) {
            let cells = (self.origin.x + rim..).zip(&row[rim as usize..width - rim as usize]);
            found
                .extend(cells.filter(|(_, holds)| *holds & any != 0).map(|(x, _)| Cell::new(x, y)));
        }
        found
    }

    /// Adds a surface to a cell.
    pub fn add(&mut self, cell: Cell, surface: Holds) {
        let index = self.index(cell);
        self.cells[index] |= surface;
    }

    fn index(&self, cell: Cell) -> usize {
        let at = cell - self.origin;
        debug_assert!((0..self.width).contains(&at.x), "{cell} is out of reach");
        (at.y * self.width + at.x) as usize
    }
}
