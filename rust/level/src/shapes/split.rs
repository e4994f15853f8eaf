//! `split`: one road that forks, runs along both sides of the map and merges again.

use rand::RngExt;
use tigen_data::Point;
use tigen_data::level::Split;
use tigen_data::stream::Stream;

use super::Lines;
use super::room::{Room, part_of};

pub fn draw(spec: &Split, room: Room, chance: &mut Stream) -> Lines {
    let frame = room.straight_across(spec.start, spec.end)?;
    let least_breadth = 2.0 * (room.margin() + room.pitch());
    room.require(frame, 4.0 * room.pitch(), least_breadth)?;
    let slack = frame.breadth - least_breadth;

    let mut junction = |share: f64| {
        let y = room.margin() + room.pitch() + part_of(slack + 1.0, 0.33..0.67, chance);
        Point::new(room.snap(frame.length * share), y)
    };
    let (fork, merge) = (junction(0.25), junction(0.75));
    let mut lane = |edge: f64, inward: f64| {
        let y = edge + inward * (room.margin() + part_of(slack, 0.04..0.15, chance));
        // Each lane leaves a junction square-on, and cuts its outer corner at 45 degrees.
        let mut cut = |junction: Point| {
            let most = ((junction.y - y).abs() - room.pitch()).min((merge.x - fork.x) / 3.0);
            let cut = part_of(most, 0.45..0.9, chance);
            if cut < 4.0 || chance.random_bool(0.25) { 0.0 } else { cut }
        };
        let (first, second) = (cut(fork), cut(merge));
        let corners = [
            fork.with_x(0.0),
            fork,
            fork.with_y(y + inward * first),
            Point::new(fork.x + first, y),
            Point::new(merge.x - second, y),
            merge.with_y(y + inward * second),
            merge,
            merge.with_x(frame.length),
        ];
        room.through(frame, &corners)
    };
    Ok(vec![lane(0.0, 1.0), lane(frame.breadth, -1.0)])
}
