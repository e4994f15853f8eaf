//! The water of a level.

use super::Edge;

params! {
    /// A narrow stream that branches.
    pub struct Creek {
        /// The edge at which it enters.
        start: Edge;
        /// The number of bends in its main channel.
        winding: u32 = 3, in 0..=32;
        /// The chance of a branch at each step of two cells along the main channel. It falls in each
        /// branch of a branch, and is nil at the fourth level.
        branch_frequency: f64 = 0.1, in 0..=1;
        /// How far across the map it reaches. Short of 1, it ends in a pond.
        extent: f64 = 0.8, in 0.1..=1;
    }

    /// A wide channel that swings from one edge to the opposite one.
    pub struct River {
        /// The edge at which it enters.
        start: Edge;
        /// Its width in cells.
        width: u32 = 6, in 2..=256;
        /// The number of full swings from side to side. If left out, the seed picks it.
        oscillations: Option<f64>, in 1..=2;
        /// How ragged its banks are, from 0 for a canal's.
        roughness: f64 = 0.4, in 0..=1;
    }
}

variants! {
    /// The kind of water.
    pub enum RiverSpec by "type" {
        Creek(Creek) = "creek",
        River(River) = "river",
    }
}
