//! The record of which sweep a folder holds.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tigen_data::battle::Sweep;
use tigen_data::declare::{Declared, Format};
use tigen_data::input::conform;
use tigen_data::output::write_file;
use tigen_data::{InputError, Registry};

use super::journal::Journal;
use super::layout::Layout;
use super::{Plan, STATE_FOLDER as STATE, Shard, SweepError};

const FILE: &str = "manifest.json";
const FORMAT: u32 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Manifest {
    /// The version of the journal's layout. In the first, runs lie in the order of the axes as written.
    pub format: Format<FORMAT>,
    /// A hash of all that the results depend on.
    pub fingerprint: String,
    pub shard: Shard,
    /// With every `"*"` written out.
    pub sweep: Value,
    /// The level files that it names, by the names that it uses.
    pub levels: BTreeMap<String, Value>,
    /// The registries, as results name them.
    pub registries: Vec<String>,
    /// Where the user's registries and game are, for a run to be played again.
    pub registry_folder: Option<PathBuf>,
    pub project: Option<PathBuf>,
    /// What the reader of the results should know.
    pub notes: Vec<String>,
}

impl Manifest {
    pub fn of(plan: &Plan, shard: Shard) -> io::Result<Self> {
        Ok(Self {
            format: Format::default(),
            fingerprint: plan.fingerprint()?,
            shard,
            sweep: plan.to_json(),
            levels: plan.levels.iter().map(|(k, level)| (k.clone(), level.value.clone())).collect(),
            registries: if plan.project.is_some() { vec![] } else { plan.registry.sources.clone() },
            registry_folder: plan.registry_folder.clone(),
            project: plan.project.as_ref().map(|project| project.folder.clone()),
            notes: Vec::new(),
        })
    }

    /// Whether a folder has one, readable or not.
    pub fn is_in(folder: &Path) -> bool {
        folder.join(STATE).join(FILE).exists()
    }

    pub fn read(folder: &Path) -> Result<Self, SweepError> {
        let path = folder.join(STATE).join(FILE);
        let bytes = std::fs::read(&path).map_err(|error| match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => {
                SweepError::at(folder, format!("holds no sweep: it has no {STATE}/{FILE}"))
            }
            _ => SweepError::at(&path, format!("cannot be read: {error}")),
        })?;
        let manifest = serde_json::from_slice::<Self>(&bytes).ok();
        let Some(mut manifest) = manifest.filter(|it| it.format.version() <= FORMAT) else {
            let message = "is damaged, or from a newer TiGen; --fresh drops its results and plays the sweep again";
            return Err(SweepError::at(&path, message));
        };
        manifest.places().for_each(|place| *place = folder.join(&place));
        Ok(manifest)
    }

    /// Results that lie beside the registries or the game find them by a relative path, which holds
    /// in a clone of the project too.
    pub fn save(&self, folder: &Path) -> io::Result<()> {
        let (mut saved, own) = (self.clone(), folder.canonicalize()?);
        for place in saved.places() {
            *place = place.canonicalize().or_else(|_| std::path::absolute(&place))?;
            if place.parent().is_some_and(|project| own.starts_with(project)) {
                *place = pathdiff::diff_paths(&place, &own).unwrap_or_else(|| place.clone());
            }
        }
        write_file(&folder.join(STATE).join(FILE), &serde_json::to_vec(&saved)?)
    }

    /// Opens the journal of the folder that this is the manifest of, to be read.
    pub fn journal(&self, folder: &Path) -> Result<Journal, SweepError> {
        Ok(Journal::open(&folder.join(STATE), self.layout(folder)?, self.shard, false)?)
    }

    pub fn layout(&self, folder: &Path) -> Result<Layout, InputError> {
        let layout = Layout::new(&self.decoded(folder)?, &Registry::default())
            .map_err(|problem| InputError::new(folder.display().to_string(), problem))?;
        Ok(if self.format.version() == 1 { layout.stored_as_written() } else { layout })
    }

    /// Its ids are those of registries that may not be here, and are not looked up.
    pub fn decoded(&self, folder: &Path) -> Result<Sweep, InputError> {
        let (mut json, origin) = (self.sweep.clone(), folder.display().to_string());
        conform(&Sweep::kind(), &mut json)
            .map_err(|problems| InputError { origin: origin.clone(), problems })?;
        serde_json::from_value(json).map_err(|error| InputError::new(origin, error))
    }

    fn places(&mut self) -> impl Iterator<Item = &mut PathBuf> {
        self.registry_folder.iter_mut().chain(&mut self.project)
    }
}
