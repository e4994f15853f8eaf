//! The parts of a bridge: its shadow, its planks and its rails.

use glam::Vec2;
use tigen_data::art::{Color, TILE_SIZE, Tile};

use super::outline::{HALF, Outline};
use super::painter::{centred, pixels};
use crate::canvas::rectangle;
use crate::noise::white;
use crate::ramp::Ramp;
use crate::{Canvas, Pixel};

/// The insets of a deck's edge, which make it a little wider than the road.
pub(super) const INSETS: [f32; 4] = [1.5, 4.0, 7.5, 11.0];

/// The width from which planks are drawn as slabs of stone.
const SLAB_WIDTH: i32 = 8;

/// The way in which a bridge is crossed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Travel {
    EastWest,
    NorthSouth,
}

pub(super) fn cast_shadow(canvas: &mut Canvas, outline: &Outline, shadow: Color) {
    let is_shaded = |at: &Pixel| outline.depth(centred(*at) - Vec2::new(4.0, 4.0)).inside > 0.0;
    pixels().filter(is_shaded).for_each(|at| canvas.blend(at, shadow));
}

/// The colour of the deck at a pixel. Planks lie across the way of travel.
pub(super) fn deck(ramp: Ramp<'_>, tile: &Tile, travel: Travel, at: Pixel, seed: u32) -> Color {
    let width = tile.plank_width as i32;
    if width == 0 {
        return ramp.tone(0);
    }
    let (along, across) = if travel == Travel::EastWest { (at.x, at.y) } else { (at.y, at.x) };
    // A plank's tone cannot depend on the tile's seed, since the plank runs on into the next tile.
    if width >= SLAB_WIDTH {
        let (lengthwise, crosswise) = (along % width, (across + along / width * 4) % 8);
        let is_worn = white(seed, at / 2) < 0.12;
        return ramp.shade(match lengthwise.min(crosswise) {
            0 => 0.4,
            1 => 0.8,
            _ if is_worn => 0.45,
            _ => 0.6,
        });
    }
    let is_pale = along / width % 4 == 1;
    let is_grain = white(seed, Pixel::new(along, (across + along * 3) / 6)) < 0.14;
    ramp.shade(match along % width {
        step if step == width - 1 => 0.2,
        _ if is_grain => 0.42,
        0 => 0.8,
        _ if is_pale => 0.72,
        _ => 0.6,
    })
}

/// Draws a beam along each edge, with a post at its middle.
pub(super) fn raise_rails(canvas: &mut Canvas, outline: &Outline, ramp: Ramp<'_>, shadow: Color) {
    // One row of bits for each row of pixels, with a margin for the looks around.
    let mut beams = [0_u32; 20];
    for at in rectangle(Pixel::splat(-2), Pixel::splat(TILE_SIZE)) {
        let is_beam = (0.0..2.0).contains(&outline.depth(centred(at)).inside);
        beams[(at.y + 2) as usize] |= u32::from(is_beam) << (at.x + 2);
    }
    let is_beam = |at: Pixel| beams[(at.y + 2) as usize] >> (at.x + 2) & 1 == 1;
    for at in pixels() {
        let near = |step: Pixel| is_beam(at + step);
        if is_beam(at) {
            let is_lit = !near(-Pixel::Y) || !near(-Pixel::X);
            canvas.blend(at, ramp.tone(if is_lit { 2 } else { 0 }));
        } else if near(-Pixel::Y) || near(-Pixel::X) || near(Pixel::Y) || near(Pixel::X) {
            canvas.blend(at, ramp.tone(-2));
        } else if near(Pixel::new(-1, -2)) {
            canvas.blend(at, shadow);
        }
    }
    // The short edge of an inner corner has no room for a post.
    for chord in outline.chords.iter().filter(|chord| chord.middle.length() < HALF) {
        let at = (chord.middle - chord.normal + HALF).round().as_ivec2() - Pixel::new(2, 4);
        let at = at.max(Pixel::ZERO);
        canvas.fill(at, Pixel::new(5, 7), ramp.tone(-2));
        canvas.fill(at + 1, Pixel::new(3, 5), ramp.tone(-1));
        canvas.fill(at + 1, Pixel::new(1, 5), ramp.tone(0));
        canvas.fill(at + 1, Pixel::new(3, 2), ramp.tone(2));
    }
}
