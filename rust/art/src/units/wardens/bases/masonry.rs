//! Bases of stone, brick and metal. Each gives the half width of its deck.

use glam::vec2;

use super::dressing::{course, drum, drum_band, hanging};
use crate::sketch::{SQUASH, STEP};
use crate::units::fire::flame;
use crate::units::pen::{DARK, INK, LIT, MID, Paints, Pen, SHADE};
use crate::units::wardens::Build;

pub(super) fn tower(pen: &mut Pen<'_>, build: &Build, radius: f32) -> f32 {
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
        drum(pen, [height - 3.0, height - 2.0], [half; 2], build.trim(pen, coat), false);
        drum(pen, [height - 1.0, height], [half; 2], body, false);
    });
    pen.oval(vec2(0.0, -height), vec2(half - 1.5, half * SQUASH - 1.0), body, |_| DARK);
    half
}

pub(super) fn keep(pen: &mut Pen<'_>, build: &Build, half: f32) -> f32 {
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
        build.trim(pen, pen.paints.coat),
        LIT,
    );

    let door = [('k', body, DARK), ('w', pen.paints.wood, SHADE), ('d', pen.paints.wood, DARK)];
    pen.stamp(vec2(-3.0, -1.0), ".kkkk. kwdwdk kwdwdk kwdwdk kwdwdk kwdwdk", &door);
    for side in [-1.0, 1.0].into_iter().filter(|_| build.rank >= 1) {
        hanging(pen, build, vec2(side * (half - 5.0), deck + 7.0), 2.0, build.height * 0.5);
    }
    half
}

pub(super) fn furnace(pen: &mut Pen<'_>, build: &Build, radius: f32) -> f32 {
    let Paints { body, iron, glow, .. } = pen.paints;
    let (height, half) = (build.height, radius - 2.5);
    drum(pen, [0.0, height * 0.5], [radius; 2], body, true);
    drum(pen, [height * 0.5, height], [radius, half], body, true);
    if build.rank >= 1 {
        drum_band(pen, (height * 0.62).round(), radius - 0.2, iron);
    }
    pen.part(|pen| {
        drum(pen, [height - 1.0, height], [half + 0.5; 2], build.trim(pen, iron), false)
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

pub(super) fn pylon(pen: &mut Pen<'_>, build: &Build, radius: f32) -> f32 {
    let Paints { body, coat, glow, .. } = pen.paints;
    let height = build.height;
    drum(pen, [0.0, 4.0], [radius, radius - 1.5], body, false);
    drum_band(pen, 3.0, radius - 1.0, build.trim(pen, body));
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

pub(super) fn column(pen: &mut Pen<'_>, build: &Build, radius: f32) -> f32 {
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
        drum_band(pen, (height * 0.5).round(), shaft + 0.6, build.trim(pen, coat));
    }
    pen.part(|pen| {
        drum(pen, [height - 2.0, height], [shaft + 0.5, shaft + 2.5], build.trim(pen, body), false)
    });
    pen.oval(vec2(0.0, -height), vec2(1.0, SQUASH) * shaft, pen.paints.glow, |unit| {
        LIT - 0.4 * unit.length()
    });
    shaft + 2.0
}
