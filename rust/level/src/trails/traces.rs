//! The traces that a biome lays by itself, which pack the open ground as a circuit board's do.
//!
//! A board needs dozens, and none of them has to reach any one place. So rather than search for
//! ways, this grows a few from random cells and keeps the one that joins and hugs the most.

use rand::RngExt;
use tigen_data::Cell;
use tigen_data::stream::{Stream, stream};

use super::country::Country;
use super::{Trail, USUAL_WIDTH};
use crate::NEIGHBORS;
use crate::geometry::Rect;
use crate::mask::SIDES;
use crate::region::Region;
use crate::scenery::{Site, count_for};

/// How many cells are drawn for each trace that is wanted, and how many traces are compared.
const DRAWS: usize = 80;
const COMPARED: usize = 10;

/// The fewest cells in a trace.
const SHORTEST: usize = 5;

/// The fewest and the most steps between two bends, and the most bends on each side of the start.
const RUN: [i32; 2] = [2, 20];
const BENDS: usize = 6;

/// What an end is worth, in cells of length, at a part and at a road, a trace or the map's edge.
const PIN_WORTH: usize = 24;
const JUNCTION_WORTH: usize = 12;

/// The ground as the next trace finds it.
struct Board<'a> {
    road: &'a Region,
    /// Obstacles and motifs.
    parts: Region,
    /// The traces so far.
    traces: Region,
    /// Where a trace would touch nothing.
    open: Region,
    chance: Stream,
}

/// One half of a trace, from the cell where it began to grow.
struct Arm {
    cells: Vec<Cell>,
    /// What its end is worth.
    worth: usize,
}

pub fn lay(site: &Site<'_>) -> Vec<Trail> {
    let size = site.level.size();
    let mut chance = stream(site.level.seed, "trails");
    let wanted = count_for(size, site.biome.trails, &mut chance);
    if wanted == 0 {
        return Vec::new();
    }
    let parts = Country::new(site, USUAL_WIDTH, &[]).walls;
    let shunned = (site.road.clone() | &site.water).grown(1) | &parts | &Region::rim(size, 1);
    let (open, traces) = (shunned.inverse(), Region::empty(size));
    let mut board = Board { road: &site.road, parts, traces, open, chance };
    (0..wanted).filter_map(|_| board.lay_best()).collect()
}

impl Board<'_> {
    fn lay_best(&mut self) -> Option<Trail> {
        let grown = (0..DRAWS).filter_map(|_| self.grow()).take(COMPARED);
        let (_, cells) = grown.max_by_key(|(worth, _)| *worth)?;
        let map = Rect::of_size(self.open.size());
        for &cell in &cells {
            self.traces.insert(cell);
            let around = SIDES.iter().map(|&(_, step)| cell + step).chain([cell]);
            around.filter(|&at| map.contains(at)).for_each(|at| self.open.remove(at));
        }
        Some(Trail { cells, width: USUAL_WIDTH })
    }

    /// A trace that grows both ways from a random cell, with its worth.
    fn grow(&mut self) -> Option<(usize, Vec<Cell>)> {
        let start =
            Cell::from(self.open.size().to_array().map(|side| self.chance.random_range(0..side)));
        let heading = 2 * self.chance.random_range(0..2);
        if ![heading, heading + 4].iter().all(|&way| self.run(start, way, 1) == 1) {
            return None;
        }
        let [back, forth] = [heading + 4, heading].map(|way| self.arm(start, way));
        let cells: Vec<_> =
            back.cells.into_iter().rev().chain([start]).chain(forth.cells).collect();
        let hugs =
            |cell: &&Cell| SIDES.iter().any(|(_, step)| self.traces.contains(*cell + 2 * step));
        let worth = cells.len() / 2 + cells.iter().filter(hugs).count() + back.worth + forth.worth;
        (self.open.contains(start) && cells.len() >= SHORTEST).then_some((worth, cells))
    }

    /// Runs and bends until it is stopped. It never heads back, so it cannot meet itself.
    fn arm(&mut self, start: Cell, first: i32) -> Arm {
        let (mut cells, mut at, mut heading) = (Vec::new(), start, first);
        let mut level_end = (0, first);
        for _ in 0..BENDS {
            let longest = self.chance.random_range(RUN[0]..=RUN[1]);
            let run =
                self.run(at, heading, if heading % 2 == 0 { longest } else { 1 + longest / 2 });
            let bend = self.bend(at, heading, run, first);
            let step = step_of(heading);
            for _ in 0..bend.map_or(run, |(steps, _)| steps) {
                cells.extend((heading % 2 != 0).then_some(at + step.with_y(0)));
                at += step;
                cells.push(at);
            }
            if heading % 2 == 0 {
                level_end = (cells.len(), heading);
            }
            let Some((_, next)) = bend else { break };
            heading = next;
        }
        // A pad sits better at the end of a level stretch than on a slant.
        cells.truncate(level_end.0);
        let (end, step) = (cells.last().copied().unwrap_or(start), step_of(level_end.1));
        if self.can_bridge(end + step, step) {
            cells.push(end + step);
            return Arm { cells, worth: JUNCTION_WORTH };
        }
        Arm { cells, worth: if self.parts.contains(end + step) { PIN_WORTH } else { 0 } }
    }

    /// How many steps of a run to take and the heading after them, for the longest way on.
    fn bend(&mut self, from: Cell, heading: i32, run: i32, first: i32) -> Option<(i32, i32)> {
        let step = step_of(heading);
        let ahead = from + step * (run + 1);
        let arrives =
            heading % 2 == 0 && (self.parts.contains(ahead) || self.can_bridge(ahead, step));
        if arrives && self.chance.random_bool(0.7) {
            return None;
        }
        let side = if self.chance.random_bool(0.5) { 1 } else { -1 };
        let turns =
            [heading + side, heading - side].into_iter().filter(|to| (to - first).abs() <= 2);
        let bends = turns.flat_map(|to| (RUN[0].max(run - 2)..=run).map(move |steps| (steps, to)));
        let ways = bends.map(|(steps, to)| (self.run(from + step * steps, to, 6), (steps, to)));
        ways.filter(|(way, _)| *way >= RUN[0]).max_by_key(|(way, _)| *way).map(|(_, bend)| bend)
    }

    /// How many steps, up to `most`, are open from a cell.
    fn run(&self, from: Cell, heading: i32, most: i32) -> i32 {
        let step = step_of(heading);
        // A diagonal step passes through the cell beside it, which keeps a path 4-connected.
        let is_open = |at: Cell| {
            self.open.contains(at + step)
                && (heading % 2 == 0 || self.open.contains(at + step.with_y(0)))
        };
        (0..most).take_while(|&steps| is_open(from + step * steps)).count() as i32
    }

    /// Whether one more cell would meet the road, a trace or the map's edge square-on, and touch
    /// nothing else.
    fn can_bridge(&self, gap: Cell, step: Cell) -> bool {
        let (map, beyond) = (Rect::of_size(self.open.size()), gap + step);
        let across =
            |at: Cell, reach: i32| (-reach..=reach).map(move |side| at + step.perp() * side);
        let is_path = |at: Cell| self.road.contains(at) || self.traces.contains(at);
        let meets = !map.contains(beyond) || across(beyond, 2).all(is_path);
        meets && !self.parts.contains(gap) && !across(gap, 2).any(is_path)
    }
}

/// The step of a heading, in eighths of a turn clockwise from east.
fn step_of(heading: i32) -> Cell {
    NEIGHBORS[heading.rem_euclid(8) as usize]
}
