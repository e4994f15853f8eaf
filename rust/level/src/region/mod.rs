//! Sets of cells, kept as bits so that growing or combining them costs little.

mod search;

pub use search::Sampler;

use std::ops::{BitAnd, BitOr, Sub};

use tigen_data::{Cell, Point};

use crate::geometry::Rect;
use crate::{Grid, mask};

/// A set of a map's cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    size: Cell,
    /// The number of words in a row. The bits beyond the map's width are always 0.
    stride: usize,
    words: Vec<u64>,
}

impl Region {
    /// No cell of a map of this size.
    pub fn empty(size: Cell) -> Self {
        let stride = (size.x as usize).div_ceil(64);
        Self { size, stride, words: vec![0; stride * size.y as usize] }
    }

    /// The cells whose values pass a test.
    pub fn of<T>(grid: &Grid<T>, test: impl Fn(&T) -> bool) -> Self {
        let mut region = Self::empty(grid.size());
        let runs = grid.values().chunks(grid.size().x as usize).flat_map(|row| row.chunks(64));
        for (word, run) in region.words.iter_mut().zip(runs) {
            *word = run.iter().rev().fold(0, |word, value| word << 1 | u64::from(test(value)));
        }
        region
    }

    /// The cells that are fewer than `width` from the edge of a map of this size.
    pub fn rim(size: Cell, width: u32) -> Self {
        let mut inland = Self::empty(size);
        inland.fill(Rect::of_size(size).grown(-(width as i32)));
        inland.inverse()
    }

    /// The size of its map.
    pub fn size(&self) -> Cell {
        self.size
    }

    /// Whether it holds a cell. It holds none that is off the map.
    pub fn contains(&self, cell: Cell) -> bool {
        (cell.x as u32) < self.size.x as u32
            && (cell.y as u32) < self.size.y as u32
            && self.words[cell.y as usize * self.stride + cell.x as usize / 64] >> (cell.x % 64) & 1
                == 1
    }

    /// Whether it holds any cell of a rectangle.
    pub fn touches(&self, rect: Rect) -> bool {
        self.columns(rect)
            .any(|(rows, bits)| rows.fold(0, |all, i| all | self.words[i]) & bits != 0)
    }

    /// Adds a cell, if that is on the map.
    pub fn insert(&mut self, cell: Cell) {
        self.fill(Rect::at(cell));
    }

    /// Adds the part of a rectangle that is on the map.
    pub fn fill(&mut self, rect: Rect) {
        for (rows, bits) in self.columns(rect) {
            rows.for_each(|index| self.words[index] |= bits);
        }
    }

    /// Adds the cells of the map whose middles are in a disc.
    pub fn fill_disc(&mut self, centre: Point, radius: f64) {
        let centre = centre - 0.5;
        for y in (centre.y - radius).ceil() as i32..=(centre.y + radius).floor() as i32 {
            let rise = f64::from(y) - centre.y;
            let half = (radius * radius - rise * rise).max(0.0).sqrt();
            let (from, to) = ((centre.x - half).ceil() as i32, (centre.x + half).floor() as i32);
            self.fill(Rect { min: Cell::new(from, y), max: Cell::new(to, y) });
        }
    }

    /// Takes out a cell of the map.
    pub fn remove(&mut self, cell: Cell) {
        self.words[cell.y as usize * self.stride + cell.x as usize / 64] &= !(1 << (cell.x % 64));
    }

