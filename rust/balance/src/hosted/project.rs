//! The Godot project of the user's own game.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;
use tigen_data::InputError;
use tigen_data::output::write_file;
use walkdir::{DirEntry, WalkDir};
use xxhash_rust::xxh3::Xxh3;

use crate::sweep::SweepError;

const EXTENSION: &str = "addons/tigen/tigen.gdextension";

/// The scene that plays a sweep's runs.
pub(super) const HOST_SCENE: &str = "addons/tigen/hosting/host.tscn";

/// The kinds of file that can hold a game's rules.
const RULE_FILES: [&str; 13] =
    ["cfg", "cs", "csv", "gd", "godot", "ini", "json", "res", "scn", "tmx", "tres", "tscn", "xml"];

/// The variables that say where Godot keeps `user://`, on Linux, Windows and macOS.
const HOME_VARIABLES: &[&str] =
    if cfg!(target_os = "macos") { &["HOME"] } else { &["XDG_DATA_HOME", "APPDATA"] };

/// A game, and the Godot that plays it.
#[derive(Clone, Debug)]
pub struct Project {
    /// The folder that holds its `project.godot`.
    pub folder: PathBuf,
    /// Godot's path, or its name on the PATH.
    pub godot: PathBuf,
}

impl Project {
    /// Checks that a folder holds a project with the addon.
    pub fn new(folder: PathBuf, godot: PathBuf) -> Result<Self, InputError> {
        let refuse = |message| Err(InputError::new(folder.display().to_string(), message));
        if !folder.join("project.godot").is_file() {
            return refuse("is not a Godot project: it has no project.godot");
        }
        if ![EXTENSION, HOST_SCENE].iter().all(|file| folder.join(file).is_file()) {
            return refuse("does not have TiGen's addon; copy addons/tigen/ into it");
        }
        Ok(Self { folder, godot })
    }

    /// Hashes what can hold its rules. What Godot ignores, such as a sweep's output, is left out.
    pub(crate) fn hash_files(&self, hash: &mut Xxh3) -> io::Result<()> {
        let is_seen = |entry: &DirEntry| {
            let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
            let is_ignored = entry.file_type().is_dir() && entry.path().join(".gdignore").exists();
            entry.depth() == 0 || !(is_hidden || is_ignored || is_output(entry.path()))
        };
        let walk = WalkDir::new(&self.folder).follow_links(true).sort_by_file_name();
        // Godot passes over a link that leads nowhere too.
        for entry in walk.into_iter().filter_entry(is_seen).flatten() {
            let kind = entry.path().extension().and_then(OsStr::to_str).unwrap_or_default();
            if entry.file_type().is_file() && RULE_FILES.contains(&kind) {
                let within = entry.path().strip_prefix(&self.folder).unwrap_or(entry.path());
                within.iter().for_each(|part| hash.update(part.as_encoded_bytes()));
                io::copy(&mut File::open(entry.path())?, hash)?;
            }
        }
        Ok(())
    }

    /// Does what opening the project in the editor does, if that has never been done. Shards that
    /// start together take turns.
    pub(crate) fn import(&self) -> Result<(), SweepError> {
        let cache = self.folder.join(".godot");
        let (list, line) = (cache.join("extension_list.cfg"), format!("res://{EXTENSION}"));
        fs::create_dir_all(&cache)?;
        let turn = File::create(cache.join("tigen_import.lock"))?;
        let _ = turn.lock();
        let listed = fs::read_to_string(&list).unwrap_or_default();
        let is_listed = listed.lines().any(|known| known == line);
        if is_listed && cache.join("global_script_class_cache.cfg").exists() {
            return Ok(());
        }
        if !is_listed {
            // Or the import aborts: <https://github.com/godotengine/godot/issues/111048>.
            write_file(&list, format!("{line}\n{listed}").as_bytes())?;
        }
        let (mut command, _home) = self.command()?;
        command.arg("--import").stdin(Stdio::null()).stderr(Stdio::null());
        // Its status says little. If the project cannot be played, its first run tells why.
        command.status().map(drop).map_err(|error| self.cannot_start(&error))
    }

    /// Godot on this project, with an empty `user://` of its own: a bot's games must neither read
    /// nor replace the player's saves.
    pub(super) fn command(&self) -> io::Result<(Command, TempDir)> {
        let (mut command, home) = (Command::new(&self.godot), tempfile::tempdir()?);
        command.args(["--headless", "--audio-driver", "Dummy", "--path"]).arg(&self.folder);
        command.envs(HOME_VARIABLES.iter().map(|name| (name, home.path()))).stdout(Stdio::null());
        Ok((command, home))
    }

    pub(super) fn cannot_start(&self, error: &io::Error) -> SweepError {
        let hint = match error.kind() {
            ErrorKind::NotFound => {
                "; give the path of Godot 4.4 or later with --godot, or in GODOT"
            }
            _ => "",
        };
        SweepError::at(&self.godot, format!("cannot be started: {error}{hint}"))
    }
}

/// Whether it is one of a sweep's files, in a folder that the game has files in too.
fn is_output(path: &Path) -> bool {
    let state = crate::sweep::STATE_FOLDER;
    let names = [state, crate::sweep::RUNS_FILE, crate::sweep::SUMMARY_FILE];
    names.iter().any(|name| path.ends_with(name)) && path.with_file_name(state).is_dir()
}
