//! Fences, fields, yards, sheep and haystacks.

use glam::{Vec2, vec2};
use tigen_data::art::{Fence, Field, Haystack, Sheep, Yard};

use crate::Pixel;
use crate::canvas::{pixel_at, rectangle};
use crate::noise::{smooth, white};
use crate::sketch::{STEP, Sketch};

/// The distance between two posts of a fence, and between two rows of a crop.
const POST_SPACING: f32 = 16.0;
const ROW_SPACING: f32 = 8.0;
/// The size of a paving slab, with its joint.
const SLAB: Vec2 = vec2(9.0, 7.0);

pub(super) fn fence(s: &mut Sketch<'_>, fence: &Fence) {
    let (wood, runs_south) = (s.paint(&fence.wood), s.size.y > s.size.x);
    let step = POST_SPACING * if runs_south { Vec2::Y } else { Vec2::X };
    let spans = (s.size.max_element() / POST_SPACING).max(1.0) as u32;
    let first = -step * if runs_south { spans as f32 } else { spans as f32 / 2.0 };
    for post in 0..=spans {
        let foot = first + step * post as f32;
        for height in [7.0, 3.0].into_iter().filter(|_| post < spans) {
            let (from, sag) = (foot - Vec2::Y * height, Vec2::Y * s.between(0.0, 1.3));
            let under = if runs_south { -Vec2::X } else { Vec2::Y };
            s.line(from + under, from + step + sag + under, wood.bare(), STEP);
            s.line(from, from + step + sag, wood.bare(), 0.75);
        }
        s.stamp("554 432 432 332 432 432 332 432 321 321", foot - Vec2::Y * 4.0, wood);
    }
    match runs_south {
        true => s.drop_shadow(s.size.y, 1.0),
        false => s.cast_shadow(),
    }
}

pub(super) fn field(s: &mut Sketch<'_>, field: &Field) {
    let (half, seed) = ((s.size / 2.0).round(), s.seed);
    let (soil, crop) = (s.paint(&field.soil).bare(), s.paint(&field.crop));
    s.shade(-half, half, soil, |at| {
        let beyond =
            (at.abs() - half + 5.0).max(Vec2::ZERO).length() + smooth(seed, at / 3.0) * 1.2;
        let furrow = [0.42, 0.42, 0.62, 0.8, 0.62, 0.62, 0.62, 0.42][(at.y + half.y) as usize % 8];
        (beyond < 4.0)
            .then(|| if beyond > 3.0 { 0.4 } else { furrow + smooth(seed, at * 0.6) * 0.11 })
    });
    let spacing = vec2(if field.grain { 1.0 } else { ROW_SPACING }, ROW_SPACING);
    let counts = ((half * 2.0 - vec2(8.0, 2.0)) / spacing).as_ivec2();
    for place in rectangle(Pixel::ZERO, counts - 1) {
        let foot = vec2(
            (place.x as f32 - (counts.x - 1) as f32 / 2.0) * spacing.x,
            7.0 - half.y + place.y as f32 * spacing.y,
        );
        let luck = white(seed, place);
        if field.grain {
            let tip = foot - Vec2::Y * (6.0 + luck * 2.5 + (place.x % 2) as f32);
            let sheen = smooth(seed, foot / 11.0) * 0.12 + (place.x % 2) as f32 * 0.16;
            s.line(foot + Vec2::Y, foot, crop.bare(), STEP);
            s.line(foot - Vec2::Y, tip, crop.bare(), 0.42 + sheen);
            s.line(tip + Vec2::Y * 2.0, tip, crop.bare(), 0.76 + sheen);
        } else if luck > 0.1 {
            let head = if luck > 0.4 { ".454. 45443 34332 .222." } else { "4.4 343 .2." };
            s.stamp(head, foot - Vec2::Y * 3.0, crop);
        }
    }
}

pub(super) fn yard(s: &mut Sketch<'_>, yard: &Yard) {
    let (half, paint, seed) = (s.size / 2.0, s.paint(&yard.ramp).bare(), s.seed);
    // From 0 in the middle to 1 at the edge.
    let remoteness = |at: Vec2| (at / half).length() + 0.12 + smooth(seed, at / 15.0) * 0.14;
    if yard.paved {
        return s.shade(-half, half, paint, |at| {
            let row = pixel_at(at / SLAB).y;
            let stagger = Vec2::X * (row & 1) as f32 * 4.0;
            let slab = pixel_at((at + stagger) / SLAB);
            let (within, luck) = (at + stagger - slab.as_vec2() * SLAB, white(seed, slab));
            let is_left = remoteness(at - within + SLAB / 2.0) + luck * 0.6 < 1.15;
            let is_corner = within.x < 2.0 && within.y < 1.0;
            let light = if within.y > SLAB.y - 2.0 { 0.4 } else { 0.5 + luck * 0.25 };
            (is_left && within.x > 1.0 && within.y < SLAB.y - 1.0 && !is_corner).then_some(light)
        });
    }
    for at in rectangle(pixel_at(-half), pixel_at(half)) {
        let point = at.as_vec2();
        let wear = 1.0 - remoteness(point) + smooth(seed, point * vec2(0.5, 0.36)) * 0.13;
        if wear > 0.2 && white(seed, at / Pixel::new(2, 1)) < 0.03 {
            s.dot(at, paint, 0.25);
        } else if wear > 0.0 {
            s.tint(at, paint, 0.5, if wear < 0.15 { 0.45 } else { 0.9 });
        }
    }
}

pub(super) fn sheep(s: &mut Sketch<'_>, sheep: &Sheep) {
    let (size, wool, skin) = (s.size, s.paint(&sheep.wool), s.paint(&sheep.skin));
    let side = if s.variant % 4 < 2 { -1.0 } else { 1.0 };
    let at = |x: f32, y: f32| vec2(x * side, y) * size;
    for leg in [-0.3, -0.15, 0.1, 0.22] {
        s.line(at(leg, -0.3), at(leg, 0.05), skin.bare(), 0.0);
    }
    for (x, y) in [(-0.05, -0.45), (-0.24, -0.5), (0.14, -0.52), (-0.07, -0.62)] {
        s.ball(at(x, y), size * vec2(0.22, 0.28), wool, 0.82);
    }
    let head = at(0.38, if s.variant.is_multiple_of(2) { -0.62 } else { -0.22 });
    s.ball(head, size * vec2(0.13, 0.19), skin, 0.3);
    s.ball(head + at(-0.05, -0.17), size * vec2(0.11, 0.1), wool, 0.9);
    s.pool(vec2(1.0, 1.0), vec2(0.45, 0.18) * size.x, 0.0);
}

pub(super) fn haystack(s: &mut Sketch<'_>, stack: &Haystack) {
    let (size, hay, seed) = (s.grown_size(), s.paint(&stack.ramp), s.seed);
    let height = size.y * 0.8;
    s.lathe(
        Vec2::ZERO,
        height,
        hay,
        |up| size.x / 2.0 * (1.0 - up * up).max(0.0).sqrt() * (1.0 - 0.2 * up),
        |at| {
            let straw = white(seed, Pixel::new(at.x, (at.height + at.x * 2) / 3)) * 0.2;
            let layer = if (at.height + (at.x & 1)) % 6 == 0 { STEP } else { 0.0 };
            Some(0.42 + 0.2 * at.lit() + 0.25 * at.height as f32 / height + straw - layer)
        },
    );
    s.drop_shadow(2.0, size.y * 0.22);
}
