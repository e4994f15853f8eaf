//! One route's geometry: where a distance is, and which distances a circle holds.

use tigen_data::Point;

use crate::units::{STEPS_PER_UNIT, Steps};

const SPOTS_PER_UNIT: f64 = 256.0;
const SLOPE_BITS: u32 = 32;

/// The most legs that a leaf of the tree of boxes holds.
const LEAF_LEGS: usize = 8;

/// A position in whole numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot {
    pub x: i64,
    pub y: i64,
}

/// A route on which a place is the distance that is left to the exit.
#[derive(Debug)]
pub(crate) struct Track {
    pub length: Steps,
    /// The corners, from the exit back to the spawn.
    points: Vec<Point>,
    /// The leg that starts at each corner, and one more at the spawn that no place passes.
    legs: Vec<Leg>,
    /// For each bucket of `1 << bucket_bits` steps, the leg in which it starts.
    buckets: Vec<u32>,
    bucket_bits: u32,
    /// The lowest and highest corner of each half, quarter and so on of the legs, as a binary heap.
    boxes: Vec<[Point; 2]>,
}

#[derive(Debug)]
struct Leg {
    start: Steps,
    from: Spot,
    /// The change of position for each step, shifted up by `SLOPE_BITS`.
    slope: Spot,
}

impl Spot {
    /// A distance in level units, in the measure of spots.
    pub fn scaled(units: f64) -> i64 {
        (units * SPOTS_PER_UNIT).round() as i64
    }

    pub fn distance_squared(self, other: Self) -> i64 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }

    /// A square root is exact to the last bit on every platform.
    pub fn distance(self, other: Self) -> f64 {
        (self.distance_squared(other) as f64).sqrt()
    }
}

impl From<Point> for Spot {
    fn from(point: Point) -> Self {
        Self { x: Self::scaled(point.x), y: Self::scaled(point.y) }
    }
}

impl From<Spot> for Point {
    fn from(spot: Spot) -> Self {
        Self::new(spot.x as f64, spot.y as f64) / SPOTS_PER_UNIT
    }
}

impl Track {
    /// Indexes a route that runs from spawn to exit and has some length.
    pub fn new(route: &[Point]) -> Self {
        let mut points: Vec<Point> = route.iter().rev().copied().collect();
        points.dedup_by(|a, b| a.distance(*b) < 1e-9);
        let mut legs = Vec::with_capacity(points.len());
        let mut travelled = 0.0;
        let steps = |units: f64| (units * STEPS_PER_UNIT).round() as Steps;
        for pair in points.windows(2) {
            let slope = (pair[1] - pair[0]).normalize() * (1u64 << SLOPE_BITS) as f64;
            let slope = (slope / STEPS_PER_UNIT).into();
            legs.push(Leg { start: steps(travelled), from: pair[0].into(), slope });
            travelled += pair[0].distance(pair[1]);
        }
        let length = steps(travelled);
        legs.push(Leg { start: length + 1, from: Spot::default(), slope: Spot::default() });

        let bucket_bits = (length / (8 * legs.len() as i64 + 256)).max(1).ilog2();
        let leg_at = |place| legs.partition_point(|leg| leg.start <= place) as u32 - 1;
        let buckets = (0..=length >> bucket_bits).map(|n| leg_at(n << bucket_bits)).collect();
        let mut boxes =
            vec![[Point::ZERO; 2]; 2 * points.len().div_ceil(LEAF_LEGS).next_power_of_two()];
        fill_boxes(&mut boxes, 1, &points);
        Self { length, points, legs, buckets, bucket_bits, boxes }
    }

    /// Where an enemy is that has this far left to go.
    #[inline]
    pub fn spot(&self, left: Steps) -> Spot {
        let left = left.max(0);
        let mut index = self.buckets[(left >> self.bucket_bits) as usize] as usize;
        while self.legs[index + 1].start <= left {
            index += 1;
        }
        let Leg { start, from, slope } = &self.legs[index];
        let moved = |slope: i64| (slope * (left - start) + (1 << (SLOPE_BITS - 1))) >> SLOPE_BITS;
        Spot { x: from.x + moved(slope.x), y: from.y + moved(slope.y) }
    }

    /// Gives the two ends of each stretch that lies within a circle, from the exit backwards.
    pub fn stretches(&self, centre: Point, radius: f64, mut found: impl FnMut(Steps, Steps)) {
        let mut open: Option<(Steps, Steps)> = None;
        self.search(1, 0, self.points.len() - 1, (centre, radius * radius), &mut |near, far| {
            match &mut open {
                Some((_, end)) if near <= *end + 1 => *end = far,
                _ => open.replace((near, far)).into_iter().for_each(|(near, far)| found(near, far)),
            }
        });
        open.into_iter().for_each(|(near, far)| found(near, far));
    }

