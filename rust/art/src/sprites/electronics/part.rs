//! The picture of a part while it is being drawn.

use rand::RngExt;
use tigen_data::art::Color;

use super::finish::{Finish, GOLD, TARNISH};
use super::shape::Shape;
use crate::font::{draw_text, text_size};
use crate::ramp::faded;
use crate::sprites::{Commission, Drawn};
use crate::{Canvas, Pixel};

/// Room around a body for its pads, shadow, silkscreen and label.
const MARGIN: i32 = 18;

/// A canvas whose origin is the centre of the part.
pub struct Part {
    canvas: Canvas,
    origin: Pixel,
}

impl Part {
    /// An empty picture with room for this body and what surrounds it.
    pub fn around(body: Shape) -> Self {
        let origin = body.end().max(-body.min) + MARGIN;
        Self { canvas: Canvas::new(2 * origin), origin }
    }

    pub fn get(&self, at: Pixel) -> Color {
        self.canvas.get(self.origin + at)
    }

    /// Lays a colour over some pixels.
    pub fn paint(&mut self, pixels: impl IntoIterator<Item = Pixel>, color: Color) {
        pixels.into_iter().for_each(|at| self.canvas.blend(self.origin + at, color));
    }

    pub fn fill(&mut self, shape: Shape, color: Color) {
        self.paint(shape.pixels(), color);
    }

    /// Makes some pixels transparent again.
    pub fn erase(&mut self, pixels: impl IntoIterator<Item = Pixel>) {
        pixels.into_iter().for_each(|at| self.canvas.set(self.origin + at, Color::default()));
    }

    /// Writes a line of text with its top left pixel at `at`, each dot `scale` pixels wide.
    pub fn write(&mut self, text: &str, at: Pixel, scale: i32, color: Color) {
        let mut line = Canvas::new(text_size(text));
        draw_text(&mut line, text, Pixel::ZERO, color);
        for dot in Shape::new(0, 0, line.size().x, line.size().y).pixels() {
            self.canvas.fill(self.origin + at + dot * scale, Pixel::splat(scale), line.get(dot));
        }
    }

    /// Writes a marking in the middle of a face, a word to a line, as large as it fits. What does
    /// not fit even in the smallest letters is left off, as it is on a real part.
    pub fn etch(&mut self, marking: &str, face: Shape, color: Color) {
        let fits = (face.size + 1) / Pixel::new(4, 6);
        let words = marking.split_whitespace().take(fits.y.max(0) as usize);
        let lines: Vec<String> =
            words.map(|word| word.chars().take(fits.x.max(0) as usize).collect()).collect();
        let Some(title) = lines.first() else { return };

        let rest = 6 * (lines.len() as i32 - 1);
        let room = Pixel::new(face.size.x * 3 / 4, (face.size.y - rest) / 2);
        let title_scale = (room / text_size(title).max(Pixel::ONE)).min_element().clamp(1, 2);
        let mut top = face.centre().y - (6 * title_scale + rest) / 2;
        for (index, line) in lines.iter().enumerate() {
            let scale = if index == 0 { title_scale } else { 1 };
            let left = face.centre().x - (text_size(line).x * scale + 1) / 2;
            self.write(line, Pixel::new(left, top), scale, color);
            top += 6 * scale;
        }
    }

    /// Lays two slanting streaks of light across a face of polished metal.
    pub fn draw_reflection(&mut self, face: Shape, metal: Finish) {
        let span = face.size.element_sum().max(1);
        let in_streak =
            |&at: &Pixel| matches!((at - face.min).element_sum() * 32 / span, 7..=10 | 12);
        self.paint(face.pixels().filter(in_streak), faded(metal.glint, 0.43));
    }

    /// Darkens `count` pixels of each pad, picking only among those that still show gold.
    pub fn oxidise(&mut self, pads: &[Shape], count: u32, commission: &mut Commission<'_>) {
        for pad in pads {
            let mut gold: Vec<_> = pad.pixels().filter(|&at| self.get(at) == GOLD).collect();
            for _ in 0..count.min(gold.len() as u32) {
                let pick = commission.chance.random_range(0..gold.len() as u32);
                self.paint([gold.swap_remove(pick as usize)], TARNISH);
            }
        }
    }

    /// The picture without its empty margins.
    pub fn into_drawn(self) -> Drawn {
        let (mut min, mut end) = (self.origin, self.origin + 1);
        for (y, row) in (0..).zip(self.canvas.bytes().chunks(4 * self.canvas.size().x as usize)) {
            let drawn = |pixel: &[u8]| pixel[3] > 0;
            if let Some((first, last)) =
                row.chunks(4).position(drawn).zip(row.chunks(4).rposition(drawn))
            {
                min = min.min(Pixel::new(first as i32, y));
                end = end.max(Pixel::new(last as i32, y) + 1);
            }
        }
        let mut canvas = Canvas::new(end - min);
        canvas.draw(&self.canvas, -min);
        Drawn { canvas, anchor: self.origin - min }
    }
}

/// The marking that this variant carries.
pub fn marking<'a>(markings: &'a [String], commission: &Commission<'_>) -> &'a str {
    markings.iter().cycle().nth(commission.variant as usize).map_or("", String::as_str)
}
