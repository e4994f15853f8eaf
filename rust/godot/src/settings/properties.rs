//! A level's settings as Godot properties, made from their declarations.

use std::sync::Arc;

use godot::classes::{DirAccess, Engine};
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyHintInfo, PropertyInfo, PropertyUsageFlags};
use serde_json::Value;
use tigen_data::declare::{Control, Declared, Form, Kind, Row, strip_defaults};
use tigen_data::registry::table_named;
use tigen_data::{LevelSpec, Registry};

use super::{Resolved, Settings};
use crate::failure::{Failure, or_report};
use crate::{files, json};

/// The property for the level's `name`, which a node has a use for already.
const NAME_PROPERTY: &str = "level_name";

/// Where Save Level puts a new level.
const LEVELS_FOLDER: &str = "res://levels";

/// The word for an optional id that is left out.
const DEFAULT_WORD: &str = "(default)";

/// On a slider over more than this, one pixel would leap past every useful value.
const WIDEST_SLIDER: f64 = 5000.0;

impl Settings {
    /// The properties that apply to the level as it stands, but for the `hidden` top-level keys.
    pub fn properties(&self, hidden: &[&str]) -> Vec<PropertyInfo> {
        let registry = any_registry();
        let rows = self.form().rows().iter().filter(|row| !hidden.contains(&top_key(&row.name)));
        rows.map(|row| property(row, &registry)).collect()
    }

    pub fn get(&self, property: &StringName) -> Option<Variant> {
        self.row(property).map(|row| to_godot(&row.control, &row.value))
    }

    pub fn default_of(&self, property: &StringName) -> Option<Variant> {
        self.row(property).map(|row| to_godot(&row.control, &row.default))
    }

    pub fn description(&self, property: &StringName) -> GString {
        self.row(property).map(|row| row.description.as_str().into()).unwrap_or_default()
    }

    /// Changes a setting of `node`, or returns false if the property is not one.
    pub fn set(&mut self, node: &Gd<Node>, property: &StringName, input: &Variant) -> bool {
        let Some(row) = self.row(property).cloned() else { return false };
        let reshaped = or_report(self.change(&row, input));
        refresh(node, reshaped);
        true
    }

    fn change(&mut self, row: &Row, input: &Variant) -> Result<bool, Failure> {
        if self.changed.is_empty() {
            // The form may be of the file as it was, or of the defaults that stand in for a broken one.
            let level = self.resolve_source()?.spec.to_json();
            self.form = Form::new(LevelSpec::group(), level).into();
        }
        let value =
            from_godot(&row.control, json::from_variant(input).map_err(|p| p.under(&row.name))?);
        let starts_waves = row.name == "waves_given" && value == true && row.value == false;
        let composed = if starts_waves { self.composed_waves() } else { None };
        let Some(form) = self.form.get_mut() else { return Ok(false) };
        let reshaped = form.set(&row.name, value)?;
        let mut level = form.value().clone();
        if let Some(waves) = composed {
            level["waves"] = waves;
            *form = Form::new(LevelSpec::group(), level.clone());
        }
        strip_defaults(&LevelSpec::kind(), &mut level);
        self.changed = level.to_string();
        Ok(reshaped)
    }

    /// The waves that the level has had so far, which are a better start than a blank one.
    fn composed_waves(&self) -> Option<Value> {
        let Resolved { spec, registry } = self.resolve().ok()?;
        Some(tigen_balance::compose(&spec.composer, spec.seed, &registry).ok()?.to_json())
    }

    /// Godot asks for every property here first, so most must be turned away without reading files.
    fn row(&self, property: &StringName) -> Option<&Row> {
        let property = property.to_string();
        let name = match property.as_str() {
            NAME_PROPERTY => "name",
            "name" | "seed" => return None,
            other => other,
        };
        LevelSpec::group().field(top_key(name)).and_then(|_| self.form().row(name))
    }
}

/// Offers the registries' levels, and the files in `res://levels`, for a node's `level` property.
pub fn suggest_levels(property: &mut PropertyInfo) {
    if property.property_name != "level" || !Engine::singleton().is_editor_hint() {
        return;
    }
    let mut levels: Vec<_> = any_registry().levels.keys().map(ToString::to_string).collect();
    let names = DirAccess::open(LEVELS_FOLDER).map(|folder| folder.get_files()).unwrap_or_default();
    let files = names.as_slice().iter().filter(|name| name.ends_with(".json"));
    levels.extend(files.map(|name| format!("{LEVELS_FOLDER}/{name}")));
    let hint_string = GString::from(&levels.join(","));
    property.hint_info = PropertyHintInfo { hint: PropertyHint::ENUM_SUGGESTION, hint_string };
}

/// Has the editor, if it is there, read a node's warnings again, and its properties if `reshaped`.
/// That is deferred, since the node is borrowed.
pub fn refresh(node: &Gd<Node>, reshaped: bool) {
    if Engine::singleton().is_editor_hint() {
        let mut node = node.clone();
        node.call_deferred("update_configuration_warnings", &[]);
        if reshaped {
            node.call_deferred("notify_property_list_changed", &[]);
        }
    }
}

/// The project's registries, or the built-in ones while those are broken, which a warning tells of.
fn any_registry() -> Arc<Registry> {
    files::registry().unwrap_or_else(|_| Registry::builtin().clone())
}

/// The level's key under which a row lies.
fn top_key(name: &str) -> &str {
    let first = name.split('/').next().unwrap_or(name);
    first.trim_end_matches("_count").trim_end_matches("_given")
}

