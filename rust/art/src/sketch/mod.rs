//! A sprite or a unit in the making. It holds paints and amounts of light, which become colours at the end.

mod shapes;

use glam::Vec2;
use rand::RngExt;
use tigen_data::art::{Color, Palette, RampName};
use tigen_data::stream::Stream;

pub(crate) use self::shapes::{Round, SQUASH, heading};
use crate::ramp::{Ramp, faded, shadow};
use crate::sprites::{Commission, Drawn};
use crate::{Canvas, Pixel};

/// One step along a ramp of six colours, whose darkest is kept for outlines.
pub(crate) const STEP: f32 = 0.2;

/// A drawing whose origin is the sprite's foot, so that what stands has a negative y.
pub(crate) struct Sketch<'a> {
    /// The size that the sprite should look.
    pub size: Vec2,
    pub variant: u32,
    /// A seed for noise.
    pub seed: u32,
    chance: &'a mut Stream,
    palette: &'a Palette,
    ramps: Vec<Ramp<'a>>,
    shadow: Color,
    has_soft_outline: bool,
    /// The number of the part that was begun last.
    part: u8,
    dabs: Vec<Option<Dab>>,
    /// Shadows and glows, under the dabs.
    ground: Canvas,
    origin: Pixel,
    /// The corners of all that has been drawn.
    bounds: (Pixel, Pixel),
}

/// A ramp that a sketch uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Paint {
    ramp: u8,
    outlined: bool,
}

#[derive(Clone, Copy)]
struct Dab {
    paint: Paint,
    part: u8,
    light: f32,
}

/// A part of a sketch that has been begun.
pub(crate) struct Part {
    number: u8,
    bounds_before: (Pixel, Pixel),
}

impl Paint {
    /// The same paint with no outline, for what is thin or shines.
    pub fn bare(self) -> Self {
        Self { outlined: false, ..self }
    }
}

impl<'a> Sketch<'a> {
    pub fn new(commission: &'a mut Commission<'_>) -> Self {
        let size = glam::UVec2::from(commission.sprite.size).as_ivec2();
        let origin = Pixel::new(size.x * 3 / 4, size.y * 5 / 4) + 8;
        let extent = origin + Pixel::new(size.x * 3 / 4 + size.y / 2, size.y * 5 / 8) + 8;
        let blank = Self::blank(origin, extent, commission.palette, &mut commission.chance);
        Self { size: size.as_vec2(), variant: commission.variant, has_soft_outline: true, ..blank }
    }

    /// A sketch of `extent` pixels whose outline is dark all round, to stand out from the scenery.
    pub fn blank(
        origin: Pixel,
        extent: Pixel,
        palette: &'a Palette,
        chance: &'a mut Stream,
    ) -> Self {
        Self {
            size: extent.as_vec2(),
            variant: 0,
            seed: chance.random(),
            chance,
            palette,
            ramps: Vec::new(),
            shadow: shadow(palette),
            has_soft_outline: false,
            part: 0,
            dabs: vec![None; extent.element_product() as usize],
            ground: Canvas::new(extent),
            origin,
            bounds: (Pixel::ZERO, Pixel::ZERO),
        }
    }

    pub fn paint(&mut self, name: &RampName) -> Paint {
        self.ramps.push(Ramp::named(self.palette, name));
        Paint { ramp: self.ramps.len() as u8 - 1, outlined: true }
    }

    pub fn paint_if(&mut self, name: &Option<RampName>) -> Option<Paint> {
        name.as_ref().map(|name| self.paint(name))
    }

