//! Times of the art.

use tigen_art::{BiomeArt, REACH};
use tigen_data::level::RiverSpec;
use tigen_data::{Cell, LevelSpec, Registry};
use tigen_level::generate;

use crate::measure;

pub fn run() {
    let registry = Registry::builtin();
    for biome in registry.biomes.keys() {
        measure(&format!("art/build/{biome}"), |_| BiomeArt::build(biome, registry));
    }
    for (width, height) in [(120, 68), (380, 215), (2048, 2048)] {
        let spec =
            LevelSpec { width, height, river: Some(RiverSpec::default()), ..LevelSpec::default() };
        let level = generate(&spec, registry).expect("the default level fits");
        let art = BiomeArt::for_level(&level, registry).expect("a built-in biome can be drawn");
        measure(&format!("art/lay/{width}x{height}"), |_| art.lay(&level));
        let edit = Cell::new(60, 34);
        measure(&format!("art/lay_edit/{width}x{height}"), |_| {
            art.lay_within(&level, edit - REACH, edit + REACH)
        });
        if width == LevelSpec::default().width {
            measure("art/key", |_| BiomeArt::key(&level, registry));
            measure("art/picture", |_| art.picture(&level));
        }
    }
}
