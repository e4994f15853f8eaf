//! What runs or crawls on four legs.

use glam::{Vec2, vec2};
use tigen_data::art::{Back, Quadruped, Tail};

use super::{eye, step};
use crate::units::fire::flame;
use crate::units::pen::{DARK, INK, LIT, MID, Paints, Pen, SHADE, SHINE};

/// How far the shoulders and the haunches are from the middle.
const SPAN: f32 = 3.6;

pub(super) fn draw(pen: &mut Pen<'_>, beast: &Quadruped) {
    let (bulk, legs) = (beast.bulk as f32, beast.legs as f32);
    let girth = 1.7 + 2.4 * bulk;
    let height = girth + 2.0 + 2.0 * legs - 0.6 * bulk;
    // Long legs gallop, which rocks the back. Short ones trot.
    let rock = pen.wave(0.1) * legs * legs * 0.8;
    let (chest, rump) = (vec2(SPAN, -height - rock), vec2(-SPAN, -height + rock));
    let lags = if legs > 0.6 { [0.0, 0.17, 0.5, 0.67] } else { [0.0, 0.5, 0.5, 0.0] };
    pen.shadow(vec2(0.5, 0.0), vec2(8.5, 1.7 + 0.7 * bulk));
    leg(pen, beast, chest + Vec2::X * 0.9, lags[1], SHADE - 0.1);
    leg(pen, beast, rump + Vec2::X * 0.9, lags[3], SHADE - 0.1);
    tail(pen, beast.tail, rump, girth);
    if beast.back == Back::Flames {
        for (index, share) in [0.85, 0.3, -0.25].into_iter().enumerate() {
            let root = rump.lerp(chest, share) - vec2(0.4, girth - 0.8);
            pen.part(|pen| {
                flame(pen, root, vec2(1.6, 7.0 - index as f32 * 0.9), index as f32 * 0.37)
            });
        }
    }
    let Paints { body, coat, .. } = pen.paints;
    pen.part(|pen| pen.rod(&[rump, chest], [girth * 0.92, girth * 1.08], body, MID + 0.06));
    leg(pen, beast, rump - Vec2::X * 0.3, lags[2], MID + 0.05);
    leg(pen, beast, chest - Vec2::X * 0.3, lags[0], MID + 0.05);
    match beast.back {
        Back::Plates => plates(pen, rump, chest, girth),
        Back::Mane => {
            for (back, length) in [(4.4, 3.2), (2.2, 4.2), (0.0, 4.8)] {
                let root = chest + vec2(0.8 - back, -girth * 0.55);
                pen.rod(&[root, root + vec2(-0.6, -0.8) * length], [1.7, 0.2], coat, MID);
            }
            pen.ball(chest + vec2(0.8, -0.4), vec2(2.4, girth * 1.25), coat, MID);
        }
        Back::Flames | Back::None => {
            for share in [0.05, 0.42, 0.8] {
                pen.disc(rump.lerp(chest, share) - Vec2::Y * girth * 0.25, 0.7, coat, MID);
            }
        }
    }
    let neck = vec2(2.6 + girth * 0.45, 2.4 * bulk - 1.6 - 0.3 * legs);
    pen.moved(chest + neck, |pen| pen.part(|pen| head(pen, beast)));
}

fn leg(pen: &mut Pen<'_>, beast: &Quadruped, top: Vec2, lag: f32, light: f32) {
    let (thick, legs) = (0.5 + 0.8 * beast.bulk as f32, beast.legs as f32);
    let foot = vec2(top.x, -0.4)
        + step(pen, lag) * vec2(1.7 + 1.9 * legs - 0.9 * beast.bulk as f32, 1.2 + legs);
    let knee = top.lerp(foot, 0.55) - Vec2::X * 0.7;
    pen.rod(
        &[top + Vec2::Y * 0.5, knee, foot],
        [thick + 0.5, thick * 0.75],
        pen.paints.body,
        light,
    );
    pen.oval(foot + Vec2::X * 0.5, vec2(thick + 0.5, 0.7), pen.paints.body, |_| light + 0.1);
}

