//! The map that a node shows, which games query and edit.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use godot::global::Error;
use tigen_art::REACH;
use tigen_data::battlefield::Ground;
use tigen_data::{Battlefield, Cell, LevelSpec, Point};
use tigen_level::{LevelModel, PathCell, Prop};

use super::painter::Painter;
use crate::failure::Failure;
use crate::tiles::cells::Tile;

/// A generated map, or a battlefield that its level gave.
pub struct Map {
    /// The level that it came from.
    pub spec: LevelSpec,
    /// Whether that was the node's settings, rather than a Dictionary.
    pub follows_settings: bool,
    pub model: Option<LevelModel>,
    /// The side of a cell in the node's pixels.
    pub tile_size: i32,
    /// The name of the biome art that it was drawn with.
    pub art_name: String,
    /// What draws it. A map that was loaded with its scene has none until it is edited.
    pub painter: Option<Painter>,
    ground: OnceCell<Ground>,
}

/// A change to one cell.
#[derive(Clone, Copy)]
pub enum Edit {
    Path(PathCell),
    Water(bool),
}

/// A tile that an edit changes.
pub struct Change {
    pub layer: usize,
    pub cell: Cell,
    pub old: Tile,
    pub new: Tile,
}

impl Map {
    /// A level with nothing generated yet.
    pub fn new(spec: LevelSpec, follows_settings: bool) -> Self {
        let tile_size = spec.cell_size as i32;
        Self {
            spec,
            follows_settings,
            model: None,
            tile_size,
            art_name: String::new(),
            painter: None,
            ground: OnceCell::new(),
        }
    }

    /// The node's pixels in a level unit.
    pub fn scale(&self) -> f64 {
        f64::from(self.tile_size) / f64::from(self.spec.cell_size)
    }

    /// The routes as they were generated, in level units.
    pub fn routes(&self) -> &[Vec<Point>] {
        match (&self.model, &self.spec.battlefield) {
            (Some(model), _) => &model.routes,
            (None, given) => given.as_ref().map_or(&[], |field| &field.routes),
        }
    }

    pub fn battlefield(&self) -> &Battlefield {
        self.ground().field()
    }

    /// Whether the ground lets a warden be built at a position in level units.
    pub fn is_buildable(&self, position: Point) -> bool {
        self.ground().site(&self.spec.building, position).is_some()
    }

    fn ground(&self) -> &Ground {
        self.ground.get_or_init(|| {
            let field = self
                .model
                .as_ref()
                .map(LevelModel::battlefield)
                .or_else(|| self.spec.battlefield.clone());
            Ground::new(field.unwrap_or_default().into(), self.spec.building.footprint)
        })
    }

    /// Changes a cell, and returns the tiles around it that change with it, and the props that go.
    pub fn edit(&mut self, cell: Cell, edit: Edit) -> Result<(Vec<Change>, Vec<Prop>), Failure> {
        let refuse = |why| {
            Err(Failure::new(
                Error::ERR_INVALID_PARAMETER,
                format!("cannot edit ({}, {}): {why}", cell.x, cell.y),
            ))
        };
        let (Some(model), Some(painter)) = (&mut self.model, &self.painter) else {
            return refuse("the level has no cells");
        };
        if !model.path.contains(cell) {
            return refuse("it is off the map");
        }
        let (path, water) = (model.path[cell], model.water[cell]);
        if model.blocked[cell] && path != PathCell::Road && !water {
            return refuse("an obstacle stands there");
        }

        let (low, high) = ((cell - REACH).max(Cell::ZERO), (cell + REACH).min(model.size() - 1));
        let before = painter.lay(model, low, high)?;
        let set = |model: &mut LevelModel, path, water| {
            (model.path[cell], model.water[cell]) = (path, water);
            model.blocked[cell] = path == PathCell::Road || water;
        };
        match edit {
            Edit::Path(path) => set(model, path, water),
            Edit::Water(water) => set(model, path, water),
        }
        let mut after = painter.lay(model, low, high).inspect_err(|_| set(model, path, water))?;
        let mut uprooted = Vec::new();
        if (model.path[cell], model.water[cell]) != (path, water) {
            // What grew on the old surface does not belong on the new one.
            uprooted.extend(model.props.extract_if(.., |prop| prop.cell == cell));
            after.layers[super::painter::SCENERY..]
                .iter_mut()
                .for_each(|tiles| tiles.retain(|(at, _)| *at != cell));
            match self.ground.get_mut().filter(|_| uprooted.iter().all(|prop| prop.radius == 0.0)) {
                Some(ground) => ground.set_closed(cell, model.is_closed(cell)),
                None => drop(self.ground.take()),
            }
        }

        let mut changes = BTreeMap::new();
        for (side, laid) in [before, after].into_iter().enumerate() {
            for (layer, tiles) in laid.layers.into_iter().enumerate() {
                for (cell, tile) in tiles {
                    changes.entry((layer, cell.to_array())).or_insert([Tile::NONE; 2])[side] = tile;
                }
            }
        }
        changes.retain(|_, [old, new]| old != new);
        let change = |((layer, cell), [old, new]): (_, [Tile; 2])| Change {
            layer,
            cell: Cell::from_array(cell),
            old,
            new,
        };
        Ok((changes.into_iter().map(change).collect(), uprooted))
    }
}
