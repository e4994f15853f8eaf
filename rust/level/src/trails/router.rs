//! Finds a decorative path's way past a row of waypoints, with A* over cells and headings.

use pathfinding::prelude::astar;
use tigen_data::{Cell, Point};

use super::Trail;
use super::country::{Country, Port};
use super::gait::{Gait, Manners};
use crate::NEIGHBORS;

/// What a level and a diagonal step cost.
const STEP_COSTS: [u32; 2] = [10, 14];

/// What it costs to cross something, and for each cell at which the crossing is ragged.
const CROSSING_COST: u32 = 20;
const RAGGED_COST: u32 = 60;

/// For a path that has no tidy way, what a tight cell costs, and each blot that it would make there.
const SQUEEZE_COST: u32 = 12;
const BLOT_COST: u32 = 250;

/// The most cells in a loop that is taken for an accident, rather than for part of a shape.
const LONGEST_LOOP: usize = 80;

/// A cell, and the heading with which a path arrives there.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Pose {
    cell: Cell,
    heading: usize,
}

/// Routes paths through a country.
#[derive(Clone, Copy)]
pub struct Router<'a> {
    /// Where it may go.
    pub country: &'a Country,
    /// How it moves.
    pub gait: Gait,
    /// How neatly it meets other paths.
    pub manners: Manners,
    /// How many poses it may try for each cell of a leg's length, before it gives the leg up.
    pub patience: u32,
    /// Whether it must get to its end, if need be by running on top of other paths.
    pub insists: bool,
}

