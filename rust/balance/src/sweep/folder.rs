//! A sweep's folder, and what keeps two sweeps from mixing in it.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;

use super::fingerprint::runs_of;
use super::journal::{self, Journal};
use super::layout::Layout;
use super::manifest::Manifest;
use super::{RUNS_FILE, STATE_FOLDER as STATE, SUMMARY_FILE, SweepError};
use crate::report::{PAGE_FILE, ReportFolder};

const LOCK: &str = "lock";
const OUTPUT: [&str; 3] = [RUNS_FILE, SUMMARY_FILE, PAGE_FILE];

/// A folder that this process alone is writing a sweep to.
pub(super) struct SweepFolder {
    pub output: ReportFolder,
    pub manifest: Manifest,
    pub journal: Journal,
    _lock: File,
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
        if !Manifest::is_in(path) {
            if let Some(name) = journal::FILES.iter().find(|name| state.join(name).exists()) {
                let message = format!("holds a {name} of no known sweep; choose another folder");
                return Err(SweepError::at(&state, message));
            }
        } else if fresh {
            clear(path)?;
        } else {
            let old = Manifest::read(path)?;
            if (&old.fingerprint, old.shard) == (&manifest.fingerprint, manifest.shard) {
                manifest.notes = old.notes;
            } else if old.journal(path).is_ok_and(|runs| runs.has_no_results().unwrap_or(false)) {
                clear(path)?;
            } else {
                return Err(SweepError::at(path, difference(path, &old, &manifest)));
            }
        }
        manifest.save(path)?;
        let journal = Journal::open(&state, layout, manifest.shard, true)?;
        Ok(Self { output, manifest, journal, _lock: lock })
    }

    /// Keeps notes beside the runs, for a sweep that resumes or is merged.
    pub fn save_notes(&self, notes: Vec<String>) -> io::Result<()> {
        Manifest { notes, ..self.manifest.clone() }.save(self.output.path())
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

fn difference(folder: &Path, old: &Manifest, new: &Manifest) -> String {
    let runs = |manifest: &Manifest| manifest.decoded(folder).map(|sweep| runs_of(&sweep));
    let what = if old.fingerprint == new.fingerprint {
        format!("shard {} of this sweep, not {}", old.shard, new.shard)
    } else if runs(old) != runs(new) {
        "a different sweep".into()
    } else {
        let changed = if new.project.is_some() { "the game" } else { "a level, a registry" };
        format!("this sweep from before {changed} or TiGen changed")
    };
    format!("holds {what}. Choose another folder, or pass --fresh to replace those results")
}

/// Removes a sweep's runs and its output.
fn clear(folder: &Path) -> io::Result<()> {
    let runs = journal::FILES.map(|name| folder.join(STATE).join(name));
    for file in runs.into_iter().chain(OUTPUT.map(|name| folder.join(name))) {
        match fs::remove_file(file) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
    Ok(())
}
