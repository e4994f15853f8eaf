//! `TiGenLevel`: its properties, and its generation. `queries` holds what a game asks of it.

mod drawing;
mod generation;
mod layer;
mod map;
mod nodes;
mod painter;
mod queries;
mod routes;
mod scenes;
mod stored;

use godot::classes::image::Interpolation;
use godot::classes::notify::CanvasItemNotification;
use godot::classes::{INode2D, Image};
use godot::global::Error;
use godot::prelude::*;
use godot::register::info::PropertyInfo;

use self::generation::Pending;
use self::layer::Layer;
use self::map::Map;
use crate::failure::{Failure, code_of, or_report};
use crate::settings::{self, Resolved, Settings};
use crate::tiles::library::Art;
use crate::tiles::style::TiGenTiles;
use crate::{editor, files, json, tiles};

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
    /// What `map_data` was given but cannot read. It is saved again as it was.
    unreadable: Option<(PackedByteArray, Failure)>,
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
        if what == CanvasItemNotification::EDITOR_PRE_SAVE {
            let node = self.node();
            let _reentrant = self.base_mut();
            code_of(layer::file_tile_sets(&node));
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.get_warnings()
    }
}

#[godot_api]
impl TiGenLevel {
    /// The level has been generated, and its layers and routes are in place.
    #[signal]
    fn generated();

    /// The level could not be generated, and is as it was.
    #[signal]
    fn generation_failed(message: GString);

    /// Generates the level from `level`, `seed` and the settings.
    #[func(gd_self)]
    fn generate(this: Gd<Self>) -> Error {
        let level = this.bind().state.resolve();
        generation::now(this, level, true)
    }

    /// Generates a level that is given as a Dictionary, with the keys of a level file. The node's
    /// settings stay as they are. If `spec` has no seed, one that was given to `seed` is used.
    #[func(gd_self)]
    fn generate_from(this: Gd<Self>, spec: AnyDictionary) -> Error {
        let seed = this.bind().state.seed.filter(|_| !spec.contains_key("seed"));
        let level = json::document("spec", &spec)
            .map_err(Failure::from)
            .and_then(|spec| Resolved::of(&spec)?.reseeded(seed));
        generation::now(this, level, false)
    }

    /// Does what `generate()` does, with the work on another thread. One of the two signals follows on
    /// a later frame. Generating or clearing before then drops this request.
    #[func(gd_self)]
    fn generate_async(this: Gd<Self>) {
        generation::start(this);
    }

    /// Whether `generate_async()` is at work.
    #[func]
    fn is_generating(&self) -> bool {
        self.pending.is_some()
    }

    /// Removes what was generated. Your nodes and the cells that you painted stay.
    #[func(gd_self)]
    fn clear(this: Gd<Self>) {
        code_of(generation::clear(this));
    }

    /// Takes back the cells that were painted or erased on the generated layers. Without this they
    /// outlive `generate()`, so call it when your game moves on from a level that it has painted on.
    #[func(gd_self)]
    fn discard_edits(this: Gd<Self>) {
        Layer::all(&this.upcast()).for_each(|mut layer| layer.discard_edits());
    }

    /// The settings as a Dictionary with every key of a level file. Empty if they are not valid.
    #[func]
    fn get_spec(&self) -> VarDictionary {
        or_report(self.state.resolve().map(|level| json::to_dictionary(&level.spec)))
    }

    /// Writes the settings and the seed to a level file.
    #[func]
    fn save_level(&self, path: GString) -> Error {
        code_of(
            self.state.resolve().and_then(|level| settings::save(&level.spec, &path.to_string())),
        )
    }

    /// A picture of the level that the settings give with this seed, in the biome's art. It is `width`
    /// pixels wide, or 16 to a cell if that is 0. The node is not changed. It is `null` if the level
    /// cannot be generated.
    #[func]
    fn render_picture(&self, seed: i64, #[opt(default = 0)] width: u16) -> Option<Gd<Image>> {
        let render = || {
            let Resolved { spec, registry } = self.state.resolve()?.reseeded(Some(seed))?;
            let model = tigen_level::generate(&spec, &registry)?;
            Ok(tiles::image(&Art::of(&model, &registry)?.atlases.picture(&model)?))
        };
        let mut image = or_report(render())?;
        if width > 0 {
            let height = (i64::from(image.get_height()) * i64::from(width)
                / i64::from(image.get_width()))
            .max(1);
            image
                .resize_ex(width.into(), height as i32)
                .interpolation(Interpolation::TRILINEAR)
                .done();
        }
        Some(image)
    }

    /// Whether a file is a valid level for this project.
    #[func]
    fn is_level_file(path: GString) -> bool {
        files::read(&path.to_string()).is_ok_and(|level| Resolved::of(&level).is_ok())
    }

    /// Reads `level` and the registries again, for the inspector. Generating always reads them afresh.
    #[func]
    fn refresh(&mut self) {
        self.state.reload(&self.node());
    }

    /// The node's configuration warnings.
    #[func]
    fn get_warnings(&self) -> PackedStringArray {
        let mut warnings = self.state.warnings();
        warnings.extend(self.unreadable.iter().map(|(_, failure)| failure.message.clone()));
        if self.map.is_none() && self.unreadable.is_none() {
            warnings.push(
                "Nothing is generated. Press Generate, or call generate() when the game runs."
                    .into(),
            );
        }
        warnings.extend(self.staleness());
        warnings.iter().map(GString::from).collect()
    }

    /// What a setting in the inspector does.
    #[func]
    fn describe_setting(&self, property: StringName) -> GString {
        self.state.description(&property)
    }

    /// Gets `level`.
    #[func]
    fn get_level(&self) -> GString {
        self.state.source()
    }

    /// Sets `level`, and drops the settings that were changed on this node.
    #[func]
    fn set_level(&mut self, level: GString) {
        self.state.set_source(&self.node(), &level);
    }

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

    /// Gets `settings`.
    #[func]
    fn get_settings(&self) -> GString {
        self.state.changed()
    }

    /// Sets `settings`.
    #[func]
    fn set_settings(&mut self, json: GString) {
        self.state.set_changed(&self.node(), &json);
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
        let unreadable = self.unreadable.as_ref().map(|(data, _)| data.clone());
        unreadable.or_else(|| self.map.as_ref().map(stored::store)).unwrap_or_default()
    }

    /// Sets `map_data`.
    #[func]
    fn set_map_data(&mut self, data: PackedByteArray) {
        match (!data.is_empty()).then(|| stored::restore(&data)).transpose() {
            Ok(map) => self.show(map),
            Err(failure) => {
                failure.report();
                (self.map, self.unreadable) = (None, Some((data, failure)));
            }
        }
    }

    /// Internal: looks whether `generate_async()` has finished.
    #[func(gd_self)]
    fn _poll(this: Gd<Self>) {
        generation::poll(this);
    }
}

impl TiGenLevel {
    fn node(&self) -> Gd<Node> {
        self.to_gd().upcast()
    }

    fn show(&mut self, map: Option<Map>) {
        (self.map, self.unreadable) = (map, None);
        settings::refresh(&self.node(), false);
    }
}
