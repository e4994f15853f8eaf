//! Everything that can be measured of one level, as plain data. [`crate::report`] makes the page.

mod encore;
mod focus;
mod head_count;
mod players;
mod pressure;
mod roster;
mod sensitivity;
mod story;
mod traffic;
pub(crate) mod usefulness;
mod verdict;

pub use focus::Focus;
pub use head_count::{Capped, HeadCount};
pub use players::{BotShowing, LoadoutShowing, SavedGame};
pub use pressure::Pressure;
use rayon::prelude::*;
pub use roster::{WardenRecord, warden_records};
pub use sensitivity::{NUDGE, Sensitivity};
use serde::Serialize;
pub use story::{Build, Moment, Story, TypeReach, When};
use tigen_data::InputError;
use tigen_data::battle::{BotKind, Replay, Scenario};
use tigen_sim::{BattleResult, Outcome};
pub use traffic::{RouteTraffic, Traffic};
pub use usefulness::{NOTICEABLE, Standing, Usefulness, WardenUse, usefulness};
pub use verdict::Difficulty;

use crate::check::{Judgement, judge_setup};
use crate::defenceless::why_defenceless;
use crate::probe::Probe;
pub use crate::probe::Showing;
use crate::variant::played_by;
use crate::{Cancelled, PrepareError, Prepared, Progress, Setup};

/// What to analyse besides the setup.
#[derive(Clone, Debug)]
pub struct Options {
    /// How many runs make each win rate, counting up from the setup's seed.
    pub seeds: u64,
    /// Whether the planner plays too, which takes far longer than all the rest.
    pub planner: bool,
    /// Saved games to set beside the bots' runs, each with its name.
    pub replays: Vec<(String, Replay)>,
}

/// One level's balance, for one player.
#[derive(Clone, Debug, Serialize)]
pub struct Analysis {
    /// The level's name.
    pub level: String,
    /// Its tier.
    pub tier: u32,
    /// The name of the player's loadout, if it has one.
    pub loadout: Option<String>,
    /// The enemies of all its waves, with those that others split into.
    pub enemies: u64,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// The setup's bot, which every figure is of unless it names another.
    #[serde(flatten)]
    pub played: BotShowing,
    /// How many of its runs were stopped at the time limit.
    pub timed_out: u64,
    /// The other bots.
    pub other_bots: Vec<BotShowing>,
    /// What the level expects of this bot and loadout, and whether it holds.
    pub expectations: Vec<Judgement>,
    /// The run in the middle, when all are ranked from worst to best.
    pub typical: Story,
    /// How its wardens lie.
    pub focus: Focus,
    /// Where enemies go in all runs.
    pub traffic: Traffic,
    /// How hard each wave presses.
    pub waves: Vec<Pressure>,
    /// The bot of the three figures below. It is the setup's, but `adaptive` stands in for the planner.
    pub variants_bot: BotKind,
    /// How few wardens are enough.
    pub head_count: HeadCount,
    /// The loadout matrix.
    pub loadouts: Vec<LoadoutShowing>,
    /// Which stats the outcome hangs on.
    pub sensitivity: Vec<Sensitivity>,
    /// Which wardens dominate or go unused.
    pub usefulness: Usefulness,
    /// The saved games.
    pub replays: Vec<SavedGame>,
    /// The registries that were used.
    pub registries: Vec<String>,
    /// What was played.
    #[serde(skip)]
    pub prepared: Prepared,
}

