//! `sprite_registry.json`.

use std::sync::LazyLock;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{ElectronicsGenerator, NatureGenerator};
use crate::declare::{Declared, Kind, Variants};
use crate::input::Checked;
use crate::stream::stream;
use crate::{Cell, Problem, Registry};

params! {
    /// Something that stands or lies on the map. Its sizes are in pixels, 16 to a cell.
    pub struct Sprite {
        /// The generator that draws it, with that generator's settings.
        draw: Generator;
        /// How many different pictures of it are drawn.
        variants: u32 = 4, in 1..=32;
        /// About how wide and how tall it looks. It is placed so that it hides none of the road.
        size: [u32; 2] = [16, 16], each 1..=192;
        /// The radius of its collision circle. Above 0 it is an obstacle, and nothing is built on it.
        radius: f64, in 0..=96;
        /// Whether it is seen from above, centred on its position, rather than standing on it.
        flat: bool;
        /// How far each variant may stand from the centre of its cell, which hides the grid.
        jitter: u32 = 4, in 0..=7;
    }
}

/// Any generator of sprites.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Generator {
    /// Trees, rocks, plants and ruins.
    Nature(NatureGenerator),
    /// Circuit-board parts.
    Electronics(ElectronicsGenerator),
}

/// The layer of a level that a sprite is drawn on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SpriteLayer {
    /// Flat detail, under everything that stands.
    GroundDetail,
    /// What has a collision circle.
    Obstacles,
    /// What stands but has no collision.
    Props,
}

impl Sprite {
    /// The layer that it is drawn on. A layer holds one sprite a cell.
    pub fn layer(&self) -> SpriteLayer {
        match (self.radius > 0.0, self.flat) {
            (true, _) => SpriteLayer::Obstacles,
            (false, true) => SpriteLayer::GroundDetail,
            (false, false) => SpriteLayer::Props,
        }
    }

    /// How many pixels each variant of the sprite `id` stands from the centre of its cell.
    ///
    /// A tile cannot be moved within its cell, so the offset belongs to the variant.
    pub fn offsets(&self, id: &str) -> Vec<Cell> {
        let mut chance = stream(0, id);
        let jitter = self.jitter as i32;
        let mut shift = || chance.random_range(-jitter..=jitter);
        (0..self.variants).map(|_| Cell::new(shift(), shift())).collect()
    }
}

impl Checked for Sprite {
    fn check(&self, _: &Registry) -> Result<(), Problem> {
        match &self.draw {
            Generator::Electronics(part) => part.check().map_err(|problem| problem.under("draw")),
            Generator::Nature(_) => Ok(()),
        }
    }
}

impl Default for Generator {
    fn default() -> Self {
        Self::Nature(NatureGenerator::default())
    }
}

impl Declared for Generator {
    fn kind() -> Kind {
        static ALL: LazyLock<Variants> = LazyLock::new(|| {
            let families = [NatureGenerator::variants(), ElectronicsGenerator::variants()];
            let forms = families.iter().flat_map(|family| family.forms.clone()).collect();
            Variants { name: "Generator", tag: families[0].tag, forms }
        });
        Kind::Variants(|| &ALL)
    }
}
