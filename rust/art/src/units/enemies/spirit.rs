//! What floats just above the road: a living flame, or an empty cloak.

use glam::{Vec2, vec2};
use tigen_data::art::Spirit;

use crate::units::fire::motes;
use crate::units::pen::{DARK, INK, LIT, MID, Paints, Pen, SHADE, SHINE};

pub(super) fn draw(pen: &mut Pen<'_>, spirit: &Spirit) {
    pen.shadow(Vec2::ZERO, vec2(5.0, 1.9));
    pen.moved(vec2(0.0, pen.wave(0.0) * 1.2 * pen.pixel() - 11.0), |pen| {
        let orbit = vec2(12.5, 5.0);
        motes(pen, Vec2::Y * 2.0, orbit, spirit.motes, false);
        pen.part(if spirit.hooded { cloak } else { living_flame });
        motes(pen, Vec2::Y * 2.0, orbit, spirit.motes, true);
    });
}

fn living_flame(pen: &mut Pen<'_>) {
    let Paints { body, glow, .. } = pen.paints;
    let (sway, flick) = (pen.wave(0.1), pen.wave(0.35));
    let tongue = [
        vec2(0.0, 0.0),
        vec2(-1.4 + sway * 0.6, -4.0),
        vec2(-3.0 + sway, -7.6),
        vec2(-3.4 + flick * 2.0, -11.5),
    ];
    pen.rod(
        &[vec2(-2.0, 1.0), vec2(-6.0, -1.4), vec2(-8.0, -5.0 + flick * 1.5)],
        [3.4, 0.3],
        body,
        SHADE,
    );
    pen.rod(&[vec2(2.5, -1.0), vec2(3.0 - flick, -7.4 - sway)], [2.6, 0.3], body, MID);
    pen.rod(&tongue, [5.4, 0.3], body, MID);
    pen.oval(vec2(0.3, 1.0), vec2(6.0, 5.6), body, |unit| MID - 0.12 * (unit.x + unit.y));
    pen.rod(&[vec2(0.8, 1.0), tongue[1] + vec2(0.4, -1.0)], [4.4, 0.8], body, LIT + 0.04);
    pen.oval(vec2(1.2, 1.4), vec2(3.6, 3.2), glow, |_| LIT);
    pen.stamp(vec2(0.0, 0.0), "k..k k..k", &[('k', body, INK)]);
}

fn cloak(pen: &mut Pen<'_>) {
    let Paints { body, glow, bone, .. } = pen.paints;
    for (index, (x, light)) in [(2.0, SHADE), (-0.4, MID), (-2.6, MID)].into_iter().enumerate() {
        let flutter = pen.wave(0.2 * index as f32 + 0.1);
        let tip = vec2(x * 1.9 - 3.6 + flutter * 1.2, 8.2 - index as f32 * 1.3 + flutter * 0.6);
        pen.part(|pen| {
            pen.rod(&[vec2(x * 0.6, -1.5), vec2(x * 1.2 - 0.8, 3.4), tip], [3.2, 0.5], body, light)
        });
    }
    pen.part(|pen| {
        let hand = vec2(4.2, 1.4 + pen.wave(0.3) * 0.6);
        pen.rod(&[vec2(0.0, -0.4), hand], [1.5, 1.6], body, MID + 0.08);
        pen.stamp(hand + vec2(1.2, -0.6), "bbb b.b", &[('b', bone, MID)]);
    });
    pen.part(|pen| {
        pen.rod(
            &[vec2(0.0, -6.0), vec2(-3.4, -8.4), vec2(-5.8, -7.6 + pen.wave(0.2))],
            [3.2, 0.3],
            body,
            MID + 0.1,
        );
        pen.ball(vec2(1.0, -5.2), vec2(4.6, 4.2), body, MID + 0.15);
        pen.oval(
            vec2(1.8, -4.6),
            vec2(3.0, 2.7),
            body,
            |unit| if unit.y > 0.7 { DARK } else { INK },
        );
        pen.stamp(vec2(0.0, -5.0), "gw.wg .g.g.", &[('g', glow, MID), ('w', glow, SHINE)]);
    });
}
