//! Picking colours from a ramp of any length.

use glam::Vec2;
use tigen_data::art::{Color, Palette, RampName, SHADOW_RAMP};

/// The way to the light.
pub(crate) const LIGHT: Vec2 = Vec2::new(-0.6, -0.8);

/// Colours from dark to light.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ramp<'a>(&'a [Color]);

impl<'a> Ramp<'a> {
    /// A ramp of a palette. Loading refuses a biome that lacks one, so magenta shows only when a
    /// sprite is drawn directly, in a palette that was never checked.
    pub fn named(palette: &'a Palette, name: &RampName) -> Self {
        let colors = palette.get(&name.0).filter(|colors| !colors.is_empty());
        Self(colors.map_or(&[Color([255, 0, 255, 255])], Vec::as_slice))
    }

    /// The colour for an amount of light from 0 to 1.
    pub fn shade(self, light: f32) -> Color {
        let last = self.0.len() - 1;
        self.0[((light * last as f32 + 0.5) as usize).min(last)]
    }

    /// The colour for a tone from -2, the darkest, to 2, the lightest.
    pub fn tone(self, tone: i32) -> Color {
        self.shade((tone + 2) as f32 / 4.0)
    }
}

/// The colour of cast shadows: that of the palette's ramp `shadow`, or else a cool, faint dark.
pub(crate) fn shadow(palette: &Palette) -> Color {
    palette
        .get(SHADOW_RAMP)
        .and_then(|ramp| ramp.first().copied())
        .unwrap_or(Color([18, 16, 44, 78]))
}

/// A colour that hides only a share of what it would.
pub(crate) fn faded(Color([red, green, blue, alpha]): Color, opacity: f32) -> Color {
    Color([red, green, blue, (f32::from(alpha) * opacity + 0.5) as u8])
}
