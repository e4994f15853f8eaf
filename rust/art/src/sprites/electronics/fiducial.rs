//! The fiducial mark, and the mounting hole.

use tigen_data::art::Fiducial;

use super::Part;
use super::finish::Finish;
use super::shape::Shape;
use super::vias::ring;
use crate::Pixel;
use crate::sprites::Commission;

pub fn draw(mark: &Fiducial, commission: &mut Commission<'_>) -> Part {
    let diameter = mark.diameter as i32;
    let clearing = Shape::disc(diameter);
    let board = Finish::of(&mark.ramp, commission.palette);

    let mut part = Part::around(clearing);
    part.fill(clearing, board.deep);
    part.paint(clearing.rim(), board.sheen);
    let Some(screw) = &mark.screw else {
        part.draw_pad_dot(Pixel::ZERO, diameter - diameter / 3 * 2, 0);
        return part;
    };

    let metal = Finish::of(screw, commission.palette);
    let head = clearing.grown(-diameter / 4 - 1);
    part.draw_pad_dot(Pixel::ZERO, diameter - 4, head.size.x + 2);
    for at in ring(8, f64::from(diameter) * 0.35) {
        part.fill(Shape::disc(diameter / 24 * 2).moved(at.x, at.y), board.deep);
    }
    part.draw_plastic_body_round(head, metal.lighter());
    for quarters in 0..2 {
        part.fill(Shape::centred(head.size.x / 4 * 2 + 2, 2).turned(quarters), metal.deep);
    }
    part
}
