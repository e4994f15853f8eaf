//! The resistor.

use rand::RngExt;
use tigen_data::art::{Color, Resistor, ResistorStyle};

use super::finish::{Finish, GOLD, PLASTIC};
use super::shape::{Shape, spaced};
use super::{Part, surface_mount};
use crate::sprites::Commission;

/// The standard colour code, from 0 to 7. It means the same on every board.
const BANDS: [Color; 8] = [
    PLASTIC,
    Color([0x6b, 0x3a, 0x1e, 255]),
    Color([0xc2, 0x2f, 0x2a, 255]),
    Color([0xe8, 0x78, 0x1e, 255]),
    Color([0xf2, 0xd4, 0x3c, 255]),
    Color([0x2f, 0x8f, 0x3e, 255]),
    Color([0x2c, 0x56, 0xb8, 255]),
    Color([0x7a, 0x3c, 0xa8, 255]),
];
const AXIAL_PITCH: i32 = 8;

pub fn draw(resistor: &Resistor, commission: &mut Commission<'_>) -> Part {
    let metal = Finish::of(&resistor.metal, commission.palette);
    let (mut part, extent) = match resistor.style {
        ResistorStyle::SurfaceMount => {
            surface_mount::draw_row(resistor.count, resistor.orientation, Finish::PLASTIC, metal)
        }
        ResistorStyle::Axial => draw_axial_row(resistor, metal, commission),
    };
    part.draw_silkscreen_designator(&resistor.designator, extent, commission);
    part
}

fn draw_axial_row(
    resistor: &Resistor,
    metal: Finish,
    commission: &mut Commission<'_>,
) -> (Part, Shape) {
    let count = resistor.count as i32;
    let coating = Finish::of(&resistor.ramp, commission.palette).lighter();
    let extent = Shape::centred(30, count * AXIAL_PITCH - 2).facing(resistor.orientation);
    let mut part = Part::around(extent);
    for across in spaced(count, AXIAL_PITCH) {
        let place = |shape: Shape| shape.moved(0, across).facing(resistor.orientation);
        let [from, to] = [-12, 12].map(|x| place(Shape::centred(0, 0).moved(x, 0)).min);
        let body = place(Shape::centred(16, 6).rounded(4));
        part.draw_lead_dots(from, to, 2, 6);
        part.draw_height_shadow(body, 1);
        part.fill(place(Shape::centred(24, 2)), metal.sheen);
        part.draw_plastic_body_round(body, coating);
        for x in [-6, -3, 0] {
            let digit = commission.chance.random_range(0..BANDS.len() as u32);
            part.fill(place(Shape::new(x, -3, 2, 6)), BANDS[digit as usize]);
        }
        part.fill(place(Shape::new(5, -3, 1, 6)), GOLD);
    }
    (part, extent)
}
