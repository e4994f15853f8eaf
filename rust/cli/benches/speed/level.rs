//! Times of the level generator.

use tigen_data::level::{PathSpec, RiverSpec, Zigzag};
use tigen_data::{LevelSpec, Registry};
use tigen_level::generate;

use crate::measure;

/// The usual size, ten times its cells, and the limit.
const SIZES: [(u32, u32); 3] = [(120, 68), (380, 215), (2048, 2048)];

pub fn run() {
    let registry = Registry::builtin();
    let level = |spec: &LevelSpec, seed| {
        generate(&LevelSpec { seed, ..spec.clone() }, registry).expect("the level fits")
    };
    let usual = LevelSpec { river: Some(RiverSpec::default()), ..LevelSpec::default() };
    for biome in registry.biomes.keys() {
        for (width, height) in SIZES {
            let spec = LevelSpec { biome: Some(biome.clone()), width, height, ..usual.clone() };
            measure(&format!("level/generate/{biome}/{width}x{height}"), |seed| level(&spec, seed));
        }
    }

    let mut busy = usual.clone();
    let trail = |winding| PathSpec::Zigzag(Zigzag { winding, ..Zigzag::default() });
    busy.path.decorative_paths = Some((0..12).map(|index| trail(1 + index % 3)).collect());
    measure("level/dozen_decorative_paths", |seed| level(&busy, seed));

    let made = level(&usual, 0);
    measure("level/battlefield", |_| made.battlefield());
    measure("level/describe", |_| made.describe());
}
