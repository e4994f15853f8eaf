//! The fifth stage: small detail, evenly scattered.

use rand::RngExt;
use tigen_data::Cell;
use tigen_data::scenery::Decoration;
use tigen_data::stream::Stream;

use crate::Stage;
use crate::geometry::Rect;
use crate::noise::Noise;
use crate::scenery::Site;

/// How many cells from what it is `near` a decoration may be.
const NEARNESS: u32 = 2;

/// About how wide a drift is, in cells.
const DRIFT_WIDTH: f64 = 9.0;

/// How many times the mean density the heart of a drift has, when everything gathers in drifts.
const DRIFT_PEAK: f64 = 4.0;

/// How many variants of a sprite are tried in a cell. Each stands elsewhere in it.
const ATTEMPTS: usize = 2;

pub fn build(site: &mut Site<'_>) {
    for (id, mut chance) in site.streams("decoration", &site.biome.decorations) {
        scatter(site, &site.registry[id], &mut chance);
    }
}

/// Cuts the map into blocks and tries one cell of each, which spreads things more evenly than a
/// draw for each cell would, and costs less.
fn scatter(site: &mut Site<'_>, decoration: &Decoration, chance: &mut Stream) {
    let density = decoration.density * site.settings.decorations;
    if density == 0.0 {
        return;
    }
    let members = site.assortment(&decoration.members, Stage::Decorations);
    let habitat = site.lying_on(&decoration.on) & &site.near(decoration.near, NEARNESS, false);
    if habitat.count() == 0 {
        return;
    }
    let drifts = Noise::new(chance, DRIFT_WIDTH);
    let weight = |drift: f64| 1.0 + decoration.clumping * (drift - 1.0);

    let block = block_for(density * weight(DRIFT_PEAK), site.level.size());
    let per_block = density * f64::from(block.element_product());
    for corner in Rect::of_size((site.level.size() + block - 1) / block).cells() {
        let offset = Cell::new(chance.random_range(0..block.x), chance.random_range(0..block.y));
        let cell = corner * block + offset;
        if !habitat.contains(cell) {
            continue;
        }
        // This ramp over the noise averages 1, so clumping leaves the density as it is.
        let drift = || ((drifts.at(cell.into()) - 0.19) * 8.0).clamp(0.0, DRIFT_PEAK);
        let drawn = f64::from(chance.random::<f32>());
        let grows = |drift: f64| drawn < per_block * weight(drift);
        // Noise is slow, and many draws are settled without it.
        if grows(0.0) || grows(DRIFT_PEAK) && grows(drift()) {
            (0..ATTEMPTS)
                .filter_map(|_| members.piece(cell, chance))
                .any(|piece| site.try_add(piece));
        }
    }
}

/// The largest block, about square, that holds no more than one thing at this density.
fn block_for(density: f64, size: Cell) -> Cell {
    let cells = (1.0 / density).max(1.0);
    let height = cells.sqrt().floor();
    Cell::new((cells / height) as i32, height as i32).min(size).max(Cell::ONE)
}
