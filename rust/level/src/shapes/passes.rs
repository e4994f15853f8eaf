//! What zigzags and switchbacks share: passes from side to side, joined end to end.

use tigen_data::Point;

use super::room::{Exit, Room};
use crate::GenerateError;
use crate::geometry::Frame;

/// The cells left over when passes are packed as tightly as they may be.
pub struct Slack {
    /// Along x, to share among the gaps between passes.
    pub length: f64,
    /// Along y, beyond the shortest pass.
    pub breadth: f64,
}

/// One run from side to side.
pub struct Pass {
    /// The x at which it starts.
    pub x: f64,
    /// How far along x it has shifted by its end, in one bend of 45 degrees.
    pub shift: f64,
    /// The share of its straight length that comes before that bend.
    pub bend_at: f64,
}

/// The room to spare for `count` passes, or why they do not fit.
pub fn slack(room: Room, frame: Frame, exit: Exit, count: u32) -> Result<Slack, GenerateError> {
    // A loop comes home beside its passes, unless its only pass is the far end of the loop.
    let lanes = if exit == Exit::Behind && count > 1 { 2.0 } else { 1.0 };
    let (length, breadth) = (2.0 * room.margin(), 2.0 * room.margin() + lanes * room.pitch());
    room.require(frame, length, breadth)?;
    let most = ((frame.length - length) / room.pitch()).floor() + 1.0;
    if f64::from(count) > most {
        let reason = format!(
            "{count} passes of width {} would touch in {} cells; at most {most} fit",
            room.width, frame.length
        );
        return Err(GenerateError::at("winding", reason));
    }
    Ok(Slack {
        length: frame.length - length - f64::from(count - 1) * room.pitch(),
        breadth: frame.breadth - breadth,
    })
}

/// Whether the stretch before the pass at `index` lies on the side where y is small. The last pass
/// always runs towards great y, where the exit or the way home is.
pub fn is_near_side(index: usize, count: u32) -> bool {
    (count as usize - index) % 2 == 1
}

/// The line of a road that makes these passes. `turns` holds the y of the stretch before each pass,
/// and then of the one after the last.
pub fn line(
    mut room: Room,
    frame: Frame,
    exit: Exit,
    passes: &[Pass],
    turns: &[f64],
) -> Vec<Point> {
    if let (Exit::Behind, [.., inner, outer], [others @ .., home]) = (exit, passes, turns) {
        // The way home wraps round the other passes, and too wide a bend would cut into them.
        let along = outer.x + outer.shift.min(0.0) - inner.x - inner.shift.max(0.0);
        let across = home - others.iter().copied().fold(0.0, f64::max);
        let root: f64 =
            [along, across].iter().map(|gap| (gap - room.pitch()).max(0.0).sqrt()).sum();
        room.corner_radius = room.corner_radius.min(root * root);
    }
    room.through(frame, &corners(frame, exit, passes, turns))
}

fn corners(frame: Frame, exit: Exit, passes: &[Pass], turns: &[f64]) -> Vec<Point> {
    let mut corners = vec![Point::new(0.0, turns[0])];
    for (pass, &[from, to]) in passes.iter().zip(turns.array_windows()) {
        corners.push(Point::new(pass.x, from));
        if pass.shift != 0.0 {
            let (slant, sign) = (pass.shift.abs(), (to - from).signum());
            let bend = from + sign * (((to - from).abs() - slant) * pass.bend_at).round();
            corners.push(Point::new(pass.x, bend));
            corners.push(Point::new(pass.x + pass.shift, bend + sign * slant));
        }
        corners.push(Point::new(pass.x + pass.shift, to));
    }
    let last = corners.len() - 1;
    match exit {
        Exit::Ahead => corners.push(corners[last].with_x(frame.length)),
        Exit::Aside => corners[last].y = frame.breadth,
        Exit::Behind => corners.push(corners[last].with_x(0.0)),
    }
    corners
}
