//! The inductor.

use std::f64::consts::TAU;

use rand::RngExt;
use tigen_data::art::{Inductor, InductorStyle};

use super::Part;
use super::finish::Finish;
use super::primitives::outline_of;
use super::shape::{Shape, from_origin};
use crate::sprites::Commission;

/// Values in microhenries as they are printed, with R for the decimal point.
const VALUES: [&str; 6] = ["R22", "R47", "1R0", "2R2", "4R7", "100"];

pub fn draw(inductor: &Inductor, commission: &mut Commission<'_>) -> Part {
    let diameter = inductor.diameter as i32;
    let core = Finish::of(&inductor.core, commission.palette);
    let wire = Finish::of(&inductor.wire, commission.palette);
    let value = VALUES[commission.chance.random_range(0..VALUES.len() as u32) as usize];
    let disc = Shape::disc(diameter);
    let body = if inductor.style == InductorStyle::Toroid { disc } else { disc.rounded(6) };

    let mut part = Part::around(body);
    if inductor.style != InductorStyle::Toroid {
        part.draw_pad_rect(Shape::centred(diameter + 6, diameter / 4 * 2));
    }
    part.draw_silkscreen_outline(body, None);
    part.draw_height_shadow(body, 3);
    match inductor.style {
        InductorStyle::Toroid => draw_toroid(&mut part, disc, core, wire),
        InductorStyle::Drum => {
            let cap = disc.grown(-2 - diameter / 8);
            part.draw_plastic_body_round(body, Finish::PLASTIC);
            part.draw_plastic_body_round(disc.grown(-1), wire);
            part.paint(cap.grown(1).rim(), wire.deep);
            part.draw_plastic_body_round(cap, core);
            part.etch(value, cap.grown(-1), core.glint);
        }
        InductorStyle::Shielded => {
            part.draw_plastic_body_round(body, core.lighter());
            part.etch(value, body.grown(-1), core.deep);
        }
    }
    part.draw_silkscreen_designator(&inductor.designator, outline_of(body), commission);
    part
}

fn draw_toroid(part: &mut Part, coil: Shape, core: Finish, wire: Finish) {
    let hole = coil.grown(-coil.size.x * 3 / 10);
    let turns = f64::from(coil.size.x * 2 / 5);
    let crest = coil.grown(-coil.size.x / 10);
    part.draw_plastic_body_round(coil.grown(-1), core);
    for at in coil.pixels() {
        let offset = from_origin(at).as_dvec2();
        let phase = (libm::atan2(offset.y, offset.x) / TAU * turns).rem_euclid(1.0);
        if phase < 0.62 {
            // Each turn arches over the ring, so it is brightest on top and on the side of the light.
            let on_crest = crest.contains(at) && !hole.grown(1).contains(at);
            let light = usize::from(on_crest) + usize::from(at.element_sum() < 0);
            part.paint([at], [wire.shade, wire.base, wire.sheen][light]);
        }
    }
    part.fill(hole, Finish::PLASTIC.base);
}
