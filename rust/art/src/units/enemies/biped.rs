//! What walks on two legs. Its near arm swings, and its far one holds a weapon out ahead.

use glam::{Vec2, vec2};
use tigen_data::art::{Biped, Garb, Held};

use super::{gear, head, step};
use crate::units::pen::{DARK, LIT, MID, Paints, Pen, SHADE, SHINE};

const HIP: f32 = -5.4;

/// The measures of a torso.
#[derive(Clone, Copy)]
struct Torso {
    half_width: f32,
    /// The point between the shoulders.
    neck: Vec2,
    /// The radius of an arm.
    limb: f32,
}

pub(super) fn draw(pen: &mut Pen<'_>, biped: &Biped) {
    let (bulk, stoop) = (biped.bulk as f32, biped.stoop as f32);
    let torso = Torso {
        half_width: 2.5 + 2.9 * bulk,
        neck: vec2(1.8 * stoop, -9.8 - 5.0 * bulk),
        limb: 0.75 + 1.05 * bulk,
    };
    // The body sinks as both feet touch the ground.
    let bob = vec2(0.0, if pen.wave(0.25).abs() > 0.9 { 0.0 } else { -pen.pixel() });
    pen.shadow(vec2(0.3, 0.0), vec2(torso.half_width + 3.2, 2.0 + 0.5 * bulk));
    if biped.cape {
        pen.moved(bob, |pen| cape(pen, torso));
    }
    leg(pen, biped, torso, 1.0);
    pen.moved(bob, |pen| far_arm(pen, biped, torso));
    pen.part(|pen| leg(pen, biped, torso, -1.0));
    pen.moved(bob, |pen| {
        pen.part(|pen| trunk(pen, biped, torso));
        let radius = 3.4 + 2.7 * (1.0 - bulk) * (1.0 - bulk);
        let forward =
            vec2(0.5 + 1.3 * bulk + 2.6 * stoop, 1.3 * bulk + 2.0 * stoop - radius * 0.85);
        pen.moved(torso.neck + forward, |pen| head::draw(pen, biped, radius));
        pen.part(|pen| near_arm(pen, biped, torso));
    });
}

/// `side` is -1 for the near leg and 1 for the far one.
fn leg(pen: &mut Pen<'_>, biped: &Biped, torso: Torso, side: f32) {
    let Paints { body, metal, wood, .. } = pen.paints;
    let (paint, boot) = match biped.garb {
        Garb::Plate => (metal, metal),
        Garb::Tunic => (body, wood),
        _ => (body, body),
    };
    let light = if side < 0.0 { MID } else { SHADE };
    let hip = vec2(side * torso.half_width * 0.3, HIP);
    let swing = step(pen, 0.25 - side * 0.25) * vec2(2.9 + 0.5 * biped.bulk as f32, 2.2);
    let foot = vec2(hip.x * 0.35, -0.7) + swing;
    let knee = hip.midpoint(foot) + vec2(0.5 - swing.y * 0.6, 0.0);
    pen.rod(&[hip, knee, foot], [torso.limb * 1.1, torso.limb * 0.65], paint, light);
    pen.oval(foot + vec2(0.7, 0.1), vec2(torso.limb * 0.7 + 0.9, 0.9), boot, |_| light);
}

fn trunk(pen: &mut Pen<'_>, biped: &Biped, Torso { half_width: half, neck, .. }: Torso) {
    let Paints { body, coat, metal, gold, wood, bone, .. } = pen.paints;
    let paint = match biped.garb {
        Garb::Tunic | Garb::Robe => coat,
        Garb::Plate => metal,
        Garb::Loincloth | Garb::None => body,
    };
    let (length, waist, pixel) = (HIP - neck.y, half * 0.8 + 0.3, pen.pixel());
    pen.ball(vec2(0.2, HIP - length * 0.25), vec2(waist, length * 0.42), paint, MID - 0.05);
    pen.ball(
        vec2(neck.x * 0.4, neck.y + length * 0.3),
        vec2(half, length * 0.46),
        paint,
        MID + 0.05,
    );
    let sway = pen.wave(0.1) * 0.7;
    let skirt = |pen: &mut Pen<'_>, top: f32, hem: f32, flare: f32| {
        let [left, right] = [-waist - flare + sway, waist + flare * 0.6 + sway];
        let corners = [vec2(-waist, top), vec2(waist, top), vec2(right, hem), vec2(left, hem)];
        pen.sheet(&corners, coat, |at| if at.x - sway > waist * 0.3 { SHADE } else { MID });
        [vec2(left, hem - pixel), vec2(right, hem)]
    };
    let belt = HIP - 1.2;
    match biped.garb {
        Garb::None => {}
        Garb::Robe => {
            let [from, to] = skirt(pen, belt - 1.0, -0.6, 1.6);
            pen.block(from, to, gold, MID);
            for bead in [vec2(-0.2, 1.6), vec2(1.2, 2.4), vec2(2.4, 1.6)] {
                pen.dot(neck + bead, bone, LIT);
            }
        }
        garb => {
            skirt(pen, belt, HIP + 1.5, 0.4);
            let strap = if garb == Garb::Plate { gold } else { wood };
            pen.block(vec2(-waist, belt - 0.5), vec2(waist, belt + 0.5), strap, SHADE);
            pen.disc(vec2(waist * 0.35, belt), 0.8, gold, LIT);
        }
    }
    match biped.garb {
        Garb::Plate => {
            let chest = neck + vec2(half * 0.25, length * 0.48);
            pen.line(
                &[
                    chest + vec2(-half * 0.7, 0.2),
                    chest + Vec2::Y * 1.4,
                    chest + vec2(half * 0.6, 0.2),
                ],
                metal,
                DARK,
            );
        }
        Garb::Loincloth if biped.stoop < 0.5 => {
            let strap = [neck + vec2(-half * 0.6, 0.0), vec2(waist * 0.7, belt - 0.8)];
            pen.rod(&strap, [0.7; 2], coat, MID);
        }
        Garb::Loincloth if half > 4.0 => {
            let chest = neck + vec2(-neck.x * 0.5, length * 0.5);
            pen.line(
                &[chest + vec2(-1.5, -0.4), chest + vec2(0.6, 0.2), chest + vec2(half * 0.7, -0.2)],
                body,
                SHADE,
            );
        }
        _ => {}
    }
}

