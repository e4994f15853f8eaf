//! Fine traces that run side by side.

use rand::RngExt;
use tigen_data::art::TraceBus;
use tigen_data::level::Edge;

use super::Part;
use super::finish::Finish;
use super::shape::{Shape, spaced};
use super::vias::VIA;
use crate::Pixel;
use crate::sprites::Commission;

/// How far back every other via stands, so that neighbours do not touch.
const STAGGER: i32 = 6;

pub fn draw(bus: &TraceBus, commission: &mut Commission<'_>) -> Part {
    let quarters = match bus.heading {
        Edge::East => 0,
        Edge::South => 1,
        Edge::West => 2,
        Edge::North => 3,
    };
    let width = bus.lanes * bus.pitch.max(bus.end_pitch) + bus.jog;
    let copper = Finish::of(&bus.ramp, commission.palette);
    let mut part = Part::around(Shape::centred(bus.length as i32, width as i32).turned(quarters));
    let dot = |at: &Pixel, size| Shape::disc(size).moved(at.x, at.y).turned(quarters);

    for trace in lay_traces(bus, commission) {
        let vias = trace.first().filter(|_| bus.start_vias).into_iter().chain(trace.last());
        trace.iter().for_each(|at| part.fill(dot(at, 2).moved(0, 1), copper.deep));
        trace.iter().for_each(|at| part.fill(dot(at, 2), copper.base));
        for via in vias {
            part.fill(dot(via, VIA + 2), copper.base);
            part.draw_pad_dot(dot(via, VIA).centre(), VIA, 2);
        }
    }
    part
}

/// The points of each trace, as if the bus ran east.
fn lay_traces(bus: &TraceBus, commission: &mut Commission<'_>) -> Vec<Vec<Pixel>> {
    let (lanes, pitch, half) = (bus.lanes as i32, bus.pitch as i32, bus.length as i32 / 2);
    let jog = bus.jog as i32 * if commission.variant.is_multiple_of(2) { 1 } else { -1 };
    let (west, east) = (-half + if bus.start_vias { 3 } else { 1 }, half - 3);
    // Traces on the inside of a bend turn sooner, which keeps them as far apart as on the straight.
    let lead = pitch * 2 / 5 + 1;
    let slack = east - west - 2 * STAGGER - bus.widest_step() as i32;
    let lead = lead.min(slack.max(0) / lanes);
    let latest = if bus.start_vias { (slack - lead * lanes).max(0) } else { 0 };
    let bend = west + STAGGER + commission.chance.random_range(latest / 4..=latest * 3 / 4);

    let rows = spaced(lanes, pitch).zip(spaced(lanes, bus.end_pitch as i32));
    let traces = (0..).zip(rows).map(|(lane, (from, to))| {
        let (from, step) = (from - jog / 2, to - from + jog);
        let turn = bend + lead * if step > 0 { lanes - 1 - lane } else { lane };
        let first = west + if bus.start_vias { lane % 2 * STAGGER } else { 0 };
        let spare = (east - STAGGER - turn - step.abs()).max(0) / (2 * STAGGER);
        let short =
            if lane % 4 == 0 { 0 } else { commission.chance.random_range(0..=spare.min(2)) };
        let last = east - (lane % 2 + 2 * short) * STAGGER;
        let y = |x: i32| from + step.signum() * (x - turn).clamp(0, step.abs());
        (first..=last).map(|x| Pixel::new(x, y(x))).collect()
    });
    traces.collect()
}
