//! A level as one picture, drawn from its tiles as Godot draws them.

use tigen_data::art::TILE_SIZE;
use tigen_level::LevelModel;

use crate::{ArtError, AtlasTile, BiomeArt, Canvas, Pixel, Placed};

/// The most cells in a picture. At a kilobyte each, they take half a gigabyte.
const CELL_LIMIT: i32 = 1024 * 512;

impl BiomeArt {
    /// A picture of a level at 16 pixels a cell, with animated tiles in their first frame.
    pub fn picture(&self, level: &LevelModel) -> Result<Canvas, ArtError> {
        let size = level.ground.size();
        if size.element_product() > CELL_LIMIT {
            return Err(ArtError::TooLarge { size, limit: CELL_LIMIT });
        }
        let [terrain, river, path, detail, obstacles, props] = self.lay(level);
        let mut standing: Vec<_> = (obstacles.iter().map(|placed| (0, placed)))
            .chain(props.iter().map(|p| (1, p)))
            .collect();
        standing.sort_by_cached_key(|&(layer, placed)| {
            (placed.cell.y * TILE_SIZE + self.tile(placed).y_sort_origin, layer, placed.cell.x)
        });
        let lying = [&terrain, &river, &path, &detail].into_iter().flatten();
        let mut canvas = Canvas::new(size * TILE_SIZE);
        for placed in lying.chain(standing.into_iter().map(|(_, placed)| placed)) {
            let tile = self.tile(placed);
            let extent = tile.size * TILE_SIZE;
            let centre = placed.cell * TILE_SIZE + Pixel::splat(TILE_SIZE / 2);
            let at = centre - extent / 2 - tile.texture_origin;
            canvas.draw_part(&self.sheets[placed.sheet].image, tile.atlas * TILE_SIZE, extent, at);
        }
        Ok(canvas)
    }

    fn tile(&self, placed: &Placed) -> &AtlasTile {
        self.sheets[placed.sheet].tile(placed.atlas).expect("only a sheet's own tiles are laid")
    }
}
