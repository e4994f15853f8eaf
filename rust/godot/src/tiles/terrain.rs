//! Reading a TileSet's terrains and peering bits.

use godot::classes::tile_set::{CellNeighbor, TerrainMode, TileShape};
use godot::classes::{TileData, TileSet, TileSetAtlasSource};
use godot::global::Error;
use godot::prelude::*;
use tigen_level::autotile::{Mode, Pattern, TerrainSet, TerrainTile};

use super::cells::Tile;
use crate::failure::Failure;

/// Godot's names for the peering bits, clockwise from north.
pub const PEERS: [CellNeighbor; 8] = [
    CellNeighbor::TOP_SIDE,
    CellNeighbor::TOP_RIGHT_CORNER,
    CellNeighbor::RIGHT_SIDE,
    CellNeighbor::BOTTOM_RIGHT_CORNER,
    CellNeighbor::BOTTOM_SIDE,
    CellNeighbor::BOTTOM_LEFT_CORNER,
    CellNeighbor::LEFT_SIDE,
    CellNeighbor::TOP_LEFT_CORNER,
];

/// One terrain set of a square TileSet.
pub struct TerrainReader {
    tile_set: Gd<TileSet>,
    index: i32,
    mode: Mode,
}

impl TerrainReader {
    pub fn new(tile_set: Option<Gd<TileSet>>, index: i32) -> Result<Self, Failure> {
        let tile_set =
            tile_set.ok_or_else(|| Failure::new(Error::ERR_UNCONFIGURED, "no TileSet is set"))?;
        if tile_set.get_tile_shape() != TileShape::SQUARE {
            return Err(invalid(
                "only TileSets whose tile shape is Square can be autotiled".into(),
            ));
        }
        let count = tile_set.get_terrain_sets_count();
        if !(0..count).contains(&index) {
            return Err(invalid(format!(
                "there is no terrain set {index}; the TileSet has {count}"
            )));
        }
        let mode = match tile_set.get_terrain_set_mode(index) {
            TerrainMode::CORNERS => Mode::Corners,
            TerrainMode::SIDES => Mode::Sides,
            _ => Mode::CornersAndSides,
        };
        Ok(Self { tile_set, index, mode })
    }

    /// Checks a terrain's index.
    pub fn terrain(&self, terrain: i32) -> Result<u16, Failure> {
        let count = self.tile_set.get_terrains_count(self.index);
        let missing = || {
            invalid(format!(
                "there is no terrain {terrain}; terrain set {} has {count}",
                self.index
            ))
        };
        u16::try_from(terrain).ok().filter(|_| terrain < count).ok_or_else(missing)
    }

    /// Every tile of the set, in all atlas sources, with its alternatives.
    pub fn read(&self) -> TerrainSet<Tile> {
        let (tile_set, mut tiles) = (&self.tile_set, Vec::new());
        for id in (0..tile_set.get_source_count()).map(|index| tile_set.get_source_id(index)) {
            let Some(Ok(source)) = tile_set.get_source(id).map(Gd::try_cast::<TileSetAtlasSource>)
            else {
                continue;
            };
            for coords in (0..source.get_tiles_count()).map(|index| source.get_tile_id(index)) {
                for index in 0..source.get_alternative_tiles_count(coords) {
                    let alternative = source.get_alternative_tile_id(coords, index);
                    tiles.extend(source.get_tile_data(coords, alternative).map(|data| {
                        TerrainTile {
                            id: Tile::new(id, coords, alternative),
                            pattern: self.pattern(&data),
                            probability: data.get_probability(),
                        }
                    }));
                }
            }
        }
        let terrains = 0..tile_set.get_terrains_count(self.index);
        let names =
            terrains.map(|terrain| tile_set.get_terrain_name(self.index, terrain).to_string());
        TerrainSet::new(self.mode, names.collect(), tiles)
    }

    /// What a tile shows of this set's terrains.
    pub fn pattern(&self, data: &Gd<TileData>) -> Pattern {
        let mut pattern = Pattern::default();
        if data.get_terrain_set() == self.index {
            pattern.centre = data.get_terrain().try_into().ok();
            for bit in self.mode.bits() {
                pattern.peers[bit] = data.get_terrain_peering_bit(PEERS[bit]).try_into().ok();
            }
        }
        pattern
    }
}

fn invalid(message: String) -> Failure {
    Failure::new(Error::ERR_INVALID_PARAMETER, message)
}
