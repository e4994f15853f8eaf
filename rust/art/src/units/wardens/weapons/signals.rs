//! What rallies other wardens.

use glam::{Vec2, vec2};

use crate::sketch::heading;
use crate::units::fire::flame;
use crate::units::pen::{DARK, LIT, MID, Paints, Pen, SHADE, SHINE};
use crate::units::wardens::Build;

pub(super) fn banners(pen: &mut Pen<'_>, build: &Build, kick: f32) -> Vec2 {
    let poles = [(-1.0, 1.0), (-7.0, 0.7), (5.0, 0.55)];
    for &(x, size) in poles[..build.count as usize].iter().rev() {
        let size = size * build.growth();
        pen.moved(vec2(x, 0.0), |pen| {
            pen.part(|pen| flag(pen, 14.0 * size, vec2(12.0 + kick * 2.0, 9.0) * size))
        });
    }
    vec2(0.0, -14.0 * build.growth())
}

/// A flag that flies to the right from a pole on the origin.
pub(in crate::units::wardens) fn flag(pen: &mut Pen<'_>, pole: f32, cloth: Vec2) {
    let Paints { wood, gold, coat, .. } = pen.paints;
    let (top, is_large) = (-pole.round(), cloth.y > 6.0);
    for column in 0..cloth.x as u32 {
        let (x, share) = (column as f32 + 1.0, column as f32 / cloth.x);
        let (ripple, slope) = (pen.wave(share * 0.9), pen.wave(share * 0.9 + 0.25));
        let middle = top + 1.0 + cloth.y / 2.0 + (ripple * cloth.y * 0.16 * share.sqrt()).round();
        let half = cloth.y / 2.0 * if is_large { 1.0 } else { 1.0 - share * 0.8 };
        let fork = if is_large { (share - 0.68) * cloth.x * 0.8 } else { -1.0 };
        let (corners, light) =
            ([vec2(x, middle - half), vec2(x + 1.0, middle + half)], MID + 0.14 * slope);
        pen.field(corners, coat, |at| ((at.y - middle).abs() > fork).then_some(light));
        pen.field(corners, gold, |at| {
            let from_badge = (at.y - middle).abs() + (at.x - cloth.x * 0.42).abs();
            (is_large && from_badge < cloth.y * 0.32).then_some(light + 0.1)
        });
    }
    pen.block(vec2(if is_large { -1.0 } else { 0.0 }, top), vec2(1.0, 1.0), wood, SHADE);
    pen.block(vec2(0.0, top), vec2(1.0, 1.0), wood, if is_large { DARK } else { MID });
    if is_large {
        pen.ball(vec2(0.0, top - 1.0), vec2(1.8, 2.2), gold, LIT);
    }
}

pub(super) fn horn(pen: &mut Pen<'_>, build: &Build, kick: f32) -> Vec2 {
    let Paints { bone, gold, wood, glow, coat, .. } = pen.paints;
    let bell = vec2(6.0, -14.0);
    pen.at(Vec2::ZERO, Vec2::splat(build.growth()), |pen| {
        for x in [-3.5, 2.5] {
            pen.rod(&[vec2(x, 0.5), vec2(x * 0.7, -6.0)], [1.0; 2], wood, SHADE);
        }
        pen.part(|pen| {
            let curve = [
                vec2(-9.0, -10.0),
                vec2(-7.0, -6.0),
                vec2(-2.5, -5.0),
                vec2(2.0, -8.0),
                bell - vec2(1.0, -1.0),
            ];
            pen.rod(&curve, [0.7, 3.7], bone, MID + 0.05);
            pen.rod(&[vec2(-2.8, -7.0), vec2(-2.4, -3.0)], [0.8; 2], coat, MID);
            pen.rod(&[vec2(-0.2, -9.8), vec2(3.8, -6.2)], [0.8; 2], gold, MID);
            pen.ball(bell, vec2(4.2, 4.8) + kick, gold, MID + 0.1);
            pen.oval(bell + vec2(0.8, -0.4), vec2(2.4, 3.2), gold, |unit| {
                DARK * (0.6 - unit.x * 0.5)
            });
        });
        let radius = 6.5 + pen.time * 5.0;
        let arc = [0.1, 0.17, 0.24, 0.31].map(|turns| bell + heading(turns) * radius);
        pen.line(&arc, glow.bare(), SHINE - pen.time * 0.5);
    });
    bell * build.growth()
}

pub(super) fn brazier(pen: &mut Pen<'_>, build: &Build, kick: f32) -> Vec2 {
    let bowl = build.trim(pen, pen.paints.iron);
    pen.at(Vec2::ZERO, Vec2::splat(build.growth()), |pen| {
        pen.oval(vec2(0.0, -5.0), vec2(6.0, 2.2), bowl, |_| SHADE);
        let tall = 1.0 + 0.1 * build.count as f32 + 0.35 * kick;
        for (x, size, lag) in
            [(-3.0, vec2(2.6, 7.0), 0.3), (3.0, vec2(2.6, 8.0), 0.65), (0.0, vec2(4.2, 12.0), 0.0)]
        {
            flame(pen, vec2(x, -3.5), size * vec2(1.0, tall), lag);
        }
        pen.part(|pen| {
            pen.field([vec2(-6.5, -5.0), vec2(6.5, 1.0)], bowl, |at| {
                let below = |depth: f32| ((at + Vec2::Y * 5.0) / vec2(6.5, depth)).length() > 1.0;
                let lip = if below(3.0) { 0.0 } else { 0.25 };
                (below(1.4) && !below(6.0)).then_some(0.48 - at.x * 0.035 + lip)
            });
        });
    });
    vec2(0.0, -12.0 * build.growth())
}
