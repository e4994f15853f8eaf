//! What is added around a warden's deck, which is at the origin and `half` wide to each side.

use glam::{Vec2, vec2};
use tigen_data::art::Crown;

use super::weapons::flag;
use crate::sketch::heading;
use crate::units::fire::motes;
use crate::units::pen::{LIT, MID, Paints, Pen, SHADE};

const ORBIT: Vec2 = vec2(16.0, 6.0);
const ORBIT_CENTRE: Vec2 = vec2(0.0, -7.0);

/// What lies behind the weapon.
pub(super) fn behind(pen: &mut Pen<'_>, crown: Crown, half: f32) {
    let Paints { wood, gold, leaf, metal, .. } = pen.paints;
    match crown {
        Crown::None => {}
        Crown::Motes => motes(pen, ORBIT_CENTRE, ORBIT, 5, false),
        Crown::Halo => {
            let centre = vec2(0.0, -13.0);
            for ray in 0..12 {
                let way = heading(ray as f32 / 12.0);
                let reach = 13.5 + 1.5 * pen.wave((ray % 2) as f32 * 0.5);
                if way.y < 0.6 {
                    pen.rod(&[centre + way * 10.0, centre + way * reach], [1.4, 0.3], gold, LIT);
                }
            }
            pen.field([centre - 11.0, centre + 11.0], gold, |at| {
                (9.0..11.0)
                    .contains(&at.distance(centre))
                    .then_some(MID - 0.018 * (at - centre).element_sum())
            });
        }
        Crown::Pennants => {
            each_side(pen, half, |pen| pen.moved(Vec2::X, |pen| flag(pen, 20.0, vec2(7.0, 5.0))))
        }
        Crown::Roof => {
            each_side(pen, half.min(9.0), |pen| pen.block(vec2(0.0, -19.0), Vec2::X, wood, MID))
        }
        Crown::Spikes => each_side(pen, half, |pen| {
            pen.rod(&[vec2(0.0, 8.0), vec2(3.4, 6.6), vec2(5.4, 3.6)], [1.6, 0.3], metal, MID);
            pen.rod(
                &[vec2(0.0, 2.0), vec2(3.6, -2.0), vec2(3.6, -9.0)],
                [2.2, 0.3],
                metal,
                LIT - 0.1,
            );
        }),
        Crown::Leaves => each_side(pen, half, |pen| {
            for (turns, length, light) in [(0.3, 7.0, SHADE), (0.09, 8.0, MID), (0.19, 9.0, LIT)] {
                let way = heading(turns + 0.012 * pen.wave(turns));
                let (belly, side) = (way * length * 0.5, way.perp() * 2.2);
                pen.flat(&[-way, belly + side, way * length, belly - side], leaf, light);
            }
        }),
    }
}

/// What lies in front of the weapon.
pub(super) fn in_front(pen: &mut Pen<'_>, crown: Crown, half: f32) {
    match crown {
        Crown::Motes => motes(pen, ORBIT_CENTRE, ORBIT, 5, true),
        Crown::Roof => pen.part(|pen| {
            let (eaves, radius) = (vec2(0.0, -20.0), half.clamp(6.0, 9.0) + 2.5);
            let Paints { coat, gold, .. } = pen.paints;
            pen.moved(eaves, |pen| {
                let foot = pen.place(Vec2::ZERO);
                pen.sketch.lathe(
                    foot,
                    10.0,
                    coat,
                    |up| radius * (1.0 - up) * (1.0 - 0.35 * up) + 0.4,
                    |at| Some(0.56 + 0.24 * at.lit() - if at.height % 3 == 0 { 0.16 } else { 0.0 }),
                );
                pen.ball(vec2(0.0, -11.0), vec2(1.6, 2.0), gold, LIT);
            });
        }),
        _ => {}
    }
}

/// Draws at the right edge of the deck, and mirrored at the left.
fn each_side(pen: &mut Pen<'_>, half: f32, draw: impl Fn(&mut Pen<'_>)) {
    for side in [-1.0, 1.0] {
        pen.at(vec2(side * half, 0.0), vec2(side, 1.0), &draw);
    }
}
