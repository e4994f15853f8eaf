//! Files through Godot, since in an exported game `res://` is not a folder.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use godot::classes::file_access::ModeFlags;
use godot::classes::{DirAccess, FileAccess, ProjectSettings};
use godot::global::{Error, error_string};
use godot::prelude::*;
use tigen_data::battle::{REPLAY_SIZE_LIMIT, Replay};
use tigen_data::input::FILE_SIZE_LIMIT;
use tigen_data::registry::{RegistryFile, is_registry_path};
use tigen_data::{Document, InputError, Registry};

use crate::failure::Failure;

pub const REGISTRIES: &str = "res://registries";

/// The end of a folder that is linked into itself.
const DEPTH_LIMIT: usize = 16;

/// Files by their paths within the registries folder.
type Contents = Vec<(PathBuf, Vec<u8>)>;

/// Reads and parses a file.
pub fn read(path: &str) -> Result<Document, InputError> {
    Document::parse(path, &read_bytes(path, FILE_SIZE_LIMIT)?)
}

/// Reads a replay, which may be larger than other files.
pub fn read_replay(path: &str) -> Result<Replay, InputError> {
    let bytes = read_bytes(path, REPLAY_SIZE_LIMIT)?;
    Replay::decode(&Document::parse_up_to(REPLAY_SIZE_LIMIT, path, &bytes)?)
}

/// Writes a file by rename.
pub fn write(path: &str, text: &str) -> Result<(), Failure> {
    tigen_data::output::write_file(&on_disk(path), text.as_bytes())
        .map_err(|error| Failure::new(Error::ERR_FILE_CANT_WRITE, error.to_string()))
}

/// Where a `res://` or `user://` path is for the operating system.
pub fn on_disk(path: &str) -> PathBuf {
    ProjectSettings::singleton().globalize_path(path).to_string().into()
}

/// The built-in entries with the project's on top. The files are read each time, so an edit counts
/// at once, but are parsed only when they have changed.
pub fn registry() -> Result<Arc<Registry>, InputError> {
    static LAST: Mutex<Option<(Contents, Arc<Registry>)>> = Mutex::new(None);

    let mut contents = Contents::new();
    gather(Path::new(""), &mut contents)?;
    if contents.is_empty() {
        return Ok(Registry::builtin().clone());
    }
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, registry)) = last.as_ref().filter(|(parsed, _)| *parsed == contents) {
        return Ok(registry.clone());
    }
    let files = contents.iter().map(|(path, bytes)| {
        Ok(RegistryFile {
            path: path.clone(),
            document: Document::parse(resource_path(path), bytes)?,
        })
    });
    let registry =
        Arc::new(Registry::with_files(REGISTRIES, files.collect::<Result<_, InputError>>()?)?);
    *last = Some((contents, registry.clone()));
    Ok(registry)
}

fn gather(folder: &Path, contents: &mut Contents) -> Result<(), InputError> {
    let Some(listing) = DirAccess::open(&resource_path(folder)) else { return Ok(()) };
    if folder.iter().count() > DEPTH_LIMIT {
        return Err(InputError::new(resource_path(folder), "is nested too deeply"));
    }
    for path in listing.get_files().as_slice().iter().map(|name| folder.join(name.to_string())) {
        if is_registry_path(&path) {
            let bytes = read_bytes(&resource_path(&path), FILE_SIZE_LIMIT)?;
            contents.push((path, bytes));
        }
    }
    listing
        .get_directories()
        .as_slice()
        .iter()
        .try_for_each(|name| gather(&folder.join(name.to_string()), contents))
}

fn resource_path(within: &Path) -> String {
    within.iter().fold(REGISTRIES.into(), |path, part| format!("{path}/{}", part.display()))
}

/// One byte past the limit is enough for the parser to refuse the file.
fn read_bytes(path: &str, limit: usize) -> Result<Vec<u8>, InputError> {
    let Some(mut file) = FileAccess::open(path, ModeFlags::READ) else {
        let reason = error_string(FileAccess::get_open_error().ord().into());
        return Err(InputError::new(path, format!("cannot be read: {reason}")));
    };
    let length = file.get_length().min(limit as u64 + 1);
    Ok(file.get_buffer(length as i64).to_vec())
}
