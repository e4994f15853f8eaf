//! The dual in-line chip.

use tigen_data::art::{DipChip, Orientation, Pin1Style};

use super::finish::{ETCHING, Finish};
use super::part::{Part, marking};
use super::primitives::outline_of;
use super::shape::{Shape, spaced};
use crate::Pixel;
use crate::sprites::Commission;

const PITCH: i32 = 8;
const NOTCH_RADIUS: i32 = 2;

pub fn draw(chip: &DipChip, commission: &mut Commission<'_>) -> Part {
    let row = DipChip::PIN_TABLE.iter().rfind(|row| row.0 <= chip.pin_count);
    let [length, width, pads_per_side] = row.unwrap_or(&DipChip::PIN_TABLE[0]).1;
    let reach = chip.pad_length as i32;
    let place = |shape: Shape| shape.facing(chip.orientation);
    let body = place(Shape::centred(length, width));
    let pads: Vec<_> = spaced(pads_per_side, PITCH)
        .map(|x| Shape::centred(4, 2 * reach).moved(x, width / 2))
        .flat_map(|pad| [place(pad), place(pad.turned(2))])
        .collect();
    let notch = place(Shape::disc(2 * NOTCH_RADIUS).moved(-length / 2, 0));
    let (pin1_corner, top) = match chip.orientation {
        Orientation::EastWest => (Pixel::new(-1, 1), body.grown(reach)),
        Orientation::NorthSouth => (Pixel::new(-1, -1), outline_of(body)),
    };

    let mut part = Part::around(body);
    part.draw_height_shadow(body, 1);
    pads.iter().for_each(|&pad| part.draw_pad_rect(pad));
    part.draw_plastic_body_rect(body, Finish::PLASTIC);
    part.erase(notch.pixels().filter(|&at| body.contains(at)));
    part.draw_silkscreen_outline(body, Some(notch.rounded(0).grown(1)));
    part.draw_pin1_indicator(body, pin1_corner, Pin1Style::Dot);
    part.etch(marking(&chip.markings, commission), body.grown(-3), ETCHING);
    part.draw_silkscreen_designator(&chip.designator, top, commission);
    part.oxidise(&pads, chip.oxidation_count, commission);
    part
}
