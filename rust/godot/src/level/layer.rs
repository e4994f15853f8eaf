//! A generated TileMapLayer, which keeps what its user painted or erased.
//!
//! The layer's metadata records what TiGen wrote. Whatever differs from that is the user's.

use std::collections::BTreeMap;

use godot::classes::canvas_item::TextureFilter;
use godot::classes::{Engine, TileMapLayer, TileSet};
use godot::prelude::*;
use tigen_art::LAYERS;
use tigen_data::art::TILE_SIZE;

use super::map::Change;
use super::{nodes, stored};
use crate::failure::Failure;
use crate::tiles::cells::{Cells, Tile};
use crate::tiles::library;

/// The generated cells, packed.
const GENERATED: &str = "_tigen_generated";
/// Generated cells that have been re-tiled since, the latest last.
const RETILED: &str = "_tigen_retiled";
/// The user's cells, as of the last write. An erased cell is `Tile::NONE`.
const EDITS: &str = "_tigen_edits";
/// The fingerprint of the last write, which shows at little cost that nothing was painted since.
const FINGERPRINT: &str = "_tigen_fingerprint";

/// Each edit copies the re-tiled cells. Beyond this many bytes, they join the generated ones.
const MOST_RETILED: usize = 32 * 1024;

/// The index of the first layer that is sorted by y.
const STANDING: usize = 4;

/// Tiles by cell.
type Edits = BTreeMap<[i32; 2], Tile>;

pub struct Layer(pub Gd<TileMapLayer>);

impl Layer {
    /// One of a level's six layers, if it has been made.
    pub fn find(level: &Gd<Node>, index: usize) -> Option<Self> {
        nodes::made(level, LAYERS[index]).map(Self)
    }

    /// Those of a level's layers that have been made.
    pub fn all(level: &Gd<Node>) -> impl Iterator<Item = Self> {
        (0..LAYERS.len()).filter_map(|index| Self::find(level, index))
    }

    /// One of a level's six layers. A new one goes just above the layer before it.
    pub fn find_or_make(level: &mut Gd<Node>, index: usize) -> Self {
        Self::find(level, index).unwrap_or_else(|| {
            let mut layer = TileMapLayer::new_alloc();
            layer.set_y_sort_enabled(index >= STANDING);
            let below = index.checked_sub(1).and_then(|index| Self::find(level, index));
            nodes::add_made(level, layer.clone().upcast(), LAYERS[index]);
            level.move_child(&layer, below.map_or(0, |below| below.0.get_index() + 1));
            Self(layer)
        })
    }

    /// Replaces the generated cells, which show as `tile_size` pixels each.
    pub fn write(&mut self, tile_set: &Gd<TileSet>, cells: &Cells, tile_size: i32) {
        let mut edits = self.edits();
        if self.0.get_tile_set().as_ref() != Some(tile_set) {
            self.set_painted_cells_aside(&mut edits);
            self.0.clear();
            self.adopt(tile_set);
        }
        if library::content_of(tile_set).is_some() {
            self.0.set_scale(Vector2::splat(tile_size as f32 / TILE_SIZE as f32));
        }
        self.fill(cells, &edits);
    }

    /// Removes the generated cells.
    pub fn clear(&mut self) {
        let edits = self.edits();
        self.fill(&Cells::default(), &edits);
        let is_users = self.0.get_tile_set().is_some_and(|tiles| library::is_users_copy(&tiles));
        if !is_users && edits.values().all(|tile| tile.is_none()) {
            self.0.set_tile_set(Gd::null_arg());
        }
    }

    /// Changes some generated cells, except where the user has painted over them.
    pub fn retile(&mut self, changes: &[Change]) {
        let mut retiled = self.cells(RETILED);
        retiled.extend(changes.iter().map(|change| (change.cell, change.new)));
        let retiled = retiled.to_packed();
        self.0.set_meta(RETILED, &retiled.to_variant());
        if retiled.len() > MOST_RETILED {
            self.record(&to_cells(&self.generated()).to_packed());
        }
        for change in changes {
            if Tile::at(&self.0, change.cell) == change.old {
                change.new.put(&mut self.0, change.cell);
            }
        }
    }

    /// Puts back the generated cells that the user painted over or erased, and removes the rest.
    pub fn discard_edits(&mut self) {
        self.fill(&to_cells(&self.generated()), &Edits::new());
    }

