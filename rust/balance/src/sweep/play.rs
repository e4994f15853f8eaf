//! Playing the runs that a sweep's folder does not have yet.

use std::ops::Range;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rayon::prelude::*;
use tigen_data::InputError;

use super::folder::SweepFolder;
use super::journal::Journal;
use super::manifest::Manifest;
use super::record::Record;
use super::stage::{SharedMap, Stage};
use super::{Overview, Plan, RunResult, Shard, SweepError, output};
use crate::hosted::{Hosts, Project};
use crate::{Progress, Rate};

/// The longest that a finished run waits to be written, which is all the work that a kill can lose.
/// Writing each of the quickest battles by itself would cost a tenth of their time.
const WRITE_DELAY: Duration = Duration::from_millis(5);

/// The most runs that a thread takes at a time, and how many such batches each thread should get,
/// so that all finish together.
const BATCH_LIMIT: u64 = 256;
const BATCHES_TO_A_THREAD: u64 = 16;

/// How a sweep is played. None of it changes a result.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// The part to play.
    pub shard: Shard,
    /// Whether to drop the runs that the folder holds, of this sweep or of another.
    pub fresh: bool,
    /// Counts the runs, and may cancel.
    pub progress: &'a Progress,
    /// Is given each run that is played, on the thread that played it.
    pub watcher: Option<&'a (dyn Fn(Finished) + Sync)>,
}

/// A run that has just been played.
#[derive(Clone, Debug)]
pub struct Finished {
    /// Its number in `runs.csv`.
    pub run: u64,
    /// Its variant's number.
    pub variant: u64,
    /// Its result, or why it has none.
    pub result: Result<RunResult, String>,
}

/// Plays a sweep on the current rayon pool, and writes its output to the folder `out`. Runs that
/// the folder already holds are kept, and those that were errors are tried again.
pub fn play(plan: &Plan, out: &Path, options: Options<'_>) -> Result<Overview, SweepError> {
    // First, since an import may rewrite files that the manifest has a hash of.
    plan.project.iter().try_for_each(Project::import)?;
    let manifest = Manifest::of(plan, options.shard)?;
    let mut folder = SweepFolder::claim(out, manifest, plan.layout.clone(), options.fresh)?;
    let note = |notes| folder.save_notes(notes);
    let hosts = plan.hosts(&note)?;
    let played = Player::new(plan, &folder.journal, hosts.as_ref(), options).play_all()?;
    drop(hosts);

    folder.manifest = Manifest::read(out)?;
    let overview = Overview { played, ..output::write(&folder)? };
    match overview.first_error.as_ref().filter(|_| overview.totals.errors == overview.totals.runs) {
        Some(error) if options.shard == Shard::WHOLE => {
            Err(InputError::new(&plan.origin, format!("no run could be played: {error}")).into())
        }
        _ => Ok(overview),
    }
}

impl Plan {
    /// The processes that play the user's game, if this is a sweep of one.
    pub(super) fn hosts<'a>(
        &'a self,
        note: &'a (dyn Fn(Vec<String>) -> std::io::Result<()> + Sync),
    ) -> Result<Option<Hosts<'a>>, SweepError> {
        let Some((project, game)) = self.project.as_ref().zip(self.sweep.game.as_ref()) else {
            return Ok(None);
        };
        let first_run = |variant| {
            Ok::<_, InputError>(self.hosted_run(variant)?.on_seed(self.layout.first_seed(variant)))
        };
        let trials = [first_run(0)?, first_run(self.layout.variants - 1)?];
        Ok(Some(Hosts::new(project, game, trials, note)))
    }
}

struct Player<'a> {
    plan: &'a Plan,
    journal: &'a Journal,
    hosts: Option<&'a Hosts<'a>>,
    options: Options<'a>,
    played: AtomicU64,
}

/// A variant while it is being played. It is prepared only if one of its runs is missing.
struct Variant<'a> {
    index: u64,
    map: &'a SharedMap,
    stage: OnceLock<Stage<'a>>,
}

