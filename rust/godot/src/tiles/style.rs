//! `TiGenTiles`: a user's own art for generated levels.

use std::collections::BTreeMap;

use godot::classes::{TileSet, TileSetAtlasSource};
use godot::global::Error;
use godot::prelude::*;
use tigen_data::Registry;
use tigen_data::input::unknown;
use tigen_level::autotile::{LevelStyle, Terrain, Weighted};

use super::cells::Tile;
use super::terrain::TerrainReader;
use crate::failure::Failure;

/// The keys of `props` that stand for all the sprites of a layer, in the layers' order.
pub const LAYER_KEYS: [&str; 3] = ["ground_detail", "obstacles", "props"];

/// Your own tiles and scenes, for a `TiGenLevel` to draw with.
///
/// A tile is given as a `Vector3i` of its source's id, then its atlas x and y. Whatever is left out is
/// drawn with the biome's own art. A battle is the same whichever art shows it.
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct TiGenTiles {
    /// A TileSet with square tiles of any size, for the ground, water and paths.
    #[export]
    tile_set: Option<Gd<TileSet>>,
    /// The terrain set that holds the three terrains. It may match corners, sides or both.
    #[export(range = (0.0, 255.0))]
    terrain_set: i32,
    /// The ground's terrain, or -1 if it is only `ground_tiles`.
    #[export(range = (-1.0, 255.0))]
    #[init(val = -1)]
    ground_terrain: i32,
    /// The water's terrain. It may be -1 for levels that have no water.
    #[export(range = (-1.0, 255.0))]
    #[init(val = -1)]
    water_terrain: i32,
    /// The paths' terrain.
    #[export(range = (-1.0, 255.0))]
    #[init(val = -1)]
    path_terrain: i32,
    /// Tiles for open ground, picked by their probability, instead of the ground terrain's own.
    #[export]
    ground_tiles: Array<Vector3i>,
    /// Tiles for a path where it crosses water. With none, it crosses on a causeway.
    #[export]
    bridge_tiles: Array<Vector3i>,
    /// Tiles for bridges that run north to south, if they differ.
    #[export]
    vertical_bridge_tiles: Array<Vector3i>,
    /// What stands for scenery. A key is a sprite's id, or `obstacles`, `props` or `ground_detail` for
    /// all the others of that layer. A value is a `PackedScene`, a tile, or an `Array` of them to pick
    /// from; an empty `Array` draws nothing.
    #[export]
    props: VarDictionary,
}

/// What a `TiGenTiles` says, as plain data for any thread.
#[derive(Clone, Default)]
pub struct OwnArt {
    /// How ground, water and paths are drawn, with the side of a tile in pixels.
    pub terrain: Option<(LevelStyle<Tile>, i32)>,
    /// What may stand for each sprite or layer.
    pub props: BTreeMap<String, Vec<PropArt>>,
}

/// One way to draw a prop.
#[derive(Clone, Copy)]
pub enum PropArt {
    Tile(Tile),
    /// An index into [`OwnResources::scenes`].
    Scene(usize),
}

/// The resources that an [`OwnArt`] refers to, which stay on the main thread.
#[derive(Clone, Default)]
pub struct OwnResources {
    pub tile_set: Option<Gd<TileSet>>,
    pub scenes: Vec<Gd<PackedScene>>,
}

impl TiGenTiles {
    /// Checks every setting and reads the TileSet.
    pub fn read(&self, registry: &Registry) -> Result<(OwnArt, OwnResources), Failure> {
        let mut resources = OwnResources { tile_set: self.tile_set.clone(), scenes: Vec::new() };
        let terrain = self.tile_set.as_ref().map(|tile_set| self.terrain(tile_set)).transpose()?;
        let mut props = BTreeMap::new();
        for (key, value) in self.props.iter_shared() {
            let key = key.to_string();
            let known = || LAYER_KEYS.into_iter().chain(registry.sprites.keys().map(|id| &**id));
            if !known().any(|name| name == key) {
                return Err(invalid("props", unknown("sprite", &key, known())));
            }
            let choices = value
                .try_to::<AnyArray>()
                .map_or_else(|_| vec![value], |array| array.iter_shared().collect());
            let choices = choices
                .iter()
                .map(|choice| self.prop_art(&format!("props.{key}"), choice, &mut resources));
            let choices = choices.collect::<Result<_, _>>()?;
            props.insert(key, choices);
        }
        Ok((OwnArt { terrain, props }, resources))
    }

    fn terrain(&self, tile_set: &Gd<TileSet>) -> Result<(LevelStyle<Tile>, i32), Failure> {
        let size = tile_set.get_tile_size();
        if size.x != size.y {
            return Err(invalid(
                "tile_set",
                format!("its tiles are {} by {}, and must be square", size.x, size.y),
            ));
        }
        let reader = TerrainReader::new(Some(tile_set.clone()), self.terrain_set)
            .map_err(|failure| invalid("terrain_set", failure.message))?;
        let terrain = |setting, index: i32| -> Result<Terrain, Failure> {
            let terrain = (index != -1).then(|| reader.terrain(index)).transpose();
            terrain.map_err(|failure| invalid(setting, failure.message))
        };
        let weighted = |setting, tiles: &Array<Vector3i>| {
            tiles
                .iter_shared()
                .map(|tile| self.tile(setting, tile))
                .collect::<Result<_, _>>()
                .map(Weighted::new)
        };
        let style = LevelStyle {
            set: reader.read(),
            ground: terrain("ground_terrain", self.ground_terrain)?,
            water: terrain("water_terrain", self.water_terrain)?,
            path: terrain("path_terrain", self.path_terrain)?,
            plain_ground: weighted("ground_tiles", &self.ground_tiles)?,
            bridges: weighted("bridge_tiles", &self.bridge_tiles)?,
            vertical_bridges: weighted("vertical_bridge_tiles", &self.vertical_bridge_tiles)?,
        };
        Ok((style, size.x))
    }

    fn prop_art(
        &self,
        setting: &str,
        choice: &Variant,
        resources: &mut OwnResources,
    ) -> Result<PropArt, Failure> {
        if let Ok(tile) = choice.try_to() {
            return Ok(PropArt::Tile(self.tile(setting, tile)?.0));
        }
        let scene = choice.try_to::<Gd<PackedScene>>().ok().filter(|scene| scene.can_instantiate());
        resources.scenes.push(scene.ok_or_else(|| {
            invalid(setting, format!("expected a scene or a tile, found {choice}"))
        })?);
        Ok(PropArt::Scene(resources.scenes.len() - 1))
    }

    /// A tile with its probability.
    fn tile(&self, setting: &str, tile: Vector3i) -> Result<(Tile, f32), Failure> {
        let coords = Vector2i::new(tile.y, tile.z);
        let data = (self.tile_set.as_ref().filter(|tile_set| tile_set.has_source(tile.x)))
            .and_then(|tile_set| tile_set.get_source(tile.x)?.try_cast::<TileSetAtlasSource>().ok())
            .filter(|source| source.has_tile(coords))
            .and_then(|source| source.get_tile_data(coords, 0));
        let missing = || {
            invalid(
                setting,
                format!("the TileSet has no tile at {coords} in an atlas with the id {}", tile.x),
            )
        };
        Ok((Tile::new(tile.x, coords, 0), data.ok_or_else(missing)?.get_probability()))
    }
}

fn invalid(setting: &str, message: String) -> Failure {
    Failure::new(Error::ERR_INVALID_PARAMETER, format!("tiles.{setting}: {message}"))
}
