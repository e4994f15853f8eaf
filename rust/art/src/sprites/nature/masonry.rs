//! Towers, ruins and wells.

use glam::{Vec2, vec2};
use tigen_data::art::{Ruin, Tower, Well};

use super::cottage::{doorway, shingles};
use super::foliage::clump;
use super::rocks::boulder;
use crate::Pixel;
use crate::canvas::pixel_at;
use crate::noise::{smooth, white};
use crate::sketch::{Paint, Round, SQUASH, STEP, Sketch, heading};

const COURSE: i32 = 4;
const BLOCK: i32 = 7;

pub(super) fn tower(s: &mut Sketch<'_>, tower: &Tower) {
    let (size, stone, wood) = (s.size, s.paint(&tower.ramp), s.paint(&tower.wood));
    let (roof, sails) = (s.paint_if(&tower.roof), s.paint_if(&tower.sails));
    let radius = size.x * if sails.is_some() { 0.24 } else { 0.42 };
    let height = size.y * if roof.is_some() { 0.52 } else { 0.76 };
    match roof {
        Some(roof) => {
            let seed = s.seed;
            s.lathe(
                Vec2::ZERO,
                height,
                stone,
                |up| radius * (1.0 - 0.22 * up),
                |at| {
                    let eaves = if at.height as f32 > height - 4.0 { STEP } else { 0.0 };
                    Some(round_blocks(seed, at, radius) - eaves)
                },
            );
            s.lathe(
                vec2(0.0, -height),
                size.y * 0.27,
                roof,
                |up| radius * 0.98 * (1.0 - up * (0.6 + 0.4 * up)),
                |at| Some(0.55 + 0.25 * at.lit() - if at.height % 4 == 0 { STEP } else { 0.0 }),
            );
        }
        None => broken_shell(s, radius, height, stone),
    }
    let front = radius * SQUASH;
    doorway(s, vec2(-1.0, front), vec2(radius * 0.5, height * 0.3), stone, roof.map(|_| wood));
    doorway(s, vec2(radius * 0.3, front - height * 0.45), vec2(3.0, height * 0.14), stone, None);
    s.drop_shadow(front * 0.6, size.y * 0.3);
    if roof.is_none() {
        for place in [vec2(0.95, 0.45), vec2(0.6, 0.68), vec2(-0.85, 0.55)] {
            let size = vec2(0.5, 0.36) * radius * s.between(0.7, 1.1);
            boulder(s, place * radius, size, 0, stone);
        }
    }
    if let Some(ivy) = s.paint_if(&tower.ivy) {
        climb(s, vec2(-radius * 0.75, front * 0.5), height * 0.75, ivy);
        climb(s, vec2(radius * 0.7, front * 0.5), height * 0.25, ivy);
    }
    if let Some(cloth) = sails {
        windmill_sails(s, vec2(0.0, front * 0.4 - height - 2.0), size.x / 2.0, wood, cloth);
    }
}

pub(super) fn ruin(s: &mut Sketch<'_>, ruin: &Ruin) {
    let (size, stone, seed) = (s.size, s.paint(&ruin.ramp), s.seed);
    if size.y > size.x {
        column(s, stone);
    } else {
        let (half, peak) = ((size.x / 2.0) as i32, s.between(-0.5, 0.5));
        for x in -half..half {
            let block = (x + 256) / 5;
            let fall = ((block * 5 - 254) as f32 / half as f32 - peak).abs() * 0.6;
            let share = 1.0 - fall - 0.25 * white(seed, Pixel::splat(block));
            let top = (((size.y - 4.0) * share) as i32 / COURSE).max(1) * COURSE;
            (0..top).for_each(|up| s.dot(Pixel::new(x, 2 - up), stone, 0.52 + blocks(seed, x, up)));
            for (back, light) in (0..).zip([1.0, 0.8, 0.8, 0.8]) {
                let joint = if (x + 256) % 5 == 4 { STEP } else { 0.0 };
                s.dot(Pixel::new(x, 2 - top - back), stone, light - joint);
            }
        }
        boulder(s, vec2(-peak * size.x * 0.7, 5.0), vec2(7.0, 5.0), 0, stone);
    }
    s.drop_shadow(2.0, size.y * 0.2);
    if let Some(ivy) = s.paint_if(&ruin.ivy) {
        let foot = vec2(s.between(-0.3, 0.3) * size.x, 1.0);
        climb(s, foot, size.y * 0.4, ivy);
    }
}

pub(super) fn well(s: &mut Sketch<'_>, well: &Well) {
    let (stone, wood, roof) = (s.paint(&well.ramp), s.paint(&well.wood), s.paint(&well.roof));
    let (size, seed) = (s.size, s.seed);
    let (radius, height) = (size.x * 0.4, (size.y * 0.22).round());
    s.lathe(Vec2::ZERO, height, stone, |_| radius, |at| Some(round_blocks(seed, at, radius)));
    let (top, mouth) = (vec2(0.0, -height), vec2(1.0, SQUASH * 1.1) * radius);
    s.ellipse(top, mouth, stone, |unit| 0.85 - 0.15 * unit.x);
    s.ellipse(top, mouth * vec2(0.7, 0.6), stone, |unit| 0.05 - 0.2 * unit.y);
    let eaves = -size.y * 0.62;
    for x in [-radius, radius - 2.0] {
        s.block(vec2(x, eaves), vec2(2.0, -eaves - height), wood, 0.4);
    }
    s.line(vec2(0.0, eaves), top - Vec2::Y * 2.0, wood.bare(), 0.8);
    shingles(s, vec2(0.0, eaves), vec2(size.x / 2.0, size.y * 0.3), 2.0, roof);
    s.drop_shadow(2.0, 4.0);
}

