//! The heat sink.

use tigen_data::art::HeatSink;

use super::Part;
use super::finish::Finish;
use super::primitives::outline_of;
use super::shape::{Shape, spaced};
use crate::sprites::Commission;

const FIN_PITCH: i32 = 6;
const SEGMENT_PITCH: i32 = 18;

pub fn draw(sink: &HeatSink, commission: &mut Commission<'_>) -> Part {
    let metal = Finish::of(&sink.metal, commission.palette);
    let (fins, segments) = (sink.fins as i32, sink.segments as i32);
    let (length, width) = (segments * SEGMENT_PITCH + 2, fins * FIN_PITCH + 2);
    let place = |shape: Shape| shape.facing(sink.orientation);
    let base = place(Shape::centred(length, width));

    let mut part = Part::around(base);
    part.draw_silkscreen_outline(base, None);
    part.draw_height_shadow(base, 5);
    part.draw_plastic_body_rect(base, Finish { base: metal.shade, shade: metal.deep, ..metal });
    for x in spaced(segments, SEGMENT_PITCH) {
        for y in spaced(fins, FIN_PITCH) {
            let fin = place(Shape::centred(SEGMENT_PITCH - 2, 4).moved(x, y));
            part.fill(fin.moved(1, 1), metal.deep);
            part.fill(fin, metal.base);
            part.paint(fin.row(0).pixels().chain(fin.column(0).pixels()), metal.sheen);
            part.paint([fin.min], metal.glint);
        }
    }
    for quarters in [0, 2] {
        let pin = place(Shape::disc(8).moved(length / 2 - 7, 7 - width / 2).turned(quarters));
        part.fill(pin.grown(2), metal.deep);
        part.draw_pad_dot(pin.centre(), 10, 0);
        part.draw_plastic_body_round(pin, Finish::PLASTIC);
    }
    part.draw_silkscreen_designator(&sink.designator, outline_of(base), commission);
    part
}
