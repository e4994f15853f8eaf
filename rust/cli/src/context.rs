//! What every subcommand shares: its registries and its two ways of printing.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use serde::Serialize;
use tigen_data::level::is_level_file;
use tigen_data::registry::{is_registry_path, nearest_folder};
use tigen_data::{Document, InputError, LevelSpec, Registry};

/// The options that every subcommand takes.
#[derive(clap::Args)]
pub struct Context {
    /// Print one JSON document, for programs
    #[arg(long, global = true)]
    json: bool,
    /// Your registries [default: the nearest registries/ at or above the level file, else the one
    /// in the working folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub registries: Option<PathBuf>,
}

/// How a subcommand ended, when its input was good.
pub enum Outcome {
    /// It did its job.
    Done,
    /// A check or target was not met.
    NotMet,
}

impl Outcome {
    pub fn done_if(is_met: bool) -> Self {
        if is_met { Self::Done } else { Self::NotMet }
    }
}

impl Context {
    /// That of a command line which could not be read.
    pub fn printing_json(json: bool) -> Self {
        Self { json, registries: None }
    }

    /// The user's folder of registries for a file, or for the working folder.
    pub fn registry_folder(&self, file: Option<&Path>) -> Option<PathBuf> {
        self.registries.clone().or_else(|| nearest_folder(file).as_deref().map(from_here))
    }

    /// The registries that apply to a file, or to the working folder.
    pub fn registry(&self, file: Option<&Path>) -> Result<Arc<Registry>> {
        Self::registry_in(self.registry_folder(file).as_deref())
    }

    /// The built-in registries, with those of a folder on top if there is one.
    pub fn registry_in(folder: Option<&Path>) -> Result<Arc<Registry>> {
        Ok(match folder {
            Some(folder) => Arc::new(Registry::with_folder(folder)?),
            None => Registry::builtin().clone(),
        })
    }

    /// The registries that apply to a LEVEL argument, which is an id or a file.
    pub fn registry_for(&self, level: &str) -> Result<Arc<Registry>> {
        self.registry(is_level_file(level).then(|| Path::new(level)))
    }

    /// The level that a LEVEL argument names, with its registries.
    pub fn level(&self, level: &str) -> Result<(LevelSpec, Arc<Registry>)> {
        let registry = self.registry_for(level)?;
        let spec = registry.level(level, &read_level)?;
        Ok((spec, registry))
    }

    /// The path within a folder of registries of a file that lies in one, or would once written.
    pub fn place_in_registries(&self, file: &Path) -> Option<PathBuf> {
        let file = std::path::absolute(file).ok()?;
        let (existing, real) =
            file.ancestors().find_map(|it| Some((it, it.canonicalize().ok()?)))?;
        let file = real.join(file.strip_prefix(existing).ok()?);
        let folder = self.registry_folder(Some(&real))?.canonicalize().ok()?;
        Some(file.strip_prefix(folder).ok()?.into())
    }

    /// Refuses to write a file that would keep the registries from loading ever after.
    pub fn keep_out_of_registries(&self, file: &Path) -> Result<()> {
        ensure!(
            !self.place_in_registries(file).is_some_and(|place| is_registry_path(&place)),
            "{} would be read as a registry; keep it outside their folder",
            file.display()
        );
        Ok(())
    }

    /// Prints `json` under `--json`, and otherwise the text for people.
    pub fn print(&self, json: &impl Serialize, text: impl FnOnce() -> String) -> Result<()> {
        let output = if self.json { serde_json::to_string(json)? } else { text() };
        printed(writeln!(io::stdout(), "{}", output.trim_end()))
    }

    /// The same, for JSON that is in a file and may be too large to hold.
    pub fn print_file(&self, mut json: File, text: impl FnOnce() -> String) -> Result<()> {
        match self.json {
            true => printed(io::copy(&mut json, &mut io::stdout().lock()).map(drop)),
            false => self.print(&(), text),
        }
    }

    /// Tells of an error on standard error, and under `--json` as the one document too.
    pub fn report(&self, error: &anyhow::Error) {
        let message = format!("{error:#}");
        // If these cannot be written, the exit status is all that is left to say it.
        let _ = writeln!(io::stderr(), "error: {message}");
        self.print_error(&message);
    }

    /// Under `--json`, prints an error as the one document.
    pub fn print_error(&self, message: &str) {
        if self.json {
            let _ = self.print(&serde_json::json!({"error": message}), String::new);
        }
    }
}

/// Reads a level's file, by its path from the working folder.
pub fn read_level(file: &str) -> Result<Document, InputError> {
    Document::read(Path::new(file))
}

/// The way to a folder from the working one. Results name their registries so, and are then the same
/// in every clone of a project.
pub fn from_here(folder: &Path) -> PathBuf {
    let way =
        || pathdiff::diff_paths(folder.canonicalize().ok()?, Path::new(".").canonicalize().ok()?);
    match way() {
        Some(way) if way.as_os_str().is_empty() => ".".into(),
        way => way.unwrap_or_else(|| folder.into()),
    }
}

fn printed(result: io::Result<()>) -> Result<()> {
    match result {
        // The reader, such as `head`, has all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => Ok(result?),
    }
}
