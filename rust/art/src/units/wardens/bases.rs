//! What a warden stands on. Each base is drawn up from the origin to its deck, at `-height`.

use glam::{Vec2, vec2};
use tigen_data::art::Base;

use super::Build;
use crate::Pixel;
use crate::noise::white;
use crate::sprites::nature::shapes::{Round, SQUASH};
use crate::sprites::nature::sketch::{Paint, STEP};
use crate::units::fire::flame;
use crate::units::pen::{DARK, INK, LIT, MID, Paints, Pen, SHADE, SHINE};

/// Draws the base, and gives the half width of its deck.
pub(super) fn draw(pen: &mut Pen<'_>, build: &Build) -> f32 {
    let radius = 8.6 + build.rank.min(3) as f32 * 0.6;
    pen.shadow(vec2(3.0, 4.0), vec2(13.0, 6.5));
    footing(pen, build);
    match build.base {
        Base::Tower => tower(pen, build, radius),
        Base::Stilts => stilts(pen, build, radius.round()),
        Base::Keep => keep(pen, build, radius.round()),
        Base::Furnace => furnace(pen, build, radius + 1.0),
        Base::Crag => crag(pen, build, radius + 1.0),
        Base::Pylon => pylon(pen, build, radius),
        Base::Column => column(pen, build, radius),
        Base::Stump => stump(pen, build, radius),
        Base::Tent => tent(pen, build, radius + 0.6),
    }
}

/// Draws what of the base stands in front of the weapon.
pub(super) fn parapet(pen: &mut Pen<'_>, build: &Build, half: f32) {
    let (body, deck) = (pen.paints.body, -build.height);
    match build.base {
        Base::Tower => pen.part(|pen| {
            for (x, y, light) in [(-half, 2.0, LIT), (half - 3.0, 2.0, SHADE), (-1.5, 4.0, MID)] {
                merlon(pen, vec2(x, deck + y), 3.0, body, light);
            }
        }),
        Base::Stilts => pen.inked(|pen| palisade(pen, build, half)),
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
    let (height, half) = (build.height, (radius - 1.0).round());
    drum(pen, [0.0, 3.0], [radius - 0.5; 2], body, true);
    drum(pen, [3.0, height], [radius - 1.6, radius - 3.2], body, true);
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
    pen.oval(vec2(0.0, -height), vec2(half - 1.5, half * SQUASH - 1.0), body, |_| DARK);
    half
}

fn stilts(pen: &mut Pen<'_>, build: &Build, half: f32) -> f32 {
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
fn palisade(pen: &mut Pen<'_>, build: &Build, half: f32) {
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
    pen.field(corners, trim(pen, build, coat), |at| {
        (3.0..4.0).contains(&depth(at)).then_some(LIT + lit(at))
    });
}

fn keep(pen: &mut Pen<'_>, build: &Build, half: f32) -> f32 {
    let body = pen.paints.body;
    let deck = -build.height;
    pen.field([vec2(-half, deck), vec2(half, 5.0)], body, |at| {
        let inset = if (deck + 7.0..2.0).contains(&at.y) { 1.0 } else { 0.0 };
        let side = if at.x > half - 4.0 || (at.y - deck - 7.5).abs() < 0.6 { STEP } else { 0.0 };
        let light = MID - side + course(at.x as i32 + 64, (5.0 - at.y) as i32);
        (at.x.abs() < half - inset).then_some(light.max(DARK))
    });
    pen.block(vec2(-half, deck - 2.0), vec2(half, deck + 5.0), body, MID);
    pen.block(vec2(1.0 - half, deck - 1.0), vec2(half - 1.0, deck + 3.0), body, DARK);
    pen.block(vec2(-half, deck + 5.0), vec2(half, deck + 7.0), pen.paints.coat, MID);
    pen.block(
        vec2(-half, deck + 5.0),
        vec2(half, deck + 6.0),
        trim(pen, build, pen.paints.coat),
        LIT,
    );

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

fn pylon(pen: &mut Pen<'_>, build: &Build, radius: f32) -> f32 {
    let Paints { body, coat, glow, .. } = pen.paints;
    let height = build.height;
    drum(pen, [0.0, 4.0], [radius, radius - 1.5], body, false);
    drum_band(pen, 3.0, radius - 1.0, trim(pen, build, body));
    for x in [-6.0, -1.0, 4.0] {
        let (y, light) = (if x == -1.0 { 2.0 } else { 1.0 }, MID + 0.3 * pen.wave(x / 15.0));
        pen.block(vec2(x, y), vec2(x + 2.0, y + 2.0), glow, light);
    }
    pen.part(|pen| drum(pen, [4.0, height], [3.0, 2.0], body, false));
    let coils = ((height - 4.0) / 5.5).max(1.0) as u32;
    for coil in 0..coils {
        let share = (coil as f32 + 0.9) / (coils as f32 + 0.3);
        let (up, radius) = ((4.0 + (height - 4.0) * share).round(), radius - 2.0 - 3.6 * share);
        pen.inked(|pen| pen.ball(vec2(0.0, -up), vec2(radius + 0.6, 1.9), coat, MID + 0.12));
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

fn tent(pen: &mut Pen<'_>, build: &Build, radius: f32) -> f32 {
    let Paints { body, coat, gold, .. } = pen.paints;
    let (wall, radius) = ((build.height * 0.45).round(), radius.round());
    // Stripes crowd together towards the sides, as on anything round.
    let is_dyed =
        |at: Round| (libm::asinf(at.across.clamp(-1.0, 1.0)).abs() * 2.6 + 0.5) as u32 % 2 == 0;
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

/// The paved round on which every warden stands, which tells it from the scenery.
fn footing(pen: &mut Pen<'_>, build: &Build) {
    let (stone, radii) = (pen.paints.stone, vec2(12.0, 7.0));
    pen.oval(vec2(0.0, 3.0), radii, stone, |unit| {
        let is_joint = (unit.x * 12.0 + 64.0) as i32 % 5 == 1;
        if is_joint || unit.x > 0.6 { DARK } else { SHADE }
    });
    pen.oval(vec2(0.0, 1.0), radii, stone, |unit| {
        if unit.x < -0.2 && unit.length() > 0.8 { LIT } else { MID }
    });
    pen.oval(vec2(2.0, 1.0), radii - vec2(3.0, 2.5), stone, |_| SHADE);
    for x in [-9.0, -1.0, 7.0].into_iter().filter(|_| build.rank >= 2) {
        let stud = vec2(x, if x == -1.0 { 8.0 } else { 6.0 });
        pen.block(stud, stud + 2.0, pen.paints.gold, LIT);
    }
}
