//! Lays roads, decorative paths and bridges.

use tigen_data::{Cell, Point};
use tigen_level::{LevelModel, PathCell};

use super::bridges::crossing;
use super::window::{Holds, Window};
use super::{Area, Contour, Placed};
use crate::tiles::Surfaces;
use crate::tiles::form::{Bending, Mask};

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
    for cell in window.holding(PATH, 1) {
        window.add(cell, if is_road(&window, cell) { DRAWN_AS_ROAD } else { DRAWN_AS_TRAIL });
    }
    let plain = |family| area.contour(&window, family, PATH);
    let is_mitred = surfaces.road_is_crisp && runs_level_or_diagonal(level);
    let paved = |family| match plain(family) {
        contour if is_mitred => Contour { bending: Bending::None, ..contour },
        contour => contour,
    };
    let road = Contour { foreign: DRAWN_AS_TRAIL, trails: DRAWN_AS_TRAIL, ..paved(&surfaces.road) };
    let trail =
        surfaces.trail.as_ref().map(|trail| Contour { foreign: DRAWN_AS_ROAD, ..plain(trail) });
    let tile = |cell| {
        // A trail that joins the road says nothing of the road's direction, nor the road of its.
        let is_route = window.has(cell, ROUTE);
        let is_alike = |other| window.has(other, PATH) && window.has(other, ROUTE) == is_route;
        match (crossing(level, cell, is_alike, |at| water.has(at, Holds::MAX)), &trail) {
            (Some(travel), _) => paved(&surfaces.bridges[travel as usize]).tile(cell),
            (None, Some(trail)) if window.has(cell, DRAWN_AS_TRAIL) => trail.tile(cell),
            (None, _) => road.tile(cell),
        }
    };
    window.holding(PATH, 0).into_iter().map(|cell| Placed::new(cell, tile(cell))).collect()
}

/// Whether the routes mostly run at multiples of 45 degrees. At other angles, a road with only such
/// edges would be a staircase.
fn runs_level_or_diagonal(level: &LevelModel) -> bool {
    let legs = level.routes.iter().flat_map(|route| route.windows(2)).map(|leg| leg[1] - leg[0]);
    let weigh = |leg: Point| {
        let (short, long) = (leg.abs().min_element(), leg.abs().max_element());
        // A slanted stretch outweighs twice its length of tidy ones.
        if short.min(long - short) < 0.03 * long { long } else { -2.0 * long }
    };
    legs.map(weigh).sum::<f64>() >= 0.0
}

/// Whether a path's cell is road, or hugs the road so closely that it is part of its body.
fn is_road(window: &Window, cell: Cell) -> bool {
    let (mask, routes) =
        (Mask::of_neighbors(window.around(cell, PATH)), window.around(cell, ROUTE));
    let corners = mask.0 & 0xaa;
    window.has(cell, ROUTE) || routes & (corners | corners.rotate_left(1) | corners >> 1) != 0
}
