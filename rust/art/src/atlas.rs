//! Sheets of tiles, described as a Godot TileSet needs them.

use glam::Vec2;
use tigen_data::Cell;
use tigen_data::art::{Color, Sprite, TILE_SIZE};

use crate::sprites::Drawn;
use crate::{Canvas, Pixel};

/// The size in cells that a sheet of sprites keeps within, so that any graphics card holds it.
const SHEET_LIMIT: Cell = Cell::new(48, 256);

/// A surface that Godot's terrain brush can paint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    /// The id of its tile.
    pub name: String,
    /// Its main colour.
    pub color: Color,
}

/// One image and the tiles in it, on a grid of 16 pixels: a `TileSetAtlasSource`.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// A name that no other sheet of the biome has, and that is safe as a file's.
    pub name: String,
    /// The image.
    pub image: Canvas,
    /// Its tiles, row by row.
    pub tiles: Vec<AtlasTile>,
}

/// One tile of a sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct AtlasTile {
    /// Its top left cell in the sheet.
    pub atlas: Cell,
    /// Its size in cells.
    pub size: Cell,
    /// The number of its frames, which lie side by side to its right.
    pub frames: u32,
    /// How long each frame is shown.
    pub frame_seconds: f32,
    /// What it is to the terrain brush.
    pub terrain: Option<TileTerrain>,
    /// Its weight among tiles with the same terrain. The brush never picks one with 0.
    pub probability: f32,
    /// Godot's `texture_origin`: the tile's centre is drawn this far up and left of its cell's.
    pub texture_origin: Pixel,
    /// How far below the centre of its cell its foot is.
    pub y_sort_origin: i32,
    /// What it collides as.
    pub collision: Option<Circle>,
}

/// A tile's terrains, as indices into [`BiomeArt::terrains`](crate::BiomeArt::terrains).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileTerrain {
    /// Its own.
    pub centre: usize,
    /// The one towards each of [`tigen_level::NEIGHBORS`], for Godot's mode of corners and sides.
    pub peering: [Option<usize>; 8],
}

/// A collision circle, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    /// Its centre, from the centre of the cell.
    pub centre: Vec2,
    /// Its radius.
    pub radius: f32,
}

/// Where a tile is among a biome's sheets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TileAddress {
    pub sheet: usize,
    pub atlas: Cell,
}

impl Sheet {
    /// The tile whose top left cell this is.
    pub fn tile(&self, atlas: Cell) -> Option<&AtlasTile> {
        let found = self
            .tiles
            .binary_search_by_key(&(atlas.y, atlas.x), |tile| (tile.atlas.y, tile.atlas.x));
        found.ok().map(|index| &self.tiles[index])
    }
}

impl AtlasTile {
    /// A still tile of one cell.
    pub(crate) fn at(atlas: Cell) -> Self {
        Self {
            atlas,
            size: Cell::ONE,
            frames: 1,
            frame_seconds: 1.0,
            terrain: None,
            probability: 1.0,
            texture_origin: Pixel::ZERO,
            y_sort_origin: 0,
            collision: None,
        }
    }

    /// The tile for a sprite's picture, whose anchor stands `offset` from its cell's centre.
    pub(crate) fn of_sprite(sprite: &Sprite, drawn: &Drawn, offset: Pixel) -> Self {
        let size = ((drawn.canvas.size() + TILE_SIZE - 1) / TILE_SIZE).max(Cell::ONE);
        let circle = Circle { centre: offset.as_vec2(), radius: sprite.radius as f32 };
        Self {
            size,
            texture_origin: drawn.anchor - offset - size * TILE_SIZE / 2,
            y_sort_origin: offset.y,
            collision: (sprite.radius > 0.0).then_some(circle),
            ..Self::at(Cell::ZERO)
        }
    }
}

/// Packs pictures on shelves, the tallest first, into as many new sheets as they need. Returns
/// where each one went.
pub(crate) fn pack(pictures: &[(AtlasTile, Canvas)], sheets: &mut Vec<Sheet>) -> Vec<TileAddress> {
    let mut order: Vec<_> = (0..pictures.len()).collect();
    order.sort_by_key(|&index| -pictures[index].0.size.y);
    let mut addresses = vec![TileAddress::default(); pictures.len()];
    let mut next = TileAddress { sheet: sheets.len(), atlas: Cell::ZERO };
    let mut floor = 0;
    for &index in &order {
        let size = pictures[index].0.size;
        if next.atlas.x + size.x > SHEET_LIMIT.x {
            next.atlas = Cell::new(0, floor);
        }
        if next.atlas.y + size.y > SHEET_LIMIT.y {
            (next, floor) = (TileAddress { sheet: next.sheet + 1, atlas: Cell::ZERO }, 0);
        }
        addresses[index] = next;
        floor = floor.max(next.atlas.y + size.y);
        next.atlas.x += size.x;
    }
    let pages = order.chunk_by(|&a, &b| addresses[a].sheet == addresses[b].sheet);
    for (number, page) in (1..).zip(pages) {
        let placed = |&i: &usize| AtlasTile { atlas: addresses[i].atlas, ..pictures[i].0.clone() };
        let tiles: Vec<_> = page.iter().map(placed).collect();
        let extent = tiles.iter().map(|tile| tile.atlas + tile.size).fold(Cell::ONE, Cell::max);
        let mut image = Canvas::new(extent * TILE_SIZE);
        page.iter().for_each(|&i| image.draw(&pictures[i].1, addresses[i].atlas * TILE_SIZE));
        sheets.push(Sheet { name: format!("sprites_{number}"), image, tiles });
    }
    addresses
}
