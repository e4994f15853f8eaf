//! Changing a level's waves until it plays as a target says.

mod adjustment;
mod bisection;
mod changes;
mod goal;
mod length;
mod routes;
mod search;
mod summary;
mod trial;

use serde::{Serialize, Serializer};
use tigen_data::battle::{BotKind, Run};
use tigen_data::target::Target;
use tigen_data::{InputError, LevelSpec, Registry};

pub use self::changes::Change;
pub use self::goal::{Figure, Goal};
pub(crate) use self::search::{STEPS, Start, Tuner};
pub use self::trial::Confirmation;
use crate::check::{Finding, Judgement, judge_setup};
use crate::set::Changes;
use crate::setup::level_of;
use crate::{Cancelled, PrepareError, Progress, ReadLevel, Setup};

/// A level that was made for a target, and the evidence for it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tuned {
    /// Whether the confirmation met every goal. If not, this is the nearest level that was found.
    pub met: bool,
    /// Why no waves could meet the goals, if the player does no damage at all.
    pub defenceless: Option<String>,
    /// The whole level, with all its tiers.
    #[serde(serialize_with = "as_in_a_file")]
    pub level: LevelSpec,
    /// The tier that was tuned.
    pub tier: u32,
    /// Who played.
    pub bot: BotKind,
    /// The id of the loadout that it played with, if that has one.
    pub loadout: Option<String>,
    /// What differs from the level as it was.
    pub changes: Vec<Change>,
    /// How it played on seeds that the search never saw.
    pub confirmation: Confirmation,
    /// What the level's own `expectations` ask of this tier and player, and it no longer gives.
    pub missed_expectations: Vec<Judgement>,
    /// The registries that were used.
    pub registries: Vec<String>,
}

/// Why no level came of a target. One that misses it is no error: see [`Tuned::met`].
#[derive(Debug, thiserror::Error)]
pub enum TuneError {
    /// The level, the run or the target is at fault.
    #[error(transparent)]
    Input(#[from] PrepareError),
    /// The caller asked it to stop.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// Tunes a run's level, at the run's tier, for its bot and profile.
///
/// The map, the sources of chance and the other tiers stay as they are. What the run's `set` and
/// `level_overrides` do to the level is written into the result. The run's seed picks the seeds that
/// are played. `registry` has decoded the run and the target.
pub fn tune(
    run: &Run,
    target: &Target,
    registry: &Registry,
    read_level: ReadLevel<'_>,
    progress: &Progress,
) -> Result<Tuned, TuneError> {
    let setup = Setup::resolve(run, registry, read_level)?;
    let changed = Changes::new(&[&run.set])?.run(run, &setup.registry)?;
    let (origin, whole) = level_of(&changed, &setup.registry, read_level)?;
    progress.expect(STEPS);
    let mut tuned = Tuner::new(&setup, target, progress)?.tune(Start::Given)?;
    tuned.missed_expectations = missed_expectations(&setup, &tuned.level, progress)?;
    tuned.level = (whole.with_tier(setup.tier, &tuned.level, &setup.registry))
        .map_err(|problems| InputError { origin, problems })?;
    Ok(tuned)
}

impl From<InputError> for TuneError {
    fn from(error: InputError) -> Self {
        Self::Input(error.into())
    }
}

fn missed_expectations(
    setup: &Setup,
    level: &LevelSpec,
    progress: &Progress,
) -> Result<Vec<Judgement>, TuneError> {
    if level.expectations.is_empty() {
        return Ok(Vec::new());
    }
    let setup = setup.on_level(level.clone())?;
    let mut judgements = judge_setup(&setup, &setup.prepare()?, progress)?;
    judgements.retain(|judgement| judgement.finding == Finding::Missed);
    Ok(judgements)
}

fn as_in_a_file<S: Serializer>(level: &LevelSpec, serializer: S) -> Result<S::Ok, S::Error> {
    level.to_brief_json().serialize(serializer)
}
