//! The roads of a level.

use crate::input::Checked;

params! {
    /// The enemies' roads, and paths that are only for show.
    pub struct PathSettings {
        /// The width of the enemies' road in cells.
        width: u32 = 3, in 1..=15;
        /// How far before a corner the road starts to bend, in cells.
        corner_radius: f64 = 4.0, in 0..=64;
        /// The enemies' roads.
        paths: Vec<PathSpec> = vec![PathSpec::default()], in 1..=64;
    }

    /// A road that winds back and forth across the map.
    pub struct Zigzag {
        /// The edge at which enemies enter.
        start: Edge = Edge::West;
        /// The edge at which they leave.
        end: Edge = Edge::East;
        /// The number of passes across the map.
        winding: u32 = 3, in 1..=64;
    }
}

variants! {
    /// The shape of a path.
    pub enum PathSpec by "shape" {
        Zigzag(Zigzag) = "zigzag",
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
}

impl Checked for PathSettings {}
