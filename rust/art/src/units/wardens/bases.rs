//! What a warden stands on. Each base is drawn up from the origin to its deck, at `-height`.

use glam::{Vec2, vec2};
use tigen_data::art::Base;

use super::Build;
use crate::Pixel;
use crate::noise::white;
use crate::sprites::nature::shapes::SQUASH;
use crate::sprites::nature::sketch::{Paint, STEP};
use crate::units::fire::flame;
use crate::units::pen::{DARK, INK, LIT, MID, Paints, Pen, SHADE, SHINE};

/// Draws the base, and gives the half width of its deck.
pub(super) fn draw(pen: &mut Pen<'_>, build: &Build) -> f32 {
    let radius = 9.0 + build.rank.min(3) as f32 * 0.7;
    pen.shadow(vec2(3.0, 2.0), vec2(radius + 3.0, radius * 0.6));
    match build.base {
        Base::Tower => tower(pen, build, radius),
        Base::Stilts => stilts(pen, build, radius.round()),
        Base::Keep => keep(pen, build, radius.round()),
        Base::Furnace => furnace(pen, build, radius + 1.0),
        Base::Crag => crag(pen, build, radius + 1.0),
        Base::Pylon => pylon(pen, build, radius),
        Base::Column => column(pen, build, radius),
        Base::Stump => stump(pen, build, radius),
        Base::Dais => dais(pen, build, radius + 1.0),
    }
}

/// Draws what of the base stands in front of the weapon.
pub(super) fn parapet(pen: &mut Pen<'_>, build: &Build, half: f32) {
    let (body, deck) = (pen.paints.body, -build.height);
    match build.base {
        Base::Tower => pen.part(|pen| {
            for (x, y, light) in
                [(-half, 1.0, LIT), (half - 3.0, 1.0, SHADE), (-4.0, 3.0, LIT), (1.0, 3.0, MID)]
            {
                merlon(pen, vec2(x, deck + y), 3.0, body, light);
            }
        }),
        Base::Keep => pen.part(|pen| {
            for (x, light) in [(-half, LIT), (-2.0, MID), (half - 4.0, MID)] {
                merlon(pen, vec2(x, deck + 4.0), 4.0, body, light);
            }
        }),
        _ => {}
    }
}

/// Gold from the second upgrade, and until then `plain`.
fn trim(pen: &Pen<'_>, build: &Build, plain: Paint) -> Paint {
    if build.rank >= 2 { pen.paints.gold } else { plain }
}

fn tower(pen: &mut Pen<'_>, build: &Build, radius: f32) -> f32 {
    let Paints { body, coat, glow, .. } = pen.paints;
    let (height, half) = (build.height, (radius - 1.5).round());
    drum(pen, [0.0, 3.0], [radius - 0.5; 2], body, true);
    drum(pen, [3.0, height], [radius - 2.0, radius - 4.0], body, true);
    pen.stamp(
        vec2(-2.0, -4.0),
        ".kk. kwwk kwwk kwwk kwwk",
        &[('k', body, DARK), ('w', pen.paints.wood, SHADE)],
    );
    if build.rank == 0 {
        pen.stamp(vec2(-1.0, -height * 0.5), "kk gk gg", &[('k', body, INK), ('g', glow, MID)]);
    } else {
        hanging(pen, build, vec2(0.0, 8.0 - height), 3.0, height * 0.36);
    }
    pen.part(|pen| {
        drum(pen, [height - 5.0, height - 3.0], [half - 1.0, half], coat, false);
        drum(pen, [height - 3.0, height - 2.0], [half; 2], trim(pen, build, coat), false);
        drum(pen, [height - 1.0, height], [half; 2], body, false);
    });
    for x in [-half + 1.0, -1.5, half - 4.0] {
        merlon(pen, vec2(x, -height - 2.0), 3.0, body, SHADE);
    }
    half
}

