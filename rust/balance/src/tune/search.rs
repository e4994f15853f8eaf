//! The search for an adjustment that meets a target.
//!
//! A battle has little chance in it, so the win rate falls from all to none within a few percent of
//! enemy HP, and in steps: one more shot to kill a common enemy can take it straight past the target.
//! So HP is bisected, with more runs the nearer a candidate is. Where that ends on a step, the opening,
//! the spacing and the gold are varied, which moves the steps, and HP is bisected again.

use rand::RngExt;
use tigen_data::stream::{Stream, stream};
use tigen_data::target::Target;
use tigen_data::{InputError, LevelSpec};

use super::adjustment::{Adjustment, schedule};
use super::trial::{Trial, Verdict};
use super::{TuneError, Tuned, changes};
use crate::analysis::probe::{for_player, starter};
use crate::{Cancelled, Prepared, Progress, Setup, compose};

/// How many times HP is bisected before the nearest result is given.
const ATTEMPTS: u32 = 16;

/// The runs that every candidate gets. They double while it may be on target.
const FIRST_RUNS: u64 = 8;

/// The share of a goal's slack that the search may use up. The rest is for the confirmation's noise.
const AIM: f64 = 0.3;

/// The same where several goals pull HP different ways.
const SHARED_AIM: f64 = 0.6;

/// HP is changed by no more than this factor, either way.
const HP_LIMIT: f64 = 200.0;

/// Bisection ends when a too easy and a too hard factor are this close: in full, and roughly.
const PRECISION: f64 = 1.002;
const ROUGH_PRECISION: f64 = 1.04;

/// A length is reached by pace within these factors, and beyond them by the number of waves.
const USUAL_PACE: [f64; 2] = [0.8, 1.3];

/// How many steps of progress a search counts for. Its caller announces them.
pub(crate) const STEPS: u64 = 16;

/// Where a search begins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    /// A level that meets the target is left alone.
    AsItIs,
    /// From where the level begins to be lost, so that a target of all wins gives no walkover.
    AtTheEdge,
}

pub(crate) struct Tuner<'a> {
    setup: &'a Setup,
    target: &'a Target,
    progress: &'a Progress,
    /// The level as it was. It has no waves if they are composed, so that they stay so.
    base: LevelSpec,
    original: Prepared,
    chance: Stream,
    /// Every candidate plays the same seeds, so that their differences are not those of luck.
    first_seed: u64,
    steps_left: u64,
}

impl<'a> Tuner<'a> {
    pub fn new(
        setup: &'a Setup,
        target: &'a Target,
        progress: &'a Progress,
    ) -> Result<Self, TuneError> {
        let mut base = setup.level.clone();
        let composed = compose(&base.composer, base.seed, &setup.registry).ok();
        base.waves.take_if(|waves| Some(&*waves) == composed.as_ref());
        let mut chance = stream(setup.seed, "tune");
        let (original, first_seed) = (setup.prepare()?, fresh_seed(&mut chance));
        if let Some(id) = &target.must_lose
            && for_player(setup, &original, &setup.registry[id]).is_none()
        {
            let message = format!(
                "must_lose: {id:?} cannot play this level, which allows none of its wardens"
            );
            return Err(InputError::new("target", message).into());
        }
        Ok(Self { setup, target, progress, base, original, chance, first_seed, steps_left: STEPS })
    }

