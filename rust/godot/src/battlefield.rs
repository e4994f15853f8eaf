//! `TiGenBattlefield`: a map made by hand, as the simulator sees it.

use godot::classes::{INode2D, Marker2D};
use godot::global::Error;
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyHintInfo, PropertyInfo};
use tigen_data::declare::Declared;
use tigen_data::{Battlefield, Document, LevelSpec, Point};

use crate::editor;
use crate::failure::{Failure, code_of, or_report};
use crate::geometry::{polygon_of, route_of, transform_within};
use crate::json::{to_dictionary, to_point};
use crate::settings::{self, MAP_KEYS, Resolved, Settings, settings_methods};

/// A map made by hand, for TiGen's bots to play on.
///
/// It takes your `Path2D`s as the enemies' routes, polygons as ground on which nothing is built, and
/// markers as build slots. A level unit is one of this node's pixels. Gold, lives and waves come from
/// `level` and from the settings in the inspector.
#[derive(GodotClass)]
#[class(tool, init, base = Node2D)]
pub struct TiGenBattlefield {
    /// Plays the map with a bot, and shows the result in the TiGen panel.
    #[export_tool_button(fn = |this: &mut Self| editor::press(this, "simulate"), name = "Simulate", icon = "Play")]
    simulate_button: PhantomVar<Callable>,
    /// Measures what is on screen in every way, and opens the report in your browser.
    #[export_tool_button(fn = |this: &mut Self| editor::press(this, "analyze"), name = "Analyze", icon = "Search")]
    analyze_button: PhantomVar<Callable>,
    /// Changes the waves until the level plays as the TiGen panel's Design tab says.
    #[export_tool_button(fn = |this: &mut Self| editor::press(this, "tune"), name = "Tune", icon = "Tools")]
    tune_button: PhantomVar<Callable>,
    /// Writes the map and the settings to a level file, for the `tigen` command.
    #[export_tool_button(fn = |this: &mut Self| editor::press(this, "save_level"), name = "Save Level", icon = "Save")]
    save_level_button: PhantomVar<Callable>,
    /// Drops the settings that were changed here, and follows `level` again.
    #[export_tool_button(fn = |this: &mut Self| editor::press(this, "reload_level"), name = "Reload Level", icon = "Reload")]
    reload_level_button: PhantomVar<Callable>,
    /// The id or file of the level that gives the rules and waves. Empty for the defaults.
    #[export]
    #[var(get = get_level, set = set_level)]
    level: PhantomVar<GString>,
    /// The routes, each from spawn to exit. If empty, every `Path2D` under this node.
    #[export]
    routes: Array<NodePath>,
    /// The width of the road along each route. Nothing is built on it.
    #[export(range = (0.0, 4096.0, suffix = "px"))]
    #[init(val = Battlefield::default().road_width)]
    road_width: f64,
    /// The `Polygon2D`s and `CollisionPolygon2D`s in which nothing is built. If empty, all under this node.
    #[export]
    no_build: Array<NodePath>,
    /// The only places where wardens may stand. If empty, every `Marker2D` under this node; with none,
    /// building is free.
    #[export]
    build_slots: Array<NodePath>,
    /// The level's JSON, once a setting has been changed on this node.
    #[var(get = get_settings, set = set_settings, usage_flags = [STORAGE])]
    settings: PhantomVar<GString>,
    state: Settings,
    base: Base<Node2D>,
}

#[godot_api]
impl INode2D for TiGenBattlefield {
    fn on_get_property_list(&mut self) -> Vec<PropertyInfo> {
        self.state.properties(MAP_KEYS)
    }

    fn on_get(&self, property: StringName) -> Option<Variant> {
        self.state.get(&property)
    }

