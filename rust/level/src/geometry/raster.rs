//! From a line to the cells of a path.

use tigen_data::{Cell, Point};

use super::Rect;

/// Moves a line off exact corners, so that each tie falls the same way and a staircase is regular.
const NUDGE: Point = Point::new(1e-7, 2.3e-7);

/// The square that a path of this width covers about a cell of its spine.
pub fn brush(width: u32) -> Rect {
    let width = width as i32;
    Rect::of_size(Cell::splat(width)).moved(Cell::splat(-((width - 1) / 2)))
}

/// From the middle of a path to its spine. A path of even width has its middle between two cells.
pub fn spine_shift(width: u32) -> f64 {
    if width.is_multiple_of(2) { -0.5 } else { 0.0 }
}

/// Calls `paint` with squares that together make a 4-connected path of this width along a line.
///
/// The narrowest path is every cell that the line passes through. A wider one is the Chebyshev
/// dilation of Bresenham's cells: the brush itself closes their diagonal steps, and closing them
/// first would make a slanting road look fatter than a level one.
pub fn paint_line(line: &[Point], width: u32, mut paint: impl FnMut(Rect)) {
    let shift = NUDGE + spine_shift(width);
    let mut stamp = |point: Point| paint(brush(width).moved(point.floor().as_ivec2()));
    for &[from, to] in line.array_windows() {
        let (from, to) = (from + shift, to + shift);
        for (axis, across) in Point::AXES.into_iter().enumerate() {
            if width == 1 {
                for point in crossings(from, to, axis, 0.0) {
                    stamp(point - across / 2.0);
                    stamp(point + across / 2.0);
                }
            } else {
                crossings(from, to, axis, 0.5).for_each(&mut stamp);
            }
        }
    }
    line.first().into_iter().chain(line.last()).for_each(|&end| stamp(end + shift));
}

/// The points at which a segment's coordinate on `axis` is a whole number plus `offset`.
fn crossings(from: Point, to: Point, axis: usize, offset: f64) -> impl Iterator<Item = Point> {
    let (a, b) = (from[axis] - offset, to[axis] - offset);
    let whole_numbers = a.min(b).ceil() as i32..a.max(b).ceil() as i32;
    whole_numbers.map(move |whole| from + (to - from) * ((f64::from(whole) - a) / (b - a)))
}
