//! The first stage: patches of other grounds on the biome's own.

use tigen_data::Point;
use tigen_data::scenery::{Biome, GroundPatch};
use tigen_data::stream::{Stream, stream};

use crate::noise::{Noise, interpolated};
use crate::region::Region;
use crate::{Grid, LevelModel};

pub fn build(level: &mut LevelModel, biome: &Biome) {
    for (index, patch) in biome.patches.iter().enumerate() {
        let under = biome.ground_under(index).unwrap_or_default();
        let beneath = Region::of(&level.ground, |&ground| ground == under);
        // A rim of the ground beneath stays bare, so that a tile never has to join three grounds.
        let open = beneath.shrunk(1);
        let mut chance = stream(level.seed, &format!("terrain.{index}"));
        let heights = heights(patch, &open, &mut chance);
        let wanted = (beneath.count() as f64 * patch.coverage).round() as usize;
        let highest = highest(&heights, &open, wanted);
        for cell in (highest.without_holes() & &open).without_specks().cells() {
            level.ground[cell] = index as u8 + 1;
        }
    }
}

/// A landscape of heights from 0 to 255, whose hills become the patches. Noise is slow, so it
/// is only worked out for the `open` cells.
fn heights(patch: &GroundPatch, open: &Region, chance: &mut Stream) -> Grid<u8> {
    let (size, step) = (open.size(), (patch.size / 5.0).clamp(2.0, 8.0) as u32);
    let needed = open.grown(step);
    let (broad, fine) =
        (Noise::new(chance, patch.size * 1.5), Noise::new(chance, patch.size * 0.6));
    let half = size.as_dvec2() / 2.0;
    let height = |point: Point| {
        let to_edge = (half - (point - half).abs()).min_element() / half.min_element();
        let outwardness = 1.0 - 2.0 * to_edge.max(0.0);
        let height = broad.at(point) + 0.3 * fine.at(point) + 1.4 * patch.border_bias * outwardness;
        128.0 + 46.0 * height
    };
    let sample = |point: Point| match needed.contains(point.as_ivec2().min(size - 1)) {
        true => height(point),
        false => 0.0,
    };
    interpolated(size, step as i32, sample).map(|&height| height as u8)
}

/// About the `wanted` highest cells of a region.
fn highest(heights: &Grid<u8>, region: &Region, wanted: usize) -> Region {
    let mut counts = [0; 256];
    region.cells().for_each(|cell| counts[usize::from(heights[cell])] += 1);
    let (mut least, mut taken) = (counts.len(), 0);
    while taken < wanted && least > 0 {
        least -= 1;
        taken += counts[least];
    }
    Region::of(heights, |&height| usize::from(height) >= least) & region
}
