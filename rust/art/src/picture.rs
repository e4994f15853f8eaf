//! A level as one picture, drawn from its tiles as Godot draws them.

use tigen_data::art::TILE_SIZE;
use tigen_level::LevelModel;

use crate::atlas::TileAddress;
use crate::{ArtError, AtlasTile, BiomeArt, Canvas, Pixel};

/// The most cells in a picture. At a kilobyte each, they take half a gigabyte.
const CELL_LIMIT: i32 = 1024 * 512;

/// A TileMapLayer's default `rendering_quadrant_size`.
const QUADRANT_SIZE: i32 = 16;

impl BiomeArt {
    /// A picture of a level at 16 pixels a cell, with animated tiles in their first frame.
    pub fn picture(&self, level: &LevelModel) -> Result<Canvas, ArtError> {
        let size = level.ground.size();
        if size.element_product() > CELL_LIMIT {
            return Err(ArtError::TooLarge { size, limit: CELL_LIMIT });
        }
        let [terrain, river, path, mut detail, obstacles, props] = self.lay(level);
        // Flat sprites can overlap. Godot draws quadrants row by row from the right, and the cells of
        // each column by column.
        detail.sort_by_key(|placed| {
            let quadrant = placed.cell / QUADRANT_SIZE;
            (quadrant.y, -quadrant.x, placed.cell.x, placed.cell.y)
        });
        let mut standing: Vec<_> = (obstacles.iter().map(|placed| (0, placed)))
            .chain(props.iter().map(|p| (1, p)))
            .collect();
        standing.sort_by_cached_key(|&(layer, placed)| {
            (
                placed.cell.y * TILE_SIZE + self.tile(placed.address()).y_sort_origin,
                layer,
                placed.cell.x,
            )
        });
        let lying = [&terrain, &river, &path, &detail].into_iter().flatten();
        let mut canvas = Canvas::new(size * TILE_SIZE);
        for placed in lying.chain(standing.into_iter().map(|(_, placed)| placed)) {
            let tile = self.tile(placed.address());
            let centre = placed.cell * TILE_SIZE + Pixel::splat(TILE_SIZE / 2);
            let at = centre - tile.size * TILE_SIZE / 2 - tile.texture_origin;
            self.draw_tile(&mut canvas, placed.address(), at);
        }
        Ok(canvas)
    }

    /// Draws a tile's first frame with its top left pixel at `at`.
    pub(crate) fn draw_tile(&self, canvas: &mut Canvas, address: TileAddress, at: Pixel) {
        let (from, size) = (address.atlas * TILE_SIZE, self.tile(address).size * TILE_SIZE);
        canvas.draw_part(&self.sheets[address.sheet].image, from, size, at);
    }

    pub(crate) fn tile(&self, TileAddress { sheet, atlas }: TileAddress) -> &AtlasTile {
        self.sheets[sheet].tile(atlas).expect("an address is that of a tile")
    }
}
