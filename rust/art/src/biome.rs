//! All the art of one biome.

use std::collections::{BTreeMap, BTreeSet};

use tigen_data::art::{Sprite, check_ramps, sprites_of, tiles_of};
use tigen_data::scenery::Biome;
use tigen_data::{Id, Registry};
use tigen_level::LevelModel;

use crate::atlas::{TileAddress, pack};
use crate::tiles::Surfaces;
use crate::{ArtError, AtlasTile, Sheet, Terrain, sprites};

/// The most pictures of sprites in one biome. Of the largest, this many take about a gigabyte.
const VARIANT_LIMIT: u32 = 4096;

/// A biome's atlases. They are built once, and serve every level of the biome.
#[derive(Clone, Debug, PartialEq)]
pub struct BiomeArt {
    /// The terrains of the one terrain set.
    pub terrains: Vec<Terrain>,
    /// The atlases: one for each surface, and then the sprites'.
    pub sheets: Vec<Sheet>,
    pub(crate) surfaces: Surfaces,
    /// The tile of each variant of each sprite.
    pub(crate) sprites: BTreeMap<Id<Sprite>, Vec<TileAddress>>,
}

impl BiomeArt {
    /// Draws a biome's tiles, and every sprite that it can place.
    pub fn build(biome: &Id<Biome>, registry: &Registry) -> Result<Self, ArtError> {
        Self::with_sprites(biome, &[], registry)
    }

    /// Draws a level's biome, and any sprites that the level brings in from outside it.
    pub fn for_level(level: &LevelModel, registry: &Registry) -> Result<Self, ArtError> {
        Self::with_sprites(&level.biome, &level.sprites, registry)
    }

    /// A hash of all that [`Self::for_level`] draws from. Levels with one key can share their art.
    pub fn key(level: &LevelModel, registry: &Registry) -> u128 {
        let biome = &registry[&level.biome];
        let mut sprites = sprites_of(biome, registry);
        sprites.extend(&level.sprites);
        let tiles: Vec<_> = tiles_of(biome).map(|id| &registry[id]).collect();
        let sprites: Vec<_> = sprites.into_iter().map(|id| (id, &registry[id])).collect();
        let json = serde_json::to_vec(&(biome, tiles, sprites)).expect("entries are plain JSON");
        xxhash_rust::xxh3::xxh3_128(&json)
    }

    /// The sprites of a biome and the `guests` that a level brings, or why they cannot be drawn.
    pub fn drawable<'a>(
        id: &Id<Biome>,
        guests: &'a [Id<Sprite>],
        registry: &'a Registry,
    ) -> Result<BTreeSet<&'a Id<Sprite>>, ArtError> {
        let biome = registry.get::<Biome>(id).map_err(ArtError::Unknown)?;
        let mut wanted = sprites_of(biome, registry);
        for guest in guests.iter().filter(|guest| wanted.insert(guest)) {
            registry.get::<Sprite>(guest).map_err(ArtError::Unknown)?;
            check_ramps(guest, &biome.palette, registry)
                .map_err(|problem| ArtError::Palette { biome: id.to_string(), problem })?;
        }
        let (count, limit) = (wanted.iter().map(|&id| registry[id].variants).sum(), VARIANT_LIMIT);
        if count > limit {
            return Err(ArtError::TooManySprites { biome: id.to_string(), count, limit });
        }
        Ok(wanted)
    }

    fn with_sprites(
        id: &Id<Biome>,
        guests: &[Id<Sprite>],
        registry: &Registry,
    ) -> Result<Self, ArtError> {
        let (wanted, biome) = (Self::drawable(id, guests, registry)?, &registry[id]);
        let (surfaces, terrains, mut sheets) = Surfaces::draw(biome, registry);
        let sprites = draw_sprites(&wanted, biome, registry, &mut sheets);
        Ok(Self { terrains, sheets, surfaces, sprites })
    }
}

fn draw_sprites(
    ids: &BTreeSet<&Id<Sprite>>,
    biome: &Biome,
    registry: &Registry,
    sheets: &mut Vec<Sheet>,
) -> BTreeMap<Id<Sprite>, Vec<TileAddress>> {
    let mut pictures = Vec::new();
    for &id in ids {
        let sprite = &registry[id];
        for (variant, offset) in (0..).zip(sprite.offsets(id)) {
            let drawn = sprites::draw(id, sprite, variant, &biome.palette, biome.seed);
            pictures.push((AtlasTile::of_sprite(sprite, &drawn, offset), drawn.canvas));
        }
    }
    let mut addresses = pack(&pictures, sheets).into_iter();
    let mut take = |count: u32| addresses.by_ref().take(count as usize).collect();
    ids.iter().map(|&id| (id.clone(), take(registry[id].variants))).collect()
}
