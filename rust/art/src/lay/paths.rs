//! Lays roads, decorative paths and bridges.

use tigen_data::Cell;
use tigen_level::{LevelModel, PathCell};

use super::window::{Holds, Window};
use super::{Area, Contour, Placed, REACH};
use crate::NEIGHBORS;
use crate::tiles::form::Mask;
use crate::tiles::{Surfaces, Travel};

const PATH: Holds = 1;
/// The enemies walk here.
const ROUTE: Holds = 2;
const DRAWN_AS_ROAD: Holds = 4;
const DRAWN_AS_TRAIL: Holds = 8;

pub(super) fn lay(
    surfaces: &Surfaces,
    level: &LevelModel,
    area: Area,
    water: &Window,
) -> Vec<Placed> {
    let mut window = area.window(&level.path, |path| match path {
        PathCell::None => 0,
        PathCell::Trail if surfaces.trail.is_some() => PATH,
        PathCell::Trail | PathCell::Road => PATH | ROUTE,
    });
    window.mark(DRAWN_AS_ROAD, 1, |window, cell| window.has(cell, PATH) && is_road(window, cell));
    window.mark(DRAWN_AS_TRAIL, 1, |window, cell| {
        window.has(cell, PATH) && !window.has(cell, DRAWN_AS_ROAD)
    });
    let plain = |family| area.contour(&window, family, PATH);
    let road = Contour { foreign: DRAWN_AS_TRAIL, trails: DRAWN_AS_TRAIL, ..plain(&surfaces.road) };
    let trail =
        surfaces.trail.as_ref().map(|trail| Contour { foreign: DRAWN_AS_ROAD, ..plain(trail) });
    area.lay(|cell| {
        window.has(cell, PATH).then(|| match (crossing(&window, water, cell), &trail) {
            (Some(travel), _) => plain(&surfaces.bridges[travel as usize]).tile(cell),
            (None, Some(trail)) if window.has(cell, DRAWN_AS_TRAIL) => trail.tile(cell),
            (None, _) => road.tile(cell),
        })
    })
}

/// Whether a path's cell is road, or hugs the road so closely that it is part of its body.
fn is_road(window: &Window, cell: Cell) -> bool {
    let (mask, routes) =
        (Mask::of_neighbors(window.around(cell, PATH)), window.around(cell, ROUTE));
    let corners = mask.0 & 0xaa;
    window.has(cell, ROUTE) || routes & (corners | corners.rotate_left(1) | corners >> 1) != 0
}

/// The way in which a path's cell is crossed, if it is part of a bridge.
///
/// A plank is laid across the whole road if any of it is over water, which squares the ends.
fn crossing(paths: &Window, water: &Window, cell: Cell) -> Option<Travel> {
    let run = |step: Cell| {
        (1..=REACH).map(move |n| cell + step * n).take_while(|&cell| paths.has(cell, PATH))
    };
    let line = |step: Cell| run(step).chain(run(-step));
    let [east, _, south, ..] = NEIGHBORS;
    // A diagonal road is as long one way as the other, so a tie must not be broken by one cell.
    let (travel, across) = if line(south).count() > line(east).count() + 1 {
        (Travel::NorthSouth, east)
    } else {
        (Travel::EastWest, south)
    };
    let is_wet = |cell| water.has(cell, Holds::MAX);
    (is_wet(cell) || line(across).any(is_wet)).then_some(travel)
}
