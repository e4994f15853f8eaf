//! A biped's head, around the origin.

use glam::{Vec2, vec2};
use tigen_data::art::{Biped, Headgear};

use crate::sketch::heading;
use crate::units::pen::{DARK, INK, LIT, MID, Paints, Pen, SHADE, SHINE};

pub(super) fn draw(pen: &mut Pen<'_>, biped: &Biped, radius: f32) {
    // In this measure the head has a radius of 4, whatever its body.
    pen.at(Vec2::ZERO, Vec2::splat(radius / 4.0), |pen| {
        pen.inked(|pen| {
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
            for (turns, length, light) in [(0.15, 5.4, MID), (-0.15, 6.6, MID + 0.05)] {
                let way = heading(turns + sway * 0.025);
                let (belly, side) = (root + way * length * 0.55, way.perp() * 2.1);
                let leaf = [root, belly + side, root + way * length * 1.1, belly - side];
                pen.sheet(&leaf, coat, |at| {
                    light + if (at - root).dot(side) * turns < 0.0 { 0.15 } else { -0.05 }
                });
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
            for (turns, paint) in [(-0.22, gold), (0.02, gold), (-0.1, glow)] {
                let way = heading(turns + sway * 0.012);
                pen.rod(&[way * 3.0, way * 6.5], [0.7, 1.4], paint, MID);
                pen.rod(&[way * 6.5, way * 8.4], [1.4, 0.3], paint, LIT);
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
    let Paints { body, bone, metal, coat, glow, .. } = pen.paints;
    if biped.ears && biped.stoop < 0.5 {
        pen.flat(&[vec2(3.0, -1.6), vec2(6.2, -2.6), vec2(3.4, 1.2)], body, SHADE);
    }
    pen.oval(
        Vec2::ZERO,
        vec2(4.4, 3.9),
        body,
        |unit| if unit.element_sum() > 0.75 { MID } else { LIT },
    );
    if biped.tusks {
        pen.oval(vec2(1.0, 2.6), vec2(4.0, 2.3), body, |unit| if unit.y > 0.2 { MID } else { LIT });
    }
    match biped.headgear {
        Headgear::Cap => {
            pen.rod(&[vec2(0.0, -4.0), vec2(0.0, -5.8)], [0.8, 0.3], metal, LIT);
            pen.field([vec2(-4.6, -5.0), vec2(4.6, -1.8)], metal, |at| {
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
            &[vec2(-2.6, -1.2), vec2(-8.0, -2.8), vec2(-5.6, 0.6), vec2(-2.6, 1.8)],
            body,
            LIT,
        );
        pen.line(&[vec2(-5.4, -0.6), vec2(-3.6, 0.2)], body, SHADE);
    }
    let inks = [('k', body, INK), ('d', body, DARK), ('g', glow, SHINE), ('t', bone, SHINE)];
    // Features keep whole pixels, so there is a face for each size of head.
    let (eyes, mouth) = match (4.0 / pen.pixel(), biped.tusks) {
        (..4.2, false) => ("k..k k..k", ""),
        (..4.2, true) => ("k..k k..k", "t..t"),
        (..7.0, false) => ("kk..kk gk..kg", "kkk."),
        (..7.0, true) => ("kk..kk gk..kg", "t....t tkkkkt"),
        (_, false) => ("kk.....kk gkkk.kkkg .ggk.kgg.", ".kkkkk. d.....d"),
        (_, true) => ("kk.....kk gkkk.kkkg .ggk.kgg.", "t.......t tt.....tt ttkkkkktt"),
    };
    for (rows, y) in [(eyes, -0.9), (mouth, if biped.tusks { 1.6 } else { 2.2 })] {
        let half = rows.split(' ').next().map_or(0, str::len) as f32 / 2.0;
        pen.stamp(vec2(1.2 - (half - 0.5) * pen.pixel(), y), rows, &inks);
    }
    if biped.stoop >= 0.5 {
        pen.part(|pen| pen.rod(&[vec2(2.0, 0.4), vec2(4.6, 1.4)], [0.5, 1.1], body, LIT));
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
