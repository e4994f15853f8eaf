//! The shapes of paths. Each turns its settings and a stream of chance into lines.
//!
//! Whether a shape fits never depends on chance, so a level that generates does so on every seed.

mod arc;
mod converge;
mod custom;
mod diagonal;
mod parallel;
mod passes;
mod room;
mod split;
mod switchback;
mod zigzag;

use tigen_data::level::PathSpec;
use tigen_data::stream::Stream;
use tigen_data::{Cell, Point};

use crate::GenerateError;
use room::Room;

/// A line for each route of a shape, in cells.
pub type Lines = Result<Vec<Vec<Point>>, GenerateError>;

/// One shape of a list of paths, other than `dual`.
pub struct Shape<'a> {
    /// Its dotted path in the level, which also names its stream of chance.
    pub setting: String,
    /// Its width in cells.
    pub width: u32,
    spec: &'a PathSpec,
}

impl<'a> Shape<'a> {
    /// The shapes in the list at `setting`, with each `dual` replaced by its own.
    pub fn all(specs: &'a [PathSpec], setting: &str, width: u32) -> Vec<Self> {
        let shapes_of = |(index, spec): (usize, &'a PathSpec)| {
            let (setting, width) = (format!("{setting}.{index}"), spec.width().unwrap_or(width));
            match spec {
                PathSpec::Dual(dual) => Self::all(&dual.paths, &format!("{setting}.paths"), width),
                _ => vec![Self { setting, width, spec }],
            }
        };
        specs.iter().enumerate().flat_map(shapes_of).collect()
    }

    /// One of the many ways in which it can lie on a map of this size.
    pub fn draw(&self, size: Cell, corner_radius: f64, chance: &mut Stream) -> Lines {
        let room = Room { size, width: self.width.into(), corner_radius };
        let lines = match self.spec {
            PathSpec::Zigzag(spec) => zigzag::draw(spec, room, chance),
            PathSpec::Switchback(spec) => switchback::draw(spec, room, chance),
            PathSpec::Split(spec) => split::draw(spec, room, chance),
            PathSpec::Arc(spec) => arc::draw(spec, room, chance),
            PathSpec::Diagonal(spec) => diagonal::draw(spec, room, chance),
            PathSpec::Parallel(spec) => parallel::draw(spec, room, chance),
            PathSpec::Converge(spec) => converge::draw(spec, room, chance),
            PathSpec::Custom(spec) => custom::draw(spec, room),
            PathSpec::Dual(_) => unreachable!("`all` replaces each dual"),
        };
        let mut lines = lines.map_err(|error| error.under(&self.setting))?;
        for line in &mut lines {
            for point in line.iter_mut() {
                *point = Point::from([0, 1].map(|axis| self.settle(point[axis], size[axis])));
            }
            line.dedup();
        }
        Ok(lines)
    }

    /// Rounds a coordinate to a binary fraction, which is short in JSON and exact in Godot's vectors.
    fn settle(&self, coordinate: f64, extent: i32) -> f64 {
        const GRAIN: f64 = 1.0 / 64.0;
        let rounded = ((coordinate / GRAIN).round() * GRAIN).abs();
        // On the line between two cells, a route would skirt the very edge of the narrowest road.
        let is_on_edge =
            self.width == 1 && rounded.fract() == 0.0 && rounded % f64::from(extent) != 0.0;
        if is_on_edge { rounded + GRAIN } else { rounded }
    }
}
