//! Picks the form of a tile, so that a surface's edge follows a curve and not its cells' staircase.

use tigen_data::Cell;

use super::window::{Holds, Window};
use crate::atlas::TileAddress;
use crate::noise::{smooth, white};
use crate::tiles::Family;
use crate::tiles::form::{
    Bending, Form, LINK_AFTER, LINK_BEFORE, LINK_SLANTED, LINK_TO_TRAIL, Mask, Side, USUAL, outward,
};

/// One surface as it lies on a layer.
#[derive(Clone, Copy)]
pub(super) struct Contour<'a> {
    pub window: &'a Window,
    pub family: &'a Family,
    /// The cells that its tiles join.
    pub joins: Holds,
    /// Those of them that another family draws, so that the sides they share cannot bend.
    pub foreign: Holds,
    /// Those of them that are decorative paths, if this is the road.
    pub trails: Holds,
    /// How many cells along the edge it looks for a turn.
    pub sight: i32,
    /// How much of it bends here, which may be less than its family has tiles for.
    pub bending: Bending,
    pub seed: u32,
}

/// How an edge stops running straight, and after how many cells.
#[derive(Clone, Copy)]
enum Turn {
    /// It steps outwards, leaving a nook.
    Nook(i32),
    /// It falls back, leaving a point.
    Point(i32),
    Unseen,
}

impl Contour<'_> {
    /// The tile for a cell of the surface.
    #[inline]
    pub fn tile(&self, cell: Cell) -> TileAddress {
        let (mask, pick) = (self.mask(cell), white(self.seed, cell));
        if mask == Mask::FULL {
            // Busy tiles gather in drifts, with calm between them.
            let drift = smooth(self.seed ^ 1, cell.as_vec2() / 5.0);
            return self.family.full(0.15 + 0.7 * pick + 0.35 * drift);
        }
        self.edge_tile(cell, mask, pick)
    }

    /// Kept out of the loop over all cells, few of which are at an edge.
    #[inline(never)]
    fn edge_tile(&self, cell: Cell, mask: Mask, pick: f32) -> TileAddress {
        let sides = std::array::from_fn(|side| self.state(cell, mask, side));
        self.family.tile(Form { mask, sides }, pick)
    }

    fn mask(&self, cell: Cell) -> Mask {
        Mask::of_neighbors(self.window.around(cell, self.joins))
    }

    /// The state of a side, which the neighbour beyond it works out alike.
    fn state(&self, cell: Cell, mask: Mask, side: usize) -> u8 {
        let next = cell + outward(side);
        let bends = || {
            mask.bends(self.bending)
                && !self.window.has(next, self.foreign)
                && self.mask(next).is_simple()
        };
        match mask.side(side) {
            Side::Link if self.window.has(next, self.trails) => LINK_TO_TRAIL,
            Side::Link if bends() => match (mask.turn(side), self.mask(next).turn(side)) {
                (0, 0) => USUAL,
                (0 | 1, 0 | 1) => LINK_AFTER,
                (0 | -1, 0 | -1) => LINK_BEFORE,
                _ => LINK_SLANTED,
            },
            Side::Crossed(full_after) if bends() => {
                self.level(cell, next, outward(side + if full_after { 3 } else { 1 }))
            }
            _ => USUAL,
        }
    }

    /// How far in the edge crosses between two cells, beside which the outside lies towards `out`.
    ///
    /// On a staircase, the smooth line touches each nook and is a whole cell inside each point.
    fn level(&self, a: Cell, b: Cell, out: Cell) -> u8 {
        use Turn::{Nook, Point, Unseen};
        match (self.turn(a, a - b, out), self.turn(b, b - a, out)) {
            (Nook(nook), Point(point)) | (Point(point), Nook(nook)) => match nook + point {
                1 => USUAL,
                run => ((4 * nook + run / 2) / run) as u8,
            },
            (Nook(_), Nook(_)) | (Nook(0), Unseen) | (Unseen, Nook(0)) => 0,
            (Point(one), Point(other)) => 1 + u8::from(one.min(other) == 1),
            (Point(point), Unseen) | (Unseen, Point(point)) => (self.sight + 1 - point) as u8,
            (Nook(_), Unseen) | (Unseen, Nook(_)) => USUAL,
            (Unseen, Unseen) => {
                let wander = smooth(self.seed ^ 2, (a + b + out).as_vec2() / 3.7);
                (1.5 + (wander * self.family.wobble * 2.8).clamp(-1.0, 1.0)) as u8
            }
        }
    }

    fn turn(&self, start: Cell, step: Cell, out: Cell) -> Turn {
        for distance in 0..self.sight {
            let cell = start + step * distance;
            if !self.window.has(cell, self.joins) {
                return Turn::Point(distance);
            } else if self.window.has(cell + out, self.joins) {
                return Turn::Nook(distance);
            }
        }
        Turn::Unseen
    }
}
