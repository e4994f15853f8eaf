//! A biome's atlases as a TileSet.

use std::f32::consts::TAU;

use godot::classes::image::Format;
use godot::classes::tile_set::TerrainMode;
use godot::classes::{Image, ImageTexture, TileData, TileSet, TileSetAtlasSource};
use godot::prelude::*;
use tigen_art::{AtlasTile, BiomeArt, Canvas, Circle, Sheet};

use super::terrain::PEERS;
use crate::json::to_coords;

/// A tile collides as a polygon. One with this many corners is within 2% of its circle.
const CIRCLE_CORNERS: u8 = 16;

/// A TileSet with a source for each sheet, whose id is the sheet's index.
pub fn build(art: &BiomeArt) -> Gd<TileSet> {
    let mut tile_set = TileSet::new_gd();
    tile_set.add_physics_layer();
    tile_set.add_terrain_set();
    tile_set.set_terrain_set_mode(0, TerrainMode::CORNERS_AND_SIDES);
    for (index, terrain) in (0..).zip(&art.terrains) {
        let [red, green, blue, _] = terrain.color.0;
        tile_set.add_terrain(0);
        tile_set.set_terrain_name(0, index, &terrain.name);
        tile_set.set_terrain_color(0, index, Color::from_rgba8(red, green, blue, u8::MAX));
    }
    for (id, sheet) in (0..).zip(&art.sheets) {
        let mut source = TileSetAtlasSource::new_gd();
        // A tile can have terrains and collision only once its source is in the set.
        tile_set.add_source_ex(&source).atlas_source_id_override(id).done();
        fill(&mut source, sheet);
    }
    tile_set
}

/// A canvas as an Image.
pub fn image(canvas: &Canvas) -> Option<Gd<Image>> {
    Image::create_from_data(
        canvas.size().x,
        canvas.size().y,
        false,
        Format::RGBA8,
        &canvas.bytes().into(),
    )
}

fn fill(source: &mut Gd<TileSetAtlasSource>, sheet: &Sheet) {
    source.set_name(&sheet.name);
    source.set_texture(
        image(&sheet.image).and_then(|image| ImageTexture::create_from_image(&image)).as_ref(),
    );
    // Nothing listens yet, and the signals of thousands of setters are most of the cost.
    source.set_block_signals(true);
    for tile in &sheet.tiles {
        let coords = to_coords(tile.atlas);
        source.create_tile_ex(coords).size(to_coords(tile.size)).done();
        if tile.frames > 1 {
            source.set_tile_animation_frames_count(coords, tile.frames as i32);
            source.set_tile_animation_speed(coords, tile.frame_seconds.recip());
        }
        if let Some(mut data) = source.get_tile_data(coords, 0) {
            data.set_block_signals(true);
            describe(&mut data, tile);
            data.set_block_signals(false);
        }
    }
    source.set_block_signals(false);
    source.emit_changed();
}

fn describe(data: &mut Gd<TileData>, tile: &AtlasTile) {
    data.set_probability(tile.probability);
    data.set_texture_origin(to_coords(tile.texture_origin));
    data.set_y_sort_origin(tile.y_sort_origin);
    if let Some(terrain) = &tile.terrain {
        data.set_terrain_set(0);
        data.set_terrain(terrain.centre as i32);
        // The art counts its neighbours from the right, two steps round from north.
        for (bit, peer) in PEERS.iter().cycle().skip(2).zip(terrain.peering) {
            peer.into_iter().for_each(|peer| data.set_terrain_peering_bit(*bit, peer as i32));
        }
    }
    if let Some(Circle { centre, radius }) = tile.collision {
        let corner =
            |index| Vector2::from_angle(TAU * f32::from(index) / f32::from(CIRCLE_CORNERS));
        let outline = (0..CIRCLE_CORNERS)
            .map(|index| Vector2::new(centre.x, centre.y) + corner(index) * radius);
        data.add_collision_polygon(0);
        data.set_collision_polygon_points(0, 0, &outline.collect());
    }
}
