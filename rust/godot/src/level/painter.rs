//! Picks a map's tiles from the biome's art and the user's.

use std::borrow::Cow;

use tigen_art::Placed;
use tigen_data::{Cell, Point};
use tigen_level::LevelModel;
use tigen_level::autotile::{Weighted, tile_level};

use crate::failure::Failure;
use crate::tiles::cells::Tile;
use crate::tiles::library::Art;
use crate::tiles::style::{LAYER_KEYS, OwnArt, PropArt};

/// How many layers the land has: ground and water.
pub const LAND: usize = 2;

/// The index of the first layer of scenery; the land and paths come before it.
pub const SCENERY: usize = 3;

/// What a map is drawn with.
pub struct Painter {
    pub art: Art,
    pub own: OwnArt,
}

/// The tiles of part of a map.
#[derive(Default)]
pub struct Laid {
    pub layers: [Vec<(Cell, Tile)>; 6],
    pub is_own: [bool; 6],
    pub scenes: Vec<(usize, Point)>,
    pub warnings: Vec<String>,
}

impl Painter {
    /// The tiles of the cells from `low` to `high`, both included.
    pub fn lay(&self, model: &LevelModel, low: Cell, high: Cell) -> Result<Laid, Failure> {
        let mut laid = self.lay_over_land(model, low, high)?;
        for (layer, tiles) in laid.layers.iter_mut().zip(self.lay_land(model, low, high)) {
            layer.extend(tiles);
        }
        Ok(laid)
    }

    /// The biome's ground and water, or none if the user has their own.
    pub fn lay_land(
        &self,
        model: &LevelModel,
        low: Cell,
        high: Cell,
    ) -> [impl Iterator<Item = (Cell, Tile)> + use<>; LAND] {
        let land = self.own.terrain.is_none().then(|| self.art.atlases.lay_land(model, low, high));
        land.unwrap_or_default().map(tiles)
    }

    /// All the other tiles.
    pub fn lay_over_land(
        &self,
        model: &LevelModel,
        low: Cell,
        high: Cell,
    ) -> Result<Laid, Failure> {
        let mut laid = Laid::default();
        let rest = self.lay_own_props(model, low, high, &mut laid);
        if let Some((style, _)) = &self.own.terrain {
            let tiled = tile_level(model, style, low, high + 1)?;
            for (layer, tiles) in tiled.tiles.into_iter().enumerate() {
                (laid.layers[layer], laid.is_own[layer]) = (tiles, true);
            }
            laid.warnings = tiled.warnings;
        }
        for (layer, placed) in (LAND..).zip(self.art.atlases.lay_over_land(&rest, low, high)) {
            if !laid.is_own[layer] {
                laid.layers[layer] = tiles(placed).collect();
            }
        }
        Ok(laid)
    }

    /// Lays the props that the user has art for, and returns the model with only the others.
    fn lay_own_props<'a>(
        &self,
        model: &'a LevelModel,
        low: Cell,
        high: Cell,
        laid: &mut Laid,
    ) -> Cow<'a, LevelModel> {
        if self.own.props.is_empty() {
            return Cow::Borrowed(model);
        }
        let given = |prop: &tigen_level::Prop| {
            let keys = [&*model.sprites[usize::from(prop.sprite)], LAYER_KEYS[prop.layer as usize]];
            keys.into_iter().find_map(|key| self.own.props.get(key))
        };
        // A layer has one TileSet. Where that is the user's, their tiles stand in for all of it.
        let mut stand_ins: [Vec<PropArt>; 3] = Default::default();
        for prop in &model.props {
            let layer = &mut stand_ins[prop.layer as usize];
            if layer.is_empty() {
                layer.extend(
                    given(prop).into_iter().flatten().filter(|art| matches!(art, PropArt::Tile(_))),
                );
            }
        }
        laid.is_own[SCENERY..]
            .copy_from_slice(&stand_ins.each_ref().map(|tiles| !tiles.is_empty()));

        let mut rest = model.clone();
        rest.props.retain(|prop| {
            let layer = prop.layer as usize;
            let Some(choices) =
                given(prop).or(Some(&stand_ins[layer]).filter(|tiles| !tiles.is_empty()))
            else {
                return true;
            };
            let choices = Weighted::new(choices.iter().map(|art| (*art, 1.0)).collect());
            match choices
                .pick(prop.cell, model.seed)
                .filter(|_| prop.cell.clamp(low, high) == prop.cell)
            {
                Some(PropArt::Tile(tile)) => laid.layers[SCENERY + layer].push((prop.cell, tile)),
                Some(PropArt::Scene(scene)) => laid.scenes.push((scene, prop.position)),
                None => {}
            }
            false
        });
        Cow::Owned(rest)
    }
}

fn tiles(placed: Vec<Placed>) -> impl Iterator<Item = (Cell, Tile)> {
    placed.into_iter().map(|Placed { cell, sheet, atlas }| {
        (cell, Tile { source: sheet as u16, atlas: atlas.as_u16vec2().into(), alternative: 0 })
    })
}
