//! The five colours that every board shares, and the shades of other materials.

use tigen_data::art::{Color, Palette, RampName};

use crate::ramp::Ramp;

pub const SILKSCREEN: Color = Color([0xe8, 0xe4, 0xd4, 255]);
pub const GOLD: Color = Color([0xc9, 0xa4, 0x4a, 255]);
pub const PLASTIC: Color = Color([0x1a, 0x1a, 0x1a, 255]);
pub const SHEEN: Color = Color([0x2a, 0x2a, 0x2a, 255]);
pub const SHADOW: Color = Color([0, 0, 0, 70]);

/// Gold that has oxidised.
pub const TARNISH: Color = shaded(GOLD);

/// Lettering that is etched into plastic.
pub const ETCHING: Color = Color([0x7b, 0x79, 0x72, 255]);

/// The shades of one material.
#[derive(Clone, Copy)]
pub struct Finish {
    pub deep: Color,
    pub shade: Color,
    pub base: Color,
    pub sheen: Color,
    pub glint: Color,
}

impl Finish {
    /// The matte black of a chip.
    pub const PLASTIC: Self = Self {
        deep: shaded(shaded(shaded(PLASTIC))),
        shade: shaded(PLASTIC),
        base: PLASTIC,
        sheen: SHEEN,
        glint: SHEEN,
    };

    /// Five shades spread over a ramp of the palette.
    pub fn of(name: &RampName, palette: &Palette) -> Self {
        let ramp = Ramp::named(palette, name);
        let [deep, shade, base, sheen, glint] = [-2, -1, 0, 1, 2].map(|tone| ramp.tone(tone));
        Self { deep, shade, base, sheen, glint }
    }

    /// The shades of a ramp, or black plastic if there is none.
    pub fn or_plastic(name: Option<&RampName>, palette: &Palette) -> Self {
        name.map_or(Self::PLASTIC, |name| Self::of(name, palette))
    }

    /// The same material, a step further into the light.
    pub fn lighter(self) -> Self {
        Self { deep: self.shade, shade: self.base, base: self.sheen, sheen: self.glint, ..self }
    }
}

/// A colour as it looks under the drop shadow.
const fn shaded(Color([red, green, blue, alpha]): Color) -> Color {
    const fn dim(channel: u8) -> u8 {
        (channel as u32 * (255 - SHADOW.0[3] as u32) / 255) as u8
    }
    Color([dim(red), dim(green), dim(blue), alpha])
}
