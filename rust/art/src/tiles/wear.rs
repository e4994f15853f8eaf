//! The noise that makes a surface's edge wander, fray and swell.

use glam::Vec2;
use rand::RngExt;
use tigen_data::art::{TILE_SIZE, Tile};
use tigen_data::stream::Stream;

use super::outline::{Depth, HALF};
use super::painter::centred;
use crate::Pixel;
use crate::canvas::rectangle;
use crate::noise::smooth;

/// The side of the square of noise, from a random part of which each tile is worn.
const SIDE: i32 = 56;

/// A surface's noise. Working it out once is several times quicker than doing so for each tile.
pub(super) struct Wear(Vec<Sample>);

/// The noise at one pixel.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    wander: f32,
    fray: f32,
    phase: f32,
}

impl Wear {
    pub fn new(tile: &Tile, seed: u32) -> Self {
        let roughness = tile.roughness as f32;
        let wobble = tile.wobble as f32 * (2.0 + roughness * 0.7);
        let sample = |at: Pixel| Sample {
            wander: smooth(seed, at.as_vec2() / 6.0) * wobble,
            fray: smooth(seed ^ 1, at.as_vec2() * Vec2::new(0.55, 0.36)) * roughness,
            phase: smooth(seed ^ 2, at.as_vec2() / 5.0),
        };
        Self(rectangle(Pixel::ZERO, Pixel::splat(SIDE - 1)).map(sample).collect())
    }

    /// The noise at each pixel of a new tile.
    pub fn pick(&self, chance: &mut Stream) -> impl Fn(Pixel) -> Sample + use<'_> {
        let [x, y] = [(); 2].map(|()| chance.random_range(0..=SIDE - TILE_SIZE));
        move |at| self.0[((y + at.y) * SIDE + x + at.x) as usize]
    }
}

impl Sample {
    /// The depth of a pixel once the edge has wandered and frayed.
    pub fn worn(self, plain: Depth, at: Pixel) -> Depth {
        // Wandering dies away at the tile's border, where the next tile takes up the edge.
        let freedom = ((HALF - centred(at).abs().max_element()) / 4.0).min(1.0);
        // Both edges of a strip move the same way, so that it keeps its width.
        let hand = plain.normal.dot(Vec2::new(1.2, 2.8)).clamp(-1.0, 1.0);
        let shift = self.wander * freedom * hand + self.fray * (0.6 + 0.4 * freedom);
        Depth { inside: plain.inside + shift, ..plain }
    }

    /// How swollen a band is at a share of the animation: a triangle wave, which each stretch of
    /// the edge starts at its own point.
    pub fn swell(self, time: f32) -> f32 {
        let cycle = time + self.phase * 0.4 + 1.25;
        0.7 - 2.8 * (cycle - (cycle as i32) as f32 - 0.5).abs()
    }
}
