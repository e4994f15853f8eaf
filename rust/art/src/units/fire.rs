//! Flames and sparks, in a unit's glow.

use glam::{Vec2, vec2};

use super::pen::{LIT, MID, Pen, SHADE, SHINE};
use crate::sketch::heading;

/// A flame that stands on `root`. `size` is its half width and its height.
pub(super) fn flame(pen: &mut Pen<'_>, root: Vec2, size: Vec2, lag: f32) {
    let (sway, flick) = (pen.wave(lag), pen.wave(lag + 0.3));
    for (share, light) in [(1.0, SHADE), (0.76, MID), (0.52, LIT), (0.3, SHINE)] {
        let size = size * vec2(share, share * (1.0 + 0.12 * flick));
        pen.field(
            [root - size * vec2(2.0, 1.0), root + vec2(size.x * 2.0, 0.0)],
            pen.paints.glow,
            |at| {
                let up = (root.y - at.y) / size.y;
                let bend = size.x * up * (0.5 * sway - 0.9 * flick * up * up);
                let half = size.x * (0.7 + up * 1.5).min(1.0).min((1.04 - up) * 1.55);
                ((at.x - root.x - bend).abs() <= half).then_some(light)
            },
        );
    }
}

/// Those of `count` sparks on an orbit that are in front of what they circle, or those behind.
pub(super) fn motes(pen: &mut Pen<'_>, centre: Vec2, orbit: Vec2, count: u32, in_front: bool) {
    let glow = pen.paints.glow.bare();
    for mote in 0..count {
        let turns = (mote as f32 + pen.time) / count as f32 + 0.04;
        let way = heading(turns);
        if (way.y > 0.0) == in_front {
            let place = |way: Vec2| centre + way * orbit + Vec2::Y * way.x * orbit.y * 0.4;
            let trail = [0.07, 0.035, 0.0].map(|lag| place(heading(turns - lag)));
            pen.line(&trail, glow, MID);
            let at = place(way) - 2.0 * pen.pixel();
            let rows =
                if in_front { "..m.. .mwm. mwwwm .mwm. ..m.." } else { "..... .mwm. .www. .mwm." };
            pen.stamp(at, rows, &[('m', glow, SHADE), ('w', glow, SHINE)]);
        }
    }
}

/// A star of four rays, with no outline.
pub(super) fn flash(pen: &mut Pen<'_>, centre: Vec2, radius: f32) {
    let centre = centre.floor() + 0.5;
    pen.field([centre - radius, centre + radius], pen.paints.glow.bare(), |at| {
        let away = (at - centre).abs() / radius;
        (away.x.sqrt() + away.y.sqrt() <= 1.05).then_some(if away.length() < 0.7 {
            SHINE
        } else {
            LIT
        })
    });
}

/// A jagged line, which differs from frame to frame.
pub(super) fn lightning(pen: &mut Pen<'_>, from: Vec2, to: Vec2) {
    let side = (to - from).perp() * if pen.wave(0.08) > 0.0 { 0.2 } else { -0.2 };
    let bends = [from, from.lerp(to, 0.45) + side, from.lerp(to, 0.55) - side, to];
    pen.line(&bends.map(|at| at + Vec2::X * pen.pixel()), pen.paints.glow.bare(), MID);
    pen.line(&bends, pen.paints.glow.bare(), SHINE);
}
