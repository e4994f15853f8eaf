//! Chance that belongs to a place, so that any part of a map or a sprite can be drawn alone.

use glam::{IVec2, Vec2};

use crate::canvas::pixel_at;

/// A number from 0 up to 1 that is fixed by a seed and a place.
pub(crate) fn white(seed: u32, at: IVec2) -> f32 {
    let mut bits = seed.wrapping_mul(0x9e37_79b1)
        ^ (at.x as u32).wrapping_mul(0x85eb_ca6b)
        ^ (at.y as u32).wrapping_mul(0xc2b2_ae35).rotate_left(13);
    bits = (bits ^ bits >> 16).wrapping_mul(0x7feb_352d);
    bits = (bits ^ bits >> 15).wrapping_mul(0x846c_a68b);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// A number from -1 to 1 that changes smoothly, about once a unit.
pub(crate) fn smooth(seed: u32, at: Vec2) -> f32 {
    let low = pixel_at(at);
    let part = at - low.as_vec2();
    let ease = part * part * (3.0 - 2.0 * part);
    let row = |y| {
        let left = white(seed, low + IVec2::new(0, y));
        left + (white(seed, low + IVec2::new(1, y)) - left) * ease.x
    };
    let top = row(0);
    (top + (row(1) - top) * ease.y) * 2.0 - 1.0
}
