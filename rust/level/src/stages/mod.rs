//! The pipeline: six stages, in a fixed order, over one model.

mod path;
mod river;
mod terrain;

use tigen_data::{Cell, LevelSpec, Registry};

use crate::{GenerateError, LevelModel};

/// Builds a level's map. The same level and registry always give the same one.
pub fn generate(spec: &LevelSpec, registry: &Registry) -> Result<LevelModel, GenerateError> {
    if spec.battlefield.is_some() {
        return Err(GenerateError::HandMade);
    }
    let size = Cell::new(spec.width as i32, spec.height as i32);
    let biome = spec.biome_id(registry);
    let mut level = LevelModel::empty(biome.clone(), spec.seed, size, spec.cell_size);
    terrain::build(&mut level, &registry[biome]);
    river::build(&mut level, spec.river.as_ref())?;
    path::build(&mut level, &spec.path)?;
    Ok(level)
}
