//! Weapons that grow.

use glam::{Vec2, vec2};

use crate::sketch::heading;
use crate::units::pen::{DARK, INK, LIT, MID, Paints, Pen, SHINE};
use crate::units::wardens::Build;

pub(super) fn maws(pen: &mut Pen<'_>, build: &Build, kick: f32) -> Vec2 {
    let Paints { leaf, coat, glow, bone, .. } = pen.paints;
    let heads =
        [(vec2(1.5, -11.0), 1.0, 1.0), (vec2(-8.5, -4.5), 0.66, -1.0), (vec2(9.5, -1.0), 0.6, 1.0)];
    for (index, &(place, size, way)) in heads[..build.count as usize].iter().enumerate().rev() {
        let nod = pen.wave(index as f32 * 0.3);
        let head = place * build.growth() + vec2(nod * 0.8 + kick * 2.5 * way, 0.0);
        pen.rod(
            &[Vec2::ZERO, vec2(head.x * 0.3 - 3.0 * way, head.y * 0.5), head - Vec2::X * way],
            [1.7, 1.1],
            leaf,
            MID,
        );
        let gape = 0.52 + 0.16 * nod + 0.5 * kick;
        pen.at(head, vec2(way, 1.0) * size * 1.2 * build.growth().sqrt(), |pen| {
            pen.inked(|pen| {
                for turns in [0.62, 0.75, 0.88] {
                    pen.rod(&[Vec2::ZERO, heading(turns) * 7.0], [2.6, 0.4], leaf, MID + 0.1);
                }
                let (radii, jaw) = (vec2(5.8, 4.8), |at: Vec2| at.y.abs() - (at.x + 1.5) * gape);
                pen.field([-radii, radii], coat, |at| {
                    let lit = 0.95 - 0.42 * (at / radii).distance(vec2(-0.3 * way, -0.6));
                    let is_throat = jaw(at) < 0.0;
                    ((at / radii).length() <= 1.0 && !(is_throat && at.x > 1.8))
                        .then_some(if is_throat { INK } else { lit })
                });
                for (x, side) in [(1.6, -1.0), (3.8, -1.0), (1.0, 1.0), (3.2, 1.0)] {
                    let gum = vec2(x, side * ((x + 1.5) * gape).min(3.4));
                    pen.line(&[gum, gum - Vec2::Y * side * pen.pixel()], bone, SHINE);
                }
                pen.disc(vec2(-2.2, -2.0), 0.9, glow, LIT);
                pen.dot(vec2(0.2, -3.6), glow, LIT);
            });
        });
    }
    vec2(7.0, -11.0) * build.growth()
}

pub(super) fn toadstools(pen: &mut Pen<'_>, build: &Build, kick: f32) -> Vec2 {
    let Paints { coat, glow, bone, .. } = pen.paints;
    let caps = [(vec2(0.0, -10.0), 1.0), (vec2(-7.0, -2.0), 0.5), (vec2(7.0, -0.5), 0.42)];
    for (index, &(place, size)) in caps[..build.count as usize].iter().enumerate() {
        let (top, squash) =
            (place * build.growth(), 0.06 * pen.wave(index as f32 * 0.3) + 0.2 * kick);
        pen.rod(&[vec2(top.x * 0.5, 1.0), top], [2.8 * size, 2.2 * size], bone, MID);
        pen.at(top, vec2(1.0 + squash, 1.0 - squash) * size * build.growth(), |pen| {
            pen.part(|pen| {
                pen.oval(Vec2::ZERO, vec2(8.4, 2.2), coat, |_| DARK);
                pen.field([vec2(-9.0, -8.0), vec2(9.0, 0.5)], coat, |at| {
                    let unit = at / vec2(9.0, 7.6);
                    (unit.length() <= 1.0)
                        .then_some(0.92 - 0.42 * unit.distance(vec2(-0.35, -0.65)))
                });
                for (x, y, radius) in [(-4.4, -3.0, 1.6), (0.6, -5.2, 1.4), (4.4, -2.2, 1.3)] {
                    pen.disc(vec2(x, y), radius, glow, LIT - x * 0.03);
                }
            });
        });
    }
    vec2(0.0, -15.0) * build.growth()
}
