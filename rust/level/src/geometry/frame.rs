//! The map as seen from one of its edges, so that each shape is written for one direction only.

use tigen_data::level::Edge;
use tigen_data::{Cell, Point};

/// Coordinates in which x runs into the map from one edge, and y runs along that edge.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// The map's extent along x.
    pub length: f64,
    /// The map's extent along y.
    pub breadth: f64,
    /// The direction of x on the map.
    pub forward: Point,
    /// The direction of y on the map.
    pub sideways: Point,
}

impl Frame {
    /// The frame at an edge, with y to the right of one who walks in.
    pub fn new(size: Cell, edge: Edge) -> Self {
        let forward = -edge.outward();
        let sideways = forward.perp();
        let extent = |direction: Point| direction.dot(size.as_dvec2()).abs();
        Self { length: extent(forward), breadth: extent(sideways), forward, sideways }
    }

    /// Itself with y reversed, if `mirror` is true.
    pub fn mirrored(self, mirror: bool) -> Self {
        Self { sideways: if mirror { -self.sideways } else { self.sideways }, ..self }
    }

    /// Where a point of the frame is on the map.
    pub fn to_map(self, point: Point) -> Point {
        let far_corner = self.forward * self.length + self.sideways * self.breadth;
        self.forward * point.x + self.sideways * point.y - far_corner.min(Point::ZERO)
    }

    /// Where a line of the frame is on the map.
    pub fn line_to_map(self, line: impl IntoIterator<Item = Point>) -> Vec<Point> {
        line.into_iter().map(|point| self.to_map(point)).collect()
    }
}
