//! A sweep's folder, and what keeps two sweeps from mixing in it.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tigen_data::battle::Sweep;
use tigen_data::declare::Format;
use tigen_data::output::write_file;
use tigen_data::{Document, Registry};

use super::journal::{self, Journal};
use super::layout::Layout;
use super::{RUNS_FILE, STATE_FOLDER as STATE, SUMMARY_FILE, Shard, SweepError};
use crate::report::{PAGE_FILE, ReportFolder};

const MANIFEST: &str = "manifest.json";
const LOCK: &str = "lock";
const OUTPUT: [&str; 3] = [RUNS_FILE, SUMMARY_FILE, PAGE_FILE];

/// Which sweep a folder holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Manifest {
    pub format: Format<1>,
    /// A hash of all that the results depend on.
    pub fingerprint: String,
    pub shard: Shard,
    /// With every `"*"` written out.
    pub sweep: Value,
    /// The level files that it names, by the names that it uses.
    pub levels: BTreeMap<String, Value>,
    /// The registries, as results name them.
    pub registries: Vec<String>,
    /// Where the user's registries and game were, for a run to be played again.
    pub registry_folder: Option<PathBuf>,
    pub project: Option<PathBuf>,
    /// What the reader of the results should know.
    pub notes: Vec<String>,
}

/// A folder that this process alone is writing a sweep to.
pub(super) struct SweepFolder {
    pub output: ReportFolder,
    pub manifest: Manifest,
    pub journal: Journal,
    _lock: File,
}

impl Manifest {
    /// The manifest of a sweep's folder, if it has one.
    pub fn find(folder: &Path) -> Result<Option<Self>, SweepError> {
        let path = folder.join(STATE).join(MANIFEST);
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            read => {
                read.map_err(|error| SweepError::at(&path, format!("cannot be read: {error}")))?
            }
        };
        let manifest = serde_json::from_slice::<Self>(&bytes).ok();
        match manifest.filter(|manifest| manifest.format == Format::default()) {
            None => Err(SweepError::at(&path, "is damaged, or was not written by this TiGen")),
            manifest => Ok(manifest),
        }
    }

    pub fn read(folder: &Path) -> Result<Self, SweepError> {
        let missing = format!("holds no sweep: it has no {STATE}/{MANIFEST}");
        Self::find(folder)?.ok_or_else(|| SweepError::at(folder, missing))
    }

    /// Opens the journal of the folder that this is the manifest of, to be read.
    pub fn journal(&self, folder: &Path) -> Result<Journal, SweepError> {
        Ok(Journal::open(&folder.join(STATE), self.layout(folder)?, self.shard, false)?)
    }

    pub fn layout(&self, folder: &Path) -> Result<Layout, SweepError> {
        let mut json = self.sweep.clone();
        let document = Document::from_value(folder.display().to_string(), Value::Null);
        // The ids are those of registries that may not be here, and are not looked up.
        tigen_data::input::conform(&<Sweep as tigen_data::declare::Declared>::kind(), &mut json)
            .map_err(|problems| document.error(problems))?;
        let sweep = serde_json::from_value(json).map_err(|error| SweepError::at(folder, error))?;
        Ok(Layout::new(&sweep, &Registry::default()).map_err(|p| document.error(vec![p]))?)
    }
}

impl SweepFolder {
    /// Takes a folder for a sweep, keeping the runs of the same sweep that are there. With `fresh`,
    /// it keeps none, and replaces a different sweep too.
    pub fn claim(
        path: &Path,
        mut manifest: Manifest,
        layout: Layout,
        fresh: bool,
    ) -> Result<Self, SweepError> {
        let (output, state) = (ReportFolder::open(path, &OUTPUT)?, path.join(STATE));
        let lock = lock(path, &state)?;
        match Manifest::find(path)? {
            Some(old)
                if !fresh
                    && (&old.fingerprint, old.shard) == (&manifest.fingerprint, manifest.shard) =>
            {
                manifest.notes = old.notes;
            }
            Some(old)
                if fresh
                    || old
                        .journal(path)
                        .is_ok_and(|runs| runs.has_no_results().unwrap_or(false)) =>
            {
                let stale = journal::FILES.map(|name| state.join(name));
                stale
                    .iter()
                    .chain(&OUTPUT.map(|name| path.join(name)))
                    .try_for_each(|f| remove(f))?;
            }
            Some(old) => return Err(SweepError::at(path, difference(&old, &manifest))),
            None => {
                if let Some(name) = journal::FILES.iter().find(|name| state.join(name).exists()) {
                    let message =
                        format!("holds a {name} of no known sweep; choose another folder");
                    return Err(SweepError::at(&state, message));
                }
            }
        }
        save(&state, &manifest)?;
        let journal = Journal::open(&state, layout, manifest.shard, true)?;
        Ok(Self { output, manifest, journal, _lock: lock })
    }

    /// Keeps notes beside the runs, for a sweep that resumes or is merged.
    pub fn save_notes(&self, notes: Vec<String>) -> io::Result<()> {
        save(&self.output.path().join(STATE), &Manifest { notes, ..self.manifest.clone() })
    }
}

/// The operating system lifts the lock when the process ends, however that comes about.
fn lock(folder: &Path, state: &Path) -> Result<File, SweepError> {
    let open = || File::options().append(true).create(true).open(state.join(LOCK));
    let file = fs::create_dir_all(state)
        .and_then(|()| open())
        .map_err(|error| SweepError::at(state, format!("cannot be written: {error}")))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(SweepError::at(
            folder,
            "another sweep is writing here now; give each sweep and each shard a folder of its own",
        )),
        // Some clusters' file systems have no locks, and sweeps are meant to run there too.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

fn difference(old: &Manifest, new: &Manifest) -> String {
    let what = if old.fingerprint == new.fingerprint {
        format!("shard {} of this sweep, not {}", old.shard, new.shard)
    } else if old.sweep != new.sweep {
        "a different sweep".into()
    } else {
        let changed = if new.project.is_some() { "the game" } else { "a level, a registry" };
        format!("this sweep from before {changed} or TiGen changed")
    };
    format!("holds {what}. Choose another folder, or pass --fresh to replace those results")
}

fn save(state: &Path, manifest: &Manifest) -> io::Result<()> {
    write_file(&state.join(MANIFEST), &serde_json::to_vec(manifest)?)
}

fn remove(file: &Path) -> io::Result<()> {
    fs::remove_file(file).or_else(|e| if e.kind() == ErrorKind::NotFound { Ok(()) } else { Err(e) })
}
