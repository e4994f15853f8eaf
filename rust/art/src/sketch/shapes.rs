//! The lit shapes and the shadows of which natural sprites and units are made.

use glam::{Vec2, vec2};

use super::{Paint, Sketch};
use crate::Pixel;
use crate::canvas::{line, pixel_at, rectangle};
use crate::noise::smooth;
use crate::ramp::LIGHT;

/// How much flatter a circle on the ground looks than it is wide.
pub(crate) const SQUASH: f32 = 0.5;

/// A point on the wall of something round.
#[derive(Clone, Copy)]
pub(crate) struct Round {
    /// From -1 at its left edge to 1 at its right.
    pub across: f32,
    /// The column of pixels.
    pub x: i32,
    /// The number of pixels above its foot.
    pub height: i32,
}

impl Round {
    /// From about -1 in shadow to 1 in full light.
    pub fn lit(self) -> f32 {
        1.0 - (self.across + 0.5).abs() * 1.45
    }
}

/// The direction at a number of turns clockwise from straight up.
pub(crate) fn heading(turns: f32) -> Vec2 {
    let (sine, cosine) = libm::sincosf(turns * std::f32::consts::TAU);
    vec2(sine, -cosine)
}

impl Sketch<'_> {
    /// Paints each pixel between two corners with the light that `light_at` gives for its middle.
    pub fn shade(
        &mut self,
        low: Vec2,
        high: Vec2,
        paint: Paint,
        light_at: impl Fn(Vec2) -> Option<f32>,
    ) {
        for at in rectangle(pixel_at(low + 0.5), pixel_at(high - 0.5)) {
            if let Some(light) = light_at(at.as_vec2() + 0.5) {
                self.dot(at, paint, light);
            }
        }
    }

    pub fn block(&mut self, low: Vec2, size: Vec2, paint: Paint, light: f32) {
        self.shade(low, low + size, paint, |_| Some(light));
    }

    /// `light_at` is given each point as if the ellipse were a circle of radius 1.
    pub fn ellipse(
        &mut self,
        centre: Vec2,
        radii: Vec2,
        paint: Paint,
        light_at: impl Fn(Vec2) -> f32,
    ) {
        self.shade(centre - radii, centre + radii, paint, |at| {
            let unit = (at - centre) / radii;
            (unit.length_squared() <= 1.0).then(|| light_at(unit))
        });
    }

    pub fn ball(&mut self, centre: Vec2, radii: Vec2, paint: Paint, light: f32) {
        self.ellipse(centre, radii, paint, |unit| {
            light + 0.32 - 0.42 * unit.distance(LIGHT * 0.55)
        });
    }

    /// A convex shape, with its corners in either order.
    pub fn polygon(&mut self, corners: &[Vec2], paint: Paint, light_at: impl Fn(Vec2) -> f32) {
        let low = corners.iter().copied().fold(Vec2::MAX, Vec2::min);
        let high = corners.iter().copied().fold(Vec2::MIN, Vec2::max);
        self.shade(low, high, paint, |at| {
            let edges = corners.iter().zip(corners.iter().cycle().skip(1));
            let mut sides = edges.map(|(&from, &to)| (to - from).perp_dot(at - from));
            (sides.clone().all(|side| side >= 0.0) || sides.all(|side| side <= 0.0))
                .then(|| light_at(at))
        });
    }

    /// A line one pixel wide.
    pub fn line(&mut self, from: Vec2, to: Vec2, paint: Paint, light: f32) {
        line(pixel_at(from), pixel_at(to)).for_each(|at| self.dot(at, paint, light));
    }

    /// A round rod that tapers from one radius to another.
    pub fn limb(&mut self, ends: [Vec2; 2], radii: [f32; 2], paint: Paint, light: f32) {
        self.taper(ends, radii, paint, |facing| light + 0.42 * facing);
    }

    /// A limb in a light of its own. `light_at` is given how far a point faces the light, from -1 to 1.
    pub fn taper(
        &mut self,
        [from, to]: [Vec2; 2],
        radii: [f32; 2],
        paint: Paint,
        light_at: impl Fn(f32) -> f32,
    ) {
        self.line(from, to, paint, light_at(0.0));
        let (reach, along) = (radii[0].max(radii[1]), to - from);
        self.shade(from.min(to) - reach, from.max(to) + reach, paint, |at| {
            let share = ((at - from).dot(along) / along.length_squared().max(0.01)).clamp(0.0, 1.0);
            let away = (at - from - along * share) / (radii[0] + (radii[1] - radii[0]) * share);
            (away.length_squared() <= 1.0).then(|| light_at(away.dot(LIGHT)))
        });
    }

    /// Something round that stands at `foot`. `radius_at` is given a share of its height.
    pub fn lathe(
        &mut self,
        foot: Vec2,
        height: f32,
        paint: Paint,
        radius_at: impl Fn(f32) -> f32,
        light_at: impl Fn(Round) -> Option<f32>,
    ) {
        let base = pixel_at(foot + 0.5);
        for level in 0..=height as i32 {
            let radius = radius_at(level as f32 / height.max(1.0));
            let columns = (radius + 0.5) as i32;
            // Where it narrows, the slice above leaves more of this one showing.
            let narrows = radius_at((level + 1) as f32 / height.max(1.0)) < radius;
            for x in -columns..columns {
                let across = (x as f32 + 0.5) / radius;
                let depth = ((1.0 - across * across).max(0.0).sqrt() * radius * SQUASH) as i32;
                if let Some(light) = light_at(Round { across, x, height: level }) {
                    let back = if narrows { -depth } else { depth };
                    (back..=depth)
                        .for_each(|y| self.dot(base + Pixel::new(x, y - level), paint, light));
                }
            }
        }
    }

    /// Rows of pixels parted by spaces, centred on a point. Digits are steps along the ramp.
    pub fn stamp(&mut self, rows: &str, centre: Vec2, paint: Paint) {
        let stamp = crate::stamp::Stamp(rows);
        let low = pixel_at(centre) - stamp.size() / 2;
        stamp.pixels().for_each(|(at, step)| self.dot(low + at, paint, step as f32 / 5.0));
    }

    /// A pool of shadow, whose edge is dappled by about `ragged` pixels.
    pub fn pool(&mut self, centre: Vec2, radii: Vec2, ragged: f32) {
        for at in rectangle(pixel_at(centre - radii - ragged), pixel_at(centre + radii + ragged)) {
            let point = at.as_vec2() + 0.5;
            let dapple = smooth(self.seed, point * vec2(0.3, 0.55)) * ragged / radii.x;
            if ((point - centre) / radii).length() + dapple <= 1.0 {
                self.shadow(at);
            }
        }
    }

    /// A pool of light, in three rings.
    pub fn halo(&mut self, centre: Vec2, radii: Vec2, paint: Paint) {
        for at in rectangle(pixel_at(centre - radii), pixel_at(centre + radii)) {
            let point = at.as_vec2() + 0.5;
            let flicker = smooth(self.seed, point * vec2(0.3, 0.55)) * 0.4;
            let ring = (3.6 - 3.0 * ((point - centre) / radii).length() + flicker) as i32;
            if ring > 0 {
                self.tint(at, paint, 0.6, ring as f32 * 0.1);
            }
        }
    }

    /// The shadow of something solid whose base reaches `depth` behind its foot.
    pub fn drop_shadow(&mut self, depth: f32, length: f32) {
        for at in self.drawn_area().filter(|at| at.y as f32 >= -depth) {
            let is_edge = |step| self.paint_at(at + step).is_none();
            if !is_edge(Pixel::ZERO) && (is_edge(Pixel::X) || is_edge(Pixel::Y)) {
                for step in rectangle(Pixel::ZERO, Pixel::new(length as i32 + 1, 1)) {
                    self.shadow(at + step + Pixel::Y * (step.x / 3));
                }
            }
        }
    }

    /// The shadow of something thin: its own shape, lying on the ground.
    pub fn cast_shadow(&mut self) {
        for at in self.drawn_area() {
            if self.paint_at(at).is_some() {
                let height = (-at.y).max(0);
                self.shadow(Pixel::new(at.x + 1 + height / 2, at.y.max(0) + 1 + height / 4));
            }
        }
    }
}
