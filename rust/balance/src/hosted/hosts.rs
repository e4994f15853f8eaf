//! The Godot processes of a sweep, and whether one can be trusted with a second run.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tigen_data::InputError;
use tigen_data::battle::Hosting;

use super::process::Process;
use super::{Answer, HostedResult, HostedRun, Project};
use crate::Progress;
use crate::sweep::SweepError;

/// The most runs in one process, so that a game which leaks does not fill the memory.
const RUNS_TO_A_PROCESS: u32 = 100;

/// How many seeds are tried for one that plays without an error.
const TRIAL_SEEDS: u64 = 3;

const KEEPS_STATE: &str = "The same seed played differently in a fresh and in a reused process, so \
    the game keeps something from one run to the next, perhaps in an autoload. Each run had a fresh \
    process, which is slower. To avoid that, have the adapter's reset() clear it.";
const NOT_REPEATABLE: &str = "The same seed played differently in two fresh processes, so the game \
    has chance or a clock that the seed does not govern. Each run had a fresh process. Win rates \
    hold, but a row may not play the same way again.";
const UNTESTED: &str = "Errors kept a seed from being compared in a fresh and in a reused process, \
    so each run had a fresh one.";

/// A thread takes a process for each run, and there are never more processes than threads.
pub(crate) struct Hosts<'a> {
    project: &'a Project,
    game: &'a Hosting,
    /// Runs of the first variant and of the last.
    trials: [HostedRun; 2],
    note: &'a (dyn Fn(Vec<String>) -> io::Result<()> + Sync),
    /// Whether processes are reused, once that is known.
    reuses: Mutex<Option<bool>>,
    idle: Mutex<Vec<Process>>,
}

impl<'a> Hosts<'a> {
    /// Starts nothing until there is a run to play. `note` is given what the first trial showed.
    pub fn new(
        project: &'a Project,
        game: &'a Hosting,
        trials: [HostedRun; 2],
        note: &'a (dyn Fn(Vec<String>) -> io::Result<()> + Sync),
    ) -> Self {
        Self { project, game, trials, note, reuses: Mutex::default(), idle: Mutex::default() }
    }

    /// For a single run, which needs no trial.
    pub fn always_fresh(self) -> Self {
        Self { reuses: Some(false).into(), ..self }
    }

    pub fn play(&self, run: &HostedRun, progress: &Progress) -> Result<Answer, SweepError> {
        let reuses = self.reuses(progress)?;
        let idle = self.idle().pop();
        let start = || Process::start(self.project, self.game, progress);
        let mut process = match idle.map_or_else(start, |process| Ok(Ok(process)))? {
            Ok(process) => process,
            Err(answer) => return Ok(answer),
        };
        let answer = process.play(run, progress)?;
        if reuses && matches!(answer, Answer::Played(_)) && process.runs < RUNS_TO_A_PROCESS {
            self.idle().push(process);
        }
        Ok(answer)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Process>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The first thread to ask makes the trial, and the others wait for it.
    fn reuses(&self, progress: &Progress) -> Result<bool, SweepError> {
        let mut known = self.reuses.lock().unwrap_or_else(PoisonError::into_inner);
        if known.is_none() {
            progress.advance(0)?;
            let objection = self.objection_to_reuse(progress)?;
            (self.note)(objection.map(String::from).into_iter().collect())?;
            *known = Some(objection.is_none());
        }
        Ok(*known == Some(true))
    }

    /// Plays a seed in a fresh process, then something else in it, and then that seed again.
    fn objection_to_reuse(&self, progress: &Progress) -> Result<Option<&'static str>, SweepError> {
        let [first, last] = &self.trials;
        for attempt in 0..TRIAL_SEEDS {
            let run = first.on_seed(first.seed + attempt);
            let other = if attempt == 0 { last } else { first }.on_seed(run.seed + 1);
            let mut process = self.trial_process(progress)?;
            let Some(fresh) = result(process.play(&run, progress)?)? else { continue };
            if result(process.play(&other, progress)?)?.is_none() {
                continue;
            }
            if result(process.play(&run, progress)?)?.as_ref() == Some(&fresh) {
                self.idle().push(process);
                return Ok(None);
            }
            let again = result(self.trial_process(progress)?.play(&run, progress)?)?;
            return Ok(Some(if again == Some(fresh) { KEEPS_STATE } else { NOT_REPEATABLE }));
        }
        Ok(Some(UNTESTED))
    }

    /// A game that does not even start is bad input, and no error of one run.
    fn trial_process(&self, progress: &Progress) -> Result<Process, SweepError> {
        Process::start(self.project, self.game, progress)?.map_err(|answer| {
            let why =
                if let Answer::Failed(why) | Answer::Refused(why) = &answer { why } else { "" };
            SweepError::at(&self.project.folder, format!("the game does not start: {why}"))
        })
    }
}

fn result(answer: Answer) -> Result<Option<Box<HostedResult>>, InputError> {
    match answer {
        Answer::Played(result) => Ok(Some(result)),
        Answer::Failed(_) => Ok(None),
        Answer::Refused(message) => Err(InputError::new("adapter", message)),
    }
}
