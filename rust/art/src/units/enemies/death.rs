//! What is made from an enemy's finished picture: its flash when hit, and its death.

use std::f32::consts::TAU;

use glam::{Mat2, Vec2, vec2};
use tigen_data::art::{Body, Color};

use super::Figure;
use crate::canvas::{pixel_at, rectangle};
use crate::noise::{smooth, white};
use crate::sketch::heading;
use crate::sprites::Drawn;
use crate::units::easel::Easel;
use crate::units::pen::{LIT, MID, Pen};
use crate::{Canvas, Pixel};

const FLASH: Color = Color([255, 250, 236, 255]);

/// The frames after the flash.
const FRAMES: u32 = 8;

/// The picture in white, but for its outline and its shadow.
pub(super) fn flashed(picture: &Drawn) -> Drawn {
    let mut flashed = picture.clone();
    let is_solid = |at| picture.canvas.is_solid(at);
    for at in rectangle(Pixel::ZERO, picture.canvas.size() - 1) {
        if is_solid(at)
            && [Pixel::X, Pixel::Y].iter().all(|&step| is_solid(at + step) && is_solid(at - step))
        {
            flashed.canvas.set(at, FLASH);
        }
    }
    flashed
}

/// A flash, and then a slime bursts, a spirit thins into the air, and anything else is thrown on
/// its back and crumbles. `centre` is the middle of the body.
pub(super) fn frames(easel: &Easel, alive: &Drawn, centre: Pixel, figure: &Figure) -> Vec<Drawn> {
    let (centre, size) = (centre.as_vec2(), figure.size);
    let frame = |index: u32| {
        let time = index as f32 / FRAMES as f32;
        match figure.body {
            Body::Blob(_) => {
                let splash = easel.frame(time, |pen| splash(pen, size));
                let scale = vec2(1.2 + time, 0.6 - time * 1.6);
                let body = (index < 2).then(|| {
                    warped(alive, centre, Mat2::from_diagonal(scale), centre * scale, 0.0)
                });
                body.map_or(splash.clone(), |body| stacked(&body, &splash))
            }
            Body::Spirit(_) => {
                let stretch = Mat2::from_diagonal(vec2(1.0 - 0.5 * time, 1.0 + 0.7 * time));
                warped(alive, centre, stretch, centre - Vec2::Y * size * 0.6 * time, time * 0.95)
            }
            _ => {
                let is_upright = matches!(figure.body, Body::Biped(_));
                let fall = ((index + 1) as f32 / 3.0).min(1.0);
                let turn = match (is_upright, index) {
                    (true, _) => Mat2::from_angle(-fall * TAU / 4.0),
                    (false, 0) => Mat2::from_angle(-TAU / 12.0),
                    (false, _) => Mat2::from_diagonal(vec2(1.0, -1.0)),
                };
                let rest = vec2(-0.15, if is_upright { -0.24 } else { -0.18 }) * size;
                let at =
                    centre.lerp(rest, fall * fall) - Vec2::Y * size * 0.6 * fall * (1.0 - fall);
                let body = warped(alive, centre, turn, at, (time - 0.45) * 1.7);
                stacked(&easel.frame(time, |pen| dust(pen, rest.x, size)), &body)
            }
        }
    };
    std::iter::once(flashed(alive)).chain((0..FRAMES).map(frame)).collect()
}

/// The shadow of a falling body, and the dust that it raises as it lands.
fn dust(pen: &mut Pen<'_>, x: f32, size: f32) {
    pen.shadow(vec2(x, 0.0), vec2(0.5, 0.15) * size * (1.0 - pen.time * pen.time));
    let age = (pen.time - 0.25) / 0.75;
    for puff in (0..6).filter(|_| age >= 0.0) {
        let (side, chance) = ((puff % 2 * 2 - 1) as f32, white(7, Pixel::splat(puff)));
        let out = 0.56 - (puff / 2) as f32 * 0.14 + 0.25 * age.sqrt();
        let at = vec2(side * out, -age * (0.12 + (puff / 2) as f32 * 0.22)) * size;
        let radius = size.sqrt() * (0.5 + 0.3 * chance) * (0.8 + age).min(1.5 - 1.5 * age);
        pen.ball(at + Vec2::X * x, Vec2::splat(radius), pen.paints.bone.bare(), LIT - 0.2 * age);
    }
}

fn splash(pen: &mut Pen<'_>, size: f32) {
    let (time, slime) = (pen.time, pen.paints.body);
    let left = 1.0 - time * time;
    for (x, y, share) in [(-0.35, -0.02, 0.55), (0.38, 0.04, 0.5), (0.0, 0.0, 1.0)] {
        let radii = vec2(0.5, 0.18) * size * share * left;
        pen.oval(vec2(x, y) * size, radii, slime, |unit| MID - 0.16 * unit.element_sum());
    }
    for drop in 0..6 {
        let chance = white(3, Pixel::splat(drop));
        let throw = heading((drop as f32 - 2.5) * 0.075) * (0.8 + 0.4 * chance) * vec2(1.1, 1.7);
        let at = (throw * (time + 0.2) + Vec2::Y * 2.0 * time * time) * size;
        if at.y < 0.0 {
            pen.ball(at, Vec2::splat(size * (0.07 + 0.05 * chance) * left), slime, MID + 0.1);
        }
    }
}

/// The body without its shadow, changed about `centre`, which moves to `to`. A share of it has
/// `crumbled` away in patches.
fn warped(picture: &Drawn, centre: Vec2, change: Mat2, to: Vec2, crumbled: f32) -> Drawn {
    let reach = picture.canvas.size().max_element();
    let (mut solid, undo) = (Vec::new(), change.inverse());
    for at in rectangle(Pixel::splat(-reach), Pixel::splat(reach)) {
        let from = undo * (at.as_vec2() + 0.5) + centre;
        let source = pixel_at(from) + picture.anchor;
        if picture.canvas.is_solid(source) && smooth(9, from * 0.3) * 0.5 + 0.5 >= crumbled {
            solid.push((at + pixel_at(to + 0.5), picture.canvas.get(source)));
        }
    }
    let low = solid.iter().map(|pixel| pixel.0).fold(Pixel::ZERO, Pixel::min);
    let high = solid.iter().map(|pixel| pixel.0).fold(Pixel::ZERO, Pixel::max);
    let mut canvas = Canvas::new(high - low + 1);
    solid.into_iter().for_each(|(at, color)| canvas.set(at - low, color));
    Drawn { canvas, anchor: -low }
}

fn stacked(under: &Drawn, over: &Drawn) -> Drawn {
    let Drawn { mut canvas, anchor } = Drawn::room_for([under, over]);
    for picture in [under, over] {
        canvas.draw(&picture.canvas, anchor - picture.anchor);
    }
    Drawn { canvas, anchor }
}
