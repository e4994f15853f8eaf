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
    if route_length(&spec.points) < 1.0 {
        return Err(GenerateError::at("points", "must make a path at least one cell long"));
    }

    // A road of even width has its middle at a cell's far corner, which may be on the border.
    let middle = 0.5 - spine_shift(room.width as u32);
    let mut corners: Vec<_> =
        spec.points.iter().map(|point| (point + middle).min(size - 0.5)).collect();
    for index in [0, corners.len() - 1] {
        let given = spec.points[index];
        if let Some(axis) = (0..2).find(|&axis| given[axis] == 0.0 || given[axis] == last[axis]) {
            corners[index][axis] = if given[axis] == 0.0 { 0.0 } else { size[axis] };
        }
    }
    Ok(vec![round_corners(&corners, room.corner_radius)])
}
