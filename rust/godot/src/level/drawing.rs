//! From a level to the cells of its six layers. None of it needs the engine, so a worker can do it.

use std::borrow::Cow;

use tigen_data::art::TILE_SIZE;
use tigen_data::{Cell, Point};
use tigen_level::LevelModel;
use tigen_level::autotile::{Weighted, tile_level};

use super::map::Map;
use crate::failure::Failure;
use crate::settings::Resolved;
use crate::tiles::cells::{Cells, Tile};
use crate::tiles::library::Art;
use crate::tiles::style::{LAYER_KEYS, OwnArt, PropArt};

/// The index of the first layer of scenery; ground, water and paths come before it.
pub const SCENERY: usize = 3;

/// A level that is ready to be written into nodes.
pub struct Drawing {
    pub map: Map,
    pub layers: [Cells; 6],
    /// Which layers hold the user's tiles rather than the biome's.
    pub is_own: [bool; 6],
    /// The user's scenes to place, with their positions in level units.
    pub scenes: Vec<(usize, Point)>,
    pub warnings: Vec<String>,
}

/// What a map is drawn with.
pub struct Painter {
    pub art: Art,
    pub own: OwnArt,
}

/// The tiles of part of a map.
#[derive(Default)]
pub struct Laid {
    pub layers: [Vec<(Cell, Tile)>; 6],
    is_own: [bool; 6],
    scenes: Vec<(usize, Point)>,
    warnings: Vec<String>,
}

impl Drawing {
    /// Generates and draws a level. One that gives its own battlefield has only routes.
    pub fn of(level: Resolved, own: OwnArt, follows_settings: bool) -> Result<Self, Failure> {
        let Resolved { spec, registry } = level;
        let (mut map, mut laid) = (Map::new(spec, follows_settings), Laid::default());
        if map.spec.battlefield.is_none() {
            let model = tigen_level::generate(&map.spec, &registry)?;
            let painter = Painter { art: Art::of(&model, &registry)?, own };
            laid = painter.lay(&model, Cell::ZERO, model.size() - 1)?;
            map.tile_size = painter.own.terrain.as_ref().map_or(TILE_SIZE, |(_, size)| *size);
            map.art_name.clone_from(&painter.art.name);
            (map.model, map.painter) = (Some(model), Some(painter));
        }
        let Laid { layers, is_own, scenes, warnings } = laid;
        Ok(Self { map, layers: layers.map(Cells::from_iter), is_own, scenes, warnings })
    }
}

impl Painter {
    /// The tiles of the cells from `low` to `high`, both included.
    pub fn lay(&self, model: &LevelModel, low: Cell, high: Cell) -> Result<Laid, Failure> {
        let mut laid = Laid::default();
        let rest = self.lay_own_props(model, low, high, &mut laid);
        if let Some((style, _)) = &self.own.terrain {
            let tiled = tile_level(model, style, low, high + 1)?;
            for (layer, tiles) in tiled.tiles.into_iter().enumerate() {
                (laid.layers[layer], laid.is_own[layer]) = (tiles, true);
            }
            laid.warnings = tiled.warnings;
        }
        for (layer, placed) in self.art.atlases.lay_within(&rest, low, high).into_iter().enumerate()
        {
            if !laid.is_own[layer] {
                let tile = |source: usize, atlas: Cell| Tile {
                    source: source as u16,
                    atlas: atlas.as_u16vec2().into(),
                    alternative: 0,
                };
                laid.layers[layer] = placed
                    .iter()
                    .map(|placed| (placed.cell, tile(placed.sheet, placed.atlas)))
                    .collect();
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
