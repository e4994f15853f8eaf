//! What scuttles on many legs.

use glam::{Vec2, vec2};
use tigen_data::art::Spider;

use super::step;
use crate::stamp::Stamp;
use crate::units::pen::{DARK, INK, LIT, MID, Paints, Pen, SHADE, SHINE};

/// Where each egg lies on the abdomen, and its radius.
const EGGS: [(Vec2, f32); 8] = [
    (vec2(-0.4, -3.9), 1.5),
    (vec2(-3.2, -2.7), 1.4),
    (vec2(2.2, -2.9), 1.2),
    (vec2(-4.5, -0.3), 1.1),
    (vec2(-1.0, -1.4), 1.3),
    (vec2(1.6, -0.7), 0.9),
    (vec2(-2.6, 0.8), 0.9),
    (vec2(-0.2, 1.0), 0.7),
];

const THORAX: Vec2 = vec2(2.2, -4.6);

pub(super) fn draw(pen: &mut Pen<'_>, spider: &Spider) {
    let Paints { body, coat, glow, .. } = pen.paints;
    pen.shadow(vec2(0.0, -0.3), vec2(9.4, 2.4));
    legs(pen, spider.pairs, false);
    pen.moved(vec2(-3.8, -8.2 + pen.wave(0.2) * pen.pixel()), |pen| {
        pen.part(|pen| {
            pen.rod(&[vec2(-3.5, 1.4), vec2(-6.4, 3.0)], [1.6, 0.2], body, SHADE);
            pen.ball(Vec2::ZERO, vec2(5.2, 4.4), coat, MID);
            for x in [-2.6, -0.2, 2.2] {
                pen.rod(
                    &[vec2(x + 0.5, -2.5), vec2(x - 0.3, 0.4), vec2(x * 0.8, 3.4)],
                    [0.6, 0.2],
                    coat,
                    DARK + 0.05,
                );
            }
        });
        for (index, &(place, radius)) in EGGS[..spider.eggs as usize].iter().enumerate() {
            let light = MID + 0.06 + 0.08 * pen.wave(index as f32 * 0.3);
            pen.part(|pen| pen.ball(place, Vec2::splat(radius), glow, light));
        }
    });
    pen.part(|pen| pen.ball(THORAX, vec2(3.0, 2.4), body, MID));
    legs(pen, spider.pairs, true);
    pen.moved(THORAX + vec2(3.6, 0.2), |pen| pen.inked(head));
}

fn legs(pen: &mut Pen<'_>, pairs: u32, is_near: bool) {
    let Paints { body, coat, .. } = pen.paints;
    let (light, depth) = if is_near { (MID + 0.12, 1.2) } else { (SHADE - 0.05, -1.4) };
    for pair in 0..pairs {
        let fan = pair as f32 / (pairs - 1) as f32 * 2.0 - 1.0;
        let swing = step(pen, (pair + u32::from(is_near)) as f32 * 0.5 + pair as f32 * 0.08) * 1.2;
        let ahead = if is_near { -2.8 } else { -0.2 };
        let foot = vec2(THORAX.x + ahead + fan * 7.6, depth * (1.2 - 0.6 * fan.abs())) + swing;
        let hip = THORAX + vec2(fan * 1.2 - 0.4, 1.0);
        let knee = vec2(hip.x + (foot.x - hip.x) * 0.72, depth * 1.3 - 7.2 + swing.y * 0.7);
        pen.inked(|pen| {
            pen.rod(&[hip, knee], [0.45, 0.6], body, light);
            pen.rod(
                &[knee, knee.lerp(foot, 0.5) + Vec2::X * fan * 0.5, foot],
                [0.65, 0.2],
                body,
                light,
            );
            pen.disc(knee, 0.6, coat, light + 0.1);
        });
    }
}

fn head(pen: &mut Pen<'_>) {
    let Paints { body, glow, bone, .. } = pen.paints;
    let bite = pen.wave(0.0) * 0.3;
    for side in [-1.0, 1.0] {
        let fang = [vec2(1.2, 1.4), vec2(1.5 + bite, 2.5), vec2(0.9 + bite, 3.4)];
        pen.rod(&fang.map(|at| vec2(0.6 + at.x * side, at.y)), [0.55, 0.15], bone, LIT);
    }
    pen.ball(Vec2::ZERO, vec2(2.6, 2.1), body, MID);
    let rows = match pen.pixel() {
        ..0.5 => "..m...m.. kk.....kk wwkk.kkww mwwk.kwwm .mm...mm.",
        _ => "w.w m.m",
    };
    let half = Stamp(rows).size().x as f32 / 2.0;
    let inks = [('k', body, INK), ('m', glow, MID), ('w', glow, SHINE)];
    pen.stamp(vec2(0.7, 0.2) - half * vec2(1.0, 0.6) * pen.pixel(), rows, &inks);
}
