//! What a battle is fought on: routes, and where one may build.

mod ground;

pub use ground::Ground;

use crate::{Point, Problem};

/// The longest route, in level units.
const ROUTE_LENGTH_LIMIT: f64 = 100_000_000.0;

/// The most cells in a row, which is as many as there may be rows.
const ROW_LIMIT: usize = 2048;

params! {
    /// A map as the simulator sees it, in level units. It may be generated or made by hand.
    pub struct Battlefield {
        /// The enemies' routes, each a list of `[x, y]` points from spawn to exit.
        routes: Vec<Vec<Point>>, in 1..=64, each 2..=100_000;
        /// The way that flyers go instead of each route. Left out, straight from spawn to exit.
        flight_routes: Vec<Vec<Point>>, in 0..=64, each 2..=100_000;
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
    /// The way that flyers go instead of a route. Where it ends at its start, they follow the road.
    pub fn flight_route(&self, route: usize) -> Vec<Point> {
        let road = &self.routes[route];
        let straight = [road[0], road[road.len() - 1]];
        let default = if route_length(&straight) < 1.0 { &road[..] } else { &straight };
        self.flight_routes.get(route).map_or(default, Vec::as_slice).to_vec()
    }

    /// Finds a route that is too short or too long, or a malformed row of cells.
    pub fn check(&self) -> Result<(), Problem> {
        if self.routes.is_empty() {
            return Err(Problem::at("routes", "must hold at least one route"));
        }
        if ![0, self.routes.len()].contains(&self.flight_routes.len()) {
            return Err(Problem::at("flight_routes", "must hold one for each route, or none"));
        }
        for (field, routes) in [("routes", &self.routes), ("flight_routes", &self.flight_routes)] {
            let fits =
                |route: &Vec<Point>| (1.0..=ROUTE_LENGTH_LIMIT).contains(&route_length(route));
            if let Some(index) = routes.iter().position(|route| !fits(route)) {
                let message = format!("must be from 1 to {ROUTE_LENGTH_LIMIT} units long");
                return Err(Problem::at(format!("{field}.{index}"), message));
            }
        }
        let rows = self.cells.as_ref().map_or(&[][..], |cells| &cells.rows);
        if let Some(width) = rows.first().map(String::len).filter(|width| *width > ROW_LIMIT) {
            let message = format!("has {width} cells, and the limit is {ROW_LIMIT} a side");
            return Err(Problem::at("cells.rows.0", message));
        }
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

/// The distance from a point to the straight leg between two others.
#[inline]
pub fn distance_to_leg(point: Point, from: Point, to: Point) -> f64 {
    let along = to - from;
    let share = (point - from).dot(along) / along.length_squared().max(f64::MIN_POSITIVE);
    point.distance(from + along * share.clamp(0.0, 1.0))
}
