//! `formation_registry.json`.

use super::{Near, Pick};
use crate::art::Tile;
use crate::input::Checked;
use crate::{Id, Problem, Registry};

params! {
    /// A cluster of obstacles, such as a grove, an outcrop or a ridge.
    pub struct Formation {
        /// The outline of a cluster.
        shape: FormationShape;
        /// What it is made of.
        members: Vec<Pick>, in 1..=64;
        /// Smaller things that grow around its rim.
        fringe: Vec<Pick>, in 0..=64;
        /// How many clusters a map of 120 by 68 cells has. Other maps have as many for their area.
        count: f64 = 4.0, in 0..=500;
        /// The least and the most width of a cluster, in cells.
        size: [f64; 2] = [6.0, 12.0], each 1..=128;
        /// How tightly its heart is packed. It thins towards the rim.
        density: f64 = 0.7, in 0..=1;
        /// The grounds on which it stands. Any, if none are given.
        on: Vec<Id<Tile>>, in 0..=16;
        /// What it keeps close to.
        near: Near;
    }
}

choices! {
    /// The outline of a formation.
    pub enum FormationShape {
        /// A rounded, irregular clump.
        Clump = "clump",
        /// A long, wandering line.
        Ridge = "ridge",
        /// All of the grounds that it stands `on`, as a wood fills its floor. It has no count or size.
        Fill = "fill",
    }
}

impl Checked for Formation {
    fn check(&self, _: &Registry) -> Result<(), Problem> {
        super::check_order("size", self.size)
    }
}