/// How much lighter or darker than its wall a pixel of coursed blocks is.
pub(super) fn blocks(seed: u32, along: i32, up: i32) -> f32 {
    let course = up.div_euclid(COURSE);
    let along = along + course * 3 + 1024;
    let tone = white(seed, Pixel::new(along / BLOCK, course)) * 0.22 - 0.08;
    match (along % BLOCK, up.rem_euclid(COURSE)) {
        (0, _) | (_, 0) => -STEP,
        (1..4, 3) => tone + 0.12,
        _ => tone,
    }
}

fn round_blocks(seed: u32, at: Round, radius: f32) -> f32 {
    let along = libm::asinf(at.across.clamp(-1.0, 1.0)) * radius + 64.0;
    (0.56 + 0.2 * at.lit() + blocks(seed, along as i32, at.height)).max(STEP)
}

/// A hollow tower whose top has fallen away towards one side of the front.
fn broken_shell(s: &mut Sketch<'_>, radius: f32, height: f32, stone: Paint) {
    let (seed, breach) = (s.seed, heading(s.between(0.36, 0.44)));
    let top_at = |way: Vec2| {
        let block = pixel_at(way * radius / 5.0);
        let fall = (way.dot(breach) * 0.5 + 0.5).powi(3) * 0.36 + 0.1 * white(seed, block);
        (height * (1.0 - fall)) as i32 / COURSE * COURSE
    };
    // Each pixel of the ring's plan, from back to front, is raised to the height of the wall there.
    let reach = pixel_at(vec2(radius, radius * SQUASH)) + 1;
    for at in crate::canvas::rectangle(-reach, reach) {
        let plan = (at.as_vec2() + 0.5) / vec2(radius, radius * SQUASH);
        let (way, distance) = plan.normalize_and_length();
        if !(0.72..=1.0).contains(&distance) {
            continue;
        }
        let top = top_at(way);
        for up in 0..top {
            let light = match way.y > 0.0 {
                true => round_blocks(seed, Round { across: plan.x, x: at.x, height: up }, radius),
                false => 0.24 + 0.16 * plan.x + blocks(seed, at.x, up) * 0.6,
            };
            s.dot(at - Pixel::Y * up, stone, light);
        }
        s.dot(at - Pixel::Y * top, stone, 0.86 - 0.12 * plan.x);
    }
}

fn column(s: &mut Sketch<'_>, stone: Paint) {
    let (half, seed) = ((s.size.x / 2.0).round(), s.seed);
    let is_whole = s.variant.is_multiple_of(3);
    let height = (s.size.y - 6.0) * if is_whole { 1.0 } else { s.between(0.35, 0.75) };
    let slab = |s: &mut Sketch<'_>, y: f32| {
        s.block(vec2(-half, y - 3.0), vec2(half * 2.0, 4.0), stone, 0.85);
        s.shade(vec2(-half, y + 1.0), vec2(half, y + 4.0), stone, |at| {
            Some(0.5 - 0.15 * at.x / half)
        });
    };
    slab(s, -1.0);
    s.lathe(
        vec2(0.0, -2.0),
        height,
        stone,
        |_| half - 2.0,
        |at| {
            let flute = if at.x % 2 == 0 { 0.08 } else { -0.08 };
            let joint = if at.height % 9 == 8 { STEP } else { 0.0 };
            Some(0.58 + 0.22 * at.lit() + flute - joint)
        },
    );
    match is_whole {
        true => slab(s, -2.0 - height.round()),
        false => s.ellipse(
            vec2(0.0, -2.0 - height.floor()),
            vec2(1.0, 0.65) * (half - 2.0),
            stone,
            |unit| 0.8 + 0.25 * smooth(seed, unit * 2.0),
        ),
    }
}

/// Ivy that climbs from `foot`, thinning as it goes.
fn climb(s: &mut Sketch<'_>, foot: Vec2, height: f32, ivy: Paint) {
    for step in 0..=(height / 3.5) as u32 {
        let up = step as f32 * 3.5;
        let at = foot + vec2(smooth(s.seed, vec2(foot.x, up / 7.0)) * 4.0, -up);
        clump(s, at, vec2(1.15, 0.9) * (3.6 - 2.0 * up / height.max(1.0)), ivy, 0.55);
    }
}

fn windmill_sails(s: &mut Sketch<'_>, hub: Vec2, length: f32, wood: Paint, cloth: Paint) {
    for arm in 0..4 {
        let way = heading(0.125 + arm as f32 / 4.0);
        let (root, tip, width) =
            (hub + way * length * 0.28, hub + way * length * 1.1, way.perp() * length * 0.27);
        s.polygon(&[root, tip, tip + width, root + width], cloth, |at| {
            let is_batten = (at - hub).dot(way) % 4.95 < 0.75;
            if is_batten { 0.45 } else { 0.92 - 0.08 * way.x - 0.06 * way.y }
        });
        s.limb([hub, tip], [1.2, 0.8], wood, 0.3);
    }
    s.ball(hub, Vec2::splat(2.5), wood, 0.6);
}
