//! The walls and ornaments that bases share.

use glam::{Vec2, vec2};

use crate::Pixel;
use crate::noise::white;
use crate::sketch::{Paint, SQUASH, STEP};
use crate::units::pen::{DARK, LIT, MID, Pen, SHADE};
use crate::units::wardens::Build;

/// A round wall between two heights and two radii, with a flat top.
pub(super) fn drum(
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
pub(super) fn drum_band(pen: &mut Pen<'_>, up: f32, radius: f32, paint: Paint) {
    pen.sketch.lathe(
        vec2(0.0, -up),
        1.0,
        paint,
        |_| radius,
        |at| Some(0.55 + 0.2 * at.lit() + 0.1 * at.height as f32),
    );
}

/// How much lighter or darker than its wall a pixel of small blocks is.
pub(super) fn course(along: i32, up: i32) -> f32 {
    let (row, along) = (up.div_euclid(3), along + up.div_euclid(3) * 3);
    let is_joint = up.rem_euclid(3) == 0 || along % 6 == 0;
    if is_joint { -0.15 } else { white(5, Pixel::new(along / 6, row)) * 0.14 }
}

pub(super) fn merlon(pen: &mut Pen<'_>, foot: Vec2, width: f32, paint: Paint, light: f32) {
    pen.block(foot - Vec2::Y * 3.0, foot + vec2(width, 1.0), paint, light);
    pen.block(foot - Vec2::Y * 3.0, foot + vec2(width, -2.0), paint, light + STEP * 1.5);
}

/// A swallow-tailed banner that hangs from `top`.
pub(super) fn hanging(pen: &mut Pen<'_>, build: &Build, top: Vec2, half: f32, length: f32) {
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
    pen.block(badge - Vec2::X, badge + vec2(1.0, 2.0), build.trim(pen, pen.paints.bone), LIT);
}
