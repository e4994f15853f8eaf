//! Paints one tile of a surface: its fill, its marks, and the bands along its edge.

use glam::Vec2;
use rand::RngExt;
use tigen_data::art::{Band, Color, JunctionPad, Mark, Palette, RampName, TILE_SIZE, Tile};
use tigen_data::stream::Stream;

use super::bridge::{self, Travel};
use super::form::{Form, LINK_TO_TRAIL, outward};
use super::marks::strew;
use super::outline::{Depth, Gauge, HALF, Outline};
use super::strands::{Strands, VIA_RADIUS};
use super::wear::{Sample, Wear};
use crate::ramp::{LIGHT, Ramp, faded, shadow};
use crate::{Canvas, Pixel};

/// A surface with its colours looked up.
pub(super) struct Painter<'a> {
    pub tile: &'a Tile,
    pub ramp: Ramp<'a>,
    gauge: Gauge,
    wear: Wear,
    /// The direction of travel, if it is a bridge.
    travel: Option<Travel>,
    marks: Vec<(&'a Mark, Ramp<'a>)>,
    /// The verge's bands, and then the rim's.
    bands: Vec<(&'a Band, Ramp<'a>)>,
    /// The depth beyond which no band reaches.
    border: f32,
    trail_pad: Option<&'a JunctionPad>,
    shadow: Color,
    palette: &'a Palette,
}

impl<'a> Painter<'a> {
    /// `trail` is the decorative path that may join this surface.
    pub fn new(
        tile: &'a Tile,
        trail: Option<&'a Tile>,
        travel: Option<Travel>,
        palette: &'a Palette,
        seed: u32,
    ) -> Self {
        let ramp =
            |name: &Option<RampName>| Ramp::named(palette, name.as_ref().unwrap_or(&tile.ramp));
        let bands = || tile.verge.iter().chain(&tile.rim);
        let border = bands().map(|band| band.width + band.face.abs() + band.swell).sum::<f64>();
        Self {
            tile,
            ramp: ramp(&None),
            gauge: Gauge {
                insets: if travel.is_some() { bridge::INSETS } else { [1.5, 5.0, 8.5, 12.0] },
                line_width: tile.line_width as f32,
                trail_width: trail.unwrap_or(tile).line_width as f32,
                fillet: if tile.crisp { 0.0 } else { 6.0 },
            },
            wear: Wear::new(tile, seed),
            travel,
            marks: tile.marks.iter().map(|mark| (mark, ramp(&mark.ramp))).collect(),
            bands: bands().map(|band| (band, ramp(&band.ramp))).collect(),
            border: border as f32,
            trail_pad: trail.and_then(|trail| trail.pad.as_ref()),
            shadow: shadow(palette),
            palette,
        }
    }

    /// Each frame of a tile, clear outside its edge. A `busyness` of 1 gives the usual count of marks.
    pub fn paint(&self, form: Form, busyness: f32, chance: &mut Stream) -> Vec<Canvas> {
        if let Some(strands) = Strands::of(self.tile, form.mask) {
            return vec![self.paint_strands(&strands, form); self.tile.frames as usize];
        }
        let outline = Outline::new(form, &self.gauge);
        let noise = self.wear.pick(chance);
        // Banks are squeezed where they would otherwise fill a narrow strip.
        let squeeze = match form.mask.full_corners() == 0 && !self.tile.crisp {
            true => (self.border / (0.38 * self.gauge.line_width)).clamp(1.0, 1.5),
            false => 1.0,
        };
        let depths = pixels().map(|at| noise(at).worn(outline.depth(centred(at)), at));
        let depths: Vec<_> =
            depths.map(|depth| Depth { inside: depth.inside * squeeze, ..depth }).collect();
        let mut frames = self.paint_surface(&outline, &depths, noise, chance.random());
        let clear_of_bands = |at: Pixel| {
            depths[(at.y * TILE_SIZE + at.x) as usize].inside > self.border.min(HALF / 2.0)
        };
        for &mark in &self.marks {
            strew(&mut frames, mark, busyness, clear_of_bands, chance);
        }
        for canvas in &mut frames {
            if let (Some(rails), Some(_)) = (&self.tile.rails, self.travel) {
                let rails = Ramp::named(self.palette, rails);
                bridge::raise_rails(canvas, &outline, rails, self.shadow);
            }
            self.paint_pads(canvas, form);
        }
        frames
    }

