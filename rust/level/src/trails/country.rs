//! The map as a decorative path of one width finds it.

use tigen_data::{Cell, Point};

use super::Trail;
use crate::Stage;
use crate::geometry::{Rect, brush, spine_shift};
use crate::mask::CORNERS;
use crate::region::Region;
use crate::scenery::Site;

/// The longest stretch that a path runs straight to get across something.
const LONGEST_CROSSING: i32 = 300;

/// Where the spine of a path may go.
pub struct Country {
    /// The path's width.
    pub width: u32,
    /// Where the spine may never be: too near an obstacle or a motif, or shut in by them.
    pub walls: Region,
    /// Where it may only pass in a straight line: walls, the rim, and beside roads, water and paths.
    pub tight: Region,
    /// Roads, water and the paths laid so far.
    taken: Region,
    /// All but the rim, which is too near the map's edge to run along.
    inland: Rect,
}

/// A straight stretch through tight cells, to the first open one.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    /// The open cell.
    pub end: Cell,
    /// The number of tight cells before it.
    pub length: u32,
    /// The number of those at which the path meets something at a slant, or brushes past it.
    pub ragged: u32,
    /// The number of those that are on a road, water or a path.
    pub over: u32,
}

/// An end of a path: a straight stub from what it joins to open ground.
#[derive(Clone, Copy, Debug)]
pub struct Port {
    /// The path's very end.
    pub tip: Cell,
    /// The first open cell.
    pub mouth: Cell,
    /// The step from the tip towards the mouth.
    pub step: Cell,
}

impl Country {
    /// The country for a path of this width, once these others are laid.
    pub fn new(site: &Site<'_>, width: u32, laid: &[Trail]) -> Self {
        let mut solid = site.solid.clone();
        for member in site.pieces().iter().rev().take_while(|piece| piece.stage == Stage::Motifs) {
            solid.fill(member.ground_cells());
        }
        let rim_width = width / 2 + 2;
        let rim = Region::rim(site.level.size(), rim_width);
        let blocked = solid.grown(width / 2);
        let mainland = (blocked.clone() | &rim).inverse().largest_part();
        let walls = (mainland | &rim).inverse() | &blocked;
        let taken = site.road.clone() | &site.water;
        let tight = taken.grown(width / 2 + 1) | &walls | &rim;
        let inland = Rect::of_size(site.level.size()).grown(-(rim_width as i32));
        let mut country = Self { width, walls, tight, taken, inland };
        laid.iter().for_each(|trail| country.add(trail));
        country
    }

    /// Makes later paths keep their distance from this one.
    pub fn add(&mut self, trail: &Trail) {
        for &cell in &trail.cells {
            let square = brush(trail.width).moved(cell);
            self.taken.fill(square);
            self.tight.fill(square.grown(self.width as i32 / 2 + 1));
        }
    }

    /// The spine's cell when the middle of the path is at a point.
    pub fn cell_at(&self, point: Point) -> Cell {
        (point + spine_shift(self.width)).as_ivec2().min(self.walls.size() - 1)
    }

    /// Whether a path may turn at a cell.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.is_inland(cell) && !self.tight.contains(cell)
    }

    /// The stretch from `first` on along an axis, unless that runs into a wall or off the map.
    pub fn cross(&self, first: Cell, step: Cell) -> Option<Crossing> {
        let map = Rect::of_size(self.tight.size());
        let reach = self.width as i32 / 2 + 1;
        let mut crossing = Crossing { end: first, length: 0, ragged: 0, over: 0 };
        for _ in 0..LONGEST_CROSSING {
            let cell = crossing.end;
            let [left, right] = [-reach, reach].map(|side| cell + step.perp() * side);
            if self.walls.contains(cell) || !map.contains(left) || !map.contains(right) {
                return None;
            }
            if !self.tight.contains(cell) {
                return Some(crossing);
            }
            let is_over = self.taken.contains(cell);
            let differs = |side| self.taken.contains(cell + step.perp() * side) != is_over;
            crossing.ragged += u32::from((-reach..=reach).any(differs));
            crossing.over += u32::from(is_over);
            crossing.length += 1;
            crossing.end += step;
        }
        None
    }

    /// Whether a road, water or a path is at a cell.
    pub fn is_taken(&self, cell: Cell) -> bool {
        self.taken.contains(cell)
    }

    /// How many solid squares of two by two a path would make by taking a cell after these two.
    pub fn blots(&self, cell: Cell, own: [Cell; 2]) -> u32 {
        let is_solid = |&&(_, corner, _): &&(u8, Cell, u8)| {
            let others = [corner, corner.with_x(0), corner.with_y(0)].map(|step| cell + step);
            others.iter().all(|other| own.contains(other) || self.is_taken(*other))
        };
        if self.is_taken(cell) { 0 } else { CORNERS.iter().filter(is_solid).count() as u32 }
    }

    /// The port with this tip, if it gets beyond the rim without meeting a wall, however untidily.
    pub fn cramped_port(&self, tip: Cell, step: Cell) -> Option<Port> {
        let stub = (0..=self.width as i32 / 2 + 2).map(|out| tip + step * out);
        let mut stub = stub.take_while(|&cell| !self.walls.contains(cell));
        let mouth = stub.find(|&cell| self.is_inland(cell))?;
        Some(Port { tip, mouth, step })
    }

    /// Whether a cell is on the map and clear of its rim.
    pub fn is_inland(&self, cell: Cell) -> bool {
        self.inland.contains(cell)
    }

    /// The port with this tip, if its stub meets no wall and crosses everything square-on.
    pub fn port(&self, tip: Cell, step: Cell) -> Option<Port> {
        let crossing = self.cross(tip, step).filter(|crossing| crossing.ragged == 0)?;
        let has_way_on = (1..=2).all(|ahead| !self.walls.contains(crossing.end + step * ahead));
        has_way_on.then_some(Port { tip, mouth: crossing.end, step })
    }
}
