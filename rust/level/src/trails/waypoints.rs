//! The cells by which a decorative path follows a line.

use tigen_data::scenery::TrailStyle;
use tigen_data::{Cell, Point};

use super::country::{Country, Port};
use crate::geometry::{Rect, evenly_along};

/// How far apart a footpath's waypoints are, and how near to its ports any may be.
const SPACING: f64 = 5.0;

/// How many cells of open line a waypoint has before and after it.
const RUN_UP: usize = 2;

/// A trace gets a waypoint once its line has turned so far that the cosine is this, or run this far.
const TRACE_TURN: f64 = 0.75;
const TRACE_RUN: f64 = 60.0;

/// Open cells along a line. A footpath has many and follows every curve; a trace has few, and runs
/// straight between them.
pub fn along(country: &Country, style: TrailStyle, line: &[Point], ports: [Port; 2]) -> Vec<Cell> {
    let is_roomy = |&(point, _): &(Point, Point)| {
        let is_far = |port: &Port| point.distance(port.mouth.into()) > SPACING - RUN_UP as f64;
        let cell = country.cell_at(point);
        ports.iter().all(is_far) && !country.tight.touches(Rect::at(cell).grown(1))
    };
    let points = evenly_along(line, 1.0);
    let mut last = points.first().copied().unwrap_or_default();
    // A waypoint right beside a hindrance would make the path swerve at the last moment.
    let roomy: Vec<_> = points.iter().map(is_roomy).collect();
    let has_run_up = |&index: &usize| {
        roomy[index.saturating_sub(RUN_UP)..].iter().take(2 * RUN_UP + 1).all(|&is| is)
    };
    let is_due = |&(point, direction): &(Point, Point)| {
        let distance = point.distance(last.0);
        let is_due = match style {
            TrailStyle::Footpath => distance >= SPACING,
            TrailStyle::Trace => {
                distance >= TRACE_RUN
                    || distance >= 2.0 * SPACING && direction.dot(last.1) < TRACE_TURN
            }
        };
        if is_due {
            last = (point, direction);
        }
        is_due
    };
    (0..points.len())
        .filter(has_run_up)
        .map(|index| points[index])
        .filter(is_due)
        .map(|(point, _)| country.cell_at(point))
        .collect()
}
