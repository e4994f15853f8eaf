//! The room that a path has on a map, and the measures that follow from its width.

use std::ops::Range;

use rand::RngExt;
use tigen_data::level::Edge;
use tigen_data::stream::Stream;
use tigen_data::{Cell, Point};

use crate::GenerateError;
use crate::geometry::{Frame, round_corners};

/// A map, and the path that is to fit on it.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    /// The map's size.
    pub size: Cell,
    /// The path's width in cells.
    pub width: f64,
    /// How far before a corner the path starts to bend.
    pub corner_radius: f64,
}

/// Where a path ends, seen from where it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// At the opposite edge, where x is greatest.
    Ahead,
    /// At a neighbouring edge, where y is greatest.
    Aside,
    /// At the edge where it started.
    Behind,
}

impl Room {
    /// How near a centre line may run to an edge, leaving the outermost cells free.
    pub fn margin(self) -> f64 {
        self.width / 2.0 + 1.0
    }

    /// How near two level centre lines may run, leaving a cell between the roads.
    pub fn pitch(self) -> f64 {
        self.width + 1.0
    }

    /// The nearest coordinate at which a level road covers whole cells.
    pub fn snap(self, coordinate: f64) -> f64 {
        (coordinate - self.margin()).round() + self.margin()
    }

    /// The coordinate that lies a share of the way across an extent, between its margins.
    pub fn across(self, extent: f64, share: f64) -> f64 {
        self.snap(self.margin() + (extent - 2.0 * self.margin()) * share)
    }

    /// The frame at `start`, and where `end` lies in it. Chance mirrors it where that is free.
    pub fn orient(self, start: Edge, end: Option<Edge>, chance: &mut Stream) -> (Frame, Exit) {
        let frame = Frame::new(self.size, start);
        match end.unwrap_or(start.opposite()) {
            end if end == start => (frame.mirrored(chance.random()), Exit::Behind),
            end if end == start.opposite() => (frame.mirrored(chance.random()), Exit::Ahead),
            end => (frame.mirrored(end.outward() != frame.sideways), Exit::Aside),
        }
    }

    /// The frame at `start`, for a shape that can only end at the opposite edge.
    pub fn straight_across(self, start: Edge, end: Option<Edge>) -> Result<Frame, GenerateError> {
        if end.is_some_and(|end| end != start.opposite()) {
            let (start, end) = (start.name(), start.opposite().name());
            let reason =
                format!("this shape joins opposite edges, so from {start:?} it ends at {end:?}");
            return Err(GenerateError::at("end", reason));
        }
        Ok(Frame::new(self.size, start))
    }

    /// Refuses a map that is smaller than a shape needs, naming the least size that would do.
    pub fn require(self, frame: Frame, length: f64, breadth: f64) -> Result<(), GenerateError> {
        let least = (frame.forward * length + frame.sideways * breadth).abs().ceil().as_ivec2();
        if least.cmple(self.size).all() {
            return Ok(());
        }
        let (width, size, least) = (self.width, self.size, least.max(self.size));
        let reason = format!(
            "at a width of {width} this shape needs a map of {} by {} cells, and this one is {} by {}",
            least.x, least.y, size.x, size.y
        );
        Err(GenerateError::at("", reason))
    }

    /// The line on the map through these corners of a frame, with the corners rounded.
    pub fn through(self, frame: Frame, corners: &[Point]) -> Vec<Point> {
        frame.line_to_map(round_corners(corners, self.corner_radius))
    }
}

/// A whole number of cells: a random share of `cells`, rounded down.
pub fn part_of(cells: f64, share: Range<f64>, chance: &mut Stream) -> f64 {
    (cells * chance.random_range(share)).floor()
}
