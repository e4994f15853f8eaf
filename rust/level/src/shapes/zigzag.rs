//! `zigzag`: passes of uneven depth and spacing, some with a dog-leg.

use rand::RngExt;
use tigen_data::level::Zigzag;
use tigen_data::stream::Stream;

use super::Lines;
use super::passes::{self, Pass, is_near_side};
use super::room::{Exit, Room, part_of};

/// A dog-leg that shifts by fewer cells than this looks like a mistake.
const LEAST_SHIFT: f64 = 4.0;

pub fn draw(spec: &Zigzag, room: Room, chance: &mut Stream) -> Lines {
    let (frame, exit) = room.orient(spec.start, spec.end, chance);
    let slack = passes::slack(room, frame, exit, spec.winding)?;
    let turns = turns(spec.winding, room, frame.breadth, exit, slack.breadth, chance);
    let gaps = gaps(spec.winding, exit, slack.length, chance);

    let mut x = room.margin() - room.pitch();
    let mut passes = Vec::new();
    for (&[before, after], &[from, to]) in gaps.array_windows().zip(turns.array_windows()) {
        x += room.pitch() + before;
        // A dog-leg takes under half of the gap on either side, which leaves the rest to the next pass.
        let most = (before.min(after) * 0.45).min((to - from).abs() * 0.17);
        let half = part_of(most, 0.65..1.0, chance);
        let sign = [-1.0, 0.0, 1.0][chance.random_range(0..3)];
        let shift = if 2.0 * half < LEAST_SHIFT { 0.0 } else { 2.0 * half * sign };
        passes.push(Pass { x: x - shift / 2.0, shift, bend_at: chance.random_range(0.35..0.65) });
    }
    Ok(vec![passes::line(room, frame, exit, &passes, &turns)])
}

/// The spare cells before each pass, and after the last.
fn gaps(count: u32, exit: Exit, slack: f64, chance: &mut Stream) -> Vec<f64> {
    let mut weights: Vec<f64> = (0..=count).map(|_| chance.random_range(0.55..1.45)).collect();
    weights[0] *= 0.75;
    // A road that does not go on to the far edge must reach towards it, to fill the map.
    weights[count as usize] *= if exit == Exit::Ahead { 0.75 } else { 0.3 };
    let total: f64 = weights.iter().sum();
    weights.iter().map(|weight| (slack * weight / total).floor()).collect()
}

/// The y of the stretch before each pass, and after the last.
fn turns(
    count: u32,
    room: Room,
    breadth: f64,
    exit: Exit,
    slack: f64,
    chance: &mut Stream,
) -> Vec<f64> {
    let (near, mut far, mut slack) = (room.margin(), breadth - room.margin(), slack);
    let way_home = (exit == Exit::Behind).then(|| {
        let (outside, inside) =
            (part_of(slack, 0.06..0.14, chance), part_of(slack, 0.1..0.2, chance));
        let y = far - outside;
        far = y - room.pitch() - inside;
        slack -= outside + inside;
        y
    });
    let turn = |index| {
        let is_end = index == 0 || index == count as usize;
        let inset = part_of(slack, if is_end { 0.1..0.36 } else { 0.06..0.22 }, chance);
        if is_near_side(index, count) { near + inset } else { far - inset }
    };
    let mut turns: Vec<_> = (0..=count as usize).map(turn).collect();
    turns[count as usize] = way_home.unwrap_or(turns[count as usize]);
    turns
}