fn far_arm(pen: &mut Pen<'_>, biped: &Biped, torso: Torso) {
    let shoulder = torso.neck + vec2(torso.half_width * 0.55, 1.8);
    let paint = if biped.garb == Garb::Plate { pen.paints.metal } else { pen.paints.body };
    let hand = match biped.held {
        Held::None => hanging_hand(pen, biped, shoulder + Vec2::X * 1.6, 0.5),
        _ => vec2(
            torso.half_width + torso.neck.x + 4.6 - biped.bulk as f32,
            torso.neck.y * 0.55 - 1.0 + 0.6 * pen.wave(0.0),
        ),
    };
    let elbow = shoulder.midpoint(hand) + vec2(0.0, 0.8);
    pen.rod(&[shoulder, elbow, hand], [torso.limb, torso.limb * 0.8], paint, SHADE);
    pen.moved(hand, |pen| {
        gear::held(pen, biped.held);
        pen.ball(Vec2::ZERO, Vec2::splat(torso.limb * 0.8 + 0.4), paint, MID - 0.08);
    });
}

fn near_arm(pen: &mut Pen<'_>, biped: &Biped, torso: Torso) {
    let Paints { body, coat, metal, gold, bone, .. } = pen.paints;
    let shoulder = torso.neck + vec2(-torso.half_width * 0.75 - torso.neck.x * 0.3, 1.6);
    let hand = hanging_hand(pen, biped, shoulder - Vec2::X * (0.6 + biped.bulk as f32), 0.0);
    let elbow = shoulder.midpoint(hand) - vec2(1.0, 0.0);
    let (sleeve, glove) = match biped.garb {
        Garb::Plate => (metal, metal),
        Garb::Robe => (coat, body),
        _ => (body, body),
    };
    pen.rod(&[shoulder, elbow, hand], [torso.limb * 1.2, torso.limb * 0.8], sleeve, MID + 0.06);
    pen.ball(hand, Vec2::splat(torso.limb * 0.9 + 0.3), glove, MID);
    if biped.garb == Garb::Plate {
        let radii = vec2(1.25, 1.0) * (torso.limb + 0.9);
        pen.rod(&[shoulder, shoulder - radii * vec2(1.3, 1.7)], [1.1, 0.2], bone, LIT);
        pen.oval(shoulder + Vec2::Y * 0.2, radii, gold, |unit| MID - 0.2 * unit.x);
        pen.ball(shoulder - Vec2::Y * 0.4, radii, metal, MID + 0.1);
    }
    if biped.shield {
        let centre = shoulder.midpoint(hand) + vec2(1.0, 1.0);
        pen.ball(centre, vec2(3.2, 3.7), metal, MID);
        pen.ball(centre, vec2(2.2, 2.7), coat, MID);
        pen.disc(centre, 0.8, gold, SHINE);
    }
}

fn hanging_hand(pen: &Pen<'_>, biped: &Biped, shoulder: Vec2, lag: f32) -> Vec2 {
    let (swing, stoop) = (pen.wave(0.75 + lag), biped.stoop as f32);
    vec2(shoulder.x + swing * (1.7 + 0.4 * stoop), HIP - 0.6 + 3.0 * stoop - swing.abs() * 0.6)
}

fn cape(pen: &mut Pen<'_>, Torso { half_width, neck, .. }: Torso) {
    let hem = |share: f32| {
        let flutter = pen.wave(share * 0.6) * 0.8;
        vec2(-(half_width + 5.0) * share, -1.6 - 2.4 * share * share + flutter * share)
    };
    let (hems, top) = ([0.0, 0.4, 0.72, 1.0].map(hem), neck + vec2(-half_width * 0.7, 0.0));
    for (fold, light) in hems.windows(2).zip([DARK, SHADE, MID]) {
        pen.flat(&[top + Vec2::X * 2.0, top - Vec2::X, fold[1], fold[0]], pen.paints.coat, light);
    }
}
