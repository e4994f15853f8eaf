//! What flies on wings, high above its shadow.

use glam::{Vec2, vec2};
use tigen_data::art::Flyer;

use super::eye;
use crate::sketch::heading;
use crate::units::pen::{DARK, INK, LIT, MID, Paints, Pen, SHADE, SHINE};

pub(super) fn draw(pen: &mut Pen<'_>, flyer: &Flyer) {
    // From 1, with the wings up, to -1. The body rises as they come down.
    let beat = pen.wave(-0.2);
    pen.shadow(Vec2::ZERO, vec2(6.0 - beat.abs(), 1.7));
    let altitude = 7.0 + 10.0 * pen.pixel();
    pen.moved(vec2(0.0, beat * 1.4 * pen.pixel() - altitude), |pen| {
        if flyer.upright {
            for (side, light) in [(-1.0, SHADE), (1.0, MID)] {
                let (root, scale) = (vec2(-1.6 * side, -1.6), vec2(side, 1.0));
                pen.at(root, scale, |pen| wing(pen, flyer, -0.22 + 0.13 * beat, light + 0.05));
            }
            pen.inked(siren);
        } else {
            let spread = vec2(1.1 + 0.3 * beat.min(0.0), 0.1 + 1.02 * beat);
            pen.moved(vec2(3.2, -1.0), |pen| {
                side_wing(pen, flyer, spread * vec2(0.4, 0.9), SHADE - 0.1)
            });
            pen.part(dragon);
            pen.moved(vec2(0.8, -0.8), |pen| pen.inked(|pen| side_wing(pen, flyer, spread, MID)));
        }
    });
}

/// A wing seen from the front, whose arm points `turns` from straight up.
fn wing(pen: &mut Pen<'_>, flyer: &Flyer, turns: f32, light: f32) {
    let wrist = heading(turns + 0.04) * 4.6;
    let lag = 0.05 * pen.wave(0.0);
    let tips = [(0.0, 11.0), (-0.06, 10.2), (-0.125, 8.6), (-0.2, 6.4)];
    span(pen, flyer, wrist, tips.map(|(turn, length)| heading(turns + turn + lag) * length), light);
}

/// A wing seen from the side, which is foreshortened as it passes level.
fn side_wing(pen: &mut Pen<'_>, flyer: &Flyer, spread: Vec2, light: f32) {
    let spread = vec2(spread.x, spread.y.abs().max(0.55) * spread.y.signum());
    let tips = [vec2(-5.0, -10.4), vec2(-8.2, -6.6), vec2(-7.6, -2.8), vec2(-4.0, 0.0)];
    span(pen, flyer, vec2(0.4, -6.4) * spread, tips.map(|tip| tip * spread), light);
}

/// Feathers or skin, from an arm out to the tips.
fn span(pen: &mut Pen<'_>, flyer: &Flyer, wrist: Vec2, tips: [Vec2; 4], light: f32) {
    let Paints { body, coat, bone, .. } = pen.paints;
    if flyer.feathers {
        for (index, &tip) in tips.iter().enumerate().rev() {
            let root = wrist * (1.0 - index as f32 * 0.25);
            pen.flat(
                &[Vec2::ZERO, root, root.lerp(tip, 0.8), tips[(index + 1).min(3)] * 0.75],
                coat,
                light - 0.2,
            );
            pen.rod(&[root, tip], [1.3, 0.6], coat, light);
        }
        return pen.rod(
            &[Vec2::ZERO, wrist, wrist.lerp(tips[0], 0.6)],
            [1.4, 0.9],
            coat,
            light + 0.3,
        );
    }
    pen.flat(&[Vec2::ZERO, wrist, tips[3]], coat, light - 0.2);
    for (pair, tone) in tips.windows(2).zip([0.2, 0.0, -0.1]) {
        let scallop = pair[0].midpoint(pair[1]).lerp(wrist, 0.2);
        pair.iter().for_each(|&tip| pen.flat(&[wrist, tip, scallop], coat, light + tone));
    }
    tips[1..3].iter().for_each(|&tip| pen.line(&[wrist, tip], coat, DARK));
    pen.rod(&[Vec2::ZERO, wrist, tips[0]], [0.9, 0.3], body, light + 0.05);
    pen.dot(wrist + vec2(0.8, 0.0), bone, LIT);
}

