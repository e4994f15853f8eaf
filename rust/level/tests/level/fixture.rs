//! Levels from JSON, on the fixture's registry.

use std::path::Path;
use std::sync::LazyLock;

use serde_json::{Value, json};
use tigen_data::art::Sprite;
use tigen_data::registry::{EntryPatches, table_named};
use tigen_data::{Document, LevelSpec, Problem, Registry};
use tigen_level::{GenerateError, LevelModel, Prop, Stage, generate};

pub static REGISTRY: LazyLock<Registry> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixture");
    Registry::with_folder(&folder).expect("the fixture is valid")
});

/// A level's settings. Its biome is the fixture's wooded one unless it names another.
pub fn spec(mut level: Value) -> LevelSpec {
    if level.get("biome").is_none() {
        level["biome"] = json!("test_vale");
    }
    REGISTRY.decode(&Document::from_value("test", level)).expect("the level is valid")
}

/// The fixture's registry with changes, each to an entry of a table.
pub fn changed<const N: usize>(
    changes: [(&str, &str, Value); N],
) -> Result<Registry, Vec<Problem>> {
    let entries = changes.map(|(table, id, patch)| EntryPatches {
        table: table_named(table).expect("a table"),
        id,
        patches: vec![patch],
    });
    REGISTRY.with_patches(entries.into()).map_err(|(_, problems)| problems)
}

pub fn attempt(level: Value) -> Result<LevelModel, GenerateError> {
    generate(&spec(level), &REGISTRY)
}

pub fn level(level: Value) -> LevelModel {
    attempt(level).expect("the level fits")
}

/// A level with nothing on it but one path.
pub fn road(path: Value, seed: u64) -> LevelModel {
    level(json!({"biome": "test_bare", "seed": seed, "path": {"paths": [path]}}))
}

/// A copy of a level with the value at a dotted path set.
pub fn with(level: &Value, path: &str, value: Value) -> Value {
    let mut level = level.clone();
    *path.split('.').fold(&mut level, |inner, key| &mut inner[key]) = value;
    level
}

pub fn sprite_of(level: &LevelModel, prop: &Prop) -> &'static Sprite {
    &REGISTRY[&level.sprites[usize::from(prop.sprite)]]
}

/// What a stage placed, in a form that can be compared between levels.
pub fn placed_by(level: &LevelModel, stage: Stage) -> Vec<(&str, u8, [i32; 2])> {
    let props = level.props.iter().filter(|prop| prop.stage == stage);
    props.map(|p| (&*level.sprites[usize::from(p.sprite)], p.variant, p.cell.to_array())).collect()
}
