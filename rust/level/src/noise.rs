//! Smooth noise, for whatever gathers in patches or wanders.

use fastnoise_lite::FastNoiseLite;
use rand::RngExt;
use tigen_data::stream::Stream;
use tigen_data::{Cell, Point};

use crate::Grid;

/// Smooth noise between -1 and 1, over cells.
pub struct Noise(FastNoiseLite);

impl Noise {
    /// Noise whose hills are about `hill_width` cells wide.
    pub fn new(chance: &mut Stream, hill_width: f64) -> Self {
        let mut noise = FastNoiseLite::with_seed(chance.random());
        noise.set_frequency(Some((0.45 / hill_width) as f32));
        Self(noise)
    }

    /// Its value at a point.
    pub fn at(&self, point: Point) -> f64 {
        // The noise is 0 at the origin whatever the seed, so the map lies away from there.
        self.0.get_noise_2d(point.x as f32 + 311.7, point.y as f32 + 127.1).into()
    }

    /// Its value along a line.
    pub fn along(&self, distance: f64) -> f64 {
        self.at(Point::new(distance, 0.0))
    }
}

/// A smooth function's value at every cell, from samples that are `step` cells apart.
pub fn interpolated(size: Cell, step: i32, value_at: impl Fn(Point) -> f64) -> Grid<f32> {
    let samples = Grid::from_fn(size / step + 2, |at| value_at((at * step).as_dvec2()) as f32);
    let blend = |from: f32, to: f32, past: i32| from + (to - from) * past as f32 / step as f32;
    let columns: Vec<_> = (0..size.x).map(|x| ((x / step) as usize, x % step)).collect();
    let rows = Grid::from_rows(size.with_y(samples.size().y), |y| {
        let row = samples.row(y);
        columns.iter().map(move |&(left, past)| blend(row[left], row[left + 1], past))
    });
    Grid::from_rows(size, |y| {
        let pairs = rows.row(y / step).iter().zip(rows.row(y / step + 1));
        let past = y % step;
        pairs.map(move |(&above, &below)| blend(above, below, past))
    })
}
