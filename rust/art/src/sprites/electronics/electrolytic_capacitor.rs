//! The electrolytic capacitor.

use rand::RngExt;
use tigen_data::art::ElectrolyticCapacitor;

use super::Part;
use super::finish::{Finish, SILKSCREEN};
use super::primitives::outline_of;
use super::shape::{Shape, from_origin};
use crate::Pixel;
use crate::ramp::faded;
use crate::sprites::Commission;

pub fn draw(capacitor: &ElectrolyticCapacitor, commission: &mut Commission<'_>) -> Part {
    let diameter = capacitor.diameter as i32;
    let can = Shape::disc(diameter);
    let top = can.grown(-(diameter / 6).max(2));
    let metal = Finish::of(&capacitor.metal, commission.palette);
    let sleeve = Finish::or_plastic(capacitor.sleeve.as_ref(), commission.palette);

    let mut part = Part::around(can);
    part.draw_silkscreen_outline(can, None);
    part.draw_height_shadow(can, 1 + diameter / 10);
    part.draw_plastic_body_round(can, sleeve);
    let negative_side = |&at: &Pixel| from_origin(at).x > 2 * from_origin(at).y.abs();
    part.paint(can.pixels().filter(negative_side), faded(SILKSCREEN, 0.75));
    part.fill(top.grown(1), sleeve.deep);
    part.draw_plastic_body_round(top, metal.lighter());

    // The top is scored so that it vents, in a cross that is upright or slanted.
    let slanted = commission.chance.random_bool(0.5);
    let scored =
        |at: &Pixel| if slanted { at.x == at.y || at.x == -1 - at.y } else { at.x * at.y == 0 };
    part.paint(top.grown(-2).pixels().filter(scored), metal.shade);
    part.draw_silkscreen_designator(&capacitor.designator, outline_of(can), commission);
    part
}
