//! Finding cells in a region: at random, by nearness, and by what they are joined to.

use rand::RngExt;
use tigen_data::Cell;
use tigen_data::stream::Stream;

use super::Region;
use crate::geometry::Rect;

/// Picks cells of a region, each as likely as the next.
pub struct Sampler {
    /// The cells that it picks from.
    pub region: Region,
    /// The number of cells in each word and those before it.
    totals: Vec<u32>,
}

impl Region {
    /// A way to pick many of its cells at random.
    pub fn sampler(&self) -> Sampler {
        let mut total = 0;
        let add = |word: &u64| {
            total += word.count_ones();
            total
        };
        Sampler { region: self.clone(), totals: self.words.iter().map(add).collect() }
    }

    /// Its cell that is nearest to one on or beside the map.
    pub fn nearest(&self, cell: Cell) -> Option<Cell> {
        let mut reaches = (0..=self.size.max_element().ilog2() + 2).map(|power| 1 << power);
        let reach = reaches.find(|&reach| self.touches(Rect::at(cell).grown(reach)))?;
        // A cell in the square's corner may be further off than one just beyond its side.
        let around = Rect::at(cell).grown(reach + reach / 2).within(self.size).cells();
        around
            .filter(|&other| self.contains(other))
            .min_by_key(|other| other.distance_squared(cell))
    }

    /// The largest of its 4-connected parts.
    pub fn largest_part(&self) -> Self {
        let mut unseen = self.clone();
        let mut largest = (0, Vec::new());
        for index in 0..self.words.len() {
            while unseen.words[index] != 0 {
                let runs = unseen.take_part(self.cell_at(index, unseen.words[index]));
                let count = runs.iter().map(|run| run.size().x).sum();
                if count > largest.0 {
                    largest = (count, runs);
                }
            }
        }
        largest.1.into_iter().for_each(|run| unseen.fill(run));
        unseen
    }

    /// Takes out all that is joined to a cell, and gives it as runs along rows.
    fn take_part(&mut self, first: Cell) -> Vec<Rect> {
        let mut runs = vec![self.take_run(first)];
        let mut next = 0;
        while let Some(&run) = runs.get(next) {
            for beside in [Cell::NEG_Y, Cell::Y].map(|step| run.moved(step)) {
                if !self.touches(beside) {
                    continue;
                }
                for cell in beside.cells() {
                    if self.contains(cell) {
                        runs.push(self.take_run(cell));
                    }
                }
            }
            next += 1;
        }
        runs
    }

    fn take_run(&mut self, cell: Cell) -> Rect {
        let mut run = Rect::at(cell);
        while self.contains(run.min - Cell::X) {
            run.min.x -= 1;
        }
        while self.contains(run.max + Cell::X) {
            run.max.x += 1;
        }
        for (rows, bits) in self.columns(run) {
            rows.for_each(|index| self.words[index] &= !bits);
        }
        run
    }

    /// The cell of the lowest of `bits`, in the word at `index`.
    fn cell_at(&self, index: usize, bits: u64) -> Cell {
        let x = (index % self.stride * 64) as i32 + bits.trailing_zeros() as i32;
        Cell::new(x, (index / self.stride) as i32)
    }
}

impl Sampler {
    /// Any cell, unless the region has none.
    pub fn pick(&self, chance: &mut Stream) -> Option<Cell> {
        let count = self.totals.last().copied().filter(|&count| count > 0)?;
        let rank = chance.random_range(0..count);
        let index = self.totals.partition_point(|&total| total <= rank);
        let word = self.region.words[index];
        let passed = rank + word.count_ones() - self.totals[index];
        Some(self.region.cell_at(index, (0..passed).fold(word, |bits, _| bits & (bits - 1))))
    }
}