    pub fn tune(mut self, start: Start) -> Result<Tuned, Cancelled> {
        let unchanged = Adjustment::none(self.original.arena().briefing().waves.len());
        let (mut adjustment, mut nearest) = (unchanged, (f64::INFINITY, unchanged));
        let runs = 2 * u64::from(self.target.seeds);
        for attempt in 0..ATTEMPTS {
            self.vary(&mut adjustment, attempt);
            if start == Start::AtTheEdge && attempt == 0 {
                let edge = Target { win_rate: Some(0.5), ..Target::default() };
                self.bisect(&mut adjustment, &edge, FIRST_RUNS, ROUGH_PRECISION)?;
            }
            if let Some(seconds) = self.target.duration_seconds {
                self.retime(&mut adjustment, seconds)?;
            }
            let Some(verdict) = self.bisect(&mut adjustment, self.target, runs, PRECISION)? else {
                continue;
            };
            let mut miss = verdict.miss;
            if verdict.ease.abs() <= aim(self.target) && miss <= 1.0 {
                let tuned = self.confirm(adjustment)?;
                if tuned.met {
                    return self.progress.advance(self.steps_left).map(|()| tuned);
                }
                miss = 1.0;
            }
            if miss < nearest.0 {
                nearest = (miss, adjustment);
            }
        }
        // Where goals conflict, a level that meets the main one is of more use than one between them.
        let mut adjustment = nearest.1;
        if has_other_goals(self.target) && nearest.0 > 1.0 {
            let win_rate = self.target.wanted_win_rate();
            let main =
                Target { win_rate, lives_remaining: None, must_lose: None, ..self.target.clone() };
            self.bisect(&mut adjustment, &main, runs, PRECISION)?;
        }
        let tuned = self.confirm(adjustment)?;
        self.progress.advance(self.steps_left).map(|()| tuned)
    }

    /// Moves all but HP by chance, the more the more attempts have failed.
    fn vary(&mut self, adjustment: &mut Adjustment, attempt: u32) {
        let reach = (f64::from(attempt) / f64::from(ATTEMPTS)).sqrt();
        let mut up_to = |most: f64| libm::pow(most, reach * self.chance.random_range(-1.0..1.0));
        (adjustment.opening, adjustment.spacing) = (up_to(2.0), up_to(1.6));
        let briefing = self.original.arena().briefing();
        let first_warden = starter(briefing).map_or(0.0, |warden| warden.tiers[0].stats.cost);
        let gold = self.base.rules.starting_gold.max(first_warden) * up_to(2.0);
        adjustment.gold = self.target.change_gold.then_some(gold);
    }

    /// Fits the pace and the number of waves to a length, which depends on HP too.
    fn retime(&mut self, adjustment: &mut Adjustment, seconds: f64) -> Result<(), Cancelled> {
        for round in 0..4 {
            self.bisect(adjustment, self.target, FIRST_RUNS, ROUGH_PRECISION)?;
            let Some(mut trial) = self.trial(adjustment, self.target, self.first_seed) else {
                break;
            };
            trial.play_to(2 * FIRST_RUNS, self.progress)?;
            let spawning = schedule(&trial.player.arena().briefing().waves).max(1.0);
            let length = trial.duration().unwrap_or(spawning);
            if (length / seconds - 1.0).abs() < 0.03 {
                break;
            }
            // What comes after the last spawn is the enemies' walk, which stays as long.
            let mut pace = adjustment.pace * ((seconds - length) / spawning + 1.0).max(0.05);
            if round == 0 {
                let (old, usual) =
                    (adjustment.waves as f64, pace.clamp(USUAL_PACE[0], USUAL_PACE[1]));
                adjustment.waves =
                    (old * pace / usual).round().clamp(1.0, old.max(1000.0)) as usize;
                pace *= old / adjustment.waves as f64;
            }
            adjustment.pace = pace.clamp(0.1, 100.0);
        }
        Ok(())
    }

