//! The four trees, with the trunk, boughs and shadow that they share.

use glam::{Vec2, vec2};
use tigen_data::art::{Broadleaf, Conifer, DeadTree, SparseCanopy};

use super::foliage::{clump, crown, hang_fruit};
use crate::Pixel;
use crate::canvas::{pixel_at, rectangle};
use crate::noise::{smooth, white};
use crate::sketch::{Paint, STEP, Sketch, heading};

pub(super) fn broadleaf(s: &mut Sketch<'_>, tree: &Broadleaf) {
    let (size, bark, leaves) = (s.grown_size(), s.paint(&tree.bark), s.paint(&tree.leaves));
    let radii = vec2(size.x / 2.0, size.y * 0.42);
    let centre = vec2(s.between(-1.0, 1.0), radii.y - size.y);
    let girth = size.x * 0.075 + 0.4;
    let fork = vec2(centre.x, -size.y * 0.22);
    trunk(s, fork, girth, bark);
    for side in [-0.45, 0.0, 0.45] {
        s.limb([fork, centre + vec2(side * radii.x, 0.0)], [girth * 0.75, girth * 0.5], bark, 0.3);
    }
    // Three lobes overlap: the two low ones first, so that the top one shades them.
    let tilt = s.between(-0.16, 0.16);
    for (place, scale, light) in [
        (vec2(0.36, 0.3 + tilt), 0.66, 0.5),
        (vec2(-0.36, 0.3 - tilt), 0.66, 0.58),
        (vec2(tilt, -0.34), 0.72, 0.66),
    ] {
        let scale = vec2(1.0, 0.94) * scale * s.between(0.92, 1.08);
        crown(s, centre + place * radii, radii * scale, leaves, light);
    }
    if let Some(fruit) = s.paint_if(&tree.fruit) {
        hang_fruit(s, centre, radii, fruit);
    }
    crown_shadow(s, size.x);
}

pub(super) fn conifer(s: &mut Sketch<'_>, tree: &Conifer) {
    let (size, bark, leaves) = (s.grown_size(), s.paint(&tree.bark), s.paint(&tree.leaves));
    let snow = s.paint_if(&tree.snow);
    trunk(s, vec2(0.0, -size.y * 0.3), size.x * 0.07 + 0.3, bark);
    let tiers = (size.y / 9.5).clamp(2.0, 9.0) as u32;
    let (lowest, rise) = (size.y * 0.2, size.y * 0.8 / (tiers as f32 + 0.45));
    for tier in 0..tiers {
        let share = tier as f32 / tiers as f32;
        let hem = vec2(s.between(-0.6, 0.6), -lowest - rise * tier as f32);
        let half = size.x / 2.0 * (1.0 - share * 0.86) * s.between(0.94, 1.04);
        let height = if tier + 1 == tiers { rise * 1.45 } else { rise * 2.1 };
        skirt(s, hem, vec2(half, height), 0.5 + 0.14 * share, leaves, snow);
    }
    crown_shadow(s, size.x * 0.92);
}

pub(super) fn sparse_canopy(s: &mut Sketch<'_>, tree: &SparseCanopy) {
    let (size, bark, leaves) = (s.grown_size(), s.paint(&tree.bark), s.paint(&tree.leaves));
    let girth = size.x * 0.04 + 0.5;
    let fork = vec2(s.between(-0.07, 0.07) * size.x, -size.y * 0.28);
    trunk(s, fork, girth, bark);
    let flip = if s.variant.is_multiple_of(2) { 1.0 } else { -1.0 };
    let places = [vec2(0.28, -0.58), vec2(-0.28, -0.68), vec2(0.05, -0.85)];
    let tips = places.map(|place| (place * vec2(flip, 1.0) + s.scatter(Vec2::splat(0.04))) * size);
    for tip in tips {
        let elbow = fork.lerp(tip, 0.5) + vec2((tip.x - fork.x) * 0.2, size.y * 0.03);
        s.limb([fork, elbow], [girth * 0.8, girth * 0.55], bark, 0.45);
        s.limb([elbow, tip], [girth * 0.55, 0.6], bark, 0.4);
        s.line(elbow, tip.with_x(tip.x - (tip.x - fork.x) * 0.7), bark, STEP);
    }
    for tip in tips {
        for (shift, light) in
            [(vec2(0.1, 0.0), 0.48), (vec2(-0.1, 0.0), 0.56), (vec2(0.0, -0.05), 0.68)]
        {
            let at = tip + shift * size + s.scatter(Vec2::ONE);
            clump(s, at, (size * vec2(0.15, 0.09)).max(Vec2::splat(1.5)), leaves, light);
        }
    }
    crown_shadow(s, size.x * 0.85);
}

