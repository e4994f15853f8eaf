//! The level file that `tune` and `find` write.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use serde::Serialize;
use serde_json::Value;
use tigen_balance::Tuned;
use tigen_data::output::{pretty_json, write_file};
use tigen_data::registry::{is_registry_path, level_id};
use tigen_data::{Document, LevelSpec};

use crate::context::Context;

/// The key that gives a text editor its completion. It outlives the level that it stood in.
const SCHEMA: &str = "$schema";

/// Where levels are written.
#[derive(clap::Args)]
pub struct OutArgs {
    /// The level file to write
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// Replace the file even if it is the level that was read, or one that TiGen did not write
    #[arg(long)]
    force: bool,
}

/// A level that has been written.
#[derive(Serialize)]
pub struct Written {
    file: String,
    #[serde(flatten)]
    pub tuned: Tuned,
}

impl OutArgs {
    /// Refuses, before any work is done, a file whose loss the user may not have meant.
    pub fn check(&self, file: &Path, source: Option<&str>, context: &Context) -> Result<()> {
        let name = file.display();
        if file.is_dir() || name.to_string().ends_with(std::path::is_separator) {
            bail!("{name} is a folder; --out names a level file");
        }
        if let Some(obstacle) = file.ancestors().skip(1).find(|folder| folder.is_file()) {
            bail!("{name} cannot be written, since {} is a file", obstacle.display());
        }
        match context.place_in_registries(file) {
            Some(place) if is_registry_path(&place) && level_id(&place).is_none() => {
                bail!("{name} would be read as a registry; a level belongs in its levels folder");
            }
            Some(place) if level_id(&place).is_some_and(|id| id.contains('.')) => {
                bail!("{name} would give a level an id with a dot in it; choose another name");
            }
            _ => {}
        }
        if self.force || !file.exists() {
            return Ok(());
        }
        if source
            .is_some_and(|source| Path::new(source).canonicalize().ok() == file.canonicalize().ok())
        {
            bail!("{name} is the level that is read; give another --out, or --force to replace it");
        }
        if !has_our_layout(file) {
            bail!(
                "{name} is not a level that TiGen wrote; give another --out, or --force to replace it"
            );
        }
        Ok(())
    }
}

impl Written {
    pub fn to(file: &Path, tuned: Tuned) -> Result<Self> {
        let id = file.file_stem().unwrap_or_default().to_string_lossy();
        let schema = Document::read(file).ok().and_then(|old| old.value.get(SCHEMA).cloned());
        let Value::Object(fields) = serde_json::from_str(&tuned.level.file_text(&id))? else {
            unreachable!("a level is an object")
        };
        let fields = schema.map(|schema| (SCHEMA.into(), schema)).into_iter().chain(fields);
        write_file(file, pretty_json(&fields.collect()).as_bytes())?;
        Ok(Self { file: file.display().to_string(), tuned })
    }
}

impl std::fmt::Display for Written {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}\n\nWrote {}", self.tuned, self.file)
    }
}

/// Whether a file is a level that is laid out, to the byte, as TiGen writes one.
fn has_our_layout(file: &Path) -> bool {
    let Ok(Document { value, .. }) = Document::read(file) else { return false };
    let is_level = value.as_object().is_some_and(|fields| {
        fields.contains_key("format")
            && fields.keys().all(|key| key == SCHEMA || LevelSpec::group().field(key).is_some())
    });
    is_level && std::fs::read(file).is_ok_and(|bytes| bytes == pretty_json(&value).as_bytes())
}
