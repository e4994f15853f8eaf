//! What a biped carries, with its hand at the origin.

use glam::{Vec2, vec2};
use tigen_data::art::Held;

use crate::sketch::heading;
use crate::units::pen::{LIT, MID, Paints, Pen, SHADE, SHINE};

pub(super) fn held(pen: &mut Pen<'_>, held: Held) {
    let Paints { metal, wood, gold, glow, bone, .. } = pen.paints;
    let up = heading(0.045 + 0.015 * pen.wave(0.1));
    // A point so far up the weapon, and so far ahead of it.
    let at = |along: f32, ahead: f32| up * along + up.perp() * ahead;
    match held {
        Held::None => {}
        Held::Sword => {
            let blade = [
                vec2(-1.0, -1.0),
                vec2(-1.0, -8.0),
                vec2(0.6, -10.4),
                vec2(1.0, -8.0),
                vec2(1.0, -1.0),
            ];
            pen.sheet(&blade, metal, |at| if at.x < 0.0 { SHINE } else { MID });
            pen.block(vec2(-2.0, -2.0), vec2(2.0, -1.0), gold, MID);
        }
        Held::Spear => {
            pen.rod(&[vec2(0.5, 5.0), vec2(0.5, -10.0)], [0.5, 0.5], wood, MID);
            let point = [vec2(0.5, -8.0), vec2(-1.3, -10.4), vec2(0.5, -15.0), vec2(2.3, -10.4)];
            pen.sheet(&point, metal, |at| if at.x < 0.6 { SHINE } else { MID });
        }
        Held::Club => {
            for (along, ahead) in [(8.6_f32, 3.2), (5.6, 2.8), (7.4, -3.0), (11.6, 0.4)] {
                pen.rod(&[at(along.min(8.0), 0.0), at(along, ahead)], [0.9, 0.3], bone, LIT);
            }
            pen.rod(&[at(-2.0, 0.0), at(3.0, 0.0), at(8.0, 0.0)], [0.5, 2.2], wood, MID);
            pen.dot(at(7.0, 0.3), bone, SHINE);
        }
        Held::Axe => {
            pen.rod(&[at(-4.5, 0.0), at(11.6, 0.0)], [0.55, 0.55], wood, SHADE + 0.1);
            let centre = at(8.2, 0.0);
            pen.field([centre - 4.4, centre + 4.4], metal, |point| {
                let (along, ahead) = ((point - centre).dot(up), (point - centre).dot(up.perp()));
                let reach = point.distance(centre) / if ahead < 0.0 { 2.8 } else { 4.3 };
                let is_blade = reach <= 1.0 && along.abs() < 0.7 + ahead * ahead * 0.36;
                is_blade.then_some(if reach > 0.76 { SHINE } else { MID - 0.06 * along })
            });
            pen.disc(centre, 0.8, gold, MID);
        }
        Held::Staff => {
            let top = vec2(0.5, -9.5);
            pen.rod(&[vec2(0.5, 5.5), top], [0.5, 0.6], wood, MID);
            pen.rod(
                &[top + vec2(-1.8, 0.4), top + Vec2::Y * 2.4, top + vec2(1.8, 0.4)],
                [0.5, 0.5],
                wood,
                MID,
            );
            pen.ball(top - Vec2::Y, Vec2::splat(2.0 + 0.3 * pen.wave(0.0)), glow, LIT);
        }
    }
}
