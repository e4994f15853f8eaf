//! `diagonal`: a straight slant, with a short level stretch at each edge.

use rand::RngExt;
use tigen_data::Point;
use tigen_data::level::Diagonal;
use tigen_data::stream::Stream;

use super::Lines;
use super::room::{Exit, Room, part_of};

pub fn draw(spec: &Diagonal, room: Room, chance: &mut Stream) -> Lines {
    let (frame, exit) = room.orient(spec.start, spec.end, chance);
    let least = 2.0 * (room.margin() + room.pitch());
    room.require(frame, least, least)?;
    let (length, breadth, margin) = (frame.length, frame.breadth, room.margin());
    let mut lead = |extent: f64| margin + part_of(extent - least, 0.03..0.14, chance);
    let from = Point::new(lead(length), lead(breadth));
    let to = Point::new(length - lead(length), breadth - lead(breadth));

    let mut corners = vec![from.with_x(0.0)];
    match exit {
        Exit::Ahead => {
            let run = regular_slant(to - from);
            let start = from.with_x(from.x + part_of(to.x - from.x - run.x, 0.2..0.8, chance));
            corners.extend([start, start + run, (start + run).with_x(length)]);
        }
        Exit::Aside => {
            let run = regular_slant(((to - from) * chance.random_range(0.7..1.0)).ceil());
            let start = from.with_y(to.y - run.y);
            corners = vec![start.with_x(0.0), start, start + run, (start + run).with_y(breadth)];
        }
        Exit::Behind => {
            // The tip is blunt, so that the two arms stay apart.
            let arm = ((to.y - from.y - room.pitch()) / 2.0).floor();
            let run = regular_slant(Point::new(to.x - from.x, arm));
            corners.extend([from, from + run, Point::new(from.x + run.x, to.y - run.y)]);
            corners.extend([to.with_x(from.x), to.with_x(0.0)]);
        }
    }
    Ok(vec![room.through(frame, &corners)])
}

/// The slant that best fills a box while every step of its staircase is the same.
fn regular_slant(room: Point) -> Point {
    let (long, short) = (room.max_element(), room.min_element().max(1.0));
    let tread = (long / short).round().max(1.0);
    let steps = (long / tread).floor().min(room.min_element());
    if room.x >= room.y {
        Point::new(steps * tread, steps)
    } else {
        Point::new(steps, steps * tread)
    }
}
