//! Archers and marksmen.

use glam::{Vec2, vec2};

use crate::units::fire::flash;
use crate::units::pen::{INK, LIT, MID, Paints, Pen, SHADE, SHINE};
use crate::units::wardens::Build;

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
    let Paints { wood, bone, metal, .. } = pen.paints;
    let limbs = build.trim(pen, wood);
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
            pen.block(muzzle - vec2(2.0, 2.0), muzzle, build.trim(pen, metal), MID);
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
