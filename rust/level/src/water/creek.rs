//! `creek`: a narrow stream whose branches branch in turn.

use std::f64::consts::{PI, TAU};

use rand::RngExt;
use tigen_data::level::Creek;
use tigen_data::stream::Stream;
use tigen_data::{Cell, Point};

use crate::geometry::{Frame, Rect, paint_line};
use crate::noise::Noise;
use crate::region::Region;

/// The distance between the points of a channel, each of which may sprout a branch.
const STEP: f64 = 2.0;

/// The share of `branch_frequency` that a channel has at each level, from the main one.
const BRANCHING: [f64; 4] = [1.0, 0.6, 0.3, 0.0];

/// The dry cells that a branch keeps between itself and other water, or an edge.
const BERTH: i32 = 2;

/// The steps that a branch takes to get clear of its parent, and the fewest that make it worth having.
const MOUTH_STEPS: usize = 2;
const FEWEST_STEPS: usize = 4;

/// About how long the first branches are on even the smallest map, so that they have room to fork.
const LEAST_REACH: f64 = 18.0;

pub fn draw(spec: &Creek, size: Cell, chance: &mut Stream) -> Region {
    let frame = Frame::new(size, spec.start);
    let main = main_channel(spec, frame, chance);
    let mut water = Region::empty(size);
    paint_line(&main, 2, |square| water.fill(square));
    if spec.extent < 1.0 {
        dig_pond(&mut water, main[main.len() - 1], frame, chance);
    }

    // Level by level, so that twigs never take the room of a greater branch.
    let mut channels = vec![main];
    let mut reach = (frame.length.min(frame.breadth) * spec.extent * 0.5).max(LEAST_REACH);
    for share in BRANCHING {
        let mut branches = Vec::new();
        for &[before, mouth, after] in channels.iter().flat_map(|channel| channel.array_windows()) {
            if chance.random_bool(spec.branch_frequency * share) {
                let course = branch(mouth, (after - before).normalize(), reach, chance);
                branches.extend(dig_branch(&mut water, course));
            }
        }
        channels = branches;
        reach *= 0.6;
    }
    water
}

fn main_channel(spec: &Creek, frame: Frame, chance: &mut Stream) -> Vec<Point> {
    let inland = (frame.length * spec.extent).min(frame.length - 4.0).max(2.0);
    let length = if spec.extent < 1.0 { inland } else { frame.length };
    let bend = length / f64::from(spec.winding.max(1));
    let room = frame.breadth / 2.0 - 3.0;
    let swing =
        if spec.winding == 0 { 0.0 } else { (bend * 0.22 + 1.0).min(bend * 0.5).min(room * 0.4) };
    let drift = (length * 0.1).min(room * 0.2) * chance.random_range(-1.0..1.0);
    let middle = frame.breadth / 2.0 + room * chance.random_range(-0.4..0.4);
    let side = if chance.random() { 1.0 } else { -1.0 };
    let [depth, pace] = [(); 2].map(|()| Noise::new(chance, bend));
    let steps = (length / STEP).ceil();
    frame.line_to_map((0..=steps as u32).map(|step| {
        let x = length * f64::from(step) / steps;
        let wave = libm::sin(PI * x / bend + 0.5 * pace.along(x)) * (0.8 + 0.2 * depth.along(x));
        Point::new(x, middle + drift * x / length + side * swing * wave)
    }))
}

/// The course of a branch that leaves its parent about square-on, and bends the way that it flows.
fn branch(
    mouth: Point,
    flow: Point,
    reach: f64,
    chance: &mut Stream,
) -> impl Iterator<Item = Point> + use<> {
    let side = if chance.random() { 1.0 } else { -1.0 };
    let steps = (reach * chance.random_range(0.6..1.2) / STEP).ceil();
    let (lean, swing) = (chance.random_range(0.2..0.9), chance.random_range(-0.7..0.7));
    let wavelength = chance.random_range(6.0..10.0);
    (0..=steps as u32).map(f64::from).scan(mouth, move |next, step| {
        let turn = PI / 2.0 - lean * step / steps + swing * libm::sin(TAU * step / wavelength);
        let point = *next;
        *next += Point::from_angle(side * turn).rotate(flow) * STEP;
        Some(point)
    })
}

/// Digs a branch as far as it stays clear of other water, and gives its course if that is far enough.
fn dig_branch(water: &mut Region, course: impl Iterator<Item = Point>) -> Option<Vec<Point>> {
    let inland = Rect::of_size(water.size()).grown(-BERTH);
    let is_clear = |(step, point): &(usize, Point)| {
        let here = Rect::at(point.floor().as_ivec2());
        let berth = if *step == MOUTH_STEPS { 1 } else { BERTH };
        inland.overlaps(here) && (*step < MOUTH_STEPS || !water.touches(here.grown(berth)))
    };
    let course: Vec<_> = course.enumerate().take_while(is_clear).map(|(_, point)| point).collect();
    (course.len() > FEWEST_STEPS).then(|| {
        paint_line(&course, 1, |square| water.fill(square));
        course
    })
}

fn dig_pond(water: &mut Region, end: Point, frame: Frame, chance: &mut Stream) {
    let radius = (frame.length.min(frame.breadth) / 20.0).clamp(2.2, 3.4);
    let inland = Rect::of_size(water.size()).grown(-BERTH);
    let lobe = end + frame.sideways * radius * chance.random_range(-0.9..0.9) + frame.forward;
    for cell in Rect::at(end.as_ivec2()).grown(8).cells() {
        let centre = cell.as_dvec2() + 0.5;
        let is_wet = centre.distance(end) < radius * 0.85 || centre.distance(lobe) < radius;
        if is_wet && inland.overlaps(Rect::at(cell)) {
            water.insert(cell);
        }
    }
}