fn stilts(pen: &mut Pen<'_>, build: &Build, half: f32) -> f32 {
    let Paints { body, coat, metal, .. } = pen.paints;
    let deck = -build.height;
    for side in [-1.0, 1.0] {
        pen.rod(
            &[vec2(side * (half - 4.0), -3.0), vec2(side * (half - 5.0), deck)],
            [1.0; 2],
            body,
            DARK,
        );
    }
    for side in [1.0, -1.0] {
        pen.rod(
            &[vec2(side * (half - 2.0), 1.0), vec2(side * (3.0 - half), deck + 7.0)],
            [0.9; 2],
            body,
            SHADE,
        );
    }
    for side in [-1.0, 1.0] {
        let foot = vec2(side * (half - 1.0), 3.0);
        pen.part(|pen| pen.rod(&[foot, vec2(side * (half - 3.0), deck)], [1.6, 1.4], body, MID));
        if build.rank >= 1 {
            pen.ball(
                foot + Vec2::Y * 0.5,
                vec2(3.0, 1.6 + build.rank.min(3) as f32 * 0.5),
                metal,
                MID - 0.1,
            );
        }
    }
    pen.part(|pen| {
        pen.field([vec2(-half, deck - 4.0), vec2(half, deck + 5.0)], body, |at| {
            let gap = if (at.x + 64.0) as i32 % 4 == 0 { STEP } else { 0.0 };
            Some(if at.y < deck + 3.0 { LIT - gap } else { SHADE })
        });
        pen.field([vec2(-half, deck + 4.0), vec2(half, deck + 8.0)], coat, |at| {
            let scallop = ((at.x + 64.0) % 4.0 - 2.0).abs();
            (at.y + scallop < deck + 8.4).then_some(if at.x < half * 0.4 { MID } else { SHADE })
        });
        pen.block(vec2(-half, deck + 4.0), vec2(half, deck + 5.0), trim(pen, build, coat), LIT);
    });
    half
}

fn keep(pen: &mut Pen<'_>, build: &Build, half: f32) -> f32 {
    let body = pen.paints.body;
    let (deck, half) = (-build.height, half + 1.0);
    pen.field([vec2(-half, deck), vec2(half, 5.0)], body, |at| {
        let inset = if (deck + 7.0..2.0).contains(&at.y) { 1.0 } else { 0.0 };
        let side = if at.x > half - 4.0 || (at.y - deck - 7.5).abs() < 0.6 { STEP } else { 0.0 };
        let light = MID - side + course(at.x as i32 + 64, (5.0 - at.y) as i32);
        (at.x.abs() < half - inset).then_some(light.max(DARK))
    });
    pen.block(vec2(-half, deck - 4.0), vec2(half, deck + 5.0), body, LIT);
    pen.block(vec2(2.0 - half, deck - 2.0), vec2(half - 2.0, deck + 3.0), body, SHADE);
    pen.block(vec2(-half, deck + 5.0), vec2(half, deck + 7.0), pen.paints.coat, MID);
    pen.block(
        vec2(-half, deck + 5.0),
        vec2(half, deck + 6.0),
        trim(pen, build, pen.paints.coat),
        LIT,
    );
    for x in [-half, half - 4.0] {
        merlon(pen, vec2(x, deck - 2.0), 4.0, body, MID);
    }
    let door = [('k', body, DARK), ('w', pen.paints.wood, SHADE), ('d', pen.paints.wood, DARK)];
    pen.stamp(vec2(-3.0, -1.0), ".kkkk. kwdwdk kwdwdk kwdwdk kwdwdk kwdwdk", &door);
    for side in [-1.0, 1.0].into_iter().filter(|_| build.rank >= 1) {
        hanging(pen, build, vec2(side * (half - 5.0), deck + 7.0), 2.0, build.height * 0.5);
    }
    half
}

fn furnace(pen: &mut Pen<'_>, build: &Build, radius: f32) -> f32 {
    let Paints { body, iron, glow, .. } = pen.paints;
    let (height, half) = (build.height, radius - 2.5);
    drum(pen, [0.0, height * 0.5], [radius; 2], body, true);
    drum(pen, [height * 0.5, height], [radius, half], body, true);
    if build.rank >= 1 {
        drum_band(pen, (height * 0.62).round(), radius - 0.2, iron);
    }
    pen.part(|pen| {
        drum(pen, [height - 1.0, height], [half + 0.5; 2], trim(pen, build, iron), false)
    });
    pen.oval(vec2(0.0, -height), vec2(1.0, SQUASH) * (half - 1.5), iron, |_| DARK);
    let floor = radius * SQUASH - 0.5;
    pen.field([vec2(-5.0, floor - 8.0), vec2(5.0, floor)], iron, |at| {
        let edge = (at - vec2(0.0, at.y.max(floor - 3.5))).length();
        (edge < 4.8).then_some(if edge < 3.6 { INK } else { MID - 0.04 * at.x })
    });
    pen.block(vec2(-3.0, floor - 3.0), vec2(3.0, floor), glow, SHADE);
    flame(pen, vec2(0.0, floor), vec2(3.0, 6.0), 0.0);
    half
}

