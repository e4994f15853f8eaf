//! `motif_registry.json`.

use super::Near;
use crate::art::{Sprite, TILE_SIZE};
use crate::input::Checked;
use crate::{Cell, Id, Problem, Registry};

params! {
    /// A composed scene, such as a ruin or a chip with its capacitors, placed by its anchor.
    pub struct Motif {
        /// What it is made of.
        members: Vec<MotifMember>, in 1..=256;
        /// The least and the most that a level has, as far as there is room.
        count: [u32; 2] = [1, 1], each 0..=256;
        /// Whether `count` is for a map of 120 by 68 cells, and other maps have as many for their area.
        by_area: bool;
        /// What it keeps close to.
        near: Near;
    }

    /// One sprite of a motif.
    pub struct MotifMember {
        /// The sprite.
        sprite: Id<Sprite>;
        /// Its cell, as `[x, y]` from the anchor.
        at: Cell, each -64..=64;
        /// Whether the motif goes only where this member fits. An optional one is left out instead.
        required: bool = true;
        /// The chance that an optional member appears where it fits.
        chance: f64 = 1.0, in 0..=1;
    }
}

impl Checked for Motif {
    fn check(&self, registry: &Registry) -> Result<(), Problem> {
        super::check_order("count", self.count)?;
        let required: Vec<_> =
            self.members.iter().enumerate().filter(|(_, m)| m.required).collect();
        for (position, &(index, member)) in required.iter().enumerate() {
            let mut earlier = required[..position].iter();
            if let Some((other, _)) = earlier.find(|(_, other)| member.collides(other, registry)) {
                let message =
                    format!("puts it on top of member {other}; move one, or make it optional");
                return Err(Problem::at(format!("members.{index}.at"), message));
            }
        }
        Ok(())
    }
}

impl MotifMember {
    /// Whether the two want the same tile, or have circles that overlap whichever variants they are.
    fn collides(&self, other: &Self, registry: &Registry) -> bool {
        let (mine, theirs) = (&registry[&self.sprite], &registry[&other.sprite]);
        let apart = (self.at - other.at) * TILE_SIZE;
        let overlap =
            |offset: Cell| (apart + offset).as_dvec2().length() < mine.radius + theirs.radius;
        let always_overlap = || {
            let offsets = theirs.offsets(&other.sprite);
            mine.offsets(&self.sprite).iter().all(|a| offsets.iter().all(|b| overlap(a - b)))
        };
        let are_obstacles = mine.radius > 0.0 && theirs.radius > 0.0;
        (self.at, mine.layer()) == (other.at, theirs.layer()) || are_obstacles && always_overlap()
    }
}
