//! Bezier curves, and walking along a line.

use tigen_data::Point;
use tigen_data::battlefield::route_length;

/// The most straight pieces that stand for one curve.
const MOST_PIECES: f64 = 64.0;

/// Points along the Bezier curve with these control points, about a cell apart, ends included.
pub fn bezier<const N: usize>(controls: [Point; N]) -> impl Iterator<Item = Point> {
    let pieces = route_length(&controls).ceil().clamp(4.0, MOST_PIECES);
    (0..=pieces as u32).map(move |piece| {
        let mut points = controls;
        for count in (1..N).rev() {
            for index in 0..count {
                points[index] += (points[index + 1] - points[index]) * (f64::from(piece) / pieces);
            }
        }
        points[0]
    })
}

/// A line whose corners are quadratic Bezier curves that start `radius` before each corner, or half
/// of the shorter segment beside it if that is less, so that no two curves overlap.
pub fn round_corners(corners: &[Point], radius: f64) -> Vec<Point> {
    let mut corners = corners.to_vec();
    corners.dedup();
    let mut line = vec![corners[0]];
    for &[before, corner, after] in corners.array_windows() {
        let reach = radius.min(corner.distance(before).min(corner.distance(after)) / 2.0);
        let (back, on) = ((before - corner).normalize(), (after - corner).normalize());
        if back.perp_dot(on).abs() < 1e-9 {
            line.push(corner);
        } else {
            line.extend(bezier([corner + back * reach, corner, corner + on * reach]));
        }
    }
    line.extend(corners.last());
    line.dedup();
    line
}

/// Points `spacing` apart along a line from its start, each with the line's direction there.
pub fn evenly_along(line: &[Point], spacing: f64) -> Vec<(Point, Point)> {
    let mut points = Vec::new();
    let mut next = 0.0;
    for &[from, to] in line.array_windows() {
        let (direction, length) = (to - from).normalize_and_length();
        while next < length {
            points.push((from + direction * next, direction));
            next += spacing;
        }
        next -= length;
    }
    points
}
