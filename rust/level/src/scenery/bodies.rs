//! The obstacles placed so far, indexed by cell to say quickly whether another would overlap one.

use tigen_data::{Cell, Point};

use super::Piece;
use crate::geometry::Rect;
use crate::{Grid, Stage};

/// How much of a formation's picture, by width, its neighbours' trunks keep out of. At a quarter
/// each, two crowns overlap by half at most.
const ELBOW_ROOM: f64 = 0.25;

/// Obstacles, each listed in every cell that it may touch.
pub struct Bodies {
    /// Each cell's first link, counted from 1.
    heads: Grid<u32>,
    /// A body's index, and the next link of the same cell.
    links: Vec<(u32, u32)>,
    bodies: Vec<Body>,
}

/// A circle, with a rectangle too if the obstacle is flat. In pixels.
#[derive(Clone, Copy)]
struct Body {
    centre: Point,
    radius: f64,
    slab: Option<Rect>,
    cells: Rect,
}

impl Bodies {
    /// No obstacles, on a map of this size.
    pub fn new(size: Cell) -> Self {
        Self { heads: Grid::filled(size, 0), links: Vec::new(), bodies: Vec::new() }
    }

    /// Adds an obstacle.
    pub fn add(&mut self, piece: &Piece) {
        let body = Body::of(piece);
        for cell in body.cells.within(self.heads.size()).cells() {
            self.links.push((self.bodies.len() as u32, self.heads[cell]));
            self.heads[cell] = self.links.len() as u32;
        }
        self.bodies.push(body);
    }

    /// Whether an obstacle would overlap any of them.
    pub fn hit(&self, piece: &Piece) -> bool {
        let body = Body::of(piece);
        body.cells.within(self.heads.size()).cells().any(|cell| {
            let link = |number: u32| number.checked_sub(1).map(|index| self.links[index as usize]);
            let mut links = std::iter::successors(link(self.heads[cell]), |&(_, next)| link(next));
            links.any(|(index, _)| body.overlaps(&self.bodies[index as usize]))
        })
    }
}

impl Body {
    fn of(piece: &Piece) -> Self {
        let has_crown = piece.stage == Stage::Formations && !piece.flat;
        let elbow = if has_crown { f64::from(piece.picture.size().x) * ELBOW_ROOM } else { 0.0 };
        let radius = piece.radius.max(elbow);
        let cells = Piece { radius, ..*piece }.ground_cells();
        Self { centre: piece.foot.into(), radius, slab: piece.flat.then_some(piece.picture), cells }
    }

    fn overlaps(&self, other: &Self) -> bool {
        other.reaches(self.centre, self.radius)
            || self.slab.zip(other.slab).is_some_and(|(a, b)| a.overlaps(b))
            || self.slab_reaches(other)
            || other.slab_reaches(self)
    }

    fn slab_reaches(&self, other: &Self) -> bool {
        let nearest = |slab: Rect| other.centre.clamp(slab.min.into(), (slab.max + 1).into());
        self.slab.is_some_and(|slab| other.reaches(nearest(slab), 0.0))
    }

    fn reaches(&self, centre: Point, radius: f64) -> bool {
        let reach = self.radius + radius;
        self.centre.distance_squared(centre) < reach * reach
    }
}
