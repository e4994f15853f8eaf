//! The level that a node stands for: an id or a file, and any changes made to it on the node.

mod methods;
mod properties;

use std::cell::OnceCell;
use std::sync::Arc;

use godot::prelude::*;
use serde_json::Value;
use tigen_data::declare::{Declared, Form};
use tigen_data::{Document, LevelSpec, Registry};

pub(crate) use methods::settings_methods;
pub use properties::{refresh, suggest_levels};

use crate::failure::Failure;
use crate::files;

/// The keys of a level that describe its map, and so have no part in a map made by hand.
pub const MAP_KEYS: &[&str] =
    &["biome", "seed", "width", "height", "cell_size", "path", "river", "scenery", "battlefield"];

/// Where errors in changed settings are said to come from.
const ORIGIN: &str = "the node's settings";

/// A node's level.
#[derive(Default)]
pub struct Settings {
    /// An id or a file, or empty for the defaults.
    source: String,
    /// The whole level as JSON, once a setting has been changed. Until then it is empty, and the
    /// node follows its source.
    changed: String,
    /// The seed, if it is not the level's own.
    pub seed: Option<i64>,
    /// What the inspector shows, laid out when it first asks.
    form: OnceCell<Form>,
}

/// A checked level with the registries that it was checked against.
#[derive(Clone)]
pub struct Resolved {
    pub spec: LevelSpec,
    pub registry: Arc<Registry>,
}

impl Settings {
    pub fn source(&self) -> GString {
        self.source.as_str().into()
    }

    /// Starts again from another level.
    pub fn set_source(&mut self, node: &Gd<Node>, source: &GString) {
        self.source = source.to_string();
        self.set_changed(node, &GString::new());
    }

    pub fn changed(&self) -> GString {
        self.changed.as_str().into()
    }

    pub fn set_changed(&mut self, node: &Gd<Node>, json: &GString) {
        self.changed = json.to_string();
        self.reload(node);
    }

    /// Forgets what was read from files.
    pub fn reload(&mut self, node: &Gd<Node>) {
        self.form.take();
        properties::refresh(node, true);
    }

    /// The level as the node has it, from the files as they are now.
    pub fn resolve(&self) -> Result<Resolved, Failure> {
        let level = match self.changed.is_empty() {
            true => self.resolve_source()?,
            false => Resolved::of(&Document::from_value(ORIGIN, self.changed_json()?))?,
        };
        level.reseeded(self.seed)
    }

    /// The level's own seed, unless the node has another.
    pub fn effective_seed(&self) -> i64 {
        self.seed.or_else(|| self.form().value()["seed"].as_i64()).unwrap_or_default()
    }

    /// What is wrong with the settings, and whether they have left their file behind.
    pub fn warnings(&self) -> Vec<String> {
        let level = match self.resolve() {
            Ok(level) => level,
            Err(failure) => return vec![failure.message],
        };
        let file = match self.resolve_source() {
            Ok(file) => file.spec.to_json(),
            Err(failure) => return vec![failure.message],
        };
        let Value::Object(mut differing) = level.spec.to_json() else { return Vec::new() };
        differing.retain(|key, value| file[key] != *value);
        if self.source.is_empty() || differing.is_empty() {
            return Vec::new();
        }
        let keys: Vec<_> = differing.keys().map(String::as_str).collect();
        vec![format!(
            "These settings differ from {}: {}. Press Save Level to keep them in a file, or Reload Level to drop them.",
            self.source,
            keys.join(", ")
        )]
    }

    fn resolve_source(&self) -> Result<Resolved, Failure> {
        match self.source.as_str() {
            "" => Ok(Resolved { spec: LevelSpec::default(), registry: files::registry()? }),
            source => Resolved::named(source),
        }
    }

    fn changed_json(&self) -> Result<Value, Failure> {
        Ok(Document::parse(ORIGIN, self.changed.as_bytes())?.value)
    }

    fn form(&self) -> &Form {
        self.form.get_or_init(|| {
            let value = match self.changed.is_empty() {
                true => self.resolve_source().map(|level| level.spec.to_json()),
                false => self.changed_json(),
            };
            // A configuration warning tells of the failure, and generating fails with it.
            Form::new(LevelSpec::group(), value.unwrap_or_else(|_| LevelSpec::default().to_json()))
        })
    }
}

impl Resolved {
    /// Checks a level against the project's registries.
    pub fn of(document: &Document) -> Result<Self, Failure> {
        let registry = files::registry()?;
        Ok(Self { spec: registry.decode(document)?, registry })
    }

    /// The level with this id or file.
    pub fn named(source: &str) -> Result<Self, Failure> {
        let registry = files::registry()?;
        Ok(Self { spec: registry.level(source, &files::read)?, registry })
    }

    /// Replaces the seed, if one is given.
    pub fn reseeded(mut self, seed: Option<i64>) -> Result<Self, Failure> {
        if let Some(seed) = seed {
            let negative =
                |_| tigen_data::Problem::at("seed", format!("must not be negative, but is {seed}"));
            self.spec.seed = seed.try_into().map_err(negative)?;
        }
        Ok(self)
    }
}

/// Writes a level file.
pub fn save(spec: &LevelSpec, path: &str) -> Result<(), Failure> {
    let id = GString::from(path).get_file().get_basename().to_string();
    files::write(path, &spec.file_text(&id))
}
