//! The water of a level.

use super::Edge;

params! {
    /// A narrow stream that branches.
    pub struct Creek {
        /// The edge at which it enters.
        start: Edge;
    }
}

variants! {
    /// The kind of water.
    pub enum RiverSpec by "type" {
        Creek(Creek) = "creek",
    }
}
