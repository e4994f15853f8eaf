//! The art, through the crate's public API.

mod biomes;
mod edges;
mod laying;
mod nature;
mod pictures;
mod units;

use serde_json::{Value, json};
use tigen_art::{AtlasTile, BiomeArt, Placed};
use tigen_data::registry::RegistryFile;
use tigen_data::{Cell, Document, InputError, Registry};
use tigen_level::LevelModel;

/// The built-in entries with these, each under the name of its file.
fn registry_with(files: &[(&str, Value)]) -> Result<Registry, InputError> {
    let file = |(noun, entries): &(&str, Value)| RegistryFile {
        path: format!("{noun}_registry.json").into(),
        document: Document::from_value(*noun, entries.clone()),
    };
    Registry::with_files("test", files.iter().map(file).collect())
}

/// The biome `plain`, in which each surface is one flat colour with an unworn edge.
fn plain_biome() -> [(&'static str, Value); 2] {
    let biome = json!({
        "palette": {"grass": ["#008000"], "red": ["#ff0000"], "blue": ["#0000ff"], "stone": ["#808080"]},
        "ground": "bare", "road": "red", "trail": "thin", "water": "blue", "bridge": "deck",
    });
    let tiles = json!({
        "bare": {}, "red": {"ramp": "red"}, "thin": {"ramp": "red", "line_width": 6},
        "blue": {"ramp": "blue"}, "deck": {"ramp": "stone", "plank_width": 4},
    });
    [("biome", json!({"plain": biome})), ("tile", tiles)]
}

fn bare_level(biome: &str, size: Cell) -> LevelModel {
    LevelModel::empty(biome.into(), 1, size, 16)
}

fn tile_of<'a>(art: &'a BiomeArt, placed: &Placed) -> &'a AtlasTile {
    art.sheets[placed.sheet].tile(placed.atlas).expect("a laid tile is in its sheet")
}
