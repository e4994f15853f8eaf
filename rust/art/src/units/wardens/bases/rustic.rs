//! Bases of timber, rock and cloth. Each gives the half width of its deck.

use glam::{Vec2, vec2};

use crate::sketch::{Round, SQUASH, STEP};
use crate::units::pen::{DARK, INK, LIT, MID, Paints, Pen, SHADE, SHINE};
use crate::units::wardens::Build;

pub(super) fn stilts(pen: &mut Pen<'_>, build: &Build, half: f32) -> f32 {
    let Paints { body, metal, .. } = pen.paints;
    let (deck, half) = (-build.height, half - 1.0);
    for side in [1.0, -1.0] {
        let brace =
            [vec2(side * (half - 2.0), 1.0), vec2(side * (3.0 - half), (deck + 8.0).min(-4.0))];
        pen.inked(|pen| pen.rod(&brace, [0.9; 2], body, MID - 0.08));
    }
    for side in [-1.0, 1.0] {
        let foot = vec2(side * (half - 1.0), 3.0);
        let top = vec2(side * (half - 2.5), deck + 2.0);
        pen.inked(|pen| pen.rod(&[foot, top], [1.4, 1.2], body, MID + 0.05));
        if build.rank >= 1 {
            pen.block(foot - vec2(1.5, 3.0), foot + vec2(1.5, -1.0), metal, LIT);
        }
    }
    pen.block(vec2(-half, deck - 2.0), vec2(half, deck + 3.0), body, DARK);
    half
}

/// The stakes around a timber platform, hung with cloth.
pub(super) fn palisade(pen: &mut Pen<'_>, build: &Build, half: f32) {
    let Paints { body, coat, .. } = pen.paints;
    let (deck, half) = (-build.height, half + 2.0);
    let corners = [vec2(-half, deck - 2.0), vec2(half, deck + 12.0)];
    let depth = |at: Vec2| at.y - deck - (2.0 - 2.4 * (at.x / half) * (at.x / half)).round();
    let lit = |at: Vec2| -0.14 * at.x / half;
    pen.field(corners, body, |at| {
        let is_gap = (at.x + 64.0) as i32 % 3 == 2;
        let (top, light) = if is_gap { (1.0, SHADE) } else { (0.0, LIT) };
        (top..5.0).contains(&depth(at)).then_some(light + lit(at))
    });
    pen.field(corners, coat, |at| {
        let hem = 7.0 + build.rank.min(1) as f32 * 2.0 - ((at.x + 63.0) % 6.0 - 3.0).abs();
        (4.0..hem.max(6.0)).contains(&depth(at)).then_some(MID + lit(at))
    });
    pen.field(corners, build.trim(pen, coat), |at| {
        (3.0..4.0).contains(&depth(at)).then_some(LIT + lit(at))
    });
}

pub(super) fn crag(pen: &mut Pen<'_>, build: &Build, radius: f32) -> f32 {
    let height = build.height;
    let boulder = |pen: &mut Pen<'_>, foot: Vec2, half: f32, tall: f32| {
        let outline = [
            (-1.0, 0.0),
            (-0.7, -0.8),
            (-0.1, -1.15),
            (0.55, -0.95),
            (1.0, 0.0),
            (0.3, 0.2),
            (-0.5, 0.16),
        ];
        let corners = outline
            .map(|(x, y)| foot + vec2(x * half, y * if y > 0.0 { half * 1.5 } else { tall }));
        pen.part(|pen| {
            pen.sheet(&corners, pen.paints.body, |at| {
                match (at.x - foot.x + (at.y - foot.y) * 0.15) / half {
                    ..-0.45 => LIT,
                    ..0.25 => MID,
                    _ => SHADE,
                }
            });
            let cap = foot - Vec2::Y * tall * 0.88;
            pen.sheet(
                &[
                    corners[1],
                    corners[2],
                    corners[3],
                    cap + vec2(0.5, 0.3) * half,
                    cap + vec2(-0.2, 0.55) * half,
                ],
                pen.paints.coat,
                |at| {
                    if at.x - cap.x > half * 0.25 { SHADE } else { LIT }
                },
            );
        });
    };
    boulder(pen, vec2(radius - 4.0, -1.0), 4.0, height * 0.8);
    boulder(pen, vec2(-0.5, 1.0), radius - 1.0, height + 2.0);
    boulder(pen, vec2(3.5 - radius, 3.0), 4.5, 2.0 + height * 0.35);
    boulder(pen, vec2(radius - 4.0, 4.0), 4.0, 2.0 + height * 0.2);
    if build.rank >= 1 {
        let glow = pen.paints.glow;
        pen.stamp(
            vec2(-2.0, -height * 0.35),
            "..m.. m.w.m .mwm. m.w.m ..m..",
            &[('m', glow, LIT), ('w', glow, SHINE)],
        );
    }
    radius - 3.0
}

