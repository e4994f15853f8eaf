//! Weapons of wood and iron, and those who work them. Each stands on the origin, aims to the right,
//! and gives its muzzle. `kick` is 1 as the shot leaves, and 0 at rest.

use glam::{Vec2, vec2};

use super::Build;
use crate::sprites::nature::shapes::heading;
use crate::units::fire::{flame, flash};
use crate::units::pen::{DARK, INK, LIT, MID, Paints, Pen, SHADE, SHINE};

const HOODED: &str = "
    ll.llm...
    .llllmm..
    .llmmmmm.
    .lmmssss.
    .mmsffff.
    .msfkfkf.
    .smFffff.
    ..ssFFs..
    .llmmmmm.
    llmmsmmff
    lmmssms..
    mmwwgww..
    smmsmss..";

const HATTED: &str = "
    bb.........
    .bbllmm....
    ..blmmms...
    ...gggww...
    llllmmmmmss
    ..ssFFFF...
    ..sFfkfk...
    ..sFffff...
    .llmmmms...
    llmmmmmmf..
    lmsmmsss...
    mmsmmss....
    sssmsss....";

pub(super) fn archers(pen: &mut Pen<'_>, build: &Build, kick: f32) -> Vec2 {
    let Paints { wood, bone, gold, metal, .. } = pen.paints;
    let limbs = if build.rank >= 2 { gold } else { wood };
    let last = crew(pen, build.count, 7.0, |pen| {
        person(pen, HOODED, vec2(-6.0, -13.0));
        let (grip, reach) = (vec2(5.0, -6.0), 5.0 + build.rank.min(1) as f32);
        let [top, bottom] = [-reach, reach].map(|y| grip + vec2(-1.0, y));
        pen.line(
            &[top, top + vec2(2.0, 2.0), grip + Vec2::X * 2.0, bottom + vec2(2.0, -2.0), bottom],
            limbs,
            LIT,
        );
        if kick < 0.5 {
            pen.line(&[grip - Vec2::X * 2.0, grip + Vec2::X * 3.0], metal, LIT);
            pen.dot(grip + Vec2::X * 4.0, metal, SHINE);
        } else {
            pen.line(&[top + Vec2::Y, bottom - Vec2::Y], bone.bare(), SHINE);
        }
    });
    last + vec2(8.0, -6.0)
}

pub(super) fn rifles(pen: &mut Pen<'_>, build: &Build, kick: f32) -> Vec2 {
    let Paints { wood, metal, gold, glow, .. } = pen.paints;
    let muzzle = vec2(12.0 + build.rank.min(3) as f32 * 1.5, -4.0).round();
    let last = crew(pen, build.count, 5.0, |pen| {
        pen.moved(Vec2::X * -2.0 * kick, |pen| {
            person(pen, HATTED, vec2(-6.0, -13.0));
            pen.block(vec2(0.0, -4.0), vec2(8.0, -3.0), wood, MID);
            pen.block(vec2(-2.0, -3.0), vec2(2.0, -2.0), wood, SHADE);
            pen.block(vec2(2.0, -5.0), muzzle, metal, SHINE);
            pen.block(
                muzzle - vec2(2.0, 2.0),
                muzzle,
                if build.rank >= 2 { gold } else { metal },
                MID,
            );
            if build.rank >= 1 {
                pen.block(vec2(4.0, -7.0), vec2(8.0, -6.0), gold, MID);
                pen.block(vec2(8.0, -8.0), vec2(9.0, -6.0), glow, SHINE);
            }
        });
        if kick > 0.5 {
            flash(pen, muzzle + vec2(2.5, -0.5), 6.0 * kick);
        }
    });
    last + muzzle
}

