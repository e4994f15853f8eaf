//! Trees, rocks, plants and buildings, seen from the south and above, and lit from the upper left.

mod bones;
mod camp;
mod cottage;
mod farm;
mod foliage;
mod masonry;
mod plants;
mod rocks;
mod timber;
mod trees;

use tigen_data::art::NatureGenerator as Nature;

use super::{Commission, Drawn};
use crate::sketch::Sketch;

pub(super) fn draw(generator: &Nature, commission: &mut Commission<'_>) -> Drawn {
    let mut sketch = Sketch::new(commission);
    let s = &mut sketch;
    match generator {
        Nature::Rock(rock) => rocks::rock(s, rock),
        Nature::Spire(spire) => rocks::spire(s, spire),
        Nature::Vent(vent) => rocks::vent(s, vent),
        Nature::Conifer(tree) => trees::conifer(s, tree),
        Nature::Broadleaf(tree) => trees::broadleaf(s, tree),
        Nature::SparseCanopy(tree) => trees::sparse_canopy(s, tree),
        Nature::DeadTree(tree) => trees::dead_tree(s, tree),
        Nature::Bush(bush) => plants::bush(s, bush),
        Nature::Grass(grass) => plants::grass(s, grass),
        Nature::Fern(fern) => plants::fern(s, fern),
        Nature::Flowers(flowers) => plants::flowers(s, flowers),
        Nature::Mushrooms(mushrooms) => plants::mushrooms(s, mushrooms),
        Nature::LilyPads(pads) => plants::lily_pads(s, pads),
        Nature::Cactus(cactus) => plants::cactus(s, cactus),
        Nature::Log(log) => timber::log(s, log),
        Nature::Bones(bones) => bones::bones(s, bones),
        Nature::Tower(tower) => masonry::tower(s, tower),
        Nature::Ruin(ruin) => masonry::ruin(s, ruin),
        Nature::Well(well) => masonry::well(s, well),
        Nature::Cottage(cottage) => cottage::cottage(s, cottage),
        Nature::Fence(fence) => farm::fence(s, fence),
        Nature::Field(field) => farm::field(s, field),
        Nature::Yard(yard) => farm::yard(s, yard),
        Nature::Sheep(sheep) => farm::sheep(s, sheep),
        Nature::Haystack(haystack) => farm::haystack(s, haystack),
        Nature::Tent(tent) => camp::tent(s, tent),
        Nature::Campfire(fire) => camp::campfire(s, fire),
        Nature::Stores(stores) => camp::stores(s, stores),
    }
    sketch.finish()
}