impl<'a> Player<'a> {
    fn new(
        plan: &'a Plan,
        journal: &'a Journal,
        hosts: Option<&'a Hosts<'a>>,
        options: Options<'a>,
    ) -> Self {
        Self { plan, journal, hosts, options, played: AtomicU64::new(0) }
    }

    /// Goes map by map, so that each is generated once and none is kept. Returns how many runs it
    /// played.
    fn play_all(self) -> Result<u64, SweepError> {
        let (layout, maps) = (&self.plan.layout, self.plan.layout.maps());
        let own = (0..layout.variants).map(|variant| length(&self.journal.turns(variant)));
        self.options.progress.expect(own.sum());
        one_by_one(maps).try_for_each(|number| {
            let map = &SharedMap::default();
            one_by_one(layout.variants / maps).try_for_each(|place| {
                let index = layout.variant_on_map(number, place);
                self.play_variant(&Variant { index, map, stage: OnceLock::new() })
            })
        })?;
        Ok(self.played.into_inner())
    }

    fn play_variant<'v>(&'v self, variant: &Variant<'v>) -> Result<(), SweepError> {
        let (layout, turns) = (&self.plan.layout, self.journal.turns(variant.index));
        let batches = BATCHES_TO_A_THREAD * rayon::current_num_threads() as u64;
        let mut rate = Rate::default();
        for round in layout.rounds(turns.clone()) {
            let size = (length(&round) * layout.variants / batches).clamp(1, BATCH_LIMIT);
            let rates = one_by_one(length(&round).div_ceil(size)).map(|batch| {
                let start = round.start + batch * size;
                self.play_batch(variant, start..(start + size).min(round.end))
            });
            rate = rate + rates.try_reduce(Rate::default, |a, b| Ok(a + b))?;
            if layout.is_precise(rate) == Some(true) {
                return Ok(self.options.progress.advance(turns.end - round.end)?);
            }
        }
        Ok(())
    }

    fn play_batch<'v>(
        &'v self,
        variant: &Variant<'v>,
        turns: Range<u64>,
    ) -> Result<Rate, SweepError> {
        let (journal, progress) = (self.journal, self.options.progress);
        let first_seed = self.plan.layout.first_seed(variant.index);
        let mut batch = Vec::with_capacity(length(&turns) as usize);
        let (mut written, mut last_write, mut played) = (0, Instant::now(), 0);
        let mut last_error: Option<(String, Record)> = None;
        progress.advance(0)?;
        for (turn, known) in turns.clone().zip(journal.read(variant.index, turns.clone())?) {
            if let Some(record) = known.filter(|record| record.outcome.is_some()) {
                batch.push(record);
                written += usize::from(written + 1 == batch.len());
            } else {
                let stage = variant
                    .stage
                    .get_or_init(|| Stage::new(self.plan, variant.index, variant.map, self.hosts));
                let result = stage.play(first_seed + turn, progress)?;
                batch.push(match (&result, &last_error) {
                    (Ok(result), _) => Record::of(result),
                    (Err(message), Some((same, record))) if message == same => *record,
                    (Err(message), _) => {
                        last_error.insert((message.clone(), journal.add_error(message)?)).1
                    }
                });
                played += 1;
                if let Some(watcher) = self.options.watcher {
                    let run = self.plan.layout.run_number(variant.index, turn);
                    watcher(Finished { run, variant: variant.index + 1, result });
                }
            }
            let going_on = progress.advance(1);
            let is_last = turn + 1 == turns.end || going_on.is_err();
            if written < batch.len() && (is_last || last_write.elapsed() >= WRITE_DELAY) {
                journal.write(variant.index, turns.start + written as u64, &batch[written..])?;
                (written, last_write) = (batch.len(), Instant::now());
            }
            going_on?;
        }
        self.played.fetch_add(played, Relaxed);
        Ok(batch.iter().filter_map(Record::victory).collect())
    }
}

/// The numbers below `count`, each of which an idle thread may take: their work can differ a
/// thousandfold.
fn one_by_one(count: u64) -> impl ParallelIterator<Item = u64> {
    (0..count as usize).into_par_iter().with_max_len(1).map(|number| number as u64)
}

fn length(turns: &Range<u64>) -> u64 {
    turns.end - turns.start
}
