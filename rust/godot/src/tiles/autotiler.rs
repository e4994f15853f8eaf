//! `TiGenAutotiler`.

use godot::classes::TileMapLayer;
use godot::global::Error;
use godot::prelude::*;
use tigen_level::autotile;

use super::terrain::TerrainReader;
use crate::failure::{Failure, code_of, warn};
use crate::json::{to_cell, to_coords};

/// Paints terrains into a `TileMapLayer`, far faster than `set_cells_terrain_connect`.
///
/// It reads the peering bits of any square `TileSet`, in all three terrain modes.
#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
struct TiGenAutotiler;

#[godot_api]
impl TiGenAutotiler {
    /// Fills `cells`, an `Array` of `Vector2i`, with a terrain and joins them to the tiles around. The ring of cells around
    /// them may be re-tiled, and nothing further. The order of the cells does not matter.
    ///
    /// Where the set lacks a tile, the nearest is used and a warning names what is missing. On an
    /// error, such as a path too narrow for a set that matches corners, the layer is left as it was.
    #[func]
    fn paint(
        layer: Option<Gd<TileMapLayer>>,
        cells: AnyArray,
        terrain_set: i32,
        terrain: i32,
    ) -> Error {
        code_of(paint(layer, &cells, terrain_set, terrain))
    }
}

fn paint(
    layer: Option<Gd<TileMapLayer>>,
    cells: &AnyArray,
    terrain_set: i32,
    terrain: i32,
) -> Result<(), Failure> {
    let mut layer = layer
        .ok_or_else(|| Failure::new(Error::ERR_INVALID_PARAMETER, "the layer to paint is null"))?;
    let reader = TerrainReader::new(layer.get_tile_set(), terrain_set)?;
    let cell = |item: Variant| {
        let wrong = |_| {
            Failure::new(
                Error::ERR_INVALID_PARAMETER,
                format!("a cell must be a Vector2i, not {item}"),
            )
        };
        item.try_to_relaxed().map(to_cell).map_err(wrong)
    };
    let cells: Vec<_> = cells.iter_shared().map(cell).collect::<Result<_, _>>()?;
    let mut existing = |cell| {
        layer
            .get_cell_tile_data(to_coords(cell))
            .map(|data| reader.pattern(&data))
            .unwrap_or_default()
    };
    let painted = autotile::paint(&reader.read(), &cells, reader.terrain(terrain)?, &mut existing)
        .map_err(|error| Failure::new(Error::ERR_INVALID_PARAMETER, error.to_string()))?;
    painted.warnings.iter().for_each(|warning| warn(warning));
    painted.tiles.into_iter().for_each(|(cell, tile)| tile.put(&mut layer, cell));
    Ok(())
}