pub(super) fn dead_tree(s: &mut Sketch<'_>, tree: &DeadTree) {
    let (size, bark) = (s.grown_size(), s.paint(&tree.bark));
    let girth = size.x * 0.07 + 0.5;
    let fork = vec2(s.between(-0.08, 0.08) * size.x, -size.y * 0.3);
    trunk(s, fork, girth, bark);
    let lean = s.between(-0.02, 0.02);
    let spread = size.x / size.y.max(size.x) * 0.2;
    bough(s, fork * 0.85, lean - spread, size.y * 0.26, girth * 0.6, bark);
    bough(s, fork, lean + spread, size.y * 0.22, girth * 0.6, bark);
    bough(s, fork, lean, size.y * 0.3, girth * 0.85, bark);
    s.cast_shadow();
    if let Some(embers) = s.paint_if(&tree.embers) {
        let seed = s.seed;
        s.coat(bark, embers.bare(), STEP, |at, _| {
            at.y > fork.y && at.x.abs() < girth - 1.0 && smooth(seed, at * vec2(0.9, 0.3)) > 0.35
        });
    }
}

/// A furrowed trunk with roots, from the ground to `top`.
pub(super) fn trunk(s: &mut Sketch<'_>, top: Vec2, girth: f32, bark: Paint) {
    for side in [-1.0, 1.0] {
        let toe = vec2(side * girth * s.between(1.5, 1.9), s.between(0.0, 1.2));
        s.limb(
            [vec2(side * girth * 0.3, -girth), toe],
            [girth * 0.7, 0.7],
            bark,
            0.45 - side * 0.1,
        );
    }
    s.limb([vec2(0.0, 1.5 - girth), top], [girth * 1.1, girth * 0.85], bark, 0.5);
    for at in s.drawn_area() {
        if white(s.seed, Pixel::new(at.x, (at.y + at.x * 2) >> 2)) < 0.2 {
            s.relight(at, -STEP);
        }
    }
}

/// A crooked bough that forks until it is a twig.
fn bough(s: &mut Sketch<'_>, from: Vec2, turns: f32, length: f32, girth: f32, bark: Paint) {
    let to = from + heading(turns + s.between(-0.025, 0.025)) * length;
    if girth < 0.75 {
        return s.line(from, to, bark.bare(), STEP);
    }
    s.limb([from, to], [girth, girth * 0.65], bark, 0.55);
    let side = s.between(-1.0, 1.0).signum();
    bough(s, to, turns * 0.65 - side * 0.04, length * 0.68, girth * 0.62, bark);
    bough(s, from.lerp(to, 0.75), turns * 0.8 + side * 0.12, length * 0.62, girth * 0.42, bark);
}

/// One tier of a conifer: a cone of boughs that fan out and end in points.
fn skirt(
    s: &mut Sketch<'_>,
    hem: Vec2,
    size: Vec2,
    light: f32,
    leaves: Paint,
    snow: Option<Paint>,
) {
    let (boughs, phase) = ((size.x / 4.2).max(0.9), s.between(0.0, 1.0));
    let apex = hem - Vec2::Y * size.y;
    for at in rectangle(pixel_at(apex - Vec2::X * size.x), pixel_at(hem + size.x + 3.0)) {
        let point = at.as_vec2() + 0.5 - apex;
        let down = (point.y / size.y).max(0.01);
        let across = point.x / (size.x * (0.55 * down + 0.45 * down * down).min(1.0) + 0.5);
        // 0 along the spine of a bough, and 1 in the gap between two.
        let gap = (((across + 2.0) * boughs + phase).fract() - 0.5).abs() * 2.0;
        let droop = (1.0 - across * across) * size.x * 0.3 + 1.5 - gap * 3.2;
        let to_hem = size.y + droop - point.y;
        if across.abs() > 1.0 || to_hem < -3.0 {
            continue;
        } else if to_hem < 0.0 {
            s.relight(at, -1.6 * STEP);
            continue;
        }
        let needles = smooth(s.seed, vec2(across * size.x * 0.7, at.y as f32 * 0.4)) * 0.09;
        let light = (light - 0.27 * across + 0.2 * (0.5 - gap) + needles).max(STEP);
        match snow.filter(|_| to_hem > 2.6 + needles * 16.0 + across * 1.5) {
            Some(snow) => s.dot(at, snow, light + 1.5 * STEP),
            None => s.dot(at, leaves, light),
        }
    }
}

fn crown_shadow(s: &mut Sketch<'_>, width: f32) {
    s.pool(vec2(0.13, 0.02) * width, vec2(0.5, 0.23) * width, 2.5);
}
