//! `switchback`: evenly spaced passes over the whole breadth of the map.

use tigen_data::level::Switchback;
use tigen_data::stream::Stream;

use super::Lines;
use super::passes::{self, Pass, is_near_side};
use super::room::{Exit, Room, part_of};

pub fn draw(spec: &Switchback, room: Room, chance: &mut Stream) -> Lines {
    let (frame, exit) = room.orient(spec.start, spec.end, chance);
    let slack = passes::slack(room, frame, exit, spec.winding)?;
    let count = f64::from(spec.winding);

    // However few the passes, they stay close enough for one warden to reach two of them.
    let widest_gap = (slack.length / count).min((frame.length / 6.0).max(10.0));
    let gap =
        part_of(widest_gap, 0.7..1.1, chance).min((slack.length / (count - 1.0).max(1.0)).floor());
    let first = room.margin() + part_of(slack.length - gap * (count - 1.0), 0.3..0.7, chance);
    let pass = |index| {
        let x = first + f64::from(index) * (room.pitch() + gap);
        Pass { x, shift: 0.0, bend_at: 0.0 }
    };
    let passes: Vec<_> = (0..spec.winding).map(pass).collect();

    let near = room.margin() + part_of(slack.breadth, 0.03..0.1, chance);
    let last = frame.breadth - room.margin() - part_of(slack.breadth, 0.03..0.1, chance);
    let way_home = room.pitch() + gap.min((slack.breadth * 0.2).floor());
    let far = if exit == Exit::Behind { last - way_home } else { last };
    let side = |index| if is_near_side(index, spec.winding) { near } else { far };
    let turns: Vec<_> = (0..passes.len()).map(side).chain([last]).collect();
    Ok(vec![passes::line(room, frame, exit, &passes, &turns)])
}
