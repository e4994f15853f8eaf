//! Decorative paths, which are laid last so that they can go round whatever stands.

mod country;
mod footpaths;
mod gait;
mod named;
mod router;
mod traces;
mod waypoints;

use tigen_data::Cell;
use tigen_data::level::PathSettings;
use tigen_data::scenery::TrailStyle;

use crate::geometry::brush;
use crate::region::Region;
use crate::scenery::Site;
use crate::{GenerateError, PathCell};

/// The width of a decorative path that gives none.
const USUAL_WIDTH: u32 = 1;

/// Lays the level's decorative paths, or else the biome's, and takes away the plants under them.
pub fn lay(site: &mut Site<'_>, settings: &PathSettings) -> Result<(), GenerateError> {
    let trails = match &settings.decorative_paths {
        Some(specs) => named::lay(site, specs, settings.corner_radius)?,
        None if site.biome.trail_style == TrailStyle::Trace => traces::lay(site),
        None => footpaths::lay(site),
    };
    if trails.is_empty() {
        return Ok(());
    }

    let mut trodden = Region::empty(site.level.size());
    for Trail { cells, width } in trails {
        cells.iter().for_each(|&cell| trodden.fill(brush(width).moved(cell)));
        site.level.trails.push(cells);
    }
    for cell in (trodden.clone() - &site.road).cells() {
        site.level.path[cell] = PathCell::Trail;
    }
    site.remove(|piece| !piece.is_obstacle() && trodden.touches(piece.ground_cells()));
    Ok(())
}

/// One decorative path.
struct Trail {
    /// Its spine, in order.
    cells: Vec<Cell>,
    width: u32,
}
