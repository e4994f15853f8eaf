//! The roads of a level, and its decorative paths.

use crate::input::Checked;
use crate::{Point, Problem, Registry};

/// The most routes that a level may have.
pub const ROUTE_LIMIT: usize = 64;

/// The most decorative paths that a level may have.
pub const DECORATIVE_PATH_LIMIT: usize = 256;

params! {
    /// The enemies' roads, and paths that are only for show.
    pub struct PathSettings {
        /// The width of the enemies' road in cells.
        width: u32 = 3, in 1..=15;
        /// How far before a corner the road starts to bend, in cells. A bend takes up at most half of
        /// the shorter stretch beside it.
        corner_radius: f64 = 4.0, in 0..=64;
        /// The enemies' roads.
        paths: Vec<PathSpec> = vec![PathSpec::default()], in 1..=64;
        /// Paths that no enemy walks. They go round obstacles and never change a battle. If this is left
        /// out, the biome lays its own.
        decorative_paths: Option<Vec<PathSpec>>, in 0..=256;
    }
}

/// Declares shapes, each with the settings that all share.
macro_rules! shapes {
    ($($(#[doc = $doc:literal])+ pub struct $name:ident {$($fields:tt)*})+) => {
        params! {$(
            $(#[doc = $doc])+
            pub struct $name {
                $($fields)*
                /// Its own width in cells. If left out, a road has the level's and a decorative path has 1.
                width: Option<u32>, in 1..=15;
            }
        )+}
    };
}

/// Declares shapes that run from one edge to another, each with the edge where it starts by default.
macro_rules! shapes_between_edges {
    ($($(#[doc = $doc:literal])+ pub struct $name:ident from $start:ident {$($fields:tt)*})+) => {
        shapes! {$(
            $(#[doc = $doc])+
            pub struct $name {
                /// The edge at which enemies enter.
                start: Edge = Edge::$start;
                /// The edge at which they leave. If left out, the one opposite `start`.
                end: Option<Edge>;
                $($fields)*
            }
        )+}
    };
}

shapes_between_edges! {
    /// A road that winds back and forth across the map, between any two edges.
    pub struct Zigzag from West {
        /// The number of passes across the map. They run parallel to the `start` edge.
        winding: u32 = 3, in 1..=64;
    }

    /// Evenly spaced passes from side to side, joined by tight U-turns like a mountain road's.
    pub struct Switchback from North {
        /// The number of passes across the map. They run parallel to the `start` edge.
        winding: u32 = 5, in 1..=64;
    }

    /// A road that forks a quarter of the way across, runs along both sides and merges at three
    /// quarters. It gives two routes, and joins opposite edges.
    pub struct Split from West {}

    /// One smooth curve between any two edges.
    pub struct Arc from West {
        /// How far it bows, from 0 for not at all to 1 for as far as the map allows.
        bow_amount: f64 = 0.6, in 0..=1;
        /// The side to which it bows. If left out, the seed picks one.
        bow_side: Option<BowSide>;
    }

    /// A straight, slanting road. One that returns to its own edge makes a V.
    pub struct Diagonal from West {}

    /// Lanes side by side that never touch, each with a route. They join opposite edges.
    pub struct Parallel from West {
        /// The number of lanes.
        lanes: u32 = 3, in 1..=8;
        /// How far each lane wanders, from 0 for straight to 1 for all the room that it has.
        parallel_wiggle: f64 = 0.5, in 0..=1;
        /// The angle by which all lanes are turned clockwise, in degrees.
        parallel_tilt: f64, in -30..=30;
    }
}

shapes! {
    /// Three tributaries, one from each other edge, that merge and leave by one exit.
    pub struct Converge {
        /// The edge at which enemies leave.
        end: Edge = Edge::West;
        /// The length of the shared road from the junction to the exit, as a share of the map.
        converge_approach_length: f64 = 0.3, in 0.05..=0.8;
        /// Where the two flanking tributaries enter, from 0 for just beyond the junction to 1 for the far
        /// corners.
        converge_source_spread: f64 = 0.6, in 0..=1;
    }

    /// Two or more independent paths on one map.
    pub struct Dual {
        /// The paths, each of any shape.
        paths: Vec<PathSpec> = crossing_zigzags(), in 2..=64;
    }

    /// A road through the designer's own points.
    pub struct Custom {
        /// Its corners from spawn to exit, each a cell's `[x, y]`. An end on the map's outermost cells
        /// leaves the map there; any other stops where it is.
        points: Vec<Point>, in 2..=1000;
    }
}

variants! {
    /// The shape of a path.
    pub enum PathSpec by "shape" {
        Zigzag(Zigzag) = "zigzag",
        Switchback(Switchback) = "switchback",
        Split(Split) = "split",
        Arc(Arc) = "arc",
        Diagonal(Diagonal) = "diagonal",
        Parallel(Parallel) = "parallel",
        Converge(Converge) = "converge",
        Dual(Dual) = "dual",
        Custom(Custom) = "custom",
    }
}

choices! {
    /// An edge of the map.
    pub enum Edge {
        /// The top.
        North = "n" | "north",
        /// The bottom.
        South = "s" | "south",
        /// The right.
        East = "e" | "east",
        /// The left.
        West = "w" | "west",
    }

    /// The side to which an arc bows.
    pub enum BowSide {
        /// The left, as enemies walk.
        Left = "left",
        /// The right, as enemies walk.
        Right = "right",
        /// The top of the map.
        North = "n" | "north",
        /// The bottom of the map.
        South = "s" | "south",
        /// The right of the map.
        East = "e" | "east",
        /// The left of the map.
        West = "w" | "west",
    }
}

impl PathSpec {
    /// Its own width, if it has one.
    pub fn width(&self) -> Option<u32> {
        match self {
            Self::Zigzag(Zigzag { width, .. })
            | Self::Switchback(Switchback { width, .. })
            | Self::Split(Split { width, .. })
            | Self::Arc(Arc { width, .. })
            | Self::Diagonal(Diagonal { width, .. })
            | Self::Parallel(Parallel { width, .. })
            | Self::Converge(Converge { width, .. })
            | Self::Dual(Dual { width, .. })
            | Self::Custom(Custom { width, .. }) => *width,
        }
    }

    /// How many routes it gives.
    pub fn route_count(&self) -> usize {
        match self {
            Self::Split(_) => 2,
            Self::Converge(_) => 3,
            Self::Parallel(parallel) => parallel.lanes as usize,
            Self::Dual(dual) => dual.paths.iter().map(Self::route_count).sum(),
            _ => 1,
        }
    }
}

impl Edge {
    /// The edge across the map from this one.
    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::South => Self::North,
            Self::East => Self::West,
            Self::West => Self::East,
        }
    }

    /// The unit vector that points off the map at this edge.
    pub fn outward(self) -> Point {
        match self {
            Self::North => Point::NEG_Y,
            Self::South => Point::Y,
            Self::East => Point::X,
            Self::West => Point::NEG_X,
        }
    }
}

impl Checked for PathSettings {
    fn check(&self, _: &Registry) -> Result<(), Problem> {
        let decorative = self.decorative_paths.as_deref().unwrap_or_default();
        for (field, paths, noun, limit) in [
            ("paths", &*self.paths, "routes", ROUTE_LIMIT),
            ("decorative_paths", decorative, "decorative paths", DECORATIVE_PATH_LIMIT),
        ] {
            let count: usize = paths.iter().map(PathSpec::route_count).sum();
            if count > limit {
                let message = format!("these give {count} {noun}, and the limit is {limit}");
                return Err(Problem::at(field, message));
            }
        }
        Ok(())
    }
}

fn crossing_zigzags() -> Vec<PathSpec> {
    let from = |start| PathSpec::Zigzag(Zigzag { start, winding: 1, ..Zigzag::default() });
    vec![from(Edge::West), from(Edge::North)]
}