/// Why a job that plays many battles gave no result.
#[derive(Debug, thiserror::Error)]
pub enum AnalysisError {
    /// A level cannot be played.
    #[error(transparent)]
    Level(#[from] PrepareError),
    /// Some other input is wrong.
    #[error(transparent)]
    Input(#[from] InputError),
    /// It was asked to stop.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl Default for Options {
    fn default() -> Self {
        Self { seeds: 40, planner: false, replays: Vec::new() }
    }
}

/// Measures a level, on the caller's thread pool.
pub fn analyze(
    setup: &Setup,
    options: &Options,
    progress: &Progress,
) -> Result<Analysis, AnalysisError> {
    let prepared = setup.prepare()?;
    let restored = options.replays.iter().map(|(name, replay)| {
        players::restore(name, replay, &prepared).map(|battle| (name, battle))
    });
    let restored: Vec<_> = restored.collect::<Result<_, _>>()?;
    let probe = Probe { first_seed: setup.seed, seeds: options.seeds.max(1), progress };
    let wanted = |bot: &BotKind| *bot != setup.bot && (options.planner || *bot != BotKind::Planner);
    let others: Vec<_> = BotKind::ALL.iter().copied().filter(wanted).collect();
    let stats = sensitivity::stats(prepared.arena().briefing()).len();
    let steps = 2 + others.len() + setup.registry.loadouts.len() + stats + restored.len();
    progress.expect(steps as u64 + usefulness::steps(setup));

    let (results, traffic) = watch(&prepared, probe)?;
    let margin = probe.margin(&prepared)?;
    let played = BotShowing { bot: setup.bot, showing: Showing::of(&results), margin };
    let typical = Story::of(setup.bot.name(), &prepared.finished_battle(typical_seed(&results)));
    let expectations = judge_setup(setup, &prepared, progress)?;
    progress.advance(1)?;

    let variants_bot = if setup.bot == BotKind::Planner { BotKind::Adaptive } else { setup.bot };
    let quick = &played_by(&prepared, variants_bot);
    let quick_margin = if variants_bot == setup.bot { margin } else { probe.margin(quick)? };
    let most = results.iter().map(|result| result.wardens.len()).max().unwrap_or(0);
    let head_count = head_count::head_count(quick, most as u32, probe)?;
    progress.advance(1)?;

    let timed_out =
        results.iter().filter(|it| it.outcome == Some(Outcome::TimeLimit)).count() as u64;
    let defenceless = why_defenceless(&prepared, &typical.result).is_some();
    let other_bots = players::other_bots(&prepared, &others, probe)?;
    Ok(Analysis {
        level: setup.level.name.clone(),
        tier: setup.tier,
        loadout: loadout_name(setup),
        enemies: enemy_count(prepared.arena().scenario()),
        difficulty: Difficulty::of(&played, timed_out, defenceless, &other_bots, &head_count),
        played,
        timed_out,
        other_bots,
        expectations,
        focus: Focus::of(&typical, &prepared),
        typical,
        traffic,
        waves: pressure::pressure(&results),
        variants_bot,
        head_count,
        loadouts: players::loadouts(setup, quick, probe)?,
        sensitivity: sensitivity::sensitivity(quick, quick_margin, probe)?,
        usefulness: usefulness::measure(setup, &prepared, progress)?,
        replays: probe.each(&restored, |(name, battle)| {
            players::saved_game(name, battle, &prepared, probe)
        })?,
        registries: setup.registry.sources.clone(),
        prepared,
    })
}

/// Plays the setup's own runs, and counts where their enemies go.
fn watch(prepared: &Prepared, probe: Probe<'_>) -> Result<(Vec<BattleResult>, Traffic), Cancelled> {
    let runs = probe.seeds(prepared.bot).into_par_iter().map(|seed| {
        probe.progress.advance(0)?;
        let battle = prepared.finished_battle(seed);
        Ok((vec![battle.result()], Traffic::of(&battle)))
    });
    runs.try_reduce(Default::default, |mut earlier, later| {
        earlier.0.extend(later.0);
        Ok((earlier.0, earlier.1.plus(later.1)))
    })
}

/// The lower of two middles, so that it is a victory exactly when most runs are.
fn typical_seed(results: &[BattleResult]) -> u64 {
    let mut ranked: Vec<_> = results.iter().collect();
    ranked.sort_by_key(|result| (result.victory, result.lives_remaining, result.enemies_killed));
    ranked[(ranked.len() - 1) / 2].seed
}

fn enemy_count(Scenario { waves, enemies, .. }: &Scenario) -> u64 {
    let family =
        |id| enemies[id].generations(|id| &enemies[id]).map(|(_, count)| count).sum::<u64>();
    waves
        .iter()
        .flat_map(|wave| &wave.groups)
        .map(|it| u64::from(it.count) * family(&it.enemy))
        .sum()
}

fn loadout_name(setup: &Setup) -> Option<String> {
    let name =
        crate::report::words::name_or(&setup.profile.name, setup.loadout.as_deref().unwrap_or(""));
    (!name.is_empty()).then(|| name.into())
}
