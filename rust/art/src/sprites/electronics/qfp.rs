//! The quad flat chip.

use tigen_data::art::QfpChip;

use super::finish::{ETCHING, Finish, SHEEN};
use super::part::{Part, marking};
use super::shape::{Shape, spaced};
use crate::Pixel;
use crate::sprites::Commission;

pub fn draw(chip: &QfpChip, commission: &mut Commission<'_>) -> Part {
    let (per_side, pitch) = (chip.pin_count as i32 / 4, chip.pitch as i32);
    // The corners are bare, and an even side keeps the chip symmetric.
    let side = ((per_side + 2) * pitch + 1) / 2 * 2;
    let body = Shape::centred(side, side);
    let pads = pad_positions(per_side, pitch, side);

    let mut part = Part::around(body.grown(pitch));
    part.draw_height_shadow(body, 1);
    pads.iter().for_each(|&pad| part.draw_height_shadow(pad, 1));
    pads.iter().for_each(|&pad| part.draw_pad_rect(pad));
    part.draw_plastic_body_rect(body, Finish::PLASTIC);
    part.fill(body.grown(-1).column(0), SHEEN);
    part.draw_silkscreen_outline(body, None);
    part.draw_pin1_indicator(body, Pixel::NEG_ONE, chip.pin1_style);

    let marking = marking(&chip.markings, commission);
    if let Some(lid) = &chip.lid {
        let metal = Finish::of(lid, commission.palette);
        let face = draw_lid(&mut part, body.grown(-6.max(side / 10)), metal);
        part.etch(marking, face, metal.deep);
    } else {
        part.etch(marking, body.grown(-5), ETCHING);
    }
    part.draw_silkscreen_designator(&chip.designator, body.grown(pitch), commission);
    part.oxidise(&pads, chip.oxidation_count, commission);
    part
}

/// The leads of all four sides. Each reaches out from the body as far as it is from the next.
fn pad_positions(per_side: i32, pitch: i32, side: i32) -> Vec<Shape> {
    let width = pitch / 2;
    let east = spaced(per_side, pitch).map(|y| Shape::new(side / 2, y - width / 2, pitch, width));
    east.flat_map(|pad| (0..4).map(move |quarters| pad.turned(quarters))).collect()
}

/// Draws a stepped metal lid, and returns its face.
fn draw_lid(part: &mut Part, flange: Shape, metal: Finish) -> Shape {
    let flange = flange.rounded(flange.size.x / 8);
    let top = flange.grown(-flange.size.x / 16);
    part.draw_plastic_body_round(flange, metal);
    part.draw_height_shadow(top, 2);
    part.draw_plastic_body_round(top, metal.lighter());
    part.draw_reflection(top.grown(-2), metal);
    top.grown(-3)
}
