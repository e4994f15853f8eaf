//! Drawing a unit in its own measure, at any scale and facing either way.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::Pixel;
use crate::canvas::pixel_at;
use crate::sketch::{Paint, Sketch};
use crate::stamp::Stamp;

/// The amounts of light that pick each colour of a ramp.
pub(super) const INK: f32 = 0.0;
pub(super) const DARK: f32 = 0.2;
pub(super) const SHADE: f32 = 0.4;
pub(super) const MID: f32 = 0.6;
pub(super) const LIT: f32 = 0.8;
pub(super) const SHINE: f32 = 1.0;

/// The paints of one frame.
#[derive(Clone, Copy)]
pub(super) struct Paints {
    /// An enemy's skin, or a warden's walls.
    pub body: Paint,
    pub coat: Paint,
    pub metal: Paint,
    pub glow: Paint,
    pub wood: Paint,
    pub bone: Paint,
    pub gold: Paint,
    pub leaf: Paint,
    pub iron: Paint,
    pub stone: Paint,
}

/// A sketch seen through a scale and an offset. The light stays at the upper left when it mirrors.
pub(super) struct Pen<'a> {
    pub sketch: Sketch<'a>,
    pub paints: Paints,
    /// How far the frame is through its cycle, from 0 up to 1.
    pub time: f32,
    origin: Vec2,
    scale: Vec2,
}

impl<'a> Pen<'a> {
    pub fn new(sketch: Sketch<'a>, paints: Paints, time: f32) -> Self {
        Self { sketch, paints, time, origin: Vec2::ZERO, scale: Vec2::ONE }
    }

    /// Draws with the origin moved to the nearest pixel corner, so that what moves keeps its shape.
    pub fn at<T>(&mut self, origin: Vec2, scale: Vec2, draw: impl FnOnce(&mut Self) -> T) -> T {
        let before = (self.origin, self.scale);
        self.origin = pixel_at(self.place(origin) + 0.5).as_vec2();
        self.scale *= scale;
        let result = draw(self);
        (self.origin, self.scale) = before;
        result
    }

    pub fn moved<T>(&mut self, origin: Vec2, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.at(origin, Vec2::ONE, draw)
    }

    /// Draws something in front, with a dark seam where it meets what is behind.
    pub fn part(&mut self, draw: impl FnOnce(&mut Self)) {
        let part = self.sketch.begin_part();
        draw(self);
        self.sketch.end_part(part, false);
    }

    /// Draws something in front, with an outline of its own.
    pub fn inked(&mut self, draw: impl FnOnce(&mut Self)) {
        let part = self.sketch.begin_part();
        draw(self);
        self.sketch.end_part(part, true);
    }

    /// A sine of the time, which is `lag` of a cycle late.
    pub fn wave(&self, lag: f32) -> f32 {
        libm::sinf((self.time - lag) * TAU)
    }

    /// A point in the sketch's pixels.
    pub fn place(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    /// The length of one pixel in the pen's measure.
    pub fn pixel(&self) -> f32 {
        1.0 / self.scale.y
    }

    pub fn ball(&mut self, centre: Vec2, radii: Vec2, paint: Paint, light: f32) {
        self.oval(centre, radii, paint, |unit| {
            (light + 0.33 - 0.4 * unit.distance(vec2(-0.35, -0.5))).max(DARK)
        });
    }

    /// `light_at` is given each point as if the oval were a circle of radius 1.
    pub fn oval(
        &mut self,
        centre: Vec2,
        radii: Vec2,
        paint: Paint,
        light_at: impl Fn(Vec2) -> f32,
    ) {
        let radii = (radii * self.scale.abs()).max(Vec2::splat(0.72));
        self.sketch.ellipse(self.place(centre), radii, paint, light_at);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, paint: Paint, light: f32) {
        self.oval(centre, Vec2::splat(radius), paint, |_| light);
    }

    /// A round rod through some points, which tapers from one radius to another.
    pub fn rod(&mut self, points: &[Vec2], [first, last]: [f32; 2], paint: Paint, light: f32) {
        let (scale, steps) = (self.scale.y, (points.len() - 1) as f32);
        let radius = |index: usize| (first + (last - first) * index as f32 / steps) * scale;
        for (index, ends) in points.windows(2).enumerate() {
            let (ends, radii) =
                ([ends[0], ends[1]].map(|end| self.place(end)), [index, index + 1].map(radius));
            self.sketch.taper(ends, radii, paint, |facing| (light + 0.22 * facing).max(DARK));
        }
    }

    /// A line one pixel wide through some points.
    pub fn line(&mut self, points: &[Vec2], paint: Paint, light: f32) {
        for ends in points.windows(2) {
            self.sketch.line(self.inside(ends[0]), self.inside(ends[1]), paint, light);
        }
    }

    /// A convex shape of one tone.
    pub fn flat(&mut self, corners: &[Vec2], paint: Paint, light: f32) {
        self.sheet(corners, paint, |_| light);
    }

    /// A convex shape. `light_at` is given points in the pen's measure.
    pub fn sheet(&mut self, corners: &[Vec2], paint: Paint, light_at: impl Fn(Vec2) -> f32) {
        let placed: Vec<_> = corners.iter().map(|&corner| self.place(corner)).collect();
        let (origin, scale) = (self.origin, self.scale);
        self.sketch.polygon(&placed, paint, |at| light_at((at - origin) / scale));
    }

    /// Paints each pixel between two corners for which `light_at` gives a light.
    pub fn field(
        &mut self,
        [from, to]: [Vec2; 2],
        paint: Paint,
        light_at: impl Fn(Vec2) -> Option<f32>,
    ) {
        let (from, to, origin, scale) = (self.place(from), self.place(to), self.origin, self.scale);
        self.sketch.shade(from.min(to), from.max(to), paint, |at| light_at((at - origin) / scale));
    }

    pub fn block(&mut self, from: Vec2, to: Vec2, paint: Paint, light: f32) {
        self.field([from, to], paint, |_| Some(light));
    }

    pub fn dot(&mut self, at: Vec2, paint: Paint, light: f32) {
        self.sketch.dot(pixel_at(self.inside(at)), paint, light);
    }

    /// Pixels that do not scale, in rows parted by spaces, from a top left corner. Each of `inks`
    /// is what one character stands for.
    pub fn stamp(&mut self, corner: Vec2, rows: &str, inks: &[(char, Paint, f32)]) {
        let (corner, way) = (pixel_at(self.inside(corner)), self.scale.x.signum() as i32);
        for (at, character) in Stamp(rows).characters() {
            if let Some(&(_, paint, light)) = inks.iter().find(|ink| ink.0 == character) {
                self.sketch.dot(corner + at * Pixel::new(way, 1), paint, light);
            }
        }
    }

    /// A shadow on the ground.
    pub fn shadow(&mut self, centre: Vec2, radii: Vec2) {
        self.sketch.pool(self.place(centre), (radii * self.scale.abs()).max(Vec2::splat(1.5)), 0.0);
    }

    /// A point nudged off the edges of pixels, so that it falls in the same one when mirrored.
    fn inside(&self, point: Vec2) -> Vec2 {
        self.place(point) + self.scale.signum() * 0.01
    }
}
