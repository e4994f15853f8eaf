//! What is made from an enemy's finished picture: its flash when hit, and its death.

use glam::{Vec2, vec2};
use tigen_data::art::Color;

use crate::canvas::{pixel_at, rectangle};
use crate::noise::white;
use crate::sprites::Drawn;
use crate::sprites::nature::shapes::heading;
use crate::units::pen::{Easel, LIT, MID, Pen};
use crate::{Canvas, Pixel};

const FLASH: Color = Color([255, 250, 236, 255]);

/// The body's width and height in each frame that still shows it.
const SQUASHES: [Vec2; 3] = [vec2(0.9, 1.12), vec2(1.15, 0.75), vec2(1.25, 0.4)];

const BURST_FRAMES: u32 = 6;

/// The picture in white, but for its outline and its shadow.
pub(super) fn flashed(picture: &Drawn) -> Drawn {
    let mut flashed = picture.clone();
    let is_solid = |at| picture.canvas.get(at).0[3] == u8::MAX;
    for at in rectangle(Pixel::ZERO, picture.canvas.size() - 1) {
        if [Pixel::X, Pixel::Y].iter().all(|&step| is_solid(at + step) && is_solid(at - step)) {
            flashed.canvas.set(at, FLASH);
        }
    }
    flashed
}

/// The body flashes and collapses, in a burst around `centre`. What `is_wet` splashes, and anything
/// else goes up in smoke.
pub(super) fn frames(
    easel: &Easel,
    alive: &Drawn,
    centre: Pixel,
    size: f32,
    is_wet: bool,
) -> Vec<Drawn> {
    let bursts = easel.cycle(BURST_FRAMES, |pen| burst(pen, centre.as_vec2(), size, is_wet));
    let mut frames = vec![squashed(&flashed(alive), SQUASHES[0])];
    for (index, burst) in bursts.into_iter().enumerate() {
        frames.push(match SQUASHES.get(index + 1) {
            Some(&scale) => stacked(&squashed(alive, scale), &burst),
            None => burst,
        });
    }
    frames
}

fn burst(pen: &mut Pen<'_>, centre: Vec2, size: f32, is_wet: bool) {
    let (time, paints) = (pen.time, pen.paints);
    let spread = 1.0 - (1.0 - time) * (1.0 - time);
    let cloud = if is_wet { paints.body } else { paints.bone }.bare();
    if is_wet {
        let radii = vec2(0.6, 0.2) * size * (1.0 - time * time);
        pen.oval(Vec2::ZERO, radii, cloud, |unit| MID - 0.2 * unit.y);
    }
    for puff in 0..7 {
        let chance = white(7, Pixel::splat(puff));
        let way = heading((puff as f32 + chance * 0.6) / 7.0) * vec2(1.0, 0.75);
        let radius = size * (0.13 + 0.07 * chance) * (0.6 + 2.4 * time).min(1.75 - 1.75 * time);
        let (lift, radius) =
            if is_wet { (0.5 * time * time, radius * 0.6) } else { (-0.2 * time, radius) };
        let at = centre + (way * (0.2 + 0.28 * spread) + Vec2::Y * lift) * size;
        pen.ball(at, Vec2::splat(radius), cloud, if is_wet { MID } else { LIT - 0.25 * time });
    }
    for bit in 0..6 {
        let throw = heading((bit as f32 - 2.5) * 0.075) * (0.7 + 0.5 * white(3, Pixel::splat(bit)));
        let at =
            centre + (throw * (time + 0.2) * vec2(0.8, 1.4) + Vec2::Y * 1.7 * time * time) * size;
        let paint = if bit % 2 == 0 || is_wet { paints.body } else { paints.coat };
        pen.disc(at.min(vec2(at.x, 0.0)), size * 0.06 * (1.2 - time), paint.bare(), MID);
    }
}

/// The picture scaled about its foot.
fn squashed(picture: &Drawn, scale: Vec2) -> Drawn {
    let anchor = pixel_at(picture.anchor.as_vec2() * scale) + 1;
    let mut canvas = Canvas::new(pixel_at(picture.canvas.size().as_vec2() * scale) + 2);
    for at in rectangle(Pixel::ZERO, canvas.size() - 1) {
        let from = pixel_at(((at - anchor).as_vec2() + 0.5) / scale) + picture.anchor;
        canvas.set(at, picture.canvas.get(from));
    }
    Drawn { canvas, anchor }
}

fn stacked(under: &Drawn, over: &Drawn) -> Drawn {
    let anchor = under.anchor.max(over.anchor);
    let beyond = (under.canvas.size() - under.anchor).max(over.canvas.size() - over.anchor);
    let mut canvas = Canvas::new(anchor + beyond);
    for picture in [under, over] {
        canvas.draw(&picture.canvas, anchor - picture.anchor);
    }
    Drawn { canvas, anchor }
}
