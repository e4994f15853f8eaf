//! Colours, and the named ramps through which a biome tints its art.

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{sprites_of, tiles_of};
use crate::declare::{Declared, Kind};
use crate::input::{Reference, references, unknown};
use crate::registry::Entry;
use crate::scenery::Biome;
use crate::{Id, Problem, Registry};

/// The ramp whose first colour shadows have, if a palette holds it.
pub const SHADOW_RAMP: &str = "shadow";

/// What a [`RampName`] refers to. It is no table, since each biome has its own.
const RAMPS: &str = "ramps";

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
        Kind::Id(RAMPS)
    }
}

/// Checks that a palette has every ramp that a tile or a sprite names.
pub fn check_ramps<T: Entry>(
    id: &Id<T>,
    palette: &Palette,
    registry: &Registry,
) -> Result<(), Problem> {
    let missing = |name: &&Reference| name.table == RAMPS && !palette.contains_key(&name.id);
    references(&registry[id]).iter().find(missing).map_or(Ok(()), |name| {
        let unknown = unknown("ramp", &name.id, palette.keys().map(String::as_str));
        let user = format!("the {} {id:?} needs a ramp for its {}", T::TABLE.noun, name.path);
        Err(Problem::at("palette", format!("{user}: {unknown}")))
    })
}

/// Each ramp of a biome that no tile or sprite names, which is most likely misspelt.
pub fn unused_ramps(registry: &Registry) -> Vec<String> {
    let tiles = registry.tiles.values().flat_map(|tile| references(&**tile));
    let all = tiles.chain(registry.sprites.values().flat_map(|sprite| references(&**sprite)));
    let named = all.filter(|name| name.table == RAMPS).map(|name| name.id);
    let used: BTreeSet<_> = named.chain([SHADOW_RAMP.into()]).collect();
    let ramps =
        registry.biomes.iter().flat_map(|(id, it)| it.palette.keys().map(move |ramp| (id, ramp)));
    let describe = |(id, ramp): (_, &String)| {
        let unknown = unknown("ramp", ramp, used.iter().map(String::as_str));
        format!("no tile or sprite uses biomes.{id}.palette.{ramp}: {unknown}")
    };
    ramps.filter(|(_, ramp)| !used.contains(*ramp)).map(describe).collect()
}

/// Checks that a biome's palette has every ramp that its tiles and sprites name.
pub(crate) fn check_biome(biome: &Biome, registry: &Registry) -> Result<(), Problem> {
    if let Some((name, _)) = biome.palette.iter().find(|(_, colors)| colors.is_empty()) {
        return Err(Problem::at(format!("palette.{name}"), "must have at least one colour"));
    }
    tiles_of(biome).try_for_each(|tile| check_ramps(tile, &biome.palette, registry))?;
    let sprites = sprites_of(biome, registry);
    sprites.iter().try_for_each(|sprite| check_ramps(sprite, &biome.palette, registry))
}