fn crag(pen: &mut Pen<'_>, build: &Build, radius: f32) -> f32 {
    let height = build.height;
    let boulder = |pen: &mut Pen<'_>, foot: Vec2, half: f32, tall: f32| {
        let outline = [
            (-1.0, 0.0),
            (-0.75, -0.85),
            (-0.2, -1.1),
            (0.7, -0.9),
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
            pen.oval(cap, vec2(0.8, 0.42) * half, pen.paints.coat, |unit| {
                LIT - 0.25 * (unit.x + unit.y)
            });
        });
    };
    boulder(pen, vec2(0.0, 1.0), radius - 1.5, height + 2.0);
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

fn pylon(pen: &mut Pen<'_>, build: &Build, radius: f32) -> f32 {
    let Paints { body, coat, glow, .. } = pen.paints;
    let height = build.height;
    drum(pen, [0.0, 4.0], [radius, radius - 1.5], body, false);
    drum_band(pen, 3.0, radius - 1.0, trim(pen, build, body));
    for x in [-6.0, -1.0, 4.0] {
        let (y, light) = (if x == -1.0 { 2.0 } else { 1.0 }, MID + 0.3 * pen.wave(x / 15.0));
        pen.block(vec2(x, y), vec2(x + 2.0, y + 2.0), glow, light);
    }
    pen.part(|pen| drum(pen, [4.0, height], [3.4, 2.0], body, false));
    let coils = ((height - 4.0) / 5.0) as u32;
    for coil in 0..coils {
        let share = (coil as f32 + 0.9) / (coils as f32 + 0.3);
        let (up, radius) = ((4.0 + (height - 4.0) * share).round(), radius - 2.0 - 3.6 * share);
        pen.part(|pen| pen.ball(vec2(0.0, -up), vec2(radius, 2.1), coat, MID + 0.05));
    }
    4.0
}

fn column(pen: &mut Pen<'_>, build: &Build, radius: f32) -> f32 {
    let Paints { body, coat, .. } = pen.paints;
    let (height, shaft) = (build.height, (radius * 0.48).round());
    drum(pen, [0.0, 1.0], [radius; 2], body, false);
    pen.part(|pen| drum(pen, [2.0, 3.0], [radius - 2.5; 2], coat, false));
    pen.part(|pen| {
        pen.sketch.lathe(
            vec2(0.0, -4.0),
            height - 4.0,
            body,
            |_| shaft,
            |at| Some(0.54 + 0.24 * at.lit() - if at.x.rem_euclid(3) == 0 { 0.16 } else { 0.0 }),
        );
    });
    if build.rank >= 1 {
        drum_band(pen, (height * 0.5).round(), shaft + 0.6, trim(pen, build, coat));
    }
    pen.part(|pen| {
        drum(pen, [height - 2.0, height], [shaft + 0.5, shaft + 2.5], trim(pen, build, body), false)
    });
    pen.oval(vec2(0.0, -height), vec2(1.0, SQUASH) * shaft, pen.paints.glow, |unit| {
        LIT - 0.4 * unit.length()
    });
    shaft + 2.0
}