fn property(row: &Row, registry: &Registry) -> PropertyInfo {
    let (mut usage, mut class_name) = (PropertyUsageFlags::EDITOR, StringName::default());
    let (variant_type, hint, hint_string) = match &row.control {
        Control::Tag { words, .. } => (VariantType::STRING, PropertyHint::ENUM, words.join(",")),
        Control::Given(_) => (VariantType::BOOL, PropertyHint::NONE, String::new()),
        Control::Count { prefix, .. } => {
            let label = GString::from(prefix.trim_end_matches('/')).get_file().capitalize();
            usage |= PropertyUsageFlags::ARRAY;
            class_name = format!("{label},{prefix},page_size=8").as_str().into();
            (VariantType::INT, PropertyHint::NONE, String::new())
        }
        Control::Value(kind) => {
            if is_checkable(kind) {
                usage |= PropertyUsageFlags::CHECKABLE;
                usage |= if row.value.is_null() {
                    PropertyUsageFlags::NONE
                } else {
                    PropertyUsageFlags::CHECKED
                };
            }
            hint_of(kind, registry)
        }
    };
    let name = if row.name == "name" { NAME_PROPERTY } else { &row.name };
    let hint_info = PropertyHintInfo { hint, hint_string: hint_string.as_str().into() };
    PropertyInfo { variant_type, class_name, property_name: name.into(), hint_info, usage }
}

fn hint_of(kind: &Kind, registry: &Registry) -> (VariantType, PropertyHint, String) {
    let plain = |variant_type| (variant_type, PropertyHint::NONE, String::new());
    let words = |words: Vec<&str>| (VariantType::STRING, PropertyHint::ENUM, words.join(","));
    match kind {
        Kind::Flag => plain(VariantType::BOOL),
        Kind::Integer(range) => {
            let is_wide = (range.end() - range.start()) as f64 > WIDEST_SLIDER;
            let slider = if is_wide { "" } else { ",prefer_slider" };
            let hint = format!("{},{},1{slider}", range.start(), range.end());
            (VariantType::INT, PropertyHint::RANGE, hint)
        }
        Kind::Number(range) => {
            // The inspector counts steps from the minimum, so the step has to divide it.
            let step = if (range.start() * 100.0).fract() == 0.0 { 0.01 } else { 0.001 };
            let slider =
                if range.end() - range.start() > WIDEST_SLIDER { ",hide_slider" } else { "" };
            let hint = format!("{},{},{step}{slider}", range.start(), range.end());
            (VariantType::FLOAT, PropertyHint::RANGE, hint)
        }
        Kind::Choice(choices) => words(choices.iter().map(|choice| choice.names[0]).collect()),
        Kind::Id(table) => table_named(table)
            .map_or(plain(VariantType::STRING), |table| words(registry.ids(table))),
        Kind::Optional(inner) => match hint_of(inner, registry) {
            (_, PropertyHint::ENUM, listed) => words(vec![DEFAULT_WORD, &listed]),
            other => other,
        },
        Kind::List(..) if is_pair(kind) => plain(VariantType::VECTOR2),
        Kind::List(item, _) => {
            let (item_type, hint, hint_string) = hint_of(item, registry);
            let typed = format!("{}/{}:{hint_string}", item_type.ord(), hint.ord());
            (VariantType::ARRAY, PropertyHint::TYPE_STRING, typed)
        }
        Kind::Map(..) | Kind::Patch | Kind::Group(_) | Kind::Variants(_) => {
            plain(VariantType::DICTIONARY)
        }
        Kind::Text | Kind::Color | Kind::Format(_) | Kind::TextOr(..) => plain(VariantType::STRING),
    }
}

/// Whether it is optional, with no list of words in which to say so.
fn is_checkable(kind: &Kind) -> bool {
    matches!(kind, Kind::Optional(inner) if !matches!(**inner, Kind::Id(_) | Kind::Choice(_)))
}

fn is_pair(kind: &Kind) -> bool {
    matches!(kind, Kind::List(item, length) if *length == (2..=2) && matches!(**item, Kind::Integer(_) | Kind::Number(_)))
}

fn to_godot(control: &Control, value: &Value) -> Variant {
    fn of_kind(kind: &Kind, value: &Value) -> Variant {
        match (kind, value) {
            (Kind::Optional(_), Value::Null) if !is_checkable(kind) => DEFAULT_WORD.to_variant(),
            (Kind::Optional(inner), _) => of_kind(inner, value),
            (Kind::Number(_), Value::Number(number)) => {
                number.as_f64().unwrap_or_default().to_variant()
            }
            (Kind::List(..), Value::Array(_)) if is_pair(kind) => {
                json::to_vector(serde_json::from_value(value.clone()).unwrap_or_default())
                    .to_variant()
            }
            (Kind::List(item, _), Value::Array(items)) => {
                items.iter().map(|value| of_kind(item, value)).collect::<VarArray>().to_variant()
            }
            _ => json::to_godot(value),
        }
    }
    match control {
        Control::Value(kind) => of_kind(kind, value),
        _ => json::to_godot(value),
    }
}

fn from_godot(control: &Control, value: Value) -> Value {
    let Control::Value(kind) = control else { return value };
    match (kind, value.as_f64()) {
        (Kind::Optional(_), _) if value == DEFAULT_WORD => Value::Null,
        // Ticking the box beside an optional number sets it to 0, whatever its range.
        (Kind::Optional(inner), Some(0.0)) if Engine::singleton().is_editor_hint() => {
            match &**inner {
                Kind::Integer(range) => serde_json::json!(*range.start().max(&0)),
                Kind::Number(range) => range.start().max(0.0).into(),
                _ => value,
            }
        }
        _ => value,
    }
}
