//! A biped's head, around the origin.

use glam::{Vec2, vec2};
use tigen_data::art::{Biped, Headgear};

use super::eyes;
use crate::sprites::nature::shapes::heading;
use crate::units::pen::{DARK, INK, LIT, MID, Paints, Pen, SHADE, SHINE};

pub(super) fn draw(pen: &mut Pen<'_>, biped: &Biped, radius: f32) {
    // In this measure the head has a radius of 4, whatever its body.
    pen.at(Vec2::ZERO, Vec2::splat(radius / 4.0), |pen| {
        pen.part(|pen| {
            behind(pen, biped.headgear);
            match biped.headgear {
                Headgear::Horns => helmet(pen),
                Headgear::Mask => mask(pen),
                _ => face(pen, biped),
            }
        });
    });
}

fn behind(pen: &mut Pen<'_>, headgear: Headgear) {
    let Paints { coat, bone, gold, glow, wood, .. } = pen.paints;
    let sway = pen.wave(0.15);
    match headgear {
        Headgear::Leaves => {
            let root = vec2(-0.3, -4.0);
            pen.rod(&[Vec2::ZERO, root], [0.8, 0.6], wood, SHADE);
            for (turns, length, light) in [(0.13, 5.0, MID), (-0.14, 6.2, LIT)] {
                let way = heading(turns + sway * 0.025);
                let (belly, side) = (root + way * length * 0.55, way.perp() * 1.9);
                pen.flat(
                    &[root, belly + side, root + way * length * 1.1, belly - side],
                    coat,
                    light,
                );
            }
        }
        Headgear::Mane => {
            for (index, root) in
                [vec2(-7.5, -2.2), vec2(-5.0, -3.4), vec2(-2.2, -3.2), vec2(0.6, -2.6)]
                    .into_iter()
                    .enumerate()
            {
                let tip = root + heading(-0.17 + index as f32 * 0.04 + sway * 0.015) * 5.0;
                pen.rod(&[root, tip], [2.0, 0.3], coat, MID + 0.05);
            }
        }
        Headgear::Mask => {
            for (turns, paint) in [(-0.2, glow), (0.06, glow), (-0.07, gold)] {
                let way = heading(turns + sway * 0.012);
                pen.rod(&[way * 3.0, way * 6.5], [0.7, 1.4], paint, MID);
                pen.rod(&[way * 6.5, way * 9.0], [1.4, 0.3], paint, LIT);
            }
        }
        Headgear::Horns => {
            for (side, light) in [(1.0, MID), (-1.0, LIT)] {
                let curve = [vec2(2.5, -1.8), vec2(5.4, -2.8), vec2(6.4, -5.2), vec2(5.4, -8.2)];
                pen.rod(&curve.map(|at| at * vec2(side, 1.0)), [1.6, 0.3], bone, light);
            }
        }
        Headgear::None | Headgear::Cap => {}
    }
}

fn face(pen: &mut Pen<'_>, biped: &Biped) {
    let Paints { body, bone, metal, coat, .. } = pen.paints;
    if biped.ears {
        pen.flat(&[vec2(3.0, -1.6), vec2(6.6, -2.6), vec2(3.4, 1.2)], body, SHADE);
    }
    pen.ball(Vec2::ZERO, vec2(4.2, 3.8), body, MID + 0.1);
    if biped.tusks {
        pen.ball(vec2(1.2, 2.4), vec2(3.9, 2.2), body, MID + 0.05);
    }
    match biped.headgear {
        Headgear::Cap => {
            pen.rod(&[vec2(0.0, -4.0), vec2(0.0, -6.0)], [0.8, 0.3], metal, LIT);
            pen.field([vec2(-4.6, -5.0), vec2(4.6, -1.2)], metal, |at| {
                let unit = (at - vec2(0.0, -1.2)) / vec2(4.6, 3.8);
                let lit = SHINE - 0.5 * unit.distance(vec2(-0.35, -0.6));
                (unit.length() <= 1.0).then_some(lit)
            });
        }
        Headgear::Mane => pen.rod(&[vec2(-2.4, -2.8), vec2(1.6, -3.4)], [1.4, 0.9], coat, MID),
        _ => {}
    }
    if biped.ears {
        pen.flat(
            &[vec2(-2.6, -1.2), vec2(-8.4, -2.8), vec2(-5.6, 0.8), vec2(-2.6, 1.8)],
            body,
            LIT,
        );
        pen.line(&[vec2(-5.4, -0.6), vec2(-3.6, 0.2)], body, SHADE);
    }
    eyes(pen, vec2(1.5, -0.2), 3.0);
    if biped.tusks {
        pen.line(&[vec2(-0.4, 2.6), vec2(4.2, 2.6)], body, DARK);
        for x in [-0.6, 4.2] {
            pen.line(&[vec2(x, 2.6), vec2(x, 1.4)], bone, SHINE);
        }
    } else {
        pen.line(&[vec2(1.0, 2.2), vec2(2.2, 2.2)], body, DARK);
    }
}

fn helmet(pen: &mut Pen<'_>) {
    let Paints { metal, gold, glow, .. } = pen.paints;
    pen.ball(vec2(0.2, 2.0), vec2(3.8, 2.6), metal, MID);
    pen.ball(Vec2::ZERO, vec2(4.0, 4.2), metal, MID + 0.15);
    pen.block(vec2(-3.8, -2.0), vec2(4.0, -1.1), gold, MID);
    pen.rod(&[vec2(1.0, -2.0), vec2(1.0, -5.2)], [0.9, 0.3], gold, LIT);
    pen.block(vec2(-2.0, -0.5), vec2(4.0, 1.3), metal, INK);
    pen.block(vec2(0.4, 1.0), vec2(1.8, 4.0), metal, INK);
    for x in [-1.2, 2.0] {
        pen.block(vec2(x, -0.1), vec2(x + 1.4, 0.9), glow, LIT);
    }
}

fn mask(pen: &mut Pen<'_>) {
    let Paints { coat, bone, glow, .. } = pen.paints;
    pen.ball(vec2(-0.6, 0.0), vec2(4.0, 4.0), coat, MID - 0.1);
    pen.ball(vec2(1.2, -0.4), vec2(3.5, 3.4), bone, MID + 0.1);
    pen.block(vec2(-0.4, 2.0), vec2(3.8, 4.2), bone, MID);
    for x in [-0.9, 2.2] {
        pen.block(vec2(x, -1.2), vec2(x + 1.9, 0.8), bone, INK);
        pen.dot(vec2(x + 1.2, 0.0), glow, LIT);
    }
    for x in [0.7, 2.6] {
        pen.line(&[vec2(x, 2.8), vec2(x, 3.6)], bone, DARK);
    }
}
