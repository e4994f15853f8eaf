//! The coin cell.

use tigen_data::art::CoinCell;

use super::finish::Finish;
use super::part::{Part, marking};
use super::primitives::outline_of;
use super::shape::Shape;
use crate::sprites::Commission;

pub fn draw(cell: &CoinCell, commission: &mut Commission<'_>) -> Part {
    let diameter = cell.diameter as i32;
    let metal = Finish::of(&cell.metal, commission.palette);
    let holder = Shape::disc(diameter);
    let battery = holder.grown(-4);
    let face = battery.grown(-2);

    let mut part = Part::around(holder);
    part.draw_pad_rect(Shape::centred(diameter + 8, 8));
    part.draw_silkscreen_outline(holder, None);
    part.draw_height_shadow(holder, 3);
    part.draw_plastic_body_round(holder, Finish::PLASTIC);
    part.draw_plastic_body_round(battery, metal);
    part.draw_plastic_body_round(face, metal.lighter());
    part.draw_reflection(face.grown(-1), metal);
    part.etch(marking(&cell.markings, commission), face.grown(-diameter / 10), metal.shade);
    let clip = Shape::centred(8, 6).moved(diameter / 2 - 4, 0);
    part.draw_height_shadow(clip, 1);
    part.draw_pad_rect(clip);
    part.draw_silkscreen_designator(&cell.designator, outline_of(holder), commission);
    part
}
