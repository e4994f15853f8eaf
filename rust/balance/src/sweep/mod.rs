//! Many runs, on any number of threads and machines, with the same output.
//!
//! A [`Plan`] is a sweep that has been checked. [`play`] writes each run into its own place in a
//! journal on disk, in whatever order the threads finish, and the output is then read off the
//! journal in order. That is all there is to resuming, to merging shards and to flat memory.

mod axis;
mod baseline;
mod fingerprint;
mod folder;
mod journal;
mod labels;
mod layout;
mod manifest;
mod merge;
mod output;
mod overview;
mod page;
mod plan;
mod play;
mod profile;
mod ready_made;
mod record;
mod row;
mod shard;
mod stage;
mod statistics;
mod summary;
mod table;

use std::io;

use tigen_data::InputError;

pub use merge::merge;
pub use overview::Overview;
pub use plan::{Plan, Sources};
pub use play::{Finished, Options, play};
pub use ready_made::{READY_MADE, ready_made};
pub use row::{Replayed, SavedSweep};
pub use shard::Shard;
pub use stage::RunResult;
pub use statistics::Estimate;
pub use summary::{Totals, VariantSummary};

use crate::Cancelled;

/// The name of the table of runs in a sweep's folder.
pub const RUNS_FILE: &str = "runs.csv";

/// The name of the summary in a sweep's folder.
pub const SUMMARY_FILE: &str = "summary.json";

/// The subfolder with the journal. It is not hidden, since CI services drop hidden files.
pub(crate) const STATE_FOLDER: &str = "sweep_state";

/// Why a sweep did not finish.
#[derive(Debug, thiserror::Error)]
pub enum SweepError {
    /// The sweep, or the folder that it was given, cannot be used.
    #[error(transparent)]
    Input(#[from] InputError),
    /// A file cannot be read or written.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It was asked to stop. What it had played is kept.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl SweepError {
    pub(crate) fn at(place: &std::path::Path, message: impl ToString) -> Self {
        InputError::new(place.display().to_string(), message).into()
    }
}
