//! `custom`: the designer's own points.

use tigen_data::Point;
use tigen_data::battlefield::route_length;
use tigen_data::level::Custom;

use super::Lines;
use super::room::Room;
use crate::GenerateError;
use crate::geometry::{round_corners, spine_shift};

pub fn draw(spec: &Custom, room: Room) -> Lines {
    let size = room.size.as_dvec2();
    let last = size - 1.0;
    let is_off_map = |point: &Point| point.min_element() < 0.0 || point.cmpgt(last).any();
    if let Some(index) = spec.points.iter().position(is_off_map) {
        return Err(GenerateError::off_map(format!("points.{index}"), room.size));
    }

    // A road of even width has its middle at a cell's far corner, which may be on the border.
    let middle = 0.5 - spine_shift(room.width as u32);
    let mut corners: Vec<_> =
        spec.points.iter().map(|point| (point + middle).min(size - 0.5)).collect();
    let end = corners.len() - 1;
    for (index, neighbour) in [(0, 1), (end, end - 1)] {
        let (given, outward) = (spec.points[index], spec.points[index] - spec.points[neighbour]);
        let leaves =
            |&axis: &usize| outward[axis] != 0.0 && [0.0, last[axis]].contains(&given[axis]);
        let steepest = outward.abs().max_position();
        if let Some(axis) = [steepest, 1 - steepest].into_iter().find(leaves) {
            corners[index][axis] = if given[axis] == 0.0 { 0.0 } else { size[axis] };
        }
    }

    let line = round_corners(&corners, room.corner_radius);
    if route_length(&line) < 2.0 {
        return Err(GenerateError::at("points", "must make a path at least two cells long"));
    }
    Ok(vec![line])
}
