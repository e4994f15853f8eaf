//! `arc`: one smooth curve.

use std::f64::consts::PI;

use rand::RngExt;
use tigen_data::Point;
use tigen_data::level::{Arc, BowSide, Edge};
use tigen_data::stream::Stream;

use super::Lines;
use super::room::{Exit, Room};
use crate::GenerateError;
use crate::geometry::{Frame, bezier};

pub fn draw(spec: &Arc, room: Room, chance: &mut Stream) -> Lines {
    let (frame, exit) = room.orient(spec.start, spec.end, chance);
    let least = 2.0 * (room.margin() + room.pitch());
    room.require(frame, least, least)?;

    // The two ways in which it could bow, of which the first is to the right in an unmirrored frame.
    let sides = match exit {
        Exit::Ahead => [frame.sideways, -frame.sideways],
        Exit::Aside => [frame.sideways - frame.forward, frame.forward - frame.sideways],
        Exit::Behind => [-frame.forward, frame.forward],
    };
    let is_mirrored = frame.sideways != frame.forward.perp();
    let takes_first = match spec.bow_side {
        None => exit == Exit::Ahead && chance.random(),
        Some(BowSide::Left) => is_mirrored,
        Some(BowSide::Right) => !is_mirrored,
        Some(BowSide::North) => faces_first(Edge::North, sides, exit)?,
        Some(BowSide::South) => faces_first(Edge::South, sides, exit)?,
        Some(BowSide::East) => faces_first(Edge::East, sides, exit)?,
        Some(BowSide::West) => faces_first(Edge::West, sides, exit)?,
    };
    let bow = spec.bow_amount;
    Ok(vec![match exit {
        Exit::Ahead => across(room, frame.mirrored(!takes_first), bow, chance),
        Exit::Aside => round_the_corner(room, frame, bow, takes_first, chance),
        // A loop can only bow into the map, so its side decides which way round enemies walk.
        Exit::Behind => out_and_back(room, frame.mirrored(takes_first), bow, chance),
    }])
}

/// Whether the first of two sides is the one towards an edge.
fn faces_first(edge: Edge, sides: [Point; 2], exit: Exit) -> Result<bool, GenerateError> {
    let is_possible = |edge: &&Edge| match exit {
        Exit::Behind => edge.outward() == sides[1],
        _ => edge.outward().dot(sides[0]) != 0.0,
    };
    if !is_possible(&&edge) {
        let edges: Vec<_> = Edge::ALL.iter().filter(is_possible).map(|edge| edge.name()).collect();
        let reason = format!(
            "an arc between these edges cannot bow to {:?}; it can bow to left, right, {}",
            edge.name(),
            edges.join(", ")
        );
        return Err(GenerateError::at("bow_side", reason));
    }
    Ok(edge.outward().dot(sides[0]) > 0.0)
}

/// A bow towards great y, between opposite edges.
fn across(room: Room, frame: Frame, bow: f64, chance: &mut Stream) -> Vec<Point> {
    let span = frame.breadth - 2.0 * room.margin();
    // Much deeper than it is long, a bow would be a hairpin.
    let depth = bow * (1.2 * (frame.length - 2.0 * room.margin()) / span).min(0.86);
    let base = (1.0 - depth) * chance.random_range(0.3..0.7);
    let lean = (1.0 - depth).min(0.5) * chance.random_range(-0.25..0.25);
    let skew = chance.random_range(-0.3..0.3);
    // A steep bow would run along the edge as it leaves, so it turns to meet the edge square-on.
    let is_steep = depth * span * PI * 1.3 + span * 0.25 > 2.0 * frame.length;
    let lead = if is_steep { room.margin() } else { 0.0 };
    let pieces = (frame.length / 2.0).ceil().clamp(16.0, 128.0);
    let point = |piece: f64| {
        let t = piece / pieces;
        let share =
            base + lean * (2.0 * t - 1.0) + depth * libm::sin(PI * (t + skew * t * (1.0 - t)));
        Point::new(lead + (frame.length - 2.0 * lead) * t, room.margin() + span * share)
    };
    let curve = (0..=pieces as u32).map(f64::from).map(point);
    let (start, end) = (point(0.0).with_x(0.0), point(pieces).with_x(frame.length));
    frame.line_to_map([start].into_iter().chain(curve).chain([end]))
}

/// A bow between neighbouring edges, towards the corner that they share if `inward`.
fn round_the_corner(
    room: Room,
    frame: Frame,
    bow: f64,
    inward: bool,
    chance: &mut Stream,
) -> Vec<Point> {
    let margin = room.margin();
    let from = Point::new(margin, room.across(frame.breadth, chance.random_range(0.08..0.3)));
    let x = room.across(frame.length, chance.random_range(0.65..0.92));
    let to = Point::new(x, frame.breadth - margin);
    let corner =
        if inward { from.with_y(to.y).lerp(from.midpoint(to), 0.3) } else { from.with_x(x) };
    let pull =
        |end: Point, other: Point| end.lerp(other, 1.0 / 3.0).lerp(end.lerp(corner, 0.8), bow);
    let (first, second) = (pull(from, to), pull(to, from));
    // It meets each edge square-on, so that it leaves the map in a stub as wide as itself.
    let (start, end) = (from.lerp(first, 0.12), to.lerp(second, 0.12));
    let mut line: Vec<_> = bezier([from.with_x(0.0), from, start]).collect();
    line.extend(bezier([start, first, second, end]));
    line.extend(bezier([end, to, to.with_y(frame.breadth)]));
    frame.line_to_map(line)
}

/// A loop that returns to its own edge.
fn out_and_back(room: Room, frame: Frame, bow: f64, chance: &mut Stream) -> Vec<Point> {
    let from = room.across(frame.breadth, chance.random_range(0.06..0.24));
    let to = room.across(frame.breadth, chance.random_range(0.76..0.94));
    let share = (0.1 + 0.9 * bow) * chance.random_range(0.88..0.98);
    let tip = room.across(frame.length, share);
    // A long, thin loop starts with straight arms, or its tip would be too sharp to stay open.
    let arm = (tip - 1.4 * (to - from)).max(room.margin());
    // A cubic curve reaches three quarters of the way to its two middle control points.
    let reach = arm + (tip - arm) / 0.75;
    let controls = [(arm, from), (reach, from), (reach, to), (arm, to)];
    let curve = bezier(controls.map(Point::from));
    frame.line_to_map([Point::new(0.0, from)].into_iter().chain(curve).chain([Point::new(0.0, to)]))
}
