//! The connector.

use tigen_data::art::{Connector, ConnectorStyle, Orientation};

use super::Part;
use super::finish::{Finish, GOLD, PLASTIC, SILKSCREEN, TARNISH};
use super::primitives::outline_of;
use super::shape::{Shape, spaced};
use crate::sprites::Commission;

const PITCH: i32 = 8;

/// A connector's body, laid out from west to east.
struct Shell {
    outline: Shape,
    orientation: Orientation,
    finish: Finish,
}

pub fn draw(connector: &Connector, commission: &mut Commission<'_>) -> Part {
    let (pins, rows) = (connector.pins as i32, connector.rows as i32);
    let wall = if connector.style == ConnectorStyle::Header { 0 } else { 2 };
    let shell = Shell {
        outline: Shape::centred(pins * PITCH, rows * PITCH).grown(wall),
        orientation: connector.orientation,
        finish: Finish::or_plastic(connector.shell.as_ref(), commission.palette),
    };
    let body = shell.outline.facing(shell.orientation);
    let seats = spaced(pins, PITCH).flat_map(|x| {
        spaced(rows, PITCH).map(move |y| Shape::disc(6).moved(x, y).facing(connector.orientation))
    });

    let mut part = Part::around(body);
    part.draw_silkscreen_outline(body, None);
    part.draw_height_shadow(body, 1 + wall);
    part.draw_plastic_body_rect(body, shell.finish);
    match connector.style {
        ConnectorStyle::Header => seats.for_each(|seat| shell.draw_pin(&mut part, seat)),
        ConnectorStyle::Socket => seats.for_each(|seat| shell.draw_well(&mut part, seat)),
        ConnectorStyle::Slot => shell.draw_groove(&mut part),
        ConnectorStyle::Port => shell.draw_shield(&mut part),
    }
    part.draw_silkscreen_designator(&connector.designator, outline_of(body), commission);
    part
}

impl Shell {
    fn draw_pin(&self, part: &mut Part, seat: Shape) {
        let pin = seat.grown(-1).rounded(0);
        part.fill(seat, self.finish.sheen);
        part.fill(pin, TARNISH);
        part.draw_pad_rect(Shape::new(pin.min.x, pin.min.y, 3, 3));
        part.paint([pin.min], SILKSCREEN);
    }

    fn draw_well(&self, part: &mut Part, seat: Shape) {
        let well = seat.rounded(0);
        part.fill(well.moved(1, 1), self.finish.sheen);
        part.fill(well, self.finish.shade);
        part.fill(Shape::new(well.min.x, well.min.y, 5, 5), self.finish.deep);
        part.draw_pad_rect(well.grown(-2));
    }

    fn draw_groove(&self, part: &mut Part) {
        let place = |shape: Shape| shape.facing(self.orientation);
        let (length, width) = (self.outline.size.x - 12, 2 + self.outline.size.y / 6 * 2);
        let groove = place(Shape::centred(length, width));
        part.fill(groove.moved(1, 1), self.finish.glint);
        part.fill(groove, PLASTIC);
        for x in spaced(length / 3, 3) {
            for y in [-width / 2, width / 2 - 2] {
                part.fill(place(Shape::new(x, y, 1, 2)), GOLD);
            }
        }
        let key = Shape::centred(4, width).moved(-length / 5, 0);
        part.fill(place(key), self.finish.base);
        for quarters in [0, 2] {
            let latch = Shape::centred(2, width).moved(length / 2 + 3, 0).turned(quarters);
            part.fill(place(latch), self.finish.shade);
        }
    }

    fn draw_shield(&self, part: &mut Part) {
        let place = |shape: Shape| shape.facing(self.orientation);
        let (size, metal) = (self.outline.size, self.finish);
        let top = place(self.outline).grown(-1);
        part.draw_plastic_body_rect(top, metal.lighter());
        part.draw_reflection(top, metal);
        let mouth = Shape::centred(size.x - 6, 2).moved(0, size.y / 2 - 2);
        part.fill(place(mouth), PLASTIC);
        for x in [-size.x / 4, size.x / 4] {
            let spring = place(Shape::centred(4, size.y / 4 * 2).moved(x, -1));
            part.fill(spring, metal.deep);
            part.fill(spring.grown(-1), metal.base);
        }
    }
}