pub(super) fn stump(pen: &mut Pen<'_>, build: &Build, radius: f32) -> f32 {
    let Paints { body, leaf, bone, .. } = pen.paints;
    let (height, half) = (build.height, radius - 2.6);
    for (x, y) in [(-1.1, 0.1), (1.1, 0.15), (-0.55, 0.55), (0.5, 0.6)] {
        let tip = vec2(x, y) * radius;
        pen.rod(
            &[vec2(x * 3.0, -3.0), tip * vec2(0.7, 0.5), tip],
            [3.2, 0.7],
            body,
            MID - 0.08 * x,
        );
    }
    pen.sketch.lathe(
        Vec2::Y * -1.0,
        height - 1.0,
        body,
        |up| half + 0.8 - up * 0.8,
        |at| {
            let furrow = (at.x + 64 + at.height / 5) % 3 == 0;
            Some(0.54 + 0.2 * at.lit() - if furrow { STEP } else { 0.0 })
        },
    );
    pen.oval(vec2(0.0, -height), vec2(1.0, SQUASH) * half, body, |unit| {
        if unit.length() > 0.7 { LIT } else { DARK }
    });
    for turn in 0..build.rank.min(2) {
        let y = -2.0 - turn as f32 * 6.0;
        let vine = [
            vec2(-half - 0.5, y + 1.5),
            vec2(-1.5, y + 3.0),
            vec2(3.0, y + 1.0),
            vec2(half + 0.5, y - 3.0),
        ];
        pen.part(|pen| pen.rod(&vine, [1.0, 0.9], leaf, MID));
        pen.dot(vine[0] + vec2(-1.6, -1.0), bone, LIT);
        pen.dot(vine[3] + vec2(1.2, -1.0), bone, LIT);
    }
    half
}

pub(super) fn tent(pen: &mut Pen<'_>, build: &Build, radius: f32) -> f32 {
    let Paints { body, coat, gold, .. } = pen.paints;
    let (wall, radius) = ((build.height * 0.45).round(), radius.round());
    // Stripes crowd together towards the sides, as on anything round.
    let is_dyed =
        |at: Round| (libm::asinf(at.across.clamp(-1.0, 1.0)).abs() * 2.6 + 0.5) % 2.0 < 1.0;
    for (paint, dyed) in [(body, false), (coat, true)] {
        pen.sketch.lathe(
            Vec2::ZERO,
            wall,
            paint,
            |_| radius - 1.0,
            |at| (is_dyed(at) == dyed).then_some(0.5 + 0.18 * at.lit()),
        );
    }
    let floor = (radius - 1.0) * SQUASH + 0.5;
    pen.flat(&[vec2(-3.4, floor), vec2(0.0, floor - wall - 3.0), vec2(3.4, floor)], coat, INK);
    pen.part(|pen| {
        pen.sketch.lathe(
            vec2(0.0, 1.0 - wall),
            1.0,
            gold,
            |_| radius + 0.4,
            |at| (at.height == 1 || at.x.rem_euclid(3) > 0).then_some(0.58 + 0.2 * at.lit()),
        );
        let (peak, rise) = (-build.height, build.height - wall);
        for (paint, dyed) in [(body, false), (coat, true)] {
            pen.field([vec2(-radius, peak), vec2(radius, radius * SQUASH - wall)], paint, |at| {
                let share = ((at.y - peak) / rise).min(1.0);
                let half = 1.0 + (radius - 0.6) * share * (0.6 + 0.4 * share);
                let round = Round { across: at.x / half, x: 0, height: 0 };
                let hem = (1.0 - round.across * round.across).max(0.0).sqrt() * radius * SQUASH
                    - wall
                    - 0.5;
                (at.x.abs() <= half && at.y < hem && is_dyed(round) == dyed)
                    .then_some(0.6 + 0.2 * round.lit())
            });
        }
    });
    3.0
}
