//! Build slots, for a level that asks for a number of them.

use std::sync::Arc;

use tigen_data::battlefield::Ground;
use tigen_data::level::Building;
use tigen_data::{Cell, Point};

use crate::geometry::{Rect, evenly_along};
use crate::region::Region;
use crate::{GenerateError, LevelModel, PathCell};

/// How many cells further from the road than it must be a slot may lie.
const LEEWAY: u32 = 5;

/// Slots spread evenly along the roads, on alternate sides, each as near its road as it can be.
pub fn choose(level: &LevelModel, building: &Building) -> Result<Vec<Point>, GenerateError> {
    let cell_size = f64::from(level.cell_size);
    let radius = building.footprint / cell_size;
    let mut open = places(level, building.footprint);
    let stations = stations(level);

    let mut slots = Vec::new();
    for index in 0..building.slots as usize {
        let (point, direction) =
            stations[(2 * index + 1) * stations.len() / (2 * building.slots as usize)];
        let side = if index % 2 == 0 { 1.0 } else { -1.0 };
        let Some(cell) = open.nearest((point + direction.perp() * side).as_ivec2()) else {
            let reason = format!(
                "only {index} slots with a footprint of {} fit beside the road, not {}",
                building.footprint, building.slots
            );
            return Err(GenerateError::at("building.slots", reason));
        };
        let around = Rect::at(cell).grown((2.0 * radius) as i32).within(level.size());
        let overlaps = |other: &Cell| (other - cell).as_dvec2().length() < 2.0 * radius;
        around.cells().filter(overlaps).for_each(|other| open.remove(other));
        slots.push((cell.as_dvec2() + 0.5) * cell_size);
    }
    Ok(slots)
}

/// The cells beside the road in whose middles a warden fits.
fn places(level: &LevelModel, footprint: f64) -> Region {
    let cell_size = f64::from(level.cell_size);
    let ground = Ground::new(Arc::new(level.battlefield()), footprint);
    let radius = (footprint / cell_size).ceil() as u32;
    // Testing a large footprint costs much, and it needs fewer places to choose from.
    let stride = (radius as i32 / 2).max(1);
    let road = Region::of(&level.path, |&path| path == PathCell::Road);
    let mut places = Region::empty(level.size());
    for cell in road.grown(radius + stride as u32 + LEEWAY).cells() {
        if cell % stride == Cell::ZERO && ground.is_clear((cell.as_dvec2() + 0.5) * cell_size) {
            places.insert(cell);
        }
    }
    places
}

/// A point and a direction for each cell's length of road, in cells. A shared stretch counts once.
fn stations(level: &LevelModel) -> Vec<(Point, Point)> {
    let cell_size = f64::from(level.cell_size);
    let mut walked = Region::empty(level.size());
    let mut stations = Vec::new();
    for route in &level.routes {
        let points =
            evenly_along(route, cell_size).into_iter().map(|(at, way)| (at / cell_size, way));
        let new: Vec<_> = points.filter(|(at, _)| !walked.contains(at.as_ivec2())).collect();
        new.iter().for_each(|(at, _)| walked.fill(Rect::at(at.as_ivec2()).grown(1)));
        stations.extend(new);
    }
    stations
}