    fn on_set(&mut self, property: StringName, value: Variant) -> bool {
        self.state.set(&self.node(), &property, &value)
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        settings::suggest_levels(property);
        let classes = match property.property_name.to_string().as_str() {
            "routes" => "Path2D",
            "no_build" => "Polygon2D,CollisionPolygon2D",
            "build_slots" => "Node2D",
            _ => return,
        };
        let hint = format!(
            "{}/{}:{classes}",
            VariantType::NODE_PATH.ord(),
            PropertyHint::NODE_PATH_VALID_TYPES.ord()
        );
        property.hint_info =
            PropertyHintInfo { hint: PropertyHint::TYPE_STRING, hint_string: GString::from(&hint) };
    }

    fn on_property_get_revert(&self, property: StringName) -> Option<Variant> {
        self.state.default_of(&property)
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.get_warnings()
    }
}

settings_methods!(TiGenBattlefield {});

#[godot_api(secondary)]
impl TiGenBattlefield {
    /// The map with its rules and waves, as a level that `SimRunner` takes. Empty if it is not valid.
    #[func]
    fn to_level(&self) -> VarDictionary {
        or_report(self.resolve().map(|spec| to_dictionary(&spec)))
    }

    /// Writes `to_level()` to a level file.
    #[func]
    fn save_level(&self, path: GString) -> Error {
        code_of(self.resolve().and_then(|spec| settings::save(&spec, &path.to_string())))
    }

    /// The node's configuration warnings.
    #[func]
    fn get_warnings(&self) -> PackedStringArray {
        let mut warnings = self.state.warnings();
        if warnings.is_empty() {
            warnings.extend(self.resolve().err().map(|failure| failure.message));
        }
        warnings.iter().map(GString::from).collect()
    }
}

impl TiGenBattlefield {
    fn resolve(&self) -> Result<LevelSpec, Failure> {
        let Resolved { mut spec, registry } = self.state.resolve()?;
        let this = self.node();
        let points = |line: PackedVector2Array| {
            line.as_slice().iter().copied().map(to_point).collect::<Vec<Point>>()
        };

        let routes = self.nodes("routes", &self.routes, |node| {
            Some(points(route_of(&node.try_cast().ok()?, &this)))
        })?;
        if routes.is_empty() {
            let message =
                "there are no routes; add a Path2D under this node, or name yours in `routes`";
            return Err(Failure::new(Error::ERR_UNCONFIGURED, message));
        }
        let no_build =
            self.nodes("no_build", &self.no_build, |node| Some(points(polygon_of(node, &this)?)))?;
        let build_slots = self.nodes("build_slots", &self.build_slots, |node| {
            let is_slot =
                !self.build_slots.is_empty() || node.clone().try_cast::<Marker2D>().is_ok();
            is_slot.then(|| to_point(transform_within(&node.upcast(), &this).origin))
        })?;
        spec.battlefield = Some(Battlefield {
            routes,
            road_width: self.road_width,
            no_build,
            build_slots,
            ..Battlefield::default()
        });
        Ok(registry.decode(&Document::from_value(this.get_name().to_string(), spec.to_json()))?)
    }

    /// What `read` makes of each node that is named, or else of the descendants that it accepts.
    fn nodes<T>(
        &self,
        setting: &str,
        named: &Array<NodePath>,
        read: impl Fn(Gd<Node2D>) -> Option<T>,
    ) -> Result<Vec<T>, Failure> {
        let read = |node: Gd<Node>| read(node.try_cast().ok()?);
        if named.is_empty() {
            return Ok(self
                .base()
                .find_children_ex("*")
                .owned(false)
                .done()
                .iter_shared()
                .filter_map(read)
                .collect());
        }
        let missing = |path| {
            Failure::new(
                Error::ERR_DOES_NOT_EXIST,
                format!("{setting}: there is no node of the right class at \"{path}\""),
            )
        };
        named
            .iter_shared()
            .map(|path| {
                self.base().get_node_or_null(&path).and_then(read).ok_or_else(|| missing(path))
            })
            .collect()
    }
}
