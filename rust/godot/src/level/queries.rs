//! What a game asks of a generated level, and its edits at run time.

use godot::global::Error;
use godot::prelude::*;
use tigen_art::LAYERS;
use tigen_data::art::SpriteLayer;
use tigen_data::declare::Declared;
use tigen_data::{Document, LevelSpec};
use tigen_level::{LevelModel, PathCell, mask};

use super::layer::Layer;
use super::map::{Edit, Map};
use super::painter::Painter;
use super::{TiGenLevel, generation, routes, scenes};
use crate::failure::{Failure, code_of, or_report};
use crate::json::{to_cell, to_coords, to_dictionary, to_point, to_vector};
use crate::settings::{MAP_KEYS, Resolved};
use crate::tiles::library::Art;

/// The layers whose cells stand for where one may build: River, Path and Obstacles.
const LAYERS_IN_PLAY: [usize; 3] = [1, 2, 3 + SpriteLayer::Obstacles as usize];

#[godot_api(secondary)]
impl TiGenLevel {
    /// The points of each route from spawn to exit, in this node's coordinates. They are those of the
    /// `Path2D`s under `Routes`, as they stand.
    #[func]
    fn get_routes(&self) -> Array<PackedVector2Array> {
        routes::shown(&self.node()).into_iter().collect()
    }

    /// The sides on which a path's cell joins others: north 1, south 2, east 4 and west 8. A path that
    /// leaves the map joins on that side. It is -1 for a cell with no path.
    #[func]
    fn get_path_mask(&self, cell: Vector2i) -> i32 {
        self.model().and_then(|model| model.path_mask(to_cell(cell))).map_or(-1, i32::from)
    }

    /// `get_path_mask()` with the filled corners too, as a 47-tile set needs them: north-east 16,
    /// north-west 32, south-east 64 and south-west 128.
    #[func]
    fn get_path_blob_mask(&self, cell: Vector2i) -> i32 {
        let model = self.model().filter(|model| model.is_path(to_cell(cell)));
        let blob = |model: &LevelModel| {
            mask::blob(to_cell(cell), mask::beyond_edges(model.size(), |cell| model.is_path(cell)))
        };
        model.map(blob).map_or(-1, i32::from)
    }

    /// Whether the ground lets a warden be built at a position in this node's coordinates. On a grid
    /// or on slots, that is whether the position lies in an open square or on a slot.
    #[func]
    fn is_buildable(&self, position: Vector2) -> bool {
        self.map.as_ref().is_some_and(|map| map.is_buildable(to_point(position) / map.scale()))
    }

    /// Whether the enemies' road, water or an obstacle takes up a cell.
    #[func]
    fn is_blocked(&self, cell: Vector2i) -> bool {
        self.model().and_then(|model| model.blocked.get(to_cell(cell))) == Some(&true)
    }

    /// Every cell that the enemies' road, water or an obstacle takes up.
    #[func]
    fn get_blocked_cells(&self) -> Array<Vector2i> {
        self.cells(|model, cell| model.blocked[cell])
    }

    /// Every cell of road, decorative path and bridge.
    #[func]
    fn get_path_cells(&self) -> Array<Vector2i> {
        self.cells(LevelModel::is_path)
    }

    /// Every cell of water, under bridges too.
    #[func]
    fn get_river_cells(&self) -> Array<Vector2i> {
        self.cells(|model, cell| model.water[cell])
    }

    /// The scenery. Each piece has its `sprite`'s id, its `cell`, its `position` in this node's
    /// coordinates, and the `radius` of its collision circle, which is 0 unless it is an obstacle.
    #[func]
    fn get_props(&self) -> Array<VarDictionary> {
        let (Some(model), scale) = (self.model(), self.get_unit_size()) else {
            return Array::new();
        };
        let sprites = Vec::from_iter(model.sprites.iter().map(|id| Variant::from(&**id)));
        let [sprite, cell, position, radius] =
            ["sprite", "cell", "position", "radius"].map(Variant::from);
        let props = model.props.iter().map(|prop| {
            vdict! {
                &sprite => &sprites[usize::from(prop.sprite)],
                &cell => to_coords(prop.cell),
                &position => to_vector(prop.position * scale),
                &radius => prop.radius * scale,
            }
        });
        props.collect()
    }

    /// The build slots in this node's coordinates, if the level builds on slots.
    #[func]
    fn get_build_slots(&self) -> PackedVector2Array {
        let slots = self.map.iter().flat_map(|map| &map.battlefield().build_slots);
        slots.map(|slot| to_vector(*slot * self.get_unit_size())).collect()
    }

    /// The generated map's width and height in cells.
    #[func]
    fn get_map_size(&self) -> Vector2i {
        self.model().map(|model| to_coords(model.size())).unwrap_or_default()
    }

    /// How many of this node's pixels make a level unit, in which a battle's positions and ranges are
    /// measured. It is 1 with the built-in art, unless the level sets another `cell_size`.
    #[func]
    fn get_unit_size(&self) -> f64 {
        self.map.as_ref().map_or(1.0, Map::scale)
    }

    /// Lays or removes the enemies' road, or a decorative path, in one cell. Only the tiles within three
    /// cells are touched. The routes do not change, and the edit lasts until the next `generate()`.
    #[func(gd_self)]
    fn set_path(
        this: Gd<Self>,
        cell: Vector2i,
        present: bool,
        #[opt(default = false)] decorative: bool,
    ) -> Error {
        let path = if decorative { PathCell::Trail } else { PathCell::Road };
        code_of(edit(this, cell, Edit::Path(if present { path } else { PathCell::None })))
    }

    /// Floods or drains one cell, as `set_path()` edits paths.
    #[func(gd_self)]
    fn set_water(this: Gd<Self>, cell: Vector2i, present: bool) -> Error {
        code_of(edit(this, cell, Edit::Water(present)))
    }