impl Router<'_> {
    /// A path between two ports, by way of those waypoints that it can reach.
    pub fn route(&self, from: Port, waypoints: &[Cell], to: Port) -> Option<Trail> {
        let mut poses = vec![Pose { cell: from.mouth, heading: heading_of(from.step) }];
        let pushy = Self { gait: Gait::AGILE, manners: Manners::Pushy, ..*self };
        let (mut next, mut skip) = (0, 1);
        while let Some(&waypoint) = waypoints.get(next) {
            // After a few misses it is shut in, and pushing out here is far cheaper than at the end.
            let is_shut_in = self.insists && skip > 2;
            let router = if is_shut_in { &pushy } else { self };
            // Each miss skips more, so that a long way through a thicket costs few searches.
            skip = if router.pass_by(&mut poses, waypoint).is_some() { 1 } else { 2 * skip };
            next += skip;
        }
        let last_resort = Self { patience: u32::MAX, ..pushy };
        self.arrive(&mut poses, to)
            .or_else(|| self.insists.then(|| last_resort.arrive(&mut poses, to))?)?;
        let corners = poses.iter().map(|pose| pose.cell).chain([to.tip]);
        Some(Trail {
            cells: without_loops(self.spine(from.tip, corners)),
            width: self.country.width,
        })
    }

    fn pass_by(&self, poses: &mut Vec<Pose>, waypoint: Cell) -> Option<()> {
        self.extend(poses, waypoint, |pose| {
            (pose.cell - waypoint).abs().max_element() <= self.gait.tolerance
                && self.has_way_on(*pose)
        })
    }

    fn arrive(&self, poses: &mut Vec<Pose>, port: Port) -> Option<()> {
        let heading = heading_of(-port.step);
        self.extend(poses, port.mouth, |pose| {
            pose.cell == port.mouth && turn_between(pose.heading, heading) <= self.gait.sharpest
        })
    }

    /// Adds the poses of one leg, from the last pose to one that `is_there`.
    fn extend(
        &self,
        poses: &mut Vec<Pose>,
        goal: Cell,
        is_there: impl Fn(&Pose) -> bool,
    ) -> Option<()> {
        let start = *poses.last()?;
        let across =
            Point::from(goal - start.cell).normalize_or_zero().perp() * self.gait.stray_cost;
        let length = (goal - start.cell).abs().max_element() as u32;
        let mut budget = self.patience.saturating_mul(length + 8);
        let successors = |&key: &u32| {
            budget = budget.saturating_sub(1);
            let (pose, sharpest) = (Pose::from_key(key), self.gait.sharpest);
            let turns = if budget == 0 { 0..0 } else { -sharpest..sharpest + 1 };
            turns.filter_map(move |turn| self.advance(pose, turn)).map(move |(next, cost)| {
                let stray = across.dot((next.cell - start.cell).into()).abs().min(6.0);
                (next.key(), cost + stray as u32)
            })
        };
        let estimate = |&key: &u32| self.estimate(Pose::from_key(key), goal);
        let (leg, _) =
            astar(&start.key(), successors, estimate, |&key| is_there(&Pose::from_key(key)))?;
        poses.extend(leg.into_iter().skip(1).map(Pose::from_key));
        Some(())
    }

    /// The pose after a turn and the shortest run that may follow it, with the cost of both.
    fn advance(&self, pose: Pose, turn: i32) -> Option<(Pose, u32)> {
        let heading = (pose.heading as i32 + turn).rem_euclid(8) as usize;
        let (step, mut cell) = (NEIGHBORS[heading], pose.cell);
        let mut cost = self.gait.turn_cost * (turn * turn) as u32;
        for _ in 0..if turn == 0 { 1 } else { self.gait.run } {
            // A diagonal step passes through the cell beside it, which keeps a path 4-connected.
            let (beside, next) = (cell + step.with_y(0), cell + step);
            let is_open = self.country.is_open(next)
                && (heading.is_multiple_of(2) || self.country.is_open(beside));
            let (end, extra) = if is_open {
                (next, 0)
            } else {
                self.pass_tight(Pose { cell, ..pose }, beside, heading)?
            };
            cost += STEP_COSTS[heading % 2] + extra;
            cell = end;
        }
        Some((Pose { cell, heading }, cost))
    }

    /// Where a step into tight cells comes out, and what that costs. It passes through `beside`.
    fn pass_tight(&self, pose: Pose, beside: Cell, heading: usize) -> Option<(Cell, u32)> {
        let (country, step) = (self.country, NEIGHBORS[heading]);
        let next = pose.cell + step;
        if self.manners == Manners::Pushy {
            let is_free = |cell| country.is_inland(cell) && !country.walls.contains(cell);
            if !is_free(beside) || !is_free(next) {
                return None;
            }
            let arrival = NEIGHBORS[pose.heading];
            let before = pose.cell - if arrival.y == 0 { arrival } else { arrival.with_x(0) };
            let blots = match heading % 2 {
                0 => country.blots(next, [pose.cell, before]),
                _ => {
                    country.blots(beside, [pose.cell, before])
                        + country.blots(next, [beside, pose.cell])
                }
            };
            return Some((next, SQUEEZE_COST + BLOT_COST * blots));
        }
        let crossing = heading.is_multiple_of(2).then(|| country.cross(next, step))??;
        // A slant shows in the path's own breadth and a cell either side, going on and coming off.
        let most_ragged = if self.manners == Manners::Strict { 0 } else { 2 * (country.width + 2) };
        let cost = CROSSING_COST + STEP_COSTS[0] * crossing.length + RAGGED_COST * crossing.ragged;
        (crossing.over > 0 && crossing.ragged <= most_ragged).then_some((crossing.end, cost))
    }

    /// Whether a path that arrives so is not trapped.
    fn has_way_on(&self, pose: Pose) -> bool {
        let onward = |pose| (-1..=1).filter_map(move |turn| Some(self.advance(pose, turn)?.0));
        self.gait.run == 1 || onward(pose).flat_map(onward).flat_map(onward).nth(4).is_some()
    }

    /// A guess at the cost to a goal. It errs high, which trades the best way for a quick one.
    fn estimate(&self, pose: Pose, goal: Cell) -> u32 {
        let (way, step) = (goal - pose.cell, NEIGHBORS[pose.heading]);
        let (long, short) = (way.abs().max_element() as u32, way.abs().min_element() as u32);
        let (ahead, aside) = (way.dot(step), way.perp_dot(step).abs());
        let turns = u32::from(aside > 0) + u32::from(aside > ahead) + u32::from(ahead < 0);
        (STEP_COSTS[0] * (long - short) + STEP_COSTS[1] * short) * self.gait.haste / 100
            + self.gait.turn_cost * turns
    }

    /// Every cell from a start through these corners, which lie level or diagonal from each other.
    fn spine(&self, start: Cell, corners: impl Iterator<Item = Cell>) -> Vec<Cell> {
        let (mut cells, mut cell) = (vec![start], start);
        for corner in corners {
            while cell != corner {
                let step = (corner - cell).signum();
                if self.country.width == 1 && step.element_product() != 0 {
                    cells.push(cell + step.with_y(0));
                }
                cell += step;
                cells.push(cell);
            }
        }
        cells
    }
}

impl Pose {
    /// Itself in one word, which is quicker to hash. A map's side takes 11 bits.
    fn key(self) -> u32 {
        (self.cell.y as u32) << 14 | (self.heading as u32) << 11 | self.cell.x as u32
    }

    fn from_key(key: u32) -> Self {
        let cell = Cell::new((key & 0x7ff) as i32, (key >> 14) as i32);
        Self { cell, heading: (key >> 11 & 7) as usize }
    }
}

/// A spine with a short cut wherever it soon comes back to touch itself, as it may after a waypoint
/// that it passed with the wrong heading.
fn without_loops(spine: Vec<Cell>) -> Vec<Cell> {
    let mut cells = Vec::<Cell>::with_capacity(spine.len());
    for cell in spine {
        let mut recent = cells.len().saturating_sub(LONGEST_LOOP)..cells.len();
        if let Some(touched) = recent.find(|&index| cells[index].manhattan_distance(cell) == 1) {
            cells.truncate(touched + 1);
        }
        cells.push(cell);
    }
    cells
}

fn heading_of(step: Cell) -> usize {
    NEIGHBORS.iter().position(|&known| known == step).unwrap_or_default()
}

/// The eighths of a circle between two headings.
fn turn_between(a: usize, b: usize) -> i32 {
    let turn = a.abs_diff(b) as i32;
    turn.min(8 - turn)
}