fn tail(pen: &mut Pen<'_>, tail: Tail, rump: Vec2, girth: f32) {
    let Paints { body, coat, .. } = pen.paints;
    let (root, wag, flick) = (rump - Vec2::X * girth * 0.6, pen.wave(0.2), pen.wave(0.4));
    match tail {
        Tail::Stub => pen.rod(&[root, root + vec2(-3.6, 1.4 + wag * 0.6)], [1.4, 0.4], body, MID),
        Tail::Bushy => {
            let (middle, tip) =
                (root + vec2(-3.0, -1.4 + wag * 0.6), root + vec2(-6.0, -1.6 + flick * 1.4));
            pen.rod(&[root, middle], [0.7, 1.5], coat, MID);
            pen.rod(&[middle, tip], [1.5, 0.3], coat, MID + 0.1);
        }
        Tail::Long => {
            let bends = [
                Vec2::ZERO,
                vec2(-3.0, 0.5 + wag * 0.4),
                vec2(-5.4, -0.6 + wag * 0.8),
                vec2(-6.4 + flick, -3.4),
            ];
            pen.rod(&bends.map(|bend| root + bend), [girth * 0.75, 0.5], body, MID);
        }
    }
}

/// Overlapping bands, from the rump forwards.
fn plates(pen: &mut Pen<'_>, rump: Vec2, chest: Vec2, girth: f32) {
    let metal = pen.paints.metal;
    for (share, rise) in [(0.0, 1.15), (0.48, 1.45), (0.95, 1.3)] {
        let (centre, radii) =
            (rump.lerp(chest, share) + Vec2::Y * girth * 0.2, vec2(girth * 0.9, girth * rise));
        pen.inked(|pen| {
            let top = centre - Vec2::Y * radii.y;
            pen.rod(&[top + Vec2::Y, top + vec2(-1.0, -1.8)], [1.3, 0.2], pen.paints.bone, LIT);
            pen.field([centre - radii, centre + vec2(radii.x, girth * 0.5)], metal, |at| {
                let unit = (at - centre) / radii;
                let lit = SHINE - 0.52 * unit.distance(vec2(-0.45, -0.6));
                (unit.length() <= 1.0).then_some(lit.max(SHADE))
            });
        });
    }
}

fn head(pen: &mut Pen<'_>, beast: &Quadruped) {
    let Paints { body, bone, .. } = pen.paints;
    if beast.ears {
        pen.flat(&[vec2(-0.4, -1.4), vec2(0.4, -4.4), vec2(1.8, -1.2)], body, SHADE);
        pen.flat(&[vec2(-2.2, -0.4), vec2(-1.9, -4.6), vec2(0.4, -1.4)], body, LIT);
        pen.rod(&[vec2(0.6, 1.6), vec2(3.6, 2.6 + 0.4 * pen.wave(0.0))], [0.9, 0.5], body, SHADE);
    }
    pen.ball(Vec2::ZERO, vec2(2.5, 2.2), body, MID + 0.1);
    let snout = if beast.ears { 0.85 } else { 1.35 };
    pen.rod(
        &[vec2(1.0, 0.3), vec2(if beast.ears { 4.2 } else { 2.8 }, 0.5)],
        [1.5, snout],
        body,
        MID + 0.1,
    );
    if beast.ears {
        pen.line(&[vec2(1.4, 1.4), vec2(4.0, 1.6)], body, INK);
        pen.dot(vec2(4.6, 0.0), body, INK);
        pen.dot(vec2(3.2, 1.5), bone, SHINE);
    } else {
        pen.line(&[vec2(1.4, 1.1), vec2(3.8, 1.1)], body, DARK);
    }
    if beast.horn {
        pen.rod(&[vec2(2.9, -0.4), vec2(4.0, -2.2), vec2(4.0, -4.4)], [1.2, 0.2], bone, LIT);
    }
    eye(pen, vec2(0.7, -0.6));
}
