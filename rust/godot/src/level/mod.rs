//! `TiGenLevel`: its properties. `actions` holds what a game tells it to do, and `queries` what it asks.

mod actions;
mod drawing;
mod generation;
mod layer;
mod map;
mod nodes;
mod painter;
mod queries;
mod routes;
mod saved;
mod scenes;
mod stored;

use std::cell::OnceCell;

use godot::classes::notify::CanvasItemNotification;
use godot::classes::{Engine, INode2D};
use godot::prelude::*;
use godot::register::info::PropertyInfo;

use self::generation::Pending;
use self::map::Map;
use crate::editor;
use crate::failure::{Failure, code_of};
use crate::settings::{self, Settings, settings_methods};
use crate::tiles::style::TiGenTiles;

/// A generated tower-defence level.
///
/// It writes the `TileMapLayer`s `Terrain`, `River`, `Path`, `GroundDetail`, `Obstacles` and `Props`, and
/// a `Path2D` for each route under `Routes`. Your own nodes, and cells that you paint or erase on those
/// layers, are kept when it generates again. Hover over a setting in the inspector to see what it does.
#[derive(GodotClass)]
#[class(tool, init, base = Node2D)]
pub struct TiGenLevel {
    /// Generates the level from the settings.
    #[export_tool_button(fn = |this: &mut Self| editor::press(this, "generate"), name = "Generate", icon = "TileMapLayer")]
    generate_button: PhantomVar<Callable>,
    /// Picks another seed and generates.
    #[export_tool_button(fn = |this: &mut Self| editor::press(this, "new_seed"), name = "New Seed", icon = "RandomNumberGenerator")]
    new_seed_button: PhantomVar<Callable>,
    /// Plays what is on screen with a bot, and shows the result in the TiGen panel.
    #[export_tool_button(fn = |this: &mut Self| editor::press(this, "simulate"), name = "Simulate", icon = "Play")]
    simulate_button: PhantomVar<Callable>,
    /// Measures what is on screen in every way, and opens the report in your browser.
    #[export_tool_button(fn = |this: &mut Self| editor::press(this, "analyze"), name = "Analyze", icon = "Search")]
    analyze_button: PhantomVar<Callable>,
    /// Changes the waves until the level plays as the TiGen panel's Design tab says.
    #[export_tool_button(fn = |this: &mut Self| editor::press(this, "tune"), name = "Tune", icon = "Tools")]
    tune_button: PhantomVar<Callable>,
    /// Searches for another map and waves that play as the TiGen panel's Design tab says.
    #[export_tool_button(fn = |this: &mut Self| editor::press(this, "find"), name = "Find", icon = "Favorites")]
    find_button: PhantomVar<Callable>,
    /// Writes the settings to a level file.
    #[export_tool_button(fn = |this: &mut Self| editor::press(this, "save_level"), name = "Save Level", icon = "Save")]
    save_level_button: PhantomVar<Callable>,
    /// Saves a scene, a TileSet and PNG atlases that run without the addon.
    #[export_tool_button(fn = |this: &mut Self| editor::press(this, "bake"), name = "Bake", icon = "Bake")]
    bake_button: PhantomVar<Callable>,
    /// Removes what was generated.
    #[export_tool_button(fn = |this: &mut Self| editor::press(this, "clear"), name = "Clear", icon = "Clear")]
    clear_button: PhantomVar<Callable>,
    /// Drops the settings that were changed here, and follows `level` again.
    #[export_tool_button(fn = |this: &mut Self| editor::press(this, "reload_level"), name = "Reload Level", icon = "Reload")]
    reload_level_button: PhantomVar<Callable>,
    /// Takes back the cells that you painted or erased on the generated layers.
    #[export_tool_button(fn = |this: &mut Self| editor::press(this, "discard_edits"), name = "Discard Edits", icon = "Eraser")]
    discard_edits_button: PhantomVar<Callable>,
    /// A level's id, or the path of its file. Empty for the defaults.
    #[export]
    #[var(get = get_level, set = set_level)]
    level: PhantomVar<GString>,
    /// Picks one of the many maps that the settings describe. It is the level's own until it is set.
    #[var(get = get_seed, set = set_seed, usage_flags = [EDITOR])]
    seed: PhantomVar<i64>,
    /// In the editor, generate again whenever a setting changes.
    #[export]
    live_preview: bool,
    /// Your own tiles and scenes, to draw with instead of the biome's art.
    #[export]
    tiles: Option<Gd<TiGenTiles>>,
    /// The level's JSON, once a setting has been changed on this node. While it is empty, the node
    /// follows `level`.
    #[var(get = get_settings, set = set_settings, usage_flags = [STORAGE])]
    settings: PhantomVar<GString>,
    /// The value given to `seed`, or `null` to use the level's own.
    #[var(get = get_seed_override, set = set_seed_override, usage_flags = [STORAGE, NIL_IS_VARIANT])]
    seed_override: PhantomVar<Variant>,
    /// The generated map, as the scene stores it.
    #[var(get = get_map_data, set = set_map_data, usage_flags = [STORAGE])]
    map_data: PhantomVar<PackedByteArray>,
    state: Settings,
    map: Option<Map>,
    /// `map_data`, which each undo step asks for twice. What cannot be read is saved again as it was.
    stored: OnceCell<PackedByteArray>,
    /// Why `map_data` could not be read.
    unreadable: Option<Failure>,
    pending: Option<Pending>,
    is_writing: bool,
    base: Base<Node2D>,
}

