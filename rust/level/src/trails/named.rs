//! The decorative paths that a level names, each following its shape as closely as it can.

use std::collections::BTreeMap;

use tigen_data::level::PathSpec;
use tigen_data::scenery::TrailStyle;
use tigen_data::stream::stream;
use tigen_data::{Cell, Point};

use super::country::{Country, Port};
use super::gait::{Gait, Manners};
use super::router::Router;
use super::{Trail, USUAL_WIDTH, waypoints};
use crate::GenerateError;
use crate::geometry::{Rect, evenly_along};
use crate::scenery::Site;
use crate::shapes::Shape;

/// How many ways of laying a shape are compared, to find one that has little in its way.
const ATTEMPTS: usize = 10;

/// How hard the router tries for a tidy way. See [`Router::patience`].
const PATIENCE: u32 = 60;

pub fn lay(
    site: &Site<'_>,
    specs: &[PathSpec],
    corner_radius: f64,
) -> Result<Vec<Trail>, GenerateError> {
    let mut trails = Vec::new();
    let mut countries = BTreeMap::new();
    for shape in Shape::all(specs, "path.decorative_paths", USUAL_WIDTH) {
        let width = shape.width;
        let country =
            &*countries.entry(width).or_insert_with(|| Country::new(site, width, &trails));
        let mut chance = stream(site.level.seed, &shape.setting);
        let ways = (0..ATTEMPTS).map(|_| shape.draw(site.level.size(), corner_radius, &mut chance));
        let hindrance = |lines: &Vec<Vec<Point>>| {
            let points = lines.iter().flat_map(|line| evenly_along(line, 2.0));
            points.filter(|(point, _)| country.tight.contains(point.as_ivec2())).count()
        };
        let ways = ways.collect::<Result<Vec<_>, _>>()?;
        let lines = ways.into_iter().min_by_key(hindrance).unwrap_or_default();

        // All of a shape's lines are routed before any is laid, so that they can share a stem.
        let routed = lines.iter().map(|line| follow(country, site.biome.trail_style, line));
        let Some(routed) = routed.collect::<Option<Vec<_>>>() else {
            let reason = format!(
                "obstacles leave no way for a path of width {width}; \
                 narrow it, lower scenery.formations or clear a way with scenery.keep_clear"
            );
            return Err(GenerateError::at(shape.setting, reason));
        };
        for trail in routed {
            countries.values_mut().for_each(|country| country.add(&trail));
            trails.push(trail);
        }
    }
    Ok(trails)
}

fn follow(country: &Country, style: TrailStyle, line: &[Point]) -> Option<Trail> {
    let last = line.len() - 1;
    let (from, to) = (port(country, line[0], line[1])?, port(country, line[last], line[last - 1])?);
    let waypoints = waypoints::along(country, style, line, [from, to]);
    let manners = if style == TrailStyle::Trace { Manners::Strict } else { Manners::Lenient };
    let router =
        Router { country, gait: Gait::of(style), manners, patience: PATIENCE, insists: true };
    router.route(from, &waypoints, to)
}

/// The tidiest port near the end of a line: on the same edge of the map, if the line ends on one.
fn port(country: &Country, end: Point, next: Point) -> Option<Port> {
    let size = country.walls.size();
    let tip = country.cell_at(end);
    let on_edge = (0..2).find(|&axis| end[axis] == 0.0 || end[axis] == f64::from(size[axis]));
    let axis = on_edge.unwrap_or((next - end).abs().max_position());
    let is_backward = if on_edge.is_some() { end[axis] > 0.0 } else { next[axis] < end[axis] };
    let step = Cell::AXES[axis] * if is_backward { -1 } else { 1 };

    let around = Rect::at(tip).grown(12).within(size);
    let mut tips: Vec<_> = match on_edge {
        Some(_) => {
            (0..size[1 - axis]).map(|at| tip * step.abs() + Cell::AXES[1 - axis] * at).collect()
        }
        None => around.cells().filter(|&cell| country.is_inland(cell)).collect(),
    };
    tips.sort_by_key(|other| other.distance_squared(tip));
    let tidy = tips.iter().find_map(|&tip| country.port(tip, step));
    tidy.or_else(|| tips.iter().find_map(|&tip| country.cramped_port(tip, step)))
}
