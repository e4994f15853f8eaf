//! What a battle is fought on: routes, and where one may build.

mod ground;

pub use ground::Ground;

use crate::{Point, Problem};

params! {
    /// A map as the simulator sees it, in level units. It may be generated or made by hand.
    pub struct Battlefield {
        /// The enemies' routes, each a list of `[x, y]` points from spawn to exit.
        routes: Vec<Vec<Point>>, in 1..=64, each 2..=100_000;
        /// The width of the enemies' road along each route. Nothing is built on it.
        road_width: f64 = 32.0, in 0..=4096;
        /// Polygons in which nothing is built, each a list of `[x, y]` points.
        no_build: Vec<Vec<Point>>, in 0..=10_000, each 3..=10_000;
        /// Circles in which nothing is built.
        obstacles: Vec<Obstacle>;
        /// The only places where wardens may stand, if any are given.
        build_slots: Vec<Point>, in 0..=10_000;
        /// The map's cells, if it has any. Nothing is built outside them or on a closed one.
        cells: Option<CellMap>;
    }

    /// A circle in which nothing is built.
    pub struct Obstacle {
        /// Its centre.
        position: Point;
        /// Its radius.
        radius: f64 = 8.0, in 0..=4096;
    }

    /// A grid of open and closed cells, with its top left corner at the origin.
    pub struct CellMap {
        /// The side of a cell.
        cell_size: u32 = 16, in 1..=256;
        /// The rows from the top, all as long: `.` for an open cell and `#` for a closed one.
        rows: Vec<String>, in 1..=2048;
    }
}

impl Battlefield {
    /// Finds a route that has no length, or a malformed row of cells.
    pub fn check(&self) -> Result<(), Problem> {
        if let Some(index) = self.routes.iter().position(|route| route_length(route) < 1.0) {
            return Err(Problem::at(format!("routes.{index}"), "must be at least one unit long"));
        }
        let rows = self.cells.as_ref().map_or(&[][..], |cells| &cells.rows);
        let malformed =
            |row: &String| row.len() != rows[0].len() || row.bytes().any(|c| !b".#".contains(&c));
        match rows.iter().position(malformed) {
            Some(index) => Err(Problem::at(
                format!("cells.rows.{index}"),
                "must hold only . and #, and be as long as the first row",
            )),
            None => Ok(()),
        }
    }
}

/// The length of a line through these points.
pub fn route_length(points: &[Point]) -> f64 {
    points.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}