    /// A random number between two others.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.chance.random::<f32>()
    }

    /// A random offset of up to `reach` either way.
    pub fn scatter(&mut self, reach: Vec2) -> Vec2 {
        reach * Vec2::new(self.between(-1.0, 1.0), self.between(-1.0, 1.0))
    }

    /// The sprite's size, a little less in some variants, as living things differ.
    pub fn grown_size(&mut self) -> Vec2 {
        self.size * self.between(0.86, 1.0)
    }

    pub fn dot(&mut self, at: Pixel, paint: Paint, light: f32) {
        if let Some(index) = self.index(at) {
            self.dabs[index] = Some(Dab { paint, part: self.part, light });
            self.include(at);
        }
    }

    pub fn paint_at(&self, at: Pixel) -> Option<Paint> {
        self.dab(at).map(|dab| dab.paint)
    }

    /// Lightens or darkens what is drawn at a pixel, though never to the colour of an outline.
    pub fn relight(&mut self, at: Pixel, change: f32) {
        if let Some(dab) = self.index(at).and_then(|index| self.dabs[index].as_mut()) {
            dab.light = (dab.light + change).max(dab.light.min(STEP));
        }
    }

    /// Gives each pixel of one paint for which `covers` is true another paint, `lift` lighter.
    pub fn coat(&mut self, old: Paint, new: Paint, lift: f32, covers: impl Fn(Vec2, f32) -> bool) {
        for at in self.drawn_area() {
            match self.dab(at) {
                Some(dab) if dab.paint == old && covers(at.as_vec2(), dab.light) => {
                    self.dot(at, new, dab.light + lift);
                }
                _ => {}
            }
        }
    }

    /// Shades the ground at a pixel. Shadows do not add up.
    pub fn shadow(&mut self, at: Pixel) {
        self.set_ground(at, self.shadow);
    }

    /// Stains or lights the ground at a pixel.
    pub fn tint(&mut self, at: Pixel, paint: Paint, light: f32, opacity: f32) {
        self.set_ground(at, faded(self.ramps[usize::from(paint.ramp)].shade(light), opacity));
    }

    /// The pixels of the rectangle that holds all that has been drawn.
    pub fn drawn_area(&self) -> impl Iterator<Item = Pixel> + use<> {
        crate::canvas::rectangle(self.bounds.0, self.bounds.1)
    }

    /// Starts something that lies in front of all that has been drawn.
    pub fn begin_part(&mut self) -> Part {
        self.part = self.part.saturating_add(1);
        let nothing = (Pixel::splat(i16::MAX.into()), Pixel::splat(i16::MIN.into()));
        Part { number: self.part, bounds_before: std::mem::replace(&mut self.bounds, nothing) }
    }

    /// Darkens what lies behind a part where the two meet, most of all below and to the right.
    /// With `is_inked` the seam is as dark as an outline.
    pub fn end_part(&mut self, Part { number, bounds_before: (low, high) }: Part, is_inked: bool) {
        for at in crate::canvas::rectangle(self.bounds.0 - 1, self.bounds.1 + 1) {
            let Some(behind) = self.dab(at).filter(|dab| dab.part < number) else { continue };
            let meets = |step| {
                self.dab(at + step).is_some_and(|dab| dab.part >= number && dab.paint.outlined)
            };
            let light =
                match (meets(-Pixel::Y) || meets(-Pixel::X), meets(Pixel::Y) || meets(Pixel::X)) {
                    (false, false) => continue,
                    _ if is_inked => 0.0,
                    (true, _) => STEP,
                    (false, true) => (behind.light - 1.5 * STEP).max(STEP),
                };
            let index = self.index(at).expect("it holds a dab");
            self.dabs[index] = Some(Dab { light: light.min(behind.light), ..behind });
        }
        self.bounds = (self.bounds.0.min(low), self.bounds.1.max(high));
    }

    /// Whether the drawing reaches the edge of the sketch, and so may have been cut off.
    pub fn touches_edge(&self) -> bool {
        self.index(self.bounds.0 - 1).and(self.index(self.bounds.1 + 1)).is_none()
    }

    /// Outlines what was drawn, and crops it.
    pub fn finish(mut self) -> Drawn {
        self.bounds = (self.bounds.0 - 1, self.bounds.1 + 1);
        let (low, high) = self.bounds;
        let mut canvas = Canvas::new(high - low + 1);
        for at in self.drawn_area() {
            canvas.set(at - low, self.ground.get(at + self.origin));
            if let Some(dab) = self.dab(at).or_else(|| self.outline(at)) {
                canvas.blend(at - low, self.ramps[usize::from(dab.paint.ramp)].shade(dab.light));
            }
        }
        Drawn { canvas, anchor: -low }
    }

    /// The outline is darkest below and to the right, and softer beside what is brightly lit.
    fn outline(&self, at: Pixel) -> Option<Dab> {
        let beside = |step| self.dab(at + step).filter(|dab| dab.paint.outlined);
        let shaded = beside(-Pixel::Y).or_else(|| beside(-Pixel::X)).map(|dab| (dab, 0.0));
        let lit = || beside(Pixel::Y).or_else(|| beside(Pixel::X));
        let softened = |dab: Dab| if self.has_soft_outline && dab.light > 0.5 { STEP } else { 0.0 };
        let (dab, light) = shaded.or_else(|| lit().map(|dab| (dab, softened(dab))))?;
        Some(Dab { light, ..dab })
    }

    fn set_ground(&mut self, at: Pixel, color: Color) {
        if self.index(at).is_some() {
            self.ground.set(at + self.origin, color);
            self.include(at);
        }
    }

    fn include(&mut self, at: Pixel) {
        self.bounds = (self.bounds.0.min(at), self.bounds.1.max(at));
    }

    fn dab(&self, at: Pixel) -> Option<Dab> {
        self.dabs[self.index(at)?]
    }

    fn index(&self, at: Pixel) -> Option<usize> {
        self.ground.offset(at + self.origin)
    }
}