fn siren(pen: &mut Pen<'_>) {
    let Paints { body, coat, gold, iron, .. } = pen.paints;
    let trail = pen.wave(0.1) * 0.7;
    pen.rod(&[vec2(-0.6, 2.0), vec2(-3.6, 5.4 + trail)], [1.6, 0.7], coat, SHADE);
    for x in [-0.4, 1.9] {
        pen.line(&[vec2(x, 3.0), vec2(x, 5.6), vec2(x + 1.0, 6.2)], gold, MID);
    }
    pen.ball(vec2(0.2, -0.8), vec2(2.0, 2.4), body, MID);
    pen.ball(vec2(0.2, 1.8), vec2(2.4, 2.3), coat, MID);
    pen.moved(vec2(0.8, -4.8), |pen| {
        pen.rod(
            &[vec2(-0.8, -0.8), vec2(-3.2, -0.8), vec2(-5.0, -2.2 + trail)],
            [2.6, 0.4],
            iron,
            MID,
        );
        pen.ball(vec2(-0.1, -0.6), vec2(3.1, 2.8), iron, MID);
        pen.oval(vec2(0.7, 0.5), vec2(2.4, 2.0), body, |unit| LIT - 0.2 * unit.y);
        pen.stamp(vec2(0.0, 0.0), "k.k k.k", &[('k', iron, INK)]);
    });
}

fn dragon(pen: &mut Pen<'_>) {
    let Paints { body, coat, bone, .. } = pen.paints;
    let (lash, whip) = (pen.wave(0.05), pen.wave(0.25));
    let tip = vec2(-10.0, 1.6 + whip * 1.3);
    pen.rod(
        &[vec2(-1.5, 0.6), vec2(-4.8, 2.0 + lash * 0.3), vec2(-7.6, 2.4 + lash * 0.8), tip],
        [1.7, 0.3],
        body,
        MID,
    );
    pen.flat(&[tip + vec2(0.6, -1.3), tip + vec2(-2.2, -0.2), tip + vec2(0.6, 1.3)], coat, MID);
    pen.rod(&[vec2(0.4, 2.0), vec2(0.2, 3.6), vec2(-0.6, 4.4)], [0.9, 0.4], body, SHADE - 0.1);
    pen.rod(&[vec2(2.4, 0.6), vec2(4.8, -0.6), vec2(5.8, -2.4)], [1.5, 0.9], coat, LIT);
    pen.ball(vec2(0.6, 1.0), vec2(3.1, 1.9), coat, LIT);
    pen.ball(vec2(0.0, 0.1), vec2(3.4, 2.0), body, MID);
    pen.rod(&[vec2(2.0, -0.2), vec2(4.2, -1.1), vec2(5.2, -3.0)], [1.4, 0.9], body, MID);
    pen.rod(&[vec2(-1.2, 1.2), vec2(-1.2, 3.2), vec2(-2.4, 4.2)], [1.3, 0.4], body, MID);
    pen.dot(vec2(-2.2, 4.8), bone, LIT);
    pen.moved(vec2(6.2, -3.5), |pen| {
        pen.rod(&[vec2(-0.4, -0.8), vec2(-2.6, -2.4)], [0.6, 0.2], bone, LIT);
        pen.rod(&[vec2(0.2, 0.9), vec2(2.6, 1.7)], [0.7, 0.4], body, SHADE);
        pen.rod(&[Vec2::ZERO, vec2(3.0, 0.1)], [1.5, 0.7], body, MID + 0.1);
        pen.dot(vec2(2.5, 1.0), bone, SHINE);
        eye(pen, vec2(0.5, -0.3));
    });
}
