//! A slime, which squats, leaps and lands.

use glam::{Vec2, vec2};
use tigen_data::art::Blob;

use crate::units::pen::{DARK, INK, LIT, MID, Pen, SHADE, SHINE};

/// Where each bud sits, as a share of the parent's half width and height, and its size.
const BUDS: [(Vec2, f32); 4] = [
    (vec2(-0.3, -0.82), 0.4),
    (vec2(-0.88, -0.3), 0.36),
    (vec2(0.42, -0.8), 0.28),
    (vec2(-1.0, 0.0), 0.26),
];

pub(super) fn draw(pen: &mut Pen<'_>, blob: &Blob) {
    let stretch = 0.16 * pen.wave(0.1);
    let size = vec2(9.5 * (1.0 - stretch), 14.0 * (1.0 + stretch));
    let hop = pen.wave(0.2).max(0.0) * 4.0 * pen.pixel();
    pen.shadow(Vec2::ZERO, vec2(11.5 - hop * 0.5, 3.6));
    pen.moved(vec2(0.0, 1.5 - hop), |pen| {
        for (index, &(place, share)) in BUDS[..blob.buds as usize].iter().enumerate() {
            let wobble = 1.0 + 0.2 * pen.wave(0.3 + index as f32 * 0.2);
            pen.moved(place * size, |pen| dome(pen, vec2(9.5, 15.0 * wobble) * share));
        }
        pen.part(|pen| dome(pen, size));
        for bubble in [vec2(-0.55, -0.25), vec2(-0.3, -0.14)].into_iter().take(blob.buds as usize) {
            pen.disc(bubble * size, 0.8, pen.paints.body, LIT);
        }
        let (body, is_large) = (pen.paints.body, pen.pixel() < 1.1);
        let inks = [('k', body, INK), ('w', pen.paints.bone, SHINE), ('d', body, DARK)];
        let face = match is_large {
            true => "kk....kk .wkk.kkw .wwk.kww ........ ..dddd.. .d....d.",
            false => "k..k k..k",
        };
        pen.stamp(size * vec2(if is_large { -0.05 } else { 0.08 }, -0.6), face, &inks);
    });
}

/// A drop that stands on the origin, lit through so that its lower rim glows.
fn dome(pen: &mut Pen<'_>, size: Vec2) {
    pen.field([-size, vec2(size.x, 0.0)], pen.paints.body, |at| {
        let rise = -at.y / size.y - 0.3;
        let unit = vec2(at.x / size.x, if rise > 0.0 { -rise / 0.7 } else { -rise / 0.36 });
        let (edge, glint) =
            (unit.length(), ((unit - vec2(-0.42, -0.58)) * vec2(1.0, 1.3)).length());
        (edge <= 1.0).then_some(match () {
            () if glint < 0.2 => SHINE,
            () if glint < 0.52 => LIT,
            () if unit.distance(vec2(-0.2, -0.32)) > 1.0 => {
                if edge > 0.86 && unit.x > 0.2 {
                    MID
                } else {
                    SHADE
                }
            }
            () => MID,
        })
    });
}
