//! A TileMapLayer's cells in the packed form that it reads and writes in bulk.

use std::collections::BTreeMap;

use godot::classes::TileMapLayer;
use godot::prelude::*;
use tigen_data::Cell;

use crate::json::to_coords;

/// A format version of 0, which the cells follow.
const HEADER: [u8; 2] = [0, 0];

/// A tile of a TileSet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub source: u16,
    pub atlas: [u16; 2],
    pub alternative: u16,
}

/// Cells in the format of `TileMapLayer.tile_map_data`: six little-endian 16-bit numbers each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cells(Vec<u8>);

impl Tile {
    /// What Godot stores for an erased cell.
    pub const NONE: Self = Self { source: u16::MAX, atlas: [u16::MAX; 2], alternative: u16::MAX };

    pub fn is_none(self) -> bool {
        self.source == Self::NONE.source
    }

    /// The tile in a cell of a layer.
    pub fn at(layer: &Gd<TileMapLayer>, cell: Cell) -> Self {
        let coords = to_coords(cell);
        match layer.get_cell_source_id(coords) {
            -1 => Self::NONE,
            source => Self::new(
                source,
                layer.get_cell_atlas_coords(coords),
                layer.get_cell_alternative_tile(coords),
            ),
        }
    }

    pub fn new(source: i32, atlas: Vector2i, alternative: i32) -> Self {
        Self {
            source: source as u16,
            atlas: [atlas.x as u16, atlas.y as u16],
            alternative: alternative as u16,
        }
    }

    pub fn atlas_coords(self) -> Vector2i {
        Vector2i::new(self.atlas[0].into(), self.atlas[1].into())
    }

    /// Puts the tile in a cell of a layer.
    pub fn put(self, layer: &mut Gd<TileMapLayer>, cell: Cell) {
        let coords = to_coords(cell);
        if self.is_none() {
            return layer.erase_cell(coords);
        }
        let call = layer
            .set_cell_ex(coords)
            .source_id(self.source.into())
            .atlas_coords(self.atlas_coords());
        call.alternative_tile(self.alternative.into()).done();
    }
}

impl Cells {
    pub fn from_packed(bytes: &PackedByteArray) -> Self {
        if bytes.is_empty() { Self::default() } else { Self(bytes.to_vec()) }
    }

    pub fn to_packed(&self) -> PackedByteArray {
        self.0.as_slice().into()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.records().iter().map(|record| {
            let [x, y, source, atlas_x, atlas_y, alternative] = std::array::from_fn(|index| {
                u16::from_le_bytes([record[index * 2], record[index * 2 + 1]])
            });
            (
                Cell::new((x as i16).into(), (y as i16).into()),
                Tile { source, atlas: [atlas_x, atlas_y], alternative },
            )
        })
    }

    /// The tiles by cell.
    pub fn to_map(&self) -> BTreeMap<[i32; 2], Tile> {
        self.iter().map(|(cell, tile)| (cell.to_array(), tile)).collect()
    }

    /// A hash of the tiles that ignores their order, and the erased cells that Godot still lists.
    pub fn fingerprint(&self) -> i64 {
        let drawn =
            self.records().iter().filter(|record| record[4..6] != Tile::NONE.source.to_le_bytes());
        drawn.map(|record| xxhash_rust::xxh3::xxh3_64(record) as i64).fold(0, i64::wrapping_add)
    }

    fn records(&self) -> &[[u8; 12]] {
        self.0.get(HEADER.len()..).unwrap_or_default().as_chunks().0
    }
}

impl Default for Cells {
    fn default() -> Self {
        Self(HEADER.into())
    }
}

impl Extend<(Cell, Tile)> for Cells {
    fn extend<I: IntoIterator<Item = (Cell, Tile)>>(&mut self, cells: I) {
        let cells = cells.into_iter();
        self.0.reserve(cells.size_hint().0 * 12);
        for (cell, Tile { source, atlas, alternative }) in cells {
            let numbers = [cell.x as u16, cell.y as u16, source, atlas[0], atlas[1], alternative];
            self.0.extend_from_slice(numbers.map(u16::to_le_bytes).as_flattened());
        }
    }
}

impl FromIterator<(Cell, Tile)> for Cells {
    fn from_iter<I: IntoIterator<Item = (Cell, Tile)>>(cells: I) -> Self {
        let mut all = Self::default();
        all.extend(cells);
        all
    }
}
