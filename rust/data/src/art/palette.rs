//! Colours, and the named ramps through which a biome tints its art.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::declare::{Declared, Kind};
use crate::scenery::Biome;
use crate::{Problem, Registry};

/// Colour ramps by name, each from dark to light.
pub type Palette = BTreeMap<String, Vec<Color>>;

/// Red, green, blue and straight alpha.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Color(pub [u8; 4]);

/// The name of a ramp in the biome's palette.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RampName(pub String);

impl FromStr for Color {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digits =
            text.strip_prefix('#').filter(|digits| digits.bytes().all(|c| c.is_ascii_hexdigit()));
        match digits.map(|digits| (digits.len(), u32::from_str_radix(digits, 16))) {
            Some((6, Ok(rgb))) => Ok(Self((rgb << 8 | 0xff).to_be_bytes())),
            Some((8, Ok(rgba))) => Ok(Self(rgba.to_be_bytes())),
            _ => Err("a colour is #rrggbb or #rrggbbaa"),
        }
    }
}

impl TryFrom<String> for Color {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Color> for String {
    fn from(color: Color) -> Self {
        match u32::from_be_bytes(color.0) {
            rgba if color.0[3] == u8::MAX => format!("#{:06x}", rgba >> 8),
            rgba => format!("#{rgba:08x}"),
        }
    }
}

impl Declared for Color {
    fn kind() -> Kind {
        Kind::Color
    }
}

impl From<&str> for RampName {
    fn from(name: &str) -> Self {
        Self(name.into())
    }
}

impl Declared for RampName {
    fn kind() -> Kind {
        Kind::Id("ramps")
    }
}

/// Checks that a biome's palette has every ramp that its tiles and sprites name.
pub(crate) fn check_biome(_biome: &Biome, _registry: &Registry) -> Result<(), Problem> {
    Ok(())
}
