//! Siege engines.

use glam::{Vec2, vec2};

use crate::sketch::heading;
use crate::units::fire::flame;
use crate::units::pen::{INK, LIT, MID, Paints, Pen, SHADE, SHINE};
use crate::units::wardens::Build;

pub(super) fn ballistas(pen: &mut Pen<'_>, build: &Build, kick: f32) -> Vec2 {
    let Paints { wood, metal, bone, coat, .. } = pen.paints;
    let limbs = build.trim(pen, coat);
    let pivot = vec2(0.0, -8.0 * build.growth());
    pen.inked(|pen| {
        pen.flat(
            &[vec2(-4.0, 2.0), pivot - Vec2::X * 2.0, pivot + Vec2::X, vec2(3.0, 2.0)],
            wood,
            SHADE,
        )
    });
    pen.at(pivot - Vec2::X * 2.0 * kick, Vec2::splat(build.growth()), |pen| {
        let (bend, nock) = if kick > 0.5 { (2.5, 2.5) } else { (0.0, -6.0) };
        pen.line(&[vec2(bend, -8.0), vec2(nock, 0.0), vec2(bend, 7.0)], bone.bare(), LIT);
        pen.inked(|pen| {
            pen.rod(&[vec2(-9.0, 1.0), vec2(5.0, 1.0)], [1.5, 1.1], wood, MID);
            for (reach, light) in [(-8.0, LIT), (7.0, MID)] {
                let curve = [
                    vec2(5.5, 0.0),
                    vec2(5.0, reach * 0.4),
                    vec2(3.0, reach * 0.75),
                    vec2(bend, reach),
                ];
                pen.rod(&curve, [1.5, 0.7], limbs, light);
            }
        });
        for bolt in (0..build.count).filter(|_| kick < 0.5) {
            let y = (bolt as f32 - (build.count - 1) as f32 / 2.0) * 4.0 - 0.5;
            pen.moved(vec2(0.0, y), |pen| {
                pen.inked(|pen| {
                    pen.line(&[vec2(y.abs() * 1.5 - 6.0, 0.0), vec2(8.0, 0.0)], bone, MID);
                    let gleam = if pen.time < 0.3 { SHINE } else { LIT };
                    pen.stamp(
                        vec2(8.0, -2.0 * pen.pixel()),
                        "s... sss. ssss mmm. m...",
                        &[('s', metal, gleam), ('m', metal, MID)],
                    );
                })
            });
        }
    });
    pivot + Vec2::X * 11.0 * build.growth()
}

pub(super) fn mortars(pen: &mut Pen<'_>, build: &Build, kick: f32) -> Vec2 {
    let Paints { iron, glow, coat, .. } = pen.paints;
    let mut muzzle = Vec2::ZERO;
    let barrels = [(0.0, 0.085, 1.0), (-5.0, -0.1, 0.7), (5.5, 0.19, 0.66)];
    for &(x, turns, size) in barrels[..build.count as usize].iter().rev() {
        let (way, size) = (heading(turns), size * build.growth());
        let breech = vec2(x - 1.0, -2.5);
        let mouth = breech + way * (10.0 - 3.0 * kick) * size;
        let across = way.perp() * size;
        pen.inked(|pen| {
            pen.ball(breech, Vec2::splat(3.9 * size), iron, MID + 0.12);
            pen.rod(&[breech, mouth - way * 2.0], [3.4 * size, 3.5 * size], iron, LIT);
            let hoop = breech.lerp(mouth, 0.3);
            pen.rod(&[hoop - across * 3.0, hoop - way, hoop + across * 3.0], [1.0; 2], coat, MID);
            let rim = build.trim(pen, pen.paints.metal);
            for (paint, radius, light) in
                [(rim, 4.8, MID + 0.1), (iron, 3.4, INK), (glow, 2.0, MID + 0.2 * pen.wave(0.0))]
            {
                pen.field([mouth - 8.0, mouth + 8.0], paint, |at| {
                    let unit =
                        vec2((at - mouth).dot(way.perp()), (at - mouth).dot(way) * 1.8) / size;
                    (unit.length() <= radius).then_some(if paint == rim {
                        light - unit.x * 0.05
                    } else {
                        light
                    })
                });
            }
        });
        if kick > 0.5 {
            flame(pen, mouth + way, vec2(5.0, 13.0) * kick * size, 0.2);
        }
        muzzle = mouth + way * 2.0;
    }
    muzzle
}
