//! Ice, lightning and light.

use glam::{Vec2, vec2};

use crate::sketch::heading;
use crate::units::fire::{flash, lightning};
use crate::units::pen::{LIT, MID, Paints, Pen, SHADE};
use crate::units::wardens::Build;

pub(super) fn crystals(pen: &mut Pen<'_>, build: &Build, kick: f32) -> Vec2 {
    // Each has its foot, its lean, its length and its half width. The first stands in front.
    let shards = [
        (0.0, 0.0, 18.0, 3.6),
        (-3.0, -0.085, 11.0, 2.5),
        (3.0, 0.09, 9.5, 2.3),
        (2.5, 0.045, 16.0, 2.4),
        (-4.0, -0.17, 8.0, 2.0),
        (-2.5, -0.045, 19.0, 2.6),
        (4.0, 0.16, 10.0, 2.2),
    ];
    let growth = build.growth();
    for &(x, turns, length, half) in shards[..1 + 2 * build.count as usize].iter().rev() {
        let (foot, up, half) = (vec2(x, 1.0), heading(turns), half * growth);
        let (tip, side) = (foot + up * length * growth, up.perp() * half);
        let shoulder = tip - up * half * 1.6;
        let gleam = (pen.time * 2.0 - 0.2) * length * growth;
        pen.part(|pen| {
            let corners =
                [foot - side * 0.6, shoulder - side, tip, shoulder + side, foot + side * 0.6];
            pen.sheet(&corners, pen.paints.glow, |at| {
                let (across, along) = ((at - foot).dot(up.perp()) / half, (at - foot).dot(up));
                let facet = match across {
                    ..-0.35 => LIT,
                    ..0.3 => MID,
                    _ => SHADE,
                };
                let is_bright =
                    (at - shoulder).dot(up) > 0.0 || (along - gleam + across * 2.0).abs() < 1.2;
                facet + if is_bright { 0.2 } else { 0.0 } + 0.3 * kick
            });
        });
    }
    let heart = vec2(0.0, -11.0 * growth);
    if kick > 0.5 {
        flash(pen, heart, 11.0 * kick);
    }
    heart
}

pub(super) fn orbs(pen: &mut Pen<'_>, build: &Build, kick: f32) -> Vec2 {
    let Paints { glow, metal, .. } = pen.paints;
    let radius = 4.0 * build.growth();
    let centre = vec2(0.0, -radius - 1.0);
    for side in [-1.0, 1.0] {
        let prong = [
            vec2(1.0, 1.0),
            vec2(radius + 1.5, -1.0),
            vec2(radius + 3.0, -radius),
            vec2(radius + 2.0, -radius * 1.8),
        ];
        let mut prong = prong.map(|at| at * vec2(side, 1.0));
        let has_orb = build.count as f32 > 2.0 + side * 0.5;
        prong[3].x += if has_orb { side * 3.5 } else { 0.0 };
        pen.rod(&prong, [1.2, 0.5], metal, MID);
        if has_orb {
            pen.ball(prong[3], Vec2::splat(radius * 0.6), glow, MID + 0.1 + kick * 0.3);
        }
    }
    pen.part(|pen| {
        pen.ball(centre, Vec2::splat(radius), glow, MID + 0.08 + 0.05 * pen.wave(0.0) + kick * 0.3)
    });
    for fork in 0..if kick > 0.5 { 4 } else { 1 } {
        let way = heading(((pen.time * 2.0 + fork as f32 * 0.27) % 1.0 - 0.5) * 0.45);
        lightning(pen, centre + way * radius, centre + way * (radius + 5.0 + kick * 4.0));
    }
    centre
}

pub(super) fn cloud(pen: &mut Pen<'_>, build: &Build, kick: f32) -> Vec2 {
    let centre = vec2(0.0, -14.0 + pen.wave(0.0));
    pen.ball(vec2(0.0, -1.5), Vec2::splat(2.8), pen.paints.glow, LIT);
    for x in [-6.0, 5.0] {
        lightning(pen, centre + vec2(x * pen.wave(x * 0.05), 2.0), vec2(x * 0.2 + x * kick, -3.0));
    }
    pen.at(centre, Vec2::splat(build.growth() * (0.9 + 0.1 * build.count as f32)), |pen| {
        let puffs = [
            (1.5, -4.0, 4.2),
            (-3.5, -2.6, 3.6),
            (6.5, -0.6, 3.2),
            (-7.0, 0.2, 2.8),
            (2.4, 0.6, 3.4),
            (-2.4, 0.8, 3.2),
        ];
        for (x, y, radius) in puffs {
            let swell = 0.3 * pen.wave(x * 0.1);
            pen.ball(
                vec2(x, y),
                vec2(1.15, 0.9) * (radius + swell),
                pen.paints.body,
                MID + 0.12 - y * 0.03 + kick * 0.25,
            );
        }
    });
    centre + Vec2::Y * 3.0
}

pub(super) fn gems(pen: &mut Pen<'_>, build: &Build, kick: f32) -> Vec2 {
    let size = vec2(5.4, 7.0) * build.growth();
    let centre = vec2(0.0, -size.y - 6.0).round();
    let places =
        [(Vec2::ZERO, 1.0), (vec2(-size.x - 5.0, 4.0), 0.55), (vec2(size.x + 5.0, 4.0), 0.55)];
    for (index, &(place, share)) in places[..build.count as usize].iter().enumerate() {
        let hover = pen.wave(index as f32 * 0.33) * if kick > 0.0 { 0.0 } else { 1.2 };
        // The ridge between two faces crosses the gem as it turns.
        let (size, ridge) = (size * share, pen.time * 1.2 - 0.6);
        pen.moved(centre + place + Vec2::Y * hover, |pen| {
            pen.field([-size, size], pen.paints.glow, |at| {
                let unit = at / size;
                let across = unit.x / (1.08 - unit.y.abs());
                let facet = if across < ridge - 0.3 {
                    LIT
                } else if across < ridge + 0.5 {
                    MID
                } else {
                    SHADE
                };
                (across.abs() <= 1.0)
                    .then_some(facet + if unit.y < 0.0 { 0.2 } else { 0.0 } + kick * 0.15)
            });
        });
    }
    if kick > 0.0 {
        flash(pen, centre, 6.0 + 5.0 * kick);
    }
    centre
}
