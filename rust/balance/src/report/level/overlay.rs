//! Heat, as see-through pictures to lay over a map.

use maud::Markup;
use tigen_art::{Canvas, Pixel};
use tigen_data::art::Color;

use super::ground::Area;
use crate::analysis::Traffic;
use crate::{CoverageMap, Prepared};

/// The pixels along the longer side of the kills' picture, which the browser smooths.
const RESOLUTION: f64 = 240.0;

/// How many pixels around it a kill warms.
const GLOW: i32 = 5;

/// From cold to hot, as the stylesheet's `.ramp` shows them.
const KILLS: [[u8; 4]; 4] =
    [[120, 30, 160, 0], [190, 40, 130, 190], [255, 110, 40, 230], [255, 245, 150, 245]];
const COVERAGE: [[u8; 4]; 4] =
    [[30, 60, 190, 0], [40, 120, 230, 140], [50, 215, 215, 190], [250, 255, 190, 235]];

pub(super) fn kills(traffic: &Traffic, area: Area) -> Markup {
    let pixel = area.size.max_element() / RESOLUTION;
    let size = (area.size / pixel).round().as_ivec2().max(Pixel::ONE);
    let mut heat = vec![0.0; size.element_product() as usize];
    for (position, count) in traffic.kills() {
        let spot = (position - area.corner) / area.size * size.as_dvec2() - 0.5;
        let centre = spot.round().as_ivec2();
        let (low, high) = ((centre - GLOW).max(Pixel::ZERO), (centre + GLOW).min(size - 1));
        for (x, y) in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| (x, y))) {
            let away = spot.distance_squared(Pixel::new(x, y).as_dvec2()) / f64::from(GLOW * GLOW);
            let warmth = (1.0 - away).max(0.0);
            heat[(y * size.x + x) as usize] += count as f64 * warmth * warmth;
        }
    }
    // By the root, or one killing ground would hide every other.
    let hottest = heat.iter().fold(f64::MIN_POSITIVE, |hottest, heat| hottest.max(*heat));
    area.image(&paint(size, heat.iter().map(|heat| (heat / hottest).sqrt()), KILLS))
}

pub(super) fn coverage(prepared: &Prepared) -> Markup {
    let CoverageMap { origin, step, samples, shares } = CoverageMap::of(prepared);
    let shares = shares.iter().map(|share| share.map_or(0.0, f64::from));
    Area { corner: origin, size: samples.as_dvec2() * step }
        .image(&paint(samples, shares, COVERAGE))
}

fn paint(size: Pixel, heats: impl Iterator<Item = f64>, ramp: [[u8; 4]; 4]) -> Canvas {
    let mut canvas = Canvas::new(size);
    for (index, heat) in (0..).zip(heats) {
        let along = heat.clamp(0.0, 1.0) * 3.0;
        let stop = (along as usize).min(2);
        let channel = |channel: usize| {
            let [from, to] = [stop, stop + 1].map(|stop| f64::from(ramp[stop][channel]));
            (from + (to - from) * (along - stop as f64)).round() as u8
        };
        canvas.set(Pixel::new(index % size.x, index / size.x), Color(std::array::from_fn(channel)));
    }
    canvas
}
