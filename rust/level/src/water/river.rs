//! `river`: a wide channel that swings across the map.

use std::f64::consts::TAU;

use rand::RngExt;
use tigen_data::level::River;
use tigen_data::stream::Stream;
use tigen_data::{Cell, Point};

use crate::GenerateError;
use crate::geometry::Frame;
use crate::noise::Noise;
use crate::region::Region;

/// The dry cells that are kept between the river and each edge that it runs along.
const MARGIN: f64 = 2.0;

pub fn draw(spec: &River, size: Cell, chance: &mut Stream) -> Result<Region, GenerateError> {
    let frame = Frame::new(size, spec.start);
    let (width, widest) = (f64::from(spec.width), frame.breadth - 2.0 * MARGIN);
    if width > widest {
        let reason = format!("a river {width} cells wide leaves no banks; at most {widest} fits");
        return Err(GenerateError::at("river.width", reason));
    }
    let oscillations = spec.oscillations.unwrap_or(chance.random_range(1.0..2.0));
    let wavelength = frame.length / oscillations;
    let slack = (widest - 1.5 * width).max(0.0);
    let amplitude = (wavelength * chance.random_range(0.09..0.13)).min(slack * 0.3);
    let middle = frame.breadth / 2.0 + (slack / 2.0 - amplitude) * chance.random_range(-0.7..0.7);
    let phase = chance.random_range(0.0..TAU);
    let ragged = spec.roughness * (1.0 + width * 0.25);
    let banks = [(); 2].map(|()| [2.5, 3.0 + width].map(|bay| Noise::new(chance, bay)));

    let mut water = Region::empty(size);
    for x in (0..frame.length as u32).map(|x| f64::from(x) + 0.5) {
        let (sine, cosine) = libm::sincos(TAU * x / wavelength + phase);
        let slope = amplitude * TAU / wavelength * cosine;
        // Measured along y, a slanting channel must be wider to look as wide.
        let half = width / 2.0 * (1.0 + slope * slope).sqrt();
        let reach = |[fine, broad]: &[Noise; 2]| {
            (half + ragged * (0.45 * fine.along(x) + 0.75 * broad.along(x)))
                .max(1.0 + slope.abs() / 2.0)
        };
        let centre = middle + amplitude * sine;
        let from = (centre - reach(&banks[0])).round().max(MARGIN);
        let to = (centre + reach(&banks[1])).round().min(frame.breadth - MARGIN);
        for y in from as u32..to as u32 {
            water.insert(frame.to_map(Point::new(x, f64::from(y) + 0.5)).as_ivec2());
        }
    }
    Ok(water)
}