    /// The number of its cells.
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Its cells, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..).zip(self.words.chunks(self.stride)).flat_map(|(y, row)| {
            (0..).zip(row).flat_map(move |(column, &word)| {
                let mut rest = word;
                (0..word.count_ones()).map(move |_| {
                    let x = column * 64 + rest.trailing_zeros() as i32;
                    rest &= rest - 1;
                    Cell::new(x, y)
                })
            })
        })
    }

    /// The map's other cells.
    pub fn inverse(&self) -> Self {
        let mut all = Self::empty(self.size);
        all.fill(Rect::of_size(self.size));
        all - self
    }

    /// Every cell within this Chebyshev distance, which keeps corners square.
    pub fn grown(&self, distance: u32) -> Self {
        (0..distance).fold(self.clone(), |region, _| region.widened().heightened())
    }

    /// Every cell within about this distance, with corners rounded to an octagon's.
    pub fn grown_round(&self, distance: u32) -> Self {
        (0..distance).fold(self.clone(), |region, step| match step % 2 {
            0 => region.widened() | &region.heightened(),
            _ => region.widened().heightened(),
        })
    }

    /// Its cells that are further than this Chebyshev distance from any other cell of the map.
    pub fn shrunk(&self, distance: u32) -> Self {
        self.inverse().grown(distance).inverse()
    }

    /// Itself without whatever is thinner than three cells: specks, spurs and necks.
    pub fn without_specks(&self) -> Self {
        self.shrunk(1).grown(1)
    }

    /// Itself with every hole and crack that is thinner than three cells filled.
    pub fn without_holes(&self) -> Self {
        self.grown(1).shrunk(1)
    }

    /// The number of a cell's four neighbours that it holds. It runs on where it touches the edge.
    pub fn neighbours(&self, cell: Cell) -> u32 {
        mask::sides(cell, mask::beyond_edges(self.size, |cell| self.contains(cell))).count_ones()
    }

    /// The other cells that it surrounds on three or four sides.
    pub fn notches(&self) -> Vec<Cell> {
        let corners = (self.widened() & &self.heightened()) - self;
        corners.cells().filter(|&cell| self.neighbours(cell) >= 3).collect()
    }

    /// For each column of words that a rectangle meets, those words' indices and its bits in them.
    fn columns(
        &self,
        rect: Rect,
    ) -> impl Iterator<Item = (impl Iterator<Item = usize> + use<>, u64)> + use<> {
        let Rect { min, max } = rect.within(self.size);
        let stride = self.stride;
        let end = if min.x > max.x { 0 } else { max.x / 64 + 1 };
        (min.x / 64..end).map(move |column| {
            let (first, last) = ((min.x - column * 64).max(0), (max.x - column * 64).min(63));
            let rows = (min.y..max.y + 1).map(move |y| y as usize * stride + column as usize);
            (rows, (u64::MAX << first) & (u64::MAX >> (63 - last)))
        })
    }

    fn widened(&self) -> Self {
        let mut wide = self.clone();
        let on_map = u64::MAX >> (self.stride * 64 - self.size.x as usize);
        for (to, from) in wide.words.chunks_mut(self.stride).zip(self.words.chunks(self.stride)) {
            for (index, word) in to.iter_mut().enumerate() {
                let left = if index > 0 { from[index - 1] >> 63 } else { 0 };
                let right = from.get(index + 1).map_or(0, |next| next << 63);
                *word |= *word << 1 | *word >> 1 | left | right;
            }
            to[self.stride - 1] &= on_map;
        }
        wide
    }

    fn heightened(&self) -> Self {
        let mut tall = self.clone();
        tall.words.iter_mut().zip(&self.words[self.stride..]).for_each(|(to, below)| *to |= below);
        tall.words[self.stride..].iter_mut().zip(&self.words).for_each(|(to, above)| *to |= above);
        tall
    }

    fn combined(mut self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        self.words.iter_mut().zip(&other.words).for_each(|(a, b)| *a = combine(*a, *b));
        self
    }
}

impl BitAnd<&Self> for Region {
    type Output = Self;

    fn bitand(self, other: &Self) -> Self {
        self.combined(other, |a, b| a & b)
    }
}

impl BitOr<&Self> for Region {
    type Output = Self;

    fn bitor(self, other: &Self) -> Self {
        self.combined(other, |a, b| a | b)
    }
}

impl Sub<&Self> for Region {
    type Output = Self;

    fn sub(self, other: &Self) -> Self {
        self.combined(other, |a, b| a & !b)
    }
}

#[cfg(test)]
mod tests;
