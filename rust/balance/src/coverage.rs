//! How much route a warden would see from each spot of a map.

use tigen_data::{Cell, Point};
use tigen_sim::Game;

use crate::Prepared;

/// The most samples along the longer side.
const RESOLUTION: f64 = 240.0;

/// Coverage, sampled on a grid over all the ground from which a route is in range.
#[derive(Clone, Debug, PartialEq)]
pub struct CoverageMap {
    /// The top left corner of the first sample's square.
    pub origin: Point,
    /// The side of a sample's square.
    pub step: f64,
    /// How many samples there are across and down.
    pub samples: Cell,
    /// Row by row, the coverage as a share of the greatest, or `None` where nothing can be built.
    pub shares: Vec<Option<f32>>,
}

impl CoverageMap {
    /// Samples a setup's map at the range of its survey.
    pub fn of(prepared: &Prepared) -> Self {
        let (field, survey) = (prepared.battlefield(), prepared.survey());
        let [low, high] = match &field.cells {
            Some(cells) => {
                let size = Point::new(cells.rows[0].len() as f64, cells.rows.len() as f64);
                [Point::ZERO, size * f64::from(cells.cell_size)]
            }
            None => {
                let points = || field.routes.iter().flatten().copied();
                let (low, high) =
                    (points().fold(Point::MAX, Point::min), points().fold(Point::MIN, Point::max));
                [low - survey.range, high + survey.range]
            }
        };
        let step = (high - low).max_element() / RESOLUTION;
        let samples = ((high - low) / step).round().as_ivec2().max(Cell::ONE);

        let empty = prepared.battle(0);
        let centres = (0..samples.y).flat_map(|y| {
            (0..samples.x).map(move |x| low + (Cell::new(x, y).as_dvec2() + 0.5) * step)
        });
        let scores: Vec<_> =
            centres.map(|centre| empty.site(centre).ok().map(|site| survey.score(site))).collect();
        let best = scores.iter().flatten().fold(f64::MIN_POSITIVE, |best, score| best.max(*score));
        let shares = scores.iter().map(|score| score.map(|score| (score / best) as f32));
        Self { origin: low, step, samples, shares: shares.collect() }
    }
}
