//! `biome_registry.json`.

use super::{Constraint, Decoration, Formation, Motif};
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
        /// How many decorative paths a map of 120 by 68 cells gets when its level names none. Other maps
        /// get as many for their area.
        trails: f64, in 0..=256;
        /// How decorative paths find their way.
        trail_style: TrailStyle;
        /// Water, or what stands for it.
        water: Id<Tile>;
        /// Water that is away from the banks.
        deep_water: Option<Id<Tile>>;
        /// What a path looks like where it crosses water.
        bridge: Id<Tile>;
        /// Clusters of obstacles.
        formations: Vec<Id<Formation>>, in 0..=64;
        /// How many clearings the formations leave on a map of 120 by 68 cells. Motifs find room in them.
        clearings: f64 = 4.0, in 0..=64;
        /// About how wide a clearing is, in cells.
        clearing_size: u32 = 13, in 3..=64;
        /// Scattered small detail.
        decorations: Vec<Id<Decoration>>, in 0..=64;
        /// Composed scenes.
        motifs: Vec<Id<Motif>>, in 0..=64;
        /// Rules that every level of the biome must obey.
        constraints: Vec<Constraint>, in 0..=64;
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

choices! {
    /// How decorative paths find their way.
    pub enum TrailStyle {
        /// In loose curves, as feet wear them.
        Footpath = "footpath",
        /// In long straight runs and 45-degree bends, as on a circuit board.
        Trace = "trace",
    }
}

impl Biome {
    /// The ground that the patch at `index` lies on: 0 for the biome's own, and `n` for its `n`th patch.
    pub fn ground_under(&self, index: usize) -> Option<u8> {
        let Some(inside) = &self.patches[index].inside else { return Some(0) };
        let earlier = self.patches[..index].iter().position(|patch| patch.tile == *inside);
        earlier.map(|position| position as u8 + 1)
    }
}

impl Checked for Biome {
    fn check(&self, registry: &Registry) -> Result<(), Problem> {
        if let Some(index) = (0..self.patches.len()).find(|&i| self.ground_under(i).is_none()) {
            let message = "must be the tile of an earlier patch";
            return Err(Problem::at(format!("patches.{index}.inside"), message));
        }
        super::check_constraints(self, registry)?;
        crate::art::check_biome(self, registry)
    }
}
