//! Tents, fires and stores.

use glam::{Vec2, vec2};
use tigen_data::art::{Campfire, Stores, Tent};

use super::cottage::doorway;
use crate::sketch::{Paint, SQUASH, STEP, Sketch, heading};

pub(super) fn tent(s: &mut Sketch<'_>, tent: &Tent) {
    let (size, cloth, trim) = (s.size, s.paint(&tent.cloth), s.paint(&tent.trim));
    match tent.round {
        true => yurt(s, cloth, trim),
        false => ridge_tent(s, cloth, trim),
    }
    s.drop_shadow(size.y * 0.15, size.y * 0.26);
}

pub(super) fn campfire(s: &mut Sketch<'_>, fire: &Campfire) {
    let (flame, stone, wood) =
        (s.paint(&fire.flame).bare(), s.paint(&fire.stone), s.paint(&fire.wood));
    let (ring, height) = (vec2(0.42, 0.26) * s.size.x, s.size.y * 0.8);
    s.halo(Vec2::ZERO, ring * 2.3, flame);
    s.ellipse(Vec2::ZERO, ring, wood, |_| 0.0);
    for n in [0, 1, 8, 2, 7, 3, 6, 4, 5] {
        s.ball(heading(n as f32 / 9.0) * ring, ring.x * vec2(0.33, 0.27), stone, 0.68);
    }
    for side in [-1.0, 1.0] {
        s.limb(
            [ring * vec2(side * 0.6, 0.35), ring * vec2(-side * 0.4, -0.4)],
            [1.2; 2],
            wood,
            0.5,
        );
    }
    for (scale, light) in [(1.0, 0.4), (0.72, 0.7), (0.4, 1.0)] {
        for (x, tall) in [(-0.28, 0.6), (0.3, 0.7), (0.0, 1.0)] {
            let root = vec2(x * ring.x * scale, -1.5);
            let tip = root + vec2(s.between(-1.0, 1.5), -height * tall * scale);
            s.limb([root, tip], [ring.x * 0.4 * scale, 0.3], flame, light);
        }
    }
}

pub(super) fn stores(s: &mut Sketch<'_>, stores: &Stores) {
    let (size, wood, iron) = (s.size, s.paint(&stores.wood), s.paint(&stores.iron));
    let (half, height) = ((size.x / 2.0).round(), (size.y * 0.68).round());
    if s.variant.is_multiple_of(2) {
        let bulge = |up: f32| half * (1.0 - 0.8 * (up - 0.5) * (up - 0.5));
        s.lathe(Vec2::ZERO, height, wood, bulge, |at| {
            Some(0.55 + 0.2 * at.lit() - if at.x % 3 == 0 { 0.14 } else { 0.0 })
        });
        for up in [0.2, 0.7] {
            s.lathe(
                vec2(0.0, -height * up),
                0.0,
                iron,
                |_| bulge(up),
                |at| Some(0.35 + 0.15 * at.lit()),
            );
        }
        let lid = vec2(1.0, SQUASH * 1.2) * bulge(1.0);
        s.ellipse(
            vec2(0.0, -height),
            lid,
            wood,
            |unit| if unit.length() > 0.7 { 0.95 } else { 0.5 },
        );
    } else {
        let (centre, reach) = (vec2(0.0, 2.0 - height / 2.0), vec2(half, height / 2.0));
        s.shade(centre - reach - Vec2::Y * size.y * 0.3, centre + reach, wood, |at| {
            let (at, rim) = (at - centre, (reach - (at - centre).abs()).min_element());
            Some(match () {
                () if at.y < -reach.y => 0.95 - STEP * ((at.x + half) as i32 % 4 / 3) as f32,
                () if rim < 1.5 || (at.x / reach.x + at.y / reach.y).abs() < 0.25 => 0.62,
                () => 0.3,
            })
        });
    }
    s.drop_shadow(2.0, 2.0);
}

fn ridge_tent(s: &mut Sketch<'_>, cloth: Paint, trim: Paint) {
    let size = s.size;
    let side = if s.variant.is_multiple_of(2) { 1.0 } else { -1.0 };
    let at = |x: f32, y: f32| vec2(x * side, y) * size;
    let (left, right, peak, back) =
        (at(-0.5, 0.2), at(0.2, 0.26), at(-0.15, -0.5), at(0.32, -0.22));
    s.polygon(&[peak, peak + back, right + back, right], cloth, |point| {
        let along = (point - peak).perp_dot(right - peak) / back.perp_dot(right - peak);
        0.66 - 0.2 * side - if along * 3.0 % 1.0 < 0.12 { STEP } else { 0.0 }
    });
    s.polygon(&[left, peak, right], cloth, |_| 0.7 + 0.12 * side);
    s.polygon(
        &[left.lerp(right, 0.3), peak.lerp(left.midpoint(right), 0.25), left.lerp(right, 0.7)],
        trim,
        |_| 0.0,
    );
    s.line(peak, right, cloth, 1.0);
    s.line(peak, peak + back, cloth, 1.0);
    s.line(right - Vec2::Y, right + back - Vec2::Y, trim, 0.5);
    for pole in [peak, peak + back] {
        s.line(pole, pole - Vec2::Y * 2.0, trim, 0.6);
    }
}

fn yurt(s: &mut Sketch<'_>, cloth: Paint, trim: Paint) {
    let (radius, wall, dome) = (s.size.x * 0.48, (s.size.y * 0.34).round(), s.size.y * 0.42);
    s.lathe(Vec2::ZERO, wall, cloth, |_| radius, |at| Some(0.58 + 0.2 * at.lit()));
    s.lathe(
        vec2(0.0, 3.0 - wall),
        3.0,
        trim,
        |_| radius,
        |at| Some(if (at.x + at.height * 2) & 3 == 0 { 0.95 } else { 0.45 + 0.15 * at.lit() }),
    );
    s.lathe(
        vec2(0.0, -wall - 1.0),
        dome,
        cloth,
        |up| radius * (1.04 - 0.9 * up * (0.6 + 0.4 * up)),
        |at| {
            let seam = if (at.across * 2.5 + 8.0) % 1.0 < 0.14 { STEP } else { 0.0 };
            Some(0.78 + 0.2 * at.lit() - seam)
        },
    );
    s.ellipse(vec2(0.0, -wall - dome), vec2(0.24, 0.14) * radius, trim, |unit| unit.length() * 0.6);
    doorway(
        s,
        vec2(-radius * 0.15, radius * SQUASH),
        vec2(radius * 0.42, wall * 0.85),
        trim,
        Some(trim),
    );
}
