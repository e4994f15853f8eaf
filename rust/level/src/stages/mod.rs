//! The pipeline: six stages, in a fixed order, over one model.

mod decorations;
mod formations;
mod motifs;
mod path;
mod river;
mod terrain;

use tigen_data::level::BuildMode;
use tigen_data::{Cell, LevelSpec, Registry};

use crate::constraints::Waivers;
use crate::scenery::Site;
use crate::{GenerateError, LevelModel, slots, trails};

/// Builds a level's map. The same level and registry always give the same one.
pub fn generate(spec: &LevelSpec, registry: &Registry) -> Result<LevelModel, GenerateError> {
    let mut level = bare_land(spec, registry)?;
    furnish(&mut level, spec, registry)?;
    Ok(level)
}

/// The first half of [`generate`]: terrain, river and path. Its ground and water are final, and so is
/// the art that it needs, so those can be drawn while it is furnished.
pub fn bare_land(spec: &LevelSpec, registry: &Registry) -> Result<LevelModel, GenerateError> {
    if spec.battlefield.is_some() {
        return Err(GenerateError::HandMade);
    }
    let size = Cell::new(spec.width as i32, spec.height as i32);
    let biome = spec.biome_id(registry);
    let mut level = LevelModel::empty(biome.clone(), spec.seed, size, spec.cell_size);
    level.waivers = Waivers::of(spec);
    terrain::build(&mut level, &registry[biome]);
    river::build(&mut level, spec.river.as_ref())?;
    path::build(&mut level, &spec.path)?;
    let pinned = spec.scenery.pinned.iter().flat_map(|pin| &registry[&pin.motif].members);
    pinned.for_each(|member| _ = level.sprite_index(&member.sprite));
    Ok(level)
}

/// The second half of [`generate`]: formations, decorations, motifs, decorative paths and slots.
pub fn furnish(
    level: &mut LevelModel,
    spec: &LevelSpec,
    registry: &Registry,
) -> Result<(), GenerateError> {
    let mut site = Site::new(level, &spec.scenery, registry)?;
    formations::build(&mut site);
    decorations::build(&mut site);
    motifs::build(&mut site)?;
    trails::lay(&mut site, &spec.path)?;
    site.finish();

    if spec.building.mode == BuildMode::Slots {
        level.build_slots = slots::choose(level, &spec.building)?;
    }
    Ok(())
}
