//! `parallel`: lanes side by side.

use std::f64::consts::TAU;

use rand::RngExt;
use tigen_data::Point;
use tigen_data::level::Parallel;
use tigen_data::stream::Stream;

use super::Lines;
use super::room::Room;
use crate::GenerateError;
use crate::geometry::Frame;

pub fn draw(spec: &Parallel, room: Room, chance: &mut Stream) -> Lines {
    let frame = room.straight_across(spec.start, spec.end)?;
    room.require(frame, 2.0 * room.margin(), 2.0 * room.margin())?;
    let stack = Stack::fit(spec, room, frame)?;
    let lanes = f64::from(spec.lanes);

    // Each lane keeps to a band of its own, so no two can touch however they wander.
    let band = (stack.slack / (lanes + 0.3) * chance.random_range(0.7..1.0)).floor();
    let first = stack.top + (stack.slack - band * lanes) * chance.random_range(0.25..0.75);
    let wavelength = chance.random_range(0.4..0.7) * frame.length.max(4.0 * band);
    let phase = chance.random_range(0.0..TAU);
    let lane = |index| {
        let y = room.snap(first + band / 2.0) + f64::from(index) * (stack.pitch + band);
        // A slanting road is taller than a level one, which takes some of the band.
        let most = ((band - 1.0) / (2.0 + room.width * 10.0 / wavelength)).max(0.0);
        let amplitude = spec.parallel_wiggle * most.min(wavelength / 8.0);
        let phases = [phase + chance.random_range(-1.2..1.2), chance.random_range(0.0..TAU)];
        let pieces = if amplitude == 0.0 { 1.0 } else { (frame.length / 2.0).ceil().min(256.0) };
        frame.line_to_map((0..=pieces as u32).map(|piece| {
            let x = frame.length * f64::from(piece) / pieces;
            let angle = TAU * x / wavelength;
            let wave =
                0.75 * libm::sin(angle + phases[0]) + 0.25 * libm::sin(1.7 * angle + phases[1]);
            Point::new(x, y + stack.slope * x + amplitude * wave)
        }))
    };
    Ok((0..spec.lanes).map(lane).collect())
}

/// The lanes packed as tightly as they may be.
struct Stack {
    slope: f64,
    /// The least y at which a lane may start.
    top: f64,
    /// The least distance along y between two lanes.
    pitch: f64,
    /// The cells left over along y.
    slack: f64,
}

impl Stack {
    fn new(lanes: u32, tilt: f64, room: Room, frame: Frame) -> Self {
        let slope = libm::tan(tilt.to_radians());
        let rise = (slope.abs() * frame.length).ceil();
        let slant = if tilt == 0.0 { 0.0 } else { (slope.abs() * (room.width + 1.0)).ceil() };
        let pitch = room.pitch() + slant;
        let taken = 2.0 * room.margin() + rise + f64::from(lanes - 1) * pitch;
        let top = room.margin() + if tilt < 0.0 { rise } else { 0.0 };
        Self { slope, top, pitch, slack: frame.breadth - taken }
    }

    fn fit(spec: &Parallel, room: Room, frame: Frame) -> Result<Self, GenerateError> {
        let fits = |lanes, tilt| Self::new(lanes, tilt, room, frame).slack >= 0.0;
        let (lanes, tilt) = (spec.lanes, spec.parallel_tilt);
        if fits(lanes, tilt) {
            return Ok(Self::new(lanes, tilt, room, frame));
        }
        let these = format!("{lanes} lanes of width {}", room.width);
        Err(match (0..=30).rev().find(|&tilt| fits(lanes, tilt.into())) {
            Some(most) => GenerateError::at(
                "parallel_tilt",
                format!(
                    "at {tilt} degrees {these} run off the map; at most {most} either way fits"
                ),
            ),
            None => {
                let most = (1..lanes).rev().find(|&lanes| fits(lanes, 0.0)).unwrap_or(1);
                let breadth = frame.breadth;
                GenerateError::at(
                    "lanes",
                    format!("{these} would touch in {breadth} cells; at most {most} fit"),
                )
            }
        })
    }
}
