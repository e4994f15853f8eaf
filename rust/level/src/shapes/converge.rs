//! `converge`: three tributaries that merge and leave by one exit.

use rand::RngExt;
use tigen_data::Point;
use tigen_data::level::Converge;
use tigen_data::stream::Stream;

use super::Lines;
use super::room::{Room, part_of};
use crate::geometry::{Frame, bezier};

pub fn draw(spec: &Converge, room: Room, chance: &mut Stream) -> Lines {
    // Drawn from the exit backwards: x runs from the exit's edge towards the sources.
    let frame = Frame::new(room.size, spec.end);
    let (margin, pitch) = (room.margin(), room.pitch());
    let least = 2.0 * (margin + pitch);
    room.require(frame, least, least)?;

    let approach = spec.converge_approach_length * chance.random_range(0.95..1.05);
    let junction = Point::new(
        room.snap(frame.length * approach).clamp(margin, frame.length - least + margin),
        margin + pitch + part_of(frame.breadth - least + 1.0, 0.33..0.67, chance),
    );
    let exit = junction.with_x(0.0);
    let mut flank = |edge: f64, inward: f64| {
        let beyond = frame.length - margin - junction.x - pitch;
        let share = (0.12 + 0.83 * spec.converge_source_spread) * chance.random_range(0.82..1.0);
        let source = Point::new(junction.x + pitch + (beyond * share).floor(), edge);
        let inside = source.with_y(edge + inward * margin);
        // It swings towards the junction early, or it would run beside the middle road for long.
        let run = source.x - junction.x;
        let first =
            inside.with_y(inside.y + (junction.y - inside.y) * chance.random_range(0.5..0.8));
        let rise = (inside.y - junction.y) * chance.random_range(0.3..0.5);
        let second = junction + Point::new((run * 0.4).min(rise.abs() * 1.2), rise);
        let mouth =
            junction.move_towards(second, room.corner_radius.min(junction.distance(second) / 2.0));
        let joined = junction.move_towards(exit, mouth.distance(junction).min(junction.x / 2.0));
        let curves =
            bezier([inside, first, second, mouth]).chain(bezier([mouth, junction, joined]));
        frame.line_to_map([source].into_iter().chain(curves).chain([exit]))
    };
    let (right, left) = (flank(frame.breadth, -1.0), flank(0.0, 1.0));
    Ok(vec![left, frame.line_to_map([junction.with_x(frame.length), exit]), right])
}