    /// Leaves `hp` at the best factor that it finds, and says how good that is.
    fn bisect(
        &mut self,
        adjustment: &mut Adjustment,
        target: &Target,
        runs: u64,
        precision: f64,
    ) -> Result<Option<Verdict>, Cancelled> {
        let (mut easy, mut hard) = (None::<(f64, f64)>, None::<(f64, f64)>);
        let (mut candidate, mut best, mut stride) = (*adjustment, None::<Verdict>, 1.15);
        // A candidate that cannot be played has passed a limit of the battle.
        while let Some(verdict) = self.judge(&candidate, target, runs)? {
            if best.is_none_or(|best| verdict.ease.abs() < best.ease.abs()) {
                (best, *adjustment) = (Some(verdict), candidate);
            }
            if verdict.ease.abs() <= aim(target) {
                break;
            }
            *(if verdict.ease > 0.0 { &mut easy } else { &mut hard }) =
                Some((candidate.hp, verdict.ease));
            candidate.hp = match (easy, hard) {
                (Some((low, _)), None) if low < HP_LIMIT => (low * stride).min(HP_LIMIT),
                (None, Some((high, _))) if high > 1.0 / HP_LIMIT => {
                    (high / stride).max(1.0 / HP_LIMIT)
                }
                (Some((low, above)), Some((high, below))) if high > low * precision => {
                    low * libm::pow(high / low, (above / (above - below)).clamp(0.25, 0.75))
                }
                _ => break,
            };
            stride = libm::pow(stride, 1.6);
        }
        Ok(best)
    }

    /// Plays a candidate until it is surely off target, or has had `runs` runs.
    fn judge(
        &mut self,
        candidate: &Adjustment,
        target: &Target,
        runs: u64,
    ) -> Result<Option<Verdict>, Cancelled> {
        // How long a search takes is not known beforehand, so the last step waits for its end.
        let step = u64::from(self.steps_left > 1);
        self.steps_left -= step;
        self.progress.advance(step)?;
        let Some(mut trial) = self.trial(candidate, target, self.first_seed) else {
            return Ok(None);
        };
        trial.measure_margin(runs.min(4 * FIRST_RUNS));
        if trial.margin_error().abs() < 1.0 {
            trial.measure_margin(runs);
        }
        let only_margin = target.margin.is_some() && !has_other_goals(target);
        loop {
            trial.play_to((2 * trial.runs()).clamp(FIRST_RUNS, runs), self.progress)?;
            let verdict = trial.verdict();
            if trial.runs() == runs || only_margin || verdict.at_least > 0.5 * aim(target) {
                return Ok(Some(verdict));
            }
        }
    }

    fn confirm(&mut self, adjustment: Adjustment) -> Result<Tuned, Cancelled> {
        let (seed, runs) = (fresh_seed(&mut self.chance), self.target.seeds.into());
        let (level, mut trial) = match self.trial(&adjustment, self.target, seed) {
            Some(trial) => (adjustment.applied_to(&self.base), trial),
            None => (self.base.clone(), Trial::new(self.original.clone(), None, self.target, seed)),
        };
        trial.play_to(runs, self.progress)?;
        trial.measure_margin(runs);
        let confirmation = trial.confirmation();
        Ok(Tuned {
            met: confirmation.goals.iter().all(|goal| goal.met),
            level,
            tier: self.setup.tier,
            bot: self.setup.bot,
            loadout: None,
            changes: changes::between(
                self.original.arena().scenario(),
                trial.player.arena().scenario(),
            ),
            confirmation,
            registries: self.setup.registry.sources.clone(),
        })
    }

    fn trial<'t>(
        &self,
        adjustment: &Adjustment,
        target: &'t Target,
        seed: u64,
    ) -> Option<Trial<'t>> {
        let mut setup = self.setup.clone();
        setup.level = adjustment.applied_to(&self.base);
        if setup.level.waves.is_none() {
            setup.level.waves =
                Some(compose(&setup.level.composer, setup.level.seed, &setup.registry).ok()?);
        }
        let player = for_player(&setup, &self.original, &setup.profile)?;
        let weaker = match &target.must_lose {
            Some(id) => Some(for_player(&setup, &player, &setup.registry[id])?),
            None => None,
        };
        Some(Trial::new(player, weaker, target, seed))
    }
}

fn aim(target: &Target) -> f64 {
    if has_other_goals(target) { SHARED_AIM } else { AIM }
}

/// Whether HP decides more than a target's win rate or margin.
fn has_other_goals(target: &Target) -> bool {
    target.lives_remaining.is_some() || target.must_lose.is_some()
}

/// Far from the small seeds that people play, and small enough for a double in JSON.
fn fresh_seed(chance: &mut Stream) -> u64 {
    chance.random_range(1 << 32..1 << 48)
}