    /// The fill, which is the same in every frame, and the bands, which may swell.
    fn paint_surface(
        &self,
        outline: &Outline,
        depths: &[Depth],
        noise: impl Fn(Pixel) -> Sample,
        seed: u32,
    ) -> Vec<Canvas> {
        let mut still = Canvas::new(Pixel::splat(TILE_SIZE));
        if self.travel.is_some() {
            bridge::cast_shadow(&mut still, outline, self.shadow);
        }
        let plain = self.ramp.tone(0);
        let mut edge = Vec::with_capacity(depths.len());
        for (at, &depth) in pixels().zip(depths).filter(|(_, depth)| depth.inside > 0.0) {
            let fill =
                self.travel.map_or(plain, |way| bridge::deck(self.ramp, self.tile, way, at, seed));
            match depth.inside > self.border {
                true => still.blend(at, fill),
                false => edge.push((at, depth, fill)),
            }
        }
        let mut frames = vec![still; self.tile.frames as usize];
        for (frame, canvas) in frames.iter_mut().enumerate() {
            let time = frame as f32 / self.tile.frames as f32;
            for &(at, depth, fill) in &edge {
                self.paint_edge(canvas, at, depth, fill, noise(at).swell(time));
            }
        }
        frames
    }

    fn paint_edge(&self, canvas: &mut Canvas, at: Pixel, depth: Depth, fill: Color, swell: f32) {
        let mut reach = 0.0;
        let holder = self.bands.iter().position(|(band, _)| {
            let face = (-depth.normal.y * band.face as f32).max(0.0);
            reach += (band.width as f32 + face + band.swell as f32 * swell).max(0.0);
            depth.inside <= reach
        });
        if holder.is_none_or(|index| index >= self.tile.verge.len()) {
            canvas.blend(at, fill);
        }
        if let Some(&(band, ramp)) = holder.map(|index| &self.bands[index]) {
            let tone = band.tone as f32 + band.relief as f32 * depth.normal.dot(LIGHT);
            canvas.blend(at, faded(ramp.shade((tone + 2.0) / 4.0), band.opacity as f32));
        }
    }

    fn paint_strands(&self, strands: &Strands, form: Form) -> Canvas {
        let mut canvas = strands.paint(self.ramp);
        if let Some((ends, pad)) = strands.ends().zip(self.tile.pad.as_ref()) {
            let via = JunctionPad { radius: VIA_RADIUS, hole: 1.0, ..pad.clone() };
            ends.for_each(|end| self.paint_pad(&mut canvas, &via, end));
        } else {
            self.paint_pads(&mut canvas, form);
        }
        canvas
    }

    fn paint_pads(&self, canvas: &mut Canvas, form: Form) {
        let is_junction = form.mask.full_corners() == 0 && !form.mask.is_simple();
        if let (Some(pad), true) = (&self.tile.pad, is_junction) {
            self.paint_pad(canvas, pad, Vec2::ZERO);
        }
        let joins = form.mask.links().filter(|&side| form.sides[side] == LINK_TO_TRAIL);
        for (side, pad) in joins.filter_map(|side| Some((side, self.trail_pad?))) {
            let shift = if is_junction { 0.0 } else { (HALF - pad.radius as f32).floor() };
            self.paint_pad(canvas, pad, outward(side).as_vec2() * shift);
        }
    }

    fn paint_pad(&self, canvas: &mut Canvas, pad: &JunctionPad, centre: Vec2) {
        let ramp = Ramp::named(self.palette, &pad.ramp);
        for at in pixels() {
            let (normal, distance) = (centred(at) - centre).normalize_and_length();
            let lip = if distance > pad.radius as f32 - 1.0 { normal.dot(LIGHT) } else { 0.0 };
            if distance <= pad.hole as f32 {
                canvas.blend(at, ramp.tone(-2));
                canvas.blend(at, Color([0, 0, 0, 170]));
            } else if distance <= pad.radius as f32 {
                canvas.blend(at, ramp.shade(0.5 + lip * 0.35));
            }
        }
    }
}

/// The pixels of a tile, row by row.
pub(super) fn pixels() -> impl Iterator<Item = Pixel> {
    (0..TILE_SIZE * TILE_SIZE).map(|index| Pixel::new(index % TILE_SIZE, index / TILE_SIZE))
}

/// The middle of a pixel, from the middle of its tile.
pub(super) fn centred(at: Pixel) -> Vec2 {
    at.as_vec2() + 0.5 - HALF
}
