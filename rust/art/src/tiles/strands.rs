//! Paints a path as fine parallel lines, like a bus on a circuit board.

use glam::Vec2;
use tigen_data::art::Tile;

use super::form::{Mask, outward};
use super::outline::HALF;
use super::painter::{centred, pixels};
use crate::ramp::Ramp;
use crate::{Canvas, Pixel};

/// The radius of the pad in which a line ends. Staggered, such pads stay within their tile.
pub(super) const VIA_RADIUS: f64 = 2.9;

/// The lines of one tile.
pub(super) struct Strands {
    /// The way to each neighbour that the path joins.
    links: Vec<Vec2>,
    /// How far each line is from the middle of the path.
    offsets: Vec<f32>,
}

impl Strands {
    /// The lines of a tile, unless the surface has none.
    pub fn of(tile: &Tile, mask: Mask) -> Option<Self> {
        let (count, span) = (tile.strands, tile.line_width as f32 - 2.0);
        let offset = |strand| (span * (strand as f32 / (count - 1) as f32 - 0.5)).round();
        (count > 1).then(|| Self {
            links: (0..4)
                .filter(|side| mask.has(2 * side))
                .map(|side| outward(side).as_vec2())
                .collect(),
            offsets: (0..count).map(offset).collect(),
        })
    }

    /// Where each line stops, if the path ends in this tile. They are staggered to fit their pads.
    pub fn ends(&self) -> Option<impl Iterator<Item = Vec2>> {
        let &[link] = self.links.as_slice() else { return None };
        let end = move |(index, &offset): (usize, &f32)| {
            link.perp() * offset + link * if index % 2 == 0 { -3.0 } else { 3.0 }
        };
        Some(self.offsets.iter().enumerate().map(end))
    }

    /// Draws the lines, each with a shadow below or beside it.
    pub fn paint(&self, ramp: Ramp<'_>) -> Canvas {
        let mut canvas = Canvas::new(Pixel::splat(2 * HALF as i32));
        for at in pixels() {
            let point = centred(at);
            if self.covers(point) {
                canvas.set(at, ramp.tone(0));
            } else if self.covers(point - Vec2::Y) || self.covers(point - Vec2::X) {
                canvas.set(at, ramp.tone(-2));
            }
        }
        canvas
    }

    /// Whether a line covers a point, which may lie just outside the tile.
    fn covers(&self, point: Vec2) -> bool {
        let is_on_line = |aside: f32| self.offsets.iter().any(|at| (aside - at).abs() <= 1.0);
        if let Some(mut ends) = self.ends() {
            let link = self.links[0];
            return ends.any(|end| {
                (point - end).dot(link) > 0.0 && (point - end).perp_dot(link).abs() < 1.0
            });
        }
        match self.links[..] {
            // A corner is cut straight across, so that a staircase of them is one slanting run.
            [one, other] if one != -other => is_on_line(point.dot(one + other) - HALF),
            _ => self
                .links
                .iter()
                .any(|&link| point.dot(link) > 0.0 && is_on_line(point.perp_dot(link))),
        }
    }
}