pub(super) fn ballistas(pen: &mut Pen<'_>, build: &Build, kick: f32) -> Vec2 {
    let Paints { wood, metal, gold, bone, coat, .. } = pen.paints;
    let limbs = [coat, coat, gold][build.rank.min(2) as usize];
    let pivot = vec2(0.0, -8.0 * build.growth());
    pen.inked(|pen| {
        pen.flat(
            &[vec2(-4.0, 2.0), pivot - Vec2::X * 2.0, pivot + Vec2::X, vec2(3.0, 2.0)],
            wood,
            SHADE,
        )
    });
    pen.at(pivot - Vec2::X * 2.0 * kick, Vec2::splat(build.growth()), |pen| {
        let (bend, nock) = if kick > 0.5 { (2.5, 2.5) } else { (0.0, -6.0) };
        pen.line(&[vec2(bend, -8.0), vec2(nock, 0.0), vec2(bend, 7.0)], bone.bare(), LIT);
        pen.inked(|pen| {
            pen.rod(&[vec2(-9.0, 1.0), vec2(5.0, 1.0)], [1.5, 1.1], wood, MID);
            for (reach, light) in [(-8.0, LIT), (7.0, MID)] {
                let curve = [
                    vec2(5.5, 0.0),
                    vec2(5.0, reach * 0.4),
                    vec2(3.0, reach * 0.75),
                    vec2(bend, reach),
                ];
                pen.rod(&curve, [1.5, 0.7], limbs, light);
            }
        });
        for bolt in (0..build.count).filter(|_| kick < 0.5) {
            let y = (bolt as f32 - (build.count - 1) as f32 / 2.0) * 4.0 - 0.5;
            pen.moved(vec2(0.0, y), |pen| {
                pen.inked(|pen| {
                    pen.line(&[vec2(y.abs() * 1.5 - 6.0, 0.0), vec2(8.0, 0.0)], bone, MID);
                    let gleam = if pen.time < 0.3 { SHINE } else { LIT };
                    pen.stamp(
                        vec2(8.0, -2.0 * pen.pixel()),
                        "s... sss. ssss mmm. m...",
                        &[('s', metal, gleam), ('m', metal, MID)],
                    );
                })
            });
        }
    });
    pivot + Vec2::X * 11.0 * build.growth()
}

pub(super) fn mortars(pen: &mut Pen<'_>, build: &Build, kick: f32) -> Vec2 {
    let Paints { iron, gold, glow, coat, .. } = pen.paints;
    let mut muzzle = Vec2::ZERO;
    let barrels = [(0.0, 0.085, 1.0), (-5.0, -0.1, 0.7), (5.5, 0.19, 0.66)];
    for &(x, turns, size) in barrels[..build.count as usize].iter().rev() {
        let (way, size) = (heading(turns), size * build.growth());
        let breech = vec2(x - 1.0, -2.5);
        let mouth = breech + way * (10.0 - 3.0 * kick) * size;
        let across = way.perp() * size;
        pen.inked(|pen| {
            pen.ball(breech, Vec2::splat(3.9 * size), iron, MID + 0.12);
            pen.rod(&[breech, mouth - way * 2.0], [3.4 * size, 3.5 * size], iron, LIT);
            let hoop = breech.lerp(mouth, 0.3);
            pen.rod(&[hoop - across * 3.0, hoop - way, hoop + across * 3.0], [1.0; 2], coat, MID);
            let rim = if build.rank >= 2 { gold } else { pen.paints.metal };
            for (paint, radius, light) in
                [(rim, 4.8, MID + 0.1), (iron, 3.4, INK), (glow, 2.0, MID + 0.2 * pen.wave(0.0))]
            {
                pen.field([mouth - 8.0, mouth + 8.0], paint, |at| {
                    let unit =
                        vec2((at - mouth).dot(way.perp()), (at - mouth).dot(way) * 1.8) / size;
                    (unit.length() <= radius).then_some(if paint == rim {
                        light - unit.x * 0.05
                    } else {
                        light
                    })
                });
            }
        });
        if kick > 0.5 {
            flame(pen, mouth + way, vec2(5.0, 13.0) * kick * size, 0.2);
        }
        muzzle = mouth + way * 2.0;
    }
    muzzle
}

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
pub(super) fn flag(pen: &mut Pen<'_>, pole: f32, cloth: Vec2) {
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

/// Draws up to three people, those behind first, and gives the place of the one in front.
fn crew(pen: &mut Pen<'_>, count: u32, gap: f32, draw: impl Fn(&mut Pen<'_>)) -> Vec2 {
    let places: &[Vec2] = match count {
        1 => &[Vec2::ZERO],
        2 => &[vec2(-gap * 0.7, -1.0), vec2(gap * 0.6, 1.0)],
        _ => &[vec2(0.0, -11.0), vec2(-gap, 1.0), vec2(gap, 1.0)],
    };
    for (index, &place) in places.iter().enumerate() {
        let breath = if pen.wave(0.08 + index as f32 * 0.33) > 0.0 { 0.0 } else { 1.0 };
        pen.moved(place + Vec2::Y * breath, |pen| pen.inked(&draw));
    }
    places[places.len() - 1]
}

fn person(pen: &mut Pen<'_>, rows: &str, corner: Vec2) {
    let Paints { coat, wood, gold, bone, .. } = pen.paints;
    let inks = [
        ('l', coat, LIT),
        ('m', coat, MID),
        ('s', coat, SHADE),
        ('f', wood, SHINE),
        ('F', wood, LIT),
        ('k', wood, INK),
        ('w', wood, SHADE),
        ('g', gold, LIT),
        ('b', bone, LIT),
    ];
    pen.stamp(corner, rows, &inks);
}
