//! `biome_registry.json`.

use super::{Decoration, Formation, Motif};
use crate::art::{Palette, Tile};
use crate::input::Checked;
use crate::{Id, Problem, Registry};

params! {
    /// The look of a map and what grows on it.
    pub struct Biome {
        /// The name that people see.
        name: String;
        /// Picks one of the many ways in which the biome's art can be drawn.
        seed: u64;
        /// Colour ramps by name, each from dark to light. Tiles and sprites name the ramps they use.
        palette: Palette;
        /// The ground that covers the map.
        ground: Id<Tile>;
        /// Other grounds, which lie on it in patches.
        patches: Vec<GroundPatch>, in 0..=8;
        /// The enemies' road.
        road: Id<Tile>;
        /// Decorative paths. They look like the road if this is left out.
        trail: Option<Id<Tile>>;
        /// Water, or what stands for it.
        water: Id<Tile>;
        /// Water that is away from the banks.
        deep_water: Option<Id<Tile>>;
        /// What a path looks like where it crosses water.
        bridge: Id<Tile>;
        /// Clusters of obstacles.
        formations: Vec<Id<Formation>>, in 0..=64;
        /// Scattered small detail.
        decorations: Vec<Id<Decoration>>, in 0..=64;
        /// Composed scenes.
        motifs: Vec<Id<Motif>>, in 0..=64;
    }

    /// A ground that lies in patches. Patches of different grounds never touch, unless one lies
    /// `inside` the other.
    pub struct GroundPatch {
        /// The ground.
        tile: Id<Tile>;
        /// An earlier patch's ground on which this one lies, instead of on the biome's own.
        inside: Option<Id<Tile>>;
        /// About how much of the ground beneath it covers.
        coverage: f64 = 0.2, in 0..=1;
        /// About how wide a patch is, in cells.
        size: f64 = 14.0, in 2..=256;
        /// How strongly it gathers at the map's edges (above 0) or in the middle (below 0).
        border_bias: f64, in -1..=1;
    }
}

impl Checked for Biome {
    fn check(&self, registry: &Registry) -> Result<(), Problem> {
        crate::art::check_biome(self, registry)
    }
}