    /// The cells in which the layer differs from what TiGen made.
    pub fn edits(&self) -> Edits {
        let mut edits = self.cells(EDITS).to_map();
        let shown = Cells::from_packed(&self.0.get_tile_map_data_as_array());
        if shown.fingerprint() == nodes::meta(&self.0.clone().upcast(), FINGERPRINT).unwrap_or(0i64)
        {
            return edits;
        }
        let (shown, generated) = (shown.to_map(), self.generated());
        let tile_in = |tiles: &Edits, cell| {
            tiles.get(&cell).copied().filter(|tile| !tile.is_none()).unwrap_or(Tile::NONE)
        };
        let cells: Vec<_> = [&shown, &generated, &edits]
            .into_iter()
            .flat_map(|tiles| tiles.keys().copied())
            .collect();
        for cell in cells {
            let tile = tile_in(&shown, cell);
            if tile != tile_in(&generated, cell) {
                edits.insert(cell, tile);
            } else if edits.get(&cell) != Some(&tile) {
                edits.remove(&cell);
            }
        }
        edits
    }

    fn generated(&self) -> Edits {
        let packed = nodes::meta(&self.0.clone().upcast(), GENERATED)
            .and_then(|packed| stored::unpack(&packed));
        let mut cells = Cells::from_packed(&packed.unwrap_or_default());
        cells.extend(self.cells(RETILED).iter());
        cells.to_map()
    }

    fn fill(&mut self, generated: &Cells, edits: &Edits) {
        let packed = generated.to_packed();
        let mut shown = None;
        if !edits.is_empty() {
            let kept = generated.iter().filter(|(cell, _)| !edits.contains_key(&cell.to_array()));
            shown = Some(
                kept.chain(to_cells(edits).iter().filter(|(_, tile)| !tile.is_none()))
                    .collect::<Cells>(),
            );
        }
        self.record(&packed);
        self.0.set_meta(EDITS, &to_cells(edits).to_packed().to_variant());
        self.0
            .set_meta(FINGERPRINT, &shown.as_ref().unwrap_or(generated).fingerprint().to_variant());
        self.0.set_tile_map_data_from_array(&shown.map_or(packed, |shown| shown.to_packed()));
    }

    /// Notes the cells that TiGen made.
    fn record(&mut self, generated: &PackedByteArray) {
        // Compressing pays only in a scene that is saved, and is a seventh of a game's generate().
        let pack = if Engine::singleton().is_editor_hint() { stored::pack } else { stored::wrap };
        self.0.set_meta(GENERATED, &pack(generated).to_variant());
        self.0.remove_meta(RETILED);
    }

    /// Painted cells mean nothing in another TileSet, so they move to a layer that keeps the old one.
    fn set_painted_cells_aside(&mut self, edits: &mut Edits) {
        let painted: Edits = edits.extract_if(.., |_, tile| !tile.is_none()).collect();
        let Some(mut level) = self.0.get_parent().filter(|_| !painted.is_empty()) else { return };
        let mut kept = TileMapLayer::new_alloc();
        for property in
            ["tile_set", "transform", "y_sort_enabled", "texture_filter", "collision_enabled"]
        {
            kept.set(property, &self.0.get(property));
        }
        kept.set_tile_map_data_from_array(&to_cells(&painted).to_packed());
        nodes::add_kept(
            &mut level,
            kept.clone().upcast(),
            &format!("{}Painted", self.0.get_name()),
        );
        level.move_child(&kept, self.0.get_index() + 1);
    }

    fn adopt(&mut self, tile_set: &Gd<TileSet>) {
        let was_generated = self.0.get_tile_set().map(|old| library::content_of(&old).is_some());
        let is_generated = library::content_of(tile_set).is_some();
        self.0.set_tile_set(tile_set);
        if was_generated != Some(is_generated) {
            self.0.set_texture_filter(if is_generated {
                TextureFilter::NEAREST
            } else {
                TextureFilter::PARENT_NODE
            });
            self.0.set_scale(Vector2::ONE);
        }
    }

    fn cells(&self, key: &str) -> Cells {
        Cells::from_packed(&nodes::meta(&self.0.clone().upcast(), key).unwrap_or_default())
    }
}

/// Moves the generated TileSets of a level's layers into binary files beside its scene, which keeps
/// the scene small.
pub fn file_tile_sets(level: &Gd<Node>) -> Result<(), Failure> {
    let scene = nodes::saving_root(level);
    for mut layer in
        level.get_children().iter_shared().filter_map(|child| child.try_cast::<TileMapLayer>().ok())
    {
        if let Some(tile_set) = layer.get_tile_set() {
            layer.set_tile_set(&library::filed(tile_set, &scene)?);
        }
    }
    Ok(())
}

fn to_cells(tiles: &Edits) -> Cells {
    tiles.iter().map(|(cell, tile)| ((*cell).into(), *tile)).collect()
}
