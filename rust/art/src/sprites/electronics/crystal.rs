//! The quartz crystal.

use tigen_data::art::Crystal;

use super::finish::Finish;
use super::part::{Part, marking};
use super::primitives::outline_of;
use super::shape::Shape;
use crate::sprites::Commission;

pub fn draw(crystal: &Crystal, commission: &mut Commission<'_>) -> Part {
    let metal = Finish::of(&crystal.metal, commission.palette);
    let flange = Shape::centred(34, 16).rounded(16).facing(crystal.orientation);
    let can = flange.grown(-2);
    let pads = Shape::centred(42, 4).facing(crystal.orientation);

    let mut part = Part::around(pads);
    part.draw_pad_rect(pads);
    part.draw_silkscreen_outline(flange, None);
    part.draw_height_shadow(flange, 2);
    part.draw_plastic_body_round(flange, metal);
    part.draw_height_shadow(can, 1);
    part.draw_plastic_body_round(can, metal.lighter());
    part.etch(marking(&crystal.markings, commission), can.grown(-2), metal.deep);
    let top = [outline_of(flange), pads].into_iter().min_by_key(|shape| shape.min.y);
    part.draw_silkscreen_designator(&crystal.designator, top.unwrap_or(pads), commission);
    part
}
