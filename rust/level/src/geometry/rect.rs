//! Rectangles of cells or of pixels.

use tigen_data::Cell;

/// A rectangle that includes both of its corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    /// The top left.
    pub min: Cell,
    /// The bottom right.
    pub max: Cell,
}

impl Rect {
    /// One cell.
    pub fn at(cell: Cell) -> Self {
        Self { min: cell, max: cell }
    }

    /// A rectangle with its top left at the origin.
    pub fn of_size(size: Cell) -> Self {
        Self { min: Cell::ZERO, max: size - 1 }
    }

    /// Its width and height.
    pub fn size(self) -> Cell {
        self.max - self.min + 1
    }

    /// Whether a cell is in it.
    pub fn contains(self, cell: Cell) -> bool {
        self.min.cmple(cell).all() && cell.cmple(self.max).all()
    }

    /// Whether all of another is in it.
    pub fn holds(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// Itself moved by an offset.
    pub fn moved(self, offset: Cell) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    /// Itself with a border added on every side.
    pub fn grown(self, border: i32) -> Self {
        Self { min: self.min - border, max: self.max + border }
    }

    /// The part of it that lies on a map of this size, which may have no cells.
    pub fn within(self, size: Cell) -> Self {
        Self { min: self.min.max(Cell::ZERO), max: self.max.min(size - 1) }
    }

    /// The least rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Whether the two share a cell.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    /// Its cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { min, max } = self;
        (min.y..max.y + 1).flat_map(move |y| (min.x..max.x + 1).map(move |x| Cell::new(x, y)))
    }
}
