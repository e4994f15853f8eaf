//! Where scenery likes to be: the cells that its `on` and `near` settings pick.

use tigen_data::Id;
use tigen_data::art::Tile;
use tigen_data::scenery::Near;

use super::Site;
use crate::region::Region;

impl Site<'_> {
    /// The cells that show one of these tiles, or any dry ground if there are none. Never the road.
    pub fn lying_on(&self, tiles: &[Id<Tile>]) -> Region {
        if tiles.is_empty() {
            return self.land.clone() - &self.road;
        }
        let biome = self.biome;
        let grounds =
            [&biome.ground].into_iter().chain(biome.patches.iter().map(|patch| &patch.tile));
        let wanted = grounds.zip(0..).filter(|(tile, _)| tiles.contains(tile));
        let bits = wanted.fold(0_u32, |bits, (_, ground)| bits | 1 << ground);
        let mut cells =
            Region::of(&self.level.ground, |ground| bits >> ground & 1 == 1) & &self.land;
        if tiles.contains(&biome.water) {
            cells = cells | &self.water;
        } else if biome.deep_water.as_ref().is_some_and(|deep| tiles.contains(deep)) {
            cells = cells | &self.water.shrunk(1);
        }
        cells - &self.road
    }

    /// The cells within about `reach` of something. An obstacle's reach starts at the road's verge.
    pub fn near(&self, near: Near, reach: u32, is_obstacle: bool) -> Region {
        let size = self.level.size();
        match near {
            Near::Anywhere => Region::empty(size).inverse(),
            Near::Road if is_obstacle => self.verge.grown_round(reach),
            Near::Road => self.road.grown_round(reach),
            Near::Water => self.water.grown_round(reach) & &self.land.grown_round(reach),
            Near::Border => Region::rim(size, reach + 1),
            Near::Obstacles => self.solid.grown_round(reach),
        }
    }
}
