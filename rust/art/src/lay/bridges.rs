//! Decides which cells of a path are bridge, and which way their planks lie.

use tigen_data::battlefield::distance_to_leg;
use tigen_data::{Cell, Point};
use tigen_level::LevelModel;

use super::REACH;
use crate::tiles::Travel;

/// How many cells from a route's centre line its road can be.
const ROAD_REACH: f64 = 11.0;

/// How many cells of a path lie in line with one of them, on each hand, as far as can be seen.
#[derive(Clone, Copy)]
struct Run {
    step: Cell,
    ahead: i32,
    behind: i32,
}

/// The way in which a path's cell is crossed, if it is part of a bridge. `is_alike` says which
/// cells hold the same path.
///
/// A plank is laid across the whole road if some of it is over water, which squares the ends.
pub(super) fn crossing(
    level: &LevelModel,
    cell: Cell,
    is_alike: impl Fn(Cell) -> bool,
    is_wet: impl Fn(Cell) -> bool,
) -> Option<Travel> {
    let count = |step: Cell| (1..=REACH).take_while(|&n| is_alike(cell + step * n)).count() as i32;
    let [wide, tall] =
        [Cell::X, Cell::Y].map(|step| Run { step, ahead: count(step), behind: count(-step) });
    let is_spanned = |run: Run| is_wet(cell) || run.plank().any(|step| is_wet(cell + step));
    if !is_spanned(wide) && !is_spanned(tall) {
        return None;
    }
    // Where a road is broad both ways, the cells in sight do not agree on its direction.
    let is_broad = wide.length().min(tall.length()) >= REACH;
    // A diagonal road is as long one way as the other, so one cell must not decide between them.
    let runs_south = (is_broad.then(|| route_heading(level, cell)).flatten())
        .map_or(tall.length() > wide.length() + 1, |way| way.y.abs() > 1.5 * way.x.abs());
    match runs_south {
        true => is_spanned(wide).then_some(Travel::NorthSouth),
        false => is_spanned(tall).then_some(Travel::EastWest),
    }
}

impl Run {
    fn length(self) -> i32 {
        self.ahead + self.behind
    }

    /// The steps to the cells whose water calls for a plank. The two ends of a long run are out of
    /// each other's sight, so they are left out, and the whole run agrees.
    fn plank(self) -> impl Iterator<Item = Cell> {
        let trim = i32::from(self.length() > REACH);
        (trim - self.behind..=self.ahead - trim).map(move |n| self.step * n)
    }
}

/// The direction of the route whose road holds a cell, if one does.
fn route_heading(level: &LevelModel, cell: Cell) -> Option<Point> {
    let size = f64::from(level.cell_size);
    let centre = (cell.as_dvec2() + 0.5) * size;
    let legs = level.routes.iter().flat_map(|route| route.windows(2)).map(|leg| {
        let along = leg[1] - leg[0];
        (distance_to_leg(centre - leg[0], Point::ZERO, along), along)
    });
    let near = legs.filter(|(distance, _)| *distance <= ROAD_REACH * size);
    near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, along)| along)
}