    /// What is on screen, as a level that `SimRunner` takes: the routes as they stand, the ground with
    /// its edits, and the present rules and waves. Empty if there is nothing to play.
    #[func]
    fn to_level(&self) -> VarDictionary {
        or_report(self.level_on_screen().map(|spec| to_dictionary(&spec)))
    }

    /// Whether the settings have changed so that they describe another map than the one on screen.
    #[func]
    fn is_stale(&self) -> bool {
        self.staleness().is_some()
    }

    /// A sentence for each thing on screen that `to_level()` cannot take into account.
    #[func]
    fn get_simulation_warnings(&self) -> PackedStringArray {
        let mut warnings = Vec::from_iter(self.staleness());
        for (index, layer) in LAYERS_IN_PLAY
            .into_iter()
            .filter_map(|index| Some((index, Layer::find(&self.node(), index)?)))
        {
            let (name, count) = (LAYERS[index], layer.edits().len());
            if count > 0 {
                warnings.push(format!("{name} has {count} painted or erased cell(s), which do not change where bots may build."));
            }
            if layer.0.get_position() != Vector2::ZERO || layer.0.get_rotation() != 0.0 {
                warnings.push(format!(
                    "{name} has been moved, which does not change where bots may build."
                ));
            }
        }
        let children = self.base().get_children();
        let set_aside =
            children.iter_shared().map(|child| child.get_name().to_string()).filter(|name| {
                LAYERS_IN_PLAY
                    .iter()
                    .any(|index| name.starts_with(&format!("{}Painted", LAYERS[*index])))
            });
        warnings.extend(
            set_aside
                .map(|name| format!("The cells of {name} do not change where bots may build.")),
        );
        warnings.iter().map(GString::from).collect()
    }
}

impl TiGenLevel {
    /// A warning, if the settings describe another map than the one on screen.
    pub(super) fn staleness(&self) -> Option<String> {
        let map = self.map.as_ref().filter(|map| map.follows_settings)?;
        let (shown, set) = (map.spec.to_json(), self.state.resolve().ok()?.spec.to_json());
        let is_stale = MAP_KEYS.iter().chain(&["building"]).any(|key| shown[key] != set[key]);
        is_stale.then(|| {
            "The map on screen is from earlier settings. Press Generate to catch up.".into()
        })
    }

    fn model(&self) -> Option<&LevelModel> {
        self.map.as_ref()?.model.as_ref()
    }

    fn cells(&self, is_wanted: impl Fn(&LevelModel, tigen_data::Cell) -> bool) -> Array<Vector2i> {
        let Some(model) = self.model() else { return Array::new() };
        model
            .ground
            .iter()
            .map(|(cell, _)| cell)
            .filter(|cell| is_wanted(model, *cell))
            .map(to_coords)
            .collect()
    }

    fn level_on_screen(&self) -> Result<LevelSpec, Failure> {
        let map = self.map.as_ref().ok_or_else(not_generated)?;
        let mut spec = match map.follows_settings {
            true => LevelSpec { building: map.spec.building.clone(), ..self.state.resolve()?.spec },
            false => map.spec.clone(),
        };
        let mut battlefield = map.battlefield().clone();
        battlefield.routes = routes::in_units(&routes::shown(&self.node()), map);
        if map.model.is_some()
            && battlefield.routes.iter().any(|route| !map.routes().contains(route))
        {
            // A dragged route has left its road, and takes one along.
            battlefield.road_width = f64::from(map.spec.path.width * map.spec.cell_size);
        }
        spec.battlefield = Some(battlefield);
        Ok(spec)
    }
}

fn edit(mut this: Gd<TiGenLevel>, cell: Vector2i, edit: Edit) -> Result<(), Failure> {
    let painter = missing_painter(&this)?;
    let (changes, uprooted) = {
        let mut level = this.bind_mut();
        let TiGenLevel { map, stored, .. } = &mut *level;
        let map = map.as_mut().ok_or_else(not_generated)?;
        stored.take();
        map.painter = map.painter.take().or(painter);
        map.edit(to_cell(cell), edit)?
    };
    for changes in changes.chunk_by(|a, b| a.layer == b.layer) {
        Layer::find(&this.clone().upcast(), changes[0].layer)
            .into_iter()
            .for_each(|mut layer| layer.retile(changes));
    }
    let scale = this.bind().get_unit_size();
    for prop in uprooted {
        scenes::remove_at(&this.clone().upcast(), to_vector(prop.position * scale));
    }
    Ok(())
}

/// What drew a map that was loaded with its scene, provided that the art is still the same.
fn missing_painter(this: &Gd<TiGenLevel>) -> Result<Option<Painter>, Failure> {
    let node = this.bind();
    let (Some(map), Some(model)) =
        (node.map.as_ref().filter(|map| map.painter.is_none()), node.model())
    else {
        return Ok(None);
    };
    let level = Resolved::of(&Document::from_value("the scene's level", map.spec.to_json()))?;
    let is_known = level.registry.biomes.contains_key(&model.biome)
        && model.sprites.iter().all(|sprite| level.registry.sprites.contains_key(sprite));
    let art = is_known
        .then(|| Art::of(model, &level.registry))
        .transpose()?
        .filter(|art| art.name == map.art_name);
    let changed = || {
        Failure::new(
            Error::ERR_UNAVAILABLE,
            "the biome's art has changed since this level was generated; generate it again",
        )
    };
    Ok(Some(Painter { art: art.ok_or_else(changed)?, own: generation::own_art(this, &level)?.0 }))
}

fn not_generated() -> Failure {
    Failure::new(Error::ERR_UNCONFIGURED, "the level has not been generated")
}
