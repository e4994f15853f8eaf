//! Lays roads, decorative paths and bridges.

use tigen_data::{Cell, Point};
use tigen_level::{LevelModel, PathCell};

use super::window::{Holds, Window};
use super::{Area, Contour, Placed, REACH};
use crate::tiles::form::{Bending, Mask};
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
    let is_mitred = surfaces.road_is_crisp && runs_level_or_diagonal(level);
    let paved = |family| match plain(family) {
        contour if is_mitred => Contour { bending: Bending::None, ..contour },
        contour => contour,
    };
    let road = Contour { foreign: DRAWN_AS_TRAIL, trails: DRAWN_AS_TRAIL, ..paved(&surfaces.road) };
    let trail =
        surfaces.trail.as_ref().map(|trail| Contour { foreign: DRAWN_AS_ROAD, ..plain(trail) });
    area.lay(|cell| {
        window.has(cell, PATH).then(|| match (crossing(level, &window, water, cell), &trail) {
            (Some(travel), _) => paved(&surfaces.bridges[travel as usize]).tile(cell),
            (None, Some(trail)) if window.has(cell, DRAWN_AS_TRAIL) => trail.tile(cell),
            (None, _) => road.tile(cell),
        })
    })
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

/// The way in which a path's cell is crossed, if it is part of a bridge.
///
/// A plank is laid across the whole road if any of it is over water, which squares the ends.
fn crossing(level: &LevelModel, paths: &Window, water: &Window, cell: Cell) -> Option<Travel> {
    // A trail that joins the road says nothing of the road's direction, nor the road of the trail's.
    let is_alike =
        |other| paths.has(other, PATH) && paths.has(other, ROUTE) == paths.has(cell, ROUTE);
    let run =
        |step: Cell| (1..=REACH).map(move |n| cell + step * n).take_while(move |&at| is_alike(at));
    let line = |step: Cell| run(step).chain(run(-step));
    let is_wet = |cell| water.has(cell, Holds::MAX);
    let is_crossed = |step| is_wet(cell) || line(step).any(is_wet);
    if !is_crossed(Cell::X) && !is_crossed(Cell::Y) {
        return None;
    }
    let (wide, tall, most) = (line(Cell::X).count(), line(Cell::Y).count(), 2 * REACH as usize);
    // A diagonal road is as long one way as the other, so one cell must not decide between them.
    if tall > wide + 1 || tall == most && wide < most {
        is_crossed(Cell::X).then_some(Travel::NorthSouth)
    } else if tall < most {
        is_crossed(Cell::Y).then_some(Travel::EastWest)
    } else {
        is_wet(cell).then(|| along_nearest_route(level, cell))
    }
}

/// The way of travel where a road is too wide for its edges to be seen.
fn along_nearest_route(level: &LevelModel, cell: Cell) -> Travel {
    let centre = (cell.as_dvec2() + 0.5) * f64::from(level.cell_size);
    let distance = |leg: &&[Point]| {
        let (along, to_centre) = (leg[1] - leg[0], centre - leg[0]);
        let share = to_centre.dot(along) / along.length_squared().max(f64::MIN_POSITIVE);
        to_centre.distance_squared(along * share.clamp(0.0, 1.0)) as u64
    };
    let nearest = level.routes.iter().flat_map(|route| route.windows(2)).min_by_key(distance);
    match nearest.map(|leg| (leg[1] - leg[0]).abs()) {
        Some(way) if way.y > 1.5 * way.x => Travel::NorthSouth,
        _ => Travel::EastWest,
    }
}
