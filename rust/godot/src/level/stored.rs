//! A map as a scene stores it. Opening a scene generates nothing, and its answers stay those of the
//! tiles that it holds, whatever has become of the registries since.

use godot::classes::file_access::CompressionMode;
use godot::global::Error;
use godot::prelude::*;
use serde::{Deserialize, Serialize};
use tigen_data::art::SpriteLayer;
use tigen_data::{Cell, LevelSpec, Point};
use tigen_level::{Grid, LevelModel, PathCell, Prop, Stage};

use super::map::Map;
use crate::failure::Failure;

const FORMAT: u32 = 1;

/// Stands in place of the length before bytes that are not compressed.
const UNCOMPRESSED: u32 = u32::MAX;

// These orders are part of the format.
const PATHS: [PathCell; 3] = [PathCell::None, PathCell::Road, PathCell::Trail];
const LAYERS: [SpriteLayer; 3] =
    [SpriteLayer::GroundDetail, SpriteLayer::Obstacles, SpriteLayer::Props];
const STAGES: [Stage; 3] = [Stage::Formations, Stage::Decorations, Stage::Motifs];

#[derive(Serialize, Deserialize)]
struct StoredMap {
    level: LevelSpec,
    follows_settings: bool,
    tile_size: i32,
    art: String,
    model: Option<StoredModel>,
}

#[derive(Serialize, Deserialize)]
struct StoredModel {
    biome: String,
    /// Row by row: water, blocked and covered in the lowest bits, then two for the path, then the ground.
    cells: Vec<u16>,
    routes: Vec<Vec<Point>>,
    sprites: Vec<String>,
    /// Sprite, variant, layer, stage, cell, position and radius.
    props: Vec<(u16, u8, usize, usize, Cell, Point, f64)>,
    build_slots: Vec<Point>,
}

/// Compresses bytes, with their length in front.
pub fn pack(bytes: &PackedByteArray) -> PackedByteArray {
    let mut packed = PackedByteArray::from((bytes.len() as u32).to_le_bytes());
    packed.extend_array(&bytes.compress(CompressionMode::ZSTD).unwrap_or_default());
    packed
}

/// Bytes as they are, in a form that `unpack` reads too.
pub fn wrap(bytes: &PackedByteArray) -> PackedByteArray {
    let mut wrapped = PackedByteArray::from(UNCOMPRESSED.to_le_bytes());
    wrapped.extend_array(bytes);
    wrapped
}

pub fn unpack(packed: &PackedByteArray) -> Option<PackedByteArray> {
    let (length, _) = packed.as_slice().split_first_chunk().filter(|(_, rest)| !rest.is_empty())?;
    match u32::from_le_bytes(*length) {
        UNCOMPRESSED => Some(packed.subarray(4..)),
        length => packed.subarray(4..).decompress(length as usize, CompressionMode::ZSTD).ok(),
    }
}

/// The map as compressed JSON, in a pair with the version of its format.
pub fn store(map: &Map) -> PackedByteArray {
    let stored = StoredMap {
        level: map.spec.clone(),
        follows_settings: map.follows_settings,
        tile_size: map.tile_size,
        art: map.art_name.clone(),
        model: map.model.as_ref().map(StoredModel::of),
    };
    pack(&serde_json::to_vec(&(FORMAT, stored)).unwrap_or_default().into())
}

pub fn restore(packed: &PackedByteArray) -> Result<Map, Failure> {
    let refuse = |why| {
        Failure::new(
            Error::ERR_FILE_CORRUPT,
            format!("the map in this scene {why}; generate it again"),
        )
    };
    let json = unpack(packed).ok_or_else(|| refuse("is damaged"))?;
    match serde_json::from_slice::<(u32, serde::de::IgnoredAny)>(json.as_slice()) {
        Ok((format, _)) if format > FORMAT => return Err(refuse("is from a newer TiGen")),
        _ => {}
    }
    let (_, stored): (u32, StoredMap) =
        serde_json::from_slice(json.as_slice()).map_err(|_| refuse("is damaged"))?;
    let mut map = Map::new(stored.level, stored.follows_settings);
    (map.tile_size, map.art_name) = (stored.tile_size, stored.art);
    map.model = stored
        .model
        .map(|model| model.restore(&map.spec).ok_or_else(|| refuse("is damaged")))
        .transpose()?;
    Ok(map)
}

impl StoredModel {
    fn of(model: &LevelModel) -> Self {
        fn index<T: PartialEq>(order: &[T], value: T) -> usize {
            order.iter().position(|known| *known == value).unwrap_or_default()
        }
        let cells = model.ground.iter().map(|(cell, ground)| {
            let flags =
                [model.water[cell], model.blocked[cell], model.covered[cell]].map(u16::from);
            flags[0]
                | flags[1] << 1
                | flags[2] << 2
                | (index(&PATHS, model.path[cell]) as u16) << 3
                | u16::from(*ground) << 5
        });
        let props = model.props.iter().map(|prop| {
            let (layer, stage) = (index(&LAYERS, prop.layer), index(&STAGES, prop.stage));
            (prop.sprite, prop.variant, layer, stage, prop.cell, prop.position, prop.radius)
        });
        Self {
            biome: model.biome.to_string(),
            cells: cells.collect(),
            routes: model.routes.clone(),
            sprites: model.sprites.iter().map(ToString::to_string).collect(),
            props: props.collect(),
            build_slots: model.build_slots.clone(),
        }
    }

    fn restore(self, spec: &LevelSpec) -> Option<LevelModel> {
        if self.cells.len() as u64 != u64::from(spec.width) * u64::from(spec.height) {
            return None;
        }
        let size = Cell::new(spec.width as i32, spec.height as i32);
        let cells = Grid::from_fn(size, |cell| self.cells[(cell.y * size.x + cell.x) as usize]);
        let props =
            self.props.iter().map(|&(sprite, variant, layer, stage, cell, position, radius)| {
                self.sprites.get(usize::from(sprite))?;
                Some(Prop {
                    sprite,
                    variant,
                    layer: *LAYERS.get(layer)?,
                    stage: *STAGES.get(stage)?,
                    cell,
                    position,
                    radius,
                })
            });
        Some(LevelModel {
            water: cells.map(|bits| bits & 1 != 0),
            blocked: cells.map(|bits| bits & 2 != 0),
            covered: cells.map(|bits| bits & 4 != 0),
            path: cells.map(|bits| PATHS[usize::from(bits >> 3 & 3) % PATHS.len()]),
            ground: cells.map(|bits| (bits >> 5) as u8),
            props: props.collect::<Option<_>>()?,
            sprites: self.sprites.iter().map(|id| id.as_str().into()).collect(),
            routes: self.routes,
            build_slots: self.build_slots,
            ..LevelModel::empty(self.biome.as_str().into(), spec.seed, size, spec.cell_size)
        })
    }
}
