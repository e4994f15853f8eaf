//! The tiny block with two metal ends that ceramic capacitors and most resistors come as.

use tigen_data::art::Orientation;

use super::Part;
use super::finish::Finish;
use super::shape::{Shape, spaced};

const PITCH: i32 = 8;

/// Draws `count` blocks side by side, and returns them with the space that they take.
pub fn draw_row(count: u32, way: Orientation, body: Finish, metal: Finish) -> (Part, Shape) {
    let extent = Shape::centred(14, count as i32 * PITCH - 2).facing(way);
    let mut part = Part::around(extent);
    for across in spaced(count as i32, PITCH) {
        let place = |shape: Shape| shape.moved(0, across).facing(way);
        let block = place(Shape::centred(10, 4));
        for x in [-5, 5] {
            part.draw_pad_rect(place(Shape::centred(4, 6).moved(x, 0)));
        }
        part.draw_height_shadow(block, 1);
        part.draw_plastic_body_rect(block, metal.lighter());
        part.draw_plastic_body_rect(place(Shape::centred(6, 4)), body);
    }
    (part, extent)
}