#[godot_api]
impl INode2D for TiGenLevel {
    fn on_get_property_list(&mut self) -> Vec<PropertyInfo> {
        self.state.properties(&["seed"])
    }

    fn on_get(&self, property: StringName) -> Option<Variant> {
        self.state.get(&property)
    }

    fn on_set(&mut self, property: StringName, value: Variant) -> bool {
        self.state.set(&self.node(), &property, &value)
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        settings::suggest_levels(property);
    }

    fn on_property_get_revert(&self, property: StringName) -> Option<Variant> {
        self.state.default_of(&property)
    }

    fn on_notification(&mut self, what: CanvasItemNotification) {
        match what {
            CanvasItemNotification::EDITOR_PRE_SAVE => {
                let node = self.base_mut();
                scenes::hand_over_changed(&node.clone().upcast());
                code_of(layer::file_tile_sets(&node.clone().upcast()));
            }
            // Before their scripts can move them.
            CanvasItemNotification::ENTER_TREE if !Engine::singleton().is_editor_hint() => {
                scenes::hand_over_changed(&self.node());
            }
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.get_warnings()
    }
}

settings_methods!(TiGenLevel {
    /// The level has been generated, and its layers and routes are in place.
    #[signal]
    fn generated();

    /// The level could not be generated, and is as it was.
    #[signal]
    fn generation_failed(message: GString);

    /// Gets `seed`.
    #[func]
    fn get_seed(&self) -> i64 {
        self.state.effective_seed()
    }

    /// Sets `seed`.
    #[func]
    fn set_seed(&mut self, seed: i64) {
        self.set_seed_override(seed.to_variant());
    }

    /// Gets `seed_override`.
    #[func]
    fn get_seed_override(&self) -> Variant {
        self.state.seed.map(Variant::from).unwrap_or_default()
    }

    /// Sets `seed_override`.
    #[func]
    fn set_seed_override(&mut self, seed: Variant) {
        self.state.seed = seed.try_to_relaxed().ok();
        settings::refresh(&self.node(), false);
    }

    /// Gets `map_data`.
    #[func]
    fn get_map_data(&self) -> PackedByteArray {
        self.stored.get_or_init(|| self.map.as_ref().map(stored::store).unwrap_or_default()).clone()
    }

    /// Sets `map_data`.
    #[func]
    fn set_map_data(&mut self, data: PackedByteArray) {
        match (!data.is_empty()).then(|| stored::restore(&data)).transpose() {
            Ok(map) => self.show(map),
            Err(failure) => {
                failure.report();
                (self.map, self.unreadable) = (None, Some(failure));
            }
        }
        self.stored = data.into();
    }
});

impl TiGenLevel {
    fn show(&mut self, map: Option<Map>) {
        (self.map, self.stored, self.unreadable) = (map, OnceCell::new(), None);
        settings::refresh(&self.node(), false);
    }
}