fn stump(pen: &mut Pen<'_>, build: &Build, radius: f32) -> f32 {
    let Paints { body, leaf, bone, coat, .. } = pen.paints;
    let (height, half) = (build.height, radius - 3.0);
    for (x, y) in [(-1.2, 0.1), (1.2, 0.15), (-0.6, 0.55), (0.55, 0.6)] {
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
    for turn in 0..=build.rank.min(2) {
        let y = -1.0 - turn as f32 * 5.0;
        let vine = [
            vec2(-half - 0.5, y + 1.5),
            vec2(-1.5, y + 3.0),
            vec2(3.0, y + 1.0),
            vec2(half + 0.5, y - 3.0),
        ];
        pen.part(|pen| pen.rod(&vine, [1.0, 0.9], leaf, MID));
        pen.dot(vine[0] + vec2(-1.6, -1.0), bone, LIT);
        pen.dot(vine[3] + vec2(1.2, -1.0), bone, LIT);
        pen.ball(vine[1 + turn as usize % 2], Vec2::splat(1.5), coat, LIT);
    }
    half
}

fn dais(pen: &mut Pen<'_>, build: &Build, radius: f32) -> f32 {
    let Paints { body, coat, .. } = pen.paints;
    let steps = (build.height / 3.0).clamp(2.0, 4.0).floor();
    let mut half = radius;
    for step in 0..steps as u32 {
        let up = |step: u32| (build.height * step as f32 / steps).round();
        half = radius - step as f32 * 5.0 / steps;
        pen.part(|pen| drum(pen, [up(step), up(step + 1)], [half; 2], body, false));
    }
    // A carpet runs down the steps.
    let (top, bottom) = (-build.height, radius * SQUASH + 1.0);
    pen.block(vec2(-3.0, top), vec2(3.0, bottom), trim(pen, build, coat), MID);
    pen.field([vec2(-2.0, top), vec2(2.0, bottom)], coat, |at| {
        Some(if (bottom - at.y) % 4.0 < 2.0 { SHADE } else { MID })
    });
    half
}

/// A round wall between two heights and two radii, with a flat top.
fn drum(
    pen: &mut Pen<'_>,
    [low, high]: [f32; 2],
    [wide, narrow]: [f32; 2],
    paint: Paint,
    is_coursed: bool,
) {
    let (low, high) = (low.round(), high.round());
    pen.sketch.lathe(
        vec2(0.0, -low),
        high - low,
        paint,
        |up| wide + (narrow - wide) * up.min(1.0),
        |at| {
            let joint = if is_coursed { course(at.x + 64, at.height + low as i32) } else { 0.0 };
            Some((0.53 + 0.24 * at.lit() + joint).max(DARK))
        },
    );
    pen.oval(vec2(0.0, -high), vec2(1.0, SQUASH) * narrow, paint, |unit| LIT - 0.12 * unit.x);
}

/// A hoop around a round wall.
fn drum_band(pen: &mut Pen<'_>, up: f32, radius: f32, paint: Paint) {
    pen.sketch.lathe(
        vec2(0.0, -up),
        1.0,
        paint,
        |_| radius,
        |at| Some(0.55 + 0.2 * at.lit() + 0.1 * at.height as f32),
    );
}

/// How much lighter or darker than its wall a pixel of small blocks is.
fn course(along: i32, up: i32) -> f32 {
    let (row, along) = (up.div_euclid(3), along + up.div_euclid(3) * 3);
    let is_joint = up.rem_euclid(3) == 0 || along % 6 == 0;
    if is_joint { -0.15 } else { white(5, Pixel::new(along / 6, row)) * 0.14 }
}

fn merlon(pen: &mut Pen<'_>, foot: Vec2, width: f32, paint: Paint, light: f32) {
    pen.block(foot - Vec2::Y * 3.0, foot + vec2(width, 1.0), paint, light);
    pen.block(foot - Vec2::Y * 3.0, foot + vec2(width, -2.0), paint, light + STEP * 1.5);
}

/// A swallow-tailed banner that hangs from `top`.
fn hanging(pen: &mut Pen<'_>, build: &Build, top: Vec2, half: f32, length: f32) {
    let length = length.round();
    pen.field([top - Vec2::X * half, top + vec2(half, length)], pen.paints.coat, |at| {
        let at = at - top;
        (at.y - at.x.abs() < length - half + 0.5).then_some(if at.x > half - 1.0 {
            SHADE
        } else {
            MID
        })
    });
    let badge = top + Vec2::Y * (length * 0.3).round();
    pen.block(badge - Vec2::X, badge + vec2(1.0, 2.0), trim(pen, build, pen.paints.bone), LIT);
}
