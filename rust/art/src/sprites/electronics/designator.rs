//! A label that stands alone.

use tigen_data::art::Designator;

use super::Part;
use super::shape::Shape;
use crate::sprites::Commission;

pub fn draw(label: &Designator, commission: &mut Commission<'_>) -> Part {
    let pad = Shape::disc(6).moved(0, if label.test_point { 3 } else { 6 });
    let mut part = Part::around(pad);
    if label.test_point {
        part.draw_lead_dots(pad.row(3).min, pad.row(2).end(), 1, pad.size.x);
    }
    part.draw_silkscreen_designator(&label.designator, pad, commission);
    part
}
