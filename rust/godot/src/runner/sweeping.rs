//! A sweep on worker threads, whose runs the main thread picks up.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, TrySendError, sync_channel};
use std::time::Duration;

use godot::classes::{DirAccess, FileAccess, Os};
use godot::prelude::*;
use serde::Serialize;
use serde_json::Value;
use tempfile::TempDir;
use tigen_balance::Progress;
use tigen_balance::hosted::Project;
use tigen_balance::sweep::{
    self, Finished, Options, Plan, RunResult, SUMMARY_FILE, Shard, Sources,
};
use tigen_data::Document;

use crate::failure::Failure;
use crate::files::{self, on_disk};
use crate::worker::Job;

/// The most results that wait for the main thread. Beyond it the workers wait, and memory is flat.
const BACKLOG: usize = 512;

/// How long a thread sleeps when it waits for the other side.
pub const PAUSE: Duration = Duration::from_micros(250);

/// Dropping it cancels the sweep.
pub struct Sweeping {
    job: Job<Ending>,
    /// Whether anyone listens for results.
    wants_runs: Arc<AtomicBool>,
    /// Each run's result, or why it has none.
    runs: Receiver<Result<Played, String>>,
    /// Whether it holds a folder of the user's, which the next sweep may want.
    holds_folder: bool,
    /// The count of runs that was last announced.
    pub announced: u64,
}

/// How a sweep is to be played.
pub struct Request {
    /// Its folder, or nothing for a temporary one.
    pub out: GString,
    pub fresh: bool,
    /// 0 for one on each core.
    pub threads: usize,
}

/// A sweep that has been played.
pub struct Ending {
    /// Whether every run was played and any target met.
    pub is_complete: bool,
    out: PathBuf,
    _scratch: Option<TempDir>,
}

/// Reads a sweep and all that it needs from the engine, which only the main thread can.
pub fn plan(document: &Document) -> Result<Plan, Failure> {
    let is_hosted = document.value.get("game").is_some_and(|game| !game.is_null());
    let godot = || Os::singleton().get_executable_path().to_string().into();
    let project = is_hosted.then(|| Project::new(on_disk("res://"), godot())).transpose()?;
    let read_level = &|level: &str| {
        let beside = GString::from(&document.origin).get_base_dir().path_join(level);
        files::read(&if FileAccess::file_exists(&beside) {
            beside.to_string()
        } else {
            level.into()
        })
    };
    let registry_folder =
        DirAccess::dir_exists_absolute(files::REGISTRIES).then(|| on_disk(files::REGISTRIES));
    Ok(Plan::new(
        document,
        Sources { registry: files::registry()?, registry_folder, read_level, project },
    )?)
}

impl Sweeping {
    pub fn start(plan: Result<Plan, Failure>, Request { out, fresh, threads }: Request) -> Self {
        let wants_runs = Arc::new(AtomicBool::new(true));
        let out = (!out.is_empty()).then(|| on_disk(&out.to_string()));
        let (holds_folder, wanted, (sender, runs)) =
            (out.is_some(), wants_runs.clone(), sync_channel(BACKLOG));
        let job = Job::start_parallel(threads, move |progress| {
            let (plan, scratch) = (plan?, out.is_none().then(tempfile::tempdir).transpose()?);
            let out =
                out.or(scratch.as_ref().map(|folder| folder.path().into())).unwrap_or_default();
            let watcher = |finished: Finished| {
                if finished.result.is_err() || wanted.load(Relaxed) {
                    pass_on(finished, &sender, progress);
                }
            };
            let options = Options { shard: Shard::WHOLE, fresh, progress, watcher: Some(&watcher) };
            let overview = sweep::play(&plan, &out, options)?;
            Ok(Ending { is_complete: overview.is_complete(), out, _scratch: scratch })
        });
        Self { job, wants_runs, runs, holds_folder, announced: 0 }
    }

    /// Says whether anyone listens for results. Converting one costs more than a quick battle.
    pub fn send_results(&self, is_heard: bool) {
        self.wants_runs.store(is_heard, Relaxed);
    }

    /// The next run that has finished, or else the sweep's end once all runs have been taken.
    pub fn next(&self) -> Option<News> {
        match self.runs.try_recv() {
            Ok(run) => Some(News::Run(run)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => self.job.finished().map(News::End),
        }
    }

    /// The runs that are done, and how many there are.
    pub fn counts(&self) -> (u64, u64) {
        self.job.progress().counts()
    }
}

/// A run's result, as its signal gives it.
#[derive(Serialize)]
pub struct Played {
    #[serde(flatten)]
    result: RunResult,
    run: u64,
    variant: u64,
}

/// What the main thread learns of a sweep.
pub enum News {
    Run(Result<Played, String>),
    End(Result<Ending, Failure>),
}

impl Ending {
    pub fn summary(&self) -> Result<Value, Failure> {
        Ok(serde_json::from_slice(&std::fs::read(self.out.join(SUMMARY_FILE))?)?)
    }
}

impl Drop for Sweeping {
    fn drop(&mut self) {
        self.job.progress().cancel();
        while self.holds_folder && self.job.finished().is_none() {
            std::thread::sleep(PAUSE);
        }
    }
}

fn pass_on(
    Finished { run, variant, result }: Finished,
    sender: &SyncSender<Result<Played, String>>,
    progress: &Progress,
) {
    let mut news = result
        .map(|result| Played { result, run, variant })
        .map_err(|message| format!("run {run}: {message}"));
    // A plain `send` would wait for ever on a main thread that is waiting for this one to stop.
    while let (Err(TrySendError::Full(unsent)), Ok(())) =
        (sender.try_send(news), progress.advance(0))
    {
        news = unsent;
        std::thread::sleep(PAUSE);
    }
}
