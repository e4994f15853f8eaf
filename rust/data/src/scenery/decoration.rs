//! `decoration_registry.json`.

use super::{Near, Pick};
use crate::art::Tile;
use crate::input::Checked;
use crate::{Id, Problem, Registry};

params! {
    /// Small detail, evenly scattered. It never gets in the way of building.
    pub struct Decoration {
        /// What is scattered.
        members: Vec<Pick>, in 1..=64;
        /// The share of the cells open to it that get one.
        density: f64 = 0.02, in 0..=1;
        /// How much it gathers in drifts, leaving other places bare.
        clumping: f64, in 0..=1;
        /// The grounds, or the water, on which it lies. Any dry ground, if none are given.
        on: Vec<Id<Tile>>, in 0..=16;
        /// What it keeps close to.
        near: Near;
    }
}

impl Checked for Decoration {
    fn check(&self, registry: &Registry) -> Result<(), Problem> {
        match self.members.iter().position(|pick| registry[&pick.sprite].radius > 0.0) {
            Some(index) => Err(Problem::at(
                format!("members.{index}.sprite"),
                "is an obstacle, and decorations never change a battle; \
                 give the sprite a radius of 0, or place it in a formation",
            )),
            None => Ok(()),
        }
    }
}
