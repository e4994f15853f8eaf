//! A value for each cell of a map.

use std::ops::{Index, IndexMut};

use tigen_data::Cell;

/// The eight neighbours of a cell, clockwise from the right as in Godot's `CellNeighbor`. The
/// even ones share a side with it.
pub const NEIGHBORS: [Cell; 8] = [
    Cell::new(1, 0),
    Cell::new(1, 1),
    Cell::new(0, 1),
    Cell::new(-1, 1),
    Cell::new(-1, 0),
    Cell::new(-1, -1),
    Cell::new(0, -1),
    Cell::new(1, -1),
];

/// A rectangle of values, with the cell `(0, 0)` at its top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Cell,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid that holds `value` everywhere.
    pub fn filled(size: Cell, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.element_product() as usize] }
    }

    /// A grid that holds what `value_at` gives for each cell.
    pub fn from_fn(size: Cell, mut value_at: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.element_product() as usize);
        for y in 0..size.y {
            values.extend((0..size.x).map(|x| value_at(Cell::new(x, y))));
        }
        Self { size, values }
    }

    /// A grid whose rows are what `row_at` gives for each y.
    pub(crate) fn from_rows<R: Iterator<Item = T>>(size: Cell, row_at: impl Fn(i32) -> R) -> Self {
        let mut values = Vec::with_capacity(size.element_product() as usize);
        (0..size.y).for_each(|y| values.extend(row_at(y)));
        debug_assert_eq!(values.len(), size.element_product() as usize);
        Self { size, values }
    }

    /// Its width and height.
    pub fn size(&self) -> Cell {
        self.size
    }

    /// Whether a cell is on the grid.
    pub fn contains(&self, cell: Cell) -> bool {
        (cell.x as u32) < self.size.x as u32 && (cell.y as u32) < self.size.y as u32
    }

    /// The value at a cell, if that is on the grid.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.contains(cell).then(|| &self[cell])
    }

    /// Every value, row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The values of one row.
    pub fn row(&self, y: i32) -> &[T] {
        &self.values[self.offset(Cell::new(0, y))..][..self.size.x as usize]
    }

    /// Every cell with its value, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        let rows = (0..).zip(self.values.chunks(self.size.x.max(1) as usize));
        rows.flat_map(|(y, row)| (0..).zip(row).map(move |(x, value)| (Cell::new(x, y), value)))
    }

    /// A grid of what `convert` makes of each value.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(convert).collect() }
    }

    fn offset(&self, cell: Cell) -> usize {
        debug_assert!(self.contains(cell), "{cell} is off a grid of {}", self.size);
        (cell.y * self.size.x + cell.x) as usize
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}