    /// The two ends of one stretch that holds every place whose [spot](Self::spot) is within a circle.
    pub fn hull(&self, centre: Spot, radius: i64) -> [Steps; 2] {
        // Spots are rounded, and so are slopes, whose error grows along a leg.
        let slack = 1.0 + (self.length >> SLOPE_BITS) as f64 / SPOTS_PER_UNIT;
        let mut ends = [Steps::MAX, Steps::MIN];
        self.stretches(centre.into(), radius as f64 / SPOTS_PER_UNIT + slack, |near, far| {
            ends = [ends[0].min(near), far];
        });
        ends
    }

    /// The length within a circle, in level units.
    pub fn coverage(&self, centre: Point, radius: f64) -> f64 {
        let mut total = 0;
        self.stretches(centre, radius, |near, far| total += far - near);
        total as f64 / STEPS_PER_UNIT
    }

    /// Visits what a circle, with its radius squared, holds of the legs from `first` up to `end`.
    fn search(
        &self,
        node: usize,
        first: usize,
        end: usize,
        circle: (Point, f64),
        found: &mut impl FnMut(Steps, Steps),
    ) {
        let ([low, high], (centre, limit)) = (self.boxes[node], circle);
        if centre.clamp(low, high).distance_squared(centre) > limit {
            return;
        }
        if (centre - low).max(high - centre).length_squared() <= limit {
            found(self.legs[first].start, self.legs[end].start.min(self.length));
        } else if end - first > LEAF_LEGS {
            let middle = first + (end - first) / 2;
            self.search(2 * node, first, middle, circle, found);
            self.search(2 * node + 1, middle, end, circle, found);
        } else {
            (first..end).filter_map(|leg| self.cut(leg, circle)).for_each(|(a, b)| found(a, b));
        }
    }

    /// The part of one leg that a circle holds.
    fn cut(&self, leg: usize, (centre, limit): (Point, f64)) -> Option<(Steps, Steps)> {
        let (start, end) = (self.legs[leg].start, self.legs[leg + 1].start.min(self.length));
        let (from, to) = (self.points[leg] - centre, self.points[leg + 1] - centre);
        if from.length_squared().max(to.length_squared()) <= limit {
            return Some((start, end));
        }
        let along = to - from;
        let nearest = -from.dot(along) / along.length_squared();
        let room = limit - (from + along * nearest).length_squared();
        if room < 0.0 {
            return None;
        }
        let half = (room / along.length_squared()).sqrt();
        let (enter, leave) = ((nearest - half).max(0.0), (nearest + half).min(1.0));
        let place = |share: f64| start + (share * (end - start) as f64 + 0.5) as Steps;
        (enter <= leave).then(|| (place(enter), place(leave)))
    }
}

fn fill_boxes(boxes: &mut [[Point; 2]], node: usize, points: &[Point]) {
    let grow = |[low, high]: [Point; 2], point: &Point| [low.min(*point), high.max(*point)];
    boxes[node] = points.iter().fold([points[0]; 2], grow);
    let legs = points.len() - 1;
    if legs > LEAF_LEGS {
        fill_boxes(boxes, 2 * node, &points[..=legs / 2]);
        fill_boxes(boxes, 2 * node + 1, &points[legs / 2..]);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_circle_holds_a_chord_of_a_straight_route() {
        let track = Track::new(&[Point::ZERO, Point::new(1000.0, 0.0)]);
        assert_eq!(track.coverage(Point::new(500.0, 30.0), 50.0), 80.0);
        assert_eq!(track.coverage(Point::new(500.0, 51.0), 50.0), 0.0);
        assert_eq!(track.coverage(Point::ZERO, 5000.0), 1000.0);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn stretches_hold_exactly_the_places_that_are_in_range(
            corners in prop::collection::vec((-200..200, -200..200), 1..80),
            radius in 1.0..250.0,
        ) {
            let corners = corners.iter().map(|&(x, y): &(i32, i32)| Point::new(x.into(), y.into()));
            let track = Track::new(&corners.chain([Point::splat(300.0)]).collect::<Vec<_>>());
            let mut stretches = Vec::new();
            track.stretches(Point::ZERO, radius, |near, far| stretches.push(near..=far));
            let [near, far] = track.hull(Spot::default(), Spot::scaled(radius));
            for place in (0..=500).map(|n| track.length * n / 500) {
                let beyond = Point::from(track.spot(place)).length() - radius;
                let held = stretches.iter().any(|stretch| stretch.contains(&place));
                prop_assert!(beyond.abs() < 0.02 || held == (beyond < 0.0));
                prop_assert!(beyond > 0.0 || (near..=far).contains(&place));
            }
        }
    }
}
