//! Finding the files of a registry folder, built in or on disk.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use walkdir::WalkDir;

use super::{Entry, Registry};
use crate::{Document, InputError, LevelSpec};

static BUILTIN_FOLDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../registries");

/// A parsed file of a registry folder.
#[derive(Clone, Debug)]
pub struct RegistryFile {
    /// Its path within the folder.
    pub path: PathBuf,
    /// Its contents.
    pub document: Document,
}

/// Whether the file at this path within a registry folder is to be loaded.
pub fn is_registry_path(path: &Path) -> bool {
    let skipped =
        |part: &std::ffi::OsStr| part == "schemas" || part.as_encoded_bytes().starts_with(b".");
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
        && !path.iter().any(skipped)
}

/// The id of the level that lies at this path within a registry folder, if one would.
pub fn level_id(path: &Path) -> Option<&str> {
    let is_level = is_registry_path(path) && path.iter().any(|part| part == LevelSpec::TABLE.name);
    is_level.then(|| path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default())
}

/// The nearest `registries` folder at or above a file, or else the one in the working folder.
pub fn nearest_folder(file: Option<&Path>) -> Option<PathBuf> {
    let file = file.and_then(|file| file.canonicalize().ok()).unwrap_or_default();
    let folders = file.ancestors().skip(1).chain([Path::new("")]);
    folders.map(|folder| folder.join("registries")).find(|folder| folder.is_dir())
}

impl Registry {
    /// The entries that are compiled in.
    pub fn builtin() -> &'static Arc<Self> {
        static BUILTIN: LazyLock<Arc<Registry>> = LazyLock::new(|| {
            let mut files = Vec::new();
            builtin_files(&BUILTIN_FOLDER, &mut files)
                .and_then(|()| Registry::default().layered("built-in", files))
                .map(Arc::new)
                .unwrap_or_else(|error| panic!("the built-in registries are broken:\n{error}"))
        });
        &BUILTIN
    }

    /// The built-in entries with a user's files on top. `source` names their folder.
    pub fn with_files(source: &str, files: Vec<RegistryFile>) -> Result<Self, InputError> {
        let builtin = Self::clone(Self::builtin());
        if files.is_empty() { Ok(builtin) } else { builtin.layered(source, files) }
    }

    /// The built-in entries with those of a folder on disk on top.
    pub fn with_folder(folder: &Path) -> Result<Self, InputError> {
        // Results hold this name, and are the same on every platform.
        let source = folder.display().to_string().replace(std::path::MAIN_SEPARATOR, "/");
        if !folder.is_dir() {
            return Err(InputError::new(source, "is not a folder of registries"));
        }
        let mut files = Vec::new();
        for entry in WalkDir::new(folder).follow_links(true) {
            let entry = entry.map_err(|error| InputError::new(&source, error))?;
            let path = entry.path().strip_prefix(folder).unwrap_or(entry.path());
            if entry.file_type().is_file() && is_registry_path(path) {
                files.push(RegistryFile {
                    path: path.into(),
                    document: Document::read(entry.path())?,
                });
            }
        }
        Self::with_files(&source, files)
    }
}

fn builtin_files(folder: &Dir<'_>, files: &mut Vec<RegistryFile>) -> Result<(), InputError> {
    for file in folder.files().filter(|file| is_registry_path(file.path())) {
        let document = Document::parse(file.path().display().to_string(), file.contents())?;
        files.push(RegistryFile { path: file.path().into(), document });
    }
    folder.dirs().try_for_each(|folder| builtin_files(folder, files))
}
