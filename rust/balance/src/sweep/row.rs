//! Playing one row of a sweep's output again.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Map, Value};
use tigen_data::{Document, InputError, Registry};
use tigen_sim::Battle;

use super::manifest::Manifest;
use super::record::Record;
use super::stage::{SharedMap, Stage};
use super::{Plan, RunResult, Sources, SweepError};
use crate::Progress;
use crate::hosted::{Hosts, Project};

/// The sweep in an output folder.
pub struct SavedSweep {
    folder: PathBuf,
    manifest: Manifest,
}

/// A row that has been played again.
pub struct Replayed {
    /// Its variant's value on each axis.
    pub values: Map<String, Value>,
    /// Its seed.
    pub seed: u64,
    /// What it came to now, or why it could not be played.
    pub result: Result<RunResult, String>,
    /// The finished battle, if it was TiGen's own, from which a replay can be saved.
    pub battle: Option<Battle>,
    /// Whether it came to what the row says.
    pub is_same: bool,
    /// Whether the registries, the game or TiGen have changed since the sweep.
    pub has_changed_sources: bool,
}

impl SavedSweep {
    /// Finds the sweep in a folder.
    pub fn open(folder: &Path) -> Result<Self, SweepError> {
        Ok(Self { folder: folder.into(), manifest: Manifest::read(folder)? })
    }

    /// Where the user's registries were, if it used any.
    pub fn registry_folder(&self) -> Option<&Path> {
        self.manifest.registry_folder.as_deref()
    }

    /// Where the user's game was, if it played one.
    pub fn project_folder(&self) -> Option<&Path> {
        self.manifest.project.as_deref()
    }

    /// Plays the run with this number, on the level files as they were at the time.
    pub fn replay(
        &self,
        run: u64,
        registry: Arc<Registry>,
        project: Option<Project>,
    ) -> Result<Replayed, SweepError> {
        let journal = self.manifest.journal(&self.folder)?;
        let layout = &journal.layout;
        let index = run.wrapping_sub(1);
        let (variant, turn) = (index / layout.seeds, index % layout.seeds);
        let is_here = variant < layout.variants && journal.turns(variant).contains(&turn);
        let row = if is_here { journal.read(variant, turn..turn + 1)?[0] } else { None };
        let row = row.ok_or_else(|| {
            SweepError::at(
                &self.folder,
                format!("has no run {run}; see the column \"run\" of runs.csv"),
            )
        })?;

        let read_level = &|name: &str| match self.manifest.levels.get(name) {
            Some(level) => Ok(Document::from_value(name, level.clone())),
            None => Err(InputError::new(name, "was not saved with the sweep")),
        };
        let sweep =
            Document::from_value(self.folder.display().to_string(), self.manifest.sweep.clone());
        let plan =
            Plan::new(&sweep, Sources { registry, registry_folder: None, read_level, project })?;
        plan.project.iter().try_for_each(Project::import)?;
        let hosts = plan.hosts(&|_| Ok(()))?.map(Hosts::always_fresh);
        let stage = Stage::new(&plan, variant, &SharedMap::default(), hosts.as_ref());
        let seed = layout.first_seed(variant) + turn;
        let result = stage.play(seed, &Progress::default())?;
        Ok(Replayed {
            values: layout.values(variant),
            seed,
            battle: if let Stage::Battle(prepared) = &stage {
                Some(prepared.finished_battle(seed))
            } else {
                None
            },
            is_same: result
                .as_ref()
                .map_or(row.outcome.is_none(), |result| Record::of(result) == row),
            has_changed_sources: plan.fingerprint()? != self.manifest.fingerprint,
            result,
        })
    }
}
