//! The search for an adjustment that meets a target.
//!
//! A battle has little chance in it, so the win rate falls from all to none within a few percent of
//! enemy HP, and in steps: one more shot to kill a common enemy can take it straight past the target.
//! So HP is bisected, with more runs the nearer a candidate is. Where that ends on a step, the opening,
//! the spacing and the gold are varied, which moves the steps, and HP is bisected again.

use rand::RngExt;
use tigen_data::stream::{Stream, stream};
use tigen_data::target::Target;
use tigen_data::{Id, InputError, LevelSpec, Problem};

use super::adjustment::Adjustment;
use super::bisection::{Effort, aim, has_other_goals};
use super::routes::{FRAIL, with_late_routes};
use super::trial::Trial;
use super::{TuneError, Tuned, changes};
use crate::composer::chosen_enemies;
use crate::defenceless::why_defenceless;
use crate::variant::for_player;
use crate::{Cancelled, Prepared, Progress, Setup, compose};

/// How many times HP is bisected before the nearest result is given.
const ATTEMPTS: u32 = 16;

/// How many steps of progress a search counts for. Its caller announces them.
pub(crate) const STEPS: u64 = 16;

/// Where a level comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    /// It is the user's: left alone if it meets the target, and rerouted if nothing else helps.
    Given,
    /// It was drawn by chance, and another can be.
    Drawn,
}

pub(crate) struct Tuner<'a> {
    setup: &'a Setup,
    pub(super) target: &'a Target,
    pub(super) progress: &'a Progress,
    /// The level as it was. It has no waves if they are composed, so that they stay so.
    base: LevelSpec,
    original: Prepared,
    chance: Stream,
    /// Every candidate plays the same seeds, so that their differences are not those of luck.
    pub(super) first_seed: u64,
    pub(super) steps_left: u64,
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
        if base.waves.is_none() && base.composer.enemies.is_none() {
            // Or the next enemy that is added to the registry would change the roster, and undo the tuning.
            base.composer.enemies = chosen_enemies(&base.composer, base.seed, &setup.registry);
        }
        let mut chance = stream(setup.seed, "tune");
        let (original, first_seed) = (setup.prepare()?, fresh_seed(&mut chance));
        check_target(target, setup, &original)
            .map_err(|problem| InputError::new(setup.origin(), problem))?;
        Ok(Self { setup, target, progress, base, original, chance, first_seed, steps_left: STEPS })
    }

    pub fn tune(mut self, start: Start) -> Result<Tuned, Cancelled> {
        let unchanged = Adjustment::none(self.original.arena().briefing().waves.len());
        let (mut adjustment, mut nearest) = (unchanged, (f64::INFINITY, unchanged));
        if start == Start::Given {
            let verdict = self.judge(&unchanged, self.target, Effort::Full)?;
            nearest.0 = verdict.map_or(nearest.0, |verdict| verdict.miss);
        }
        for attempt in 0..ATTEMPTS {
            self.vary(&mut adjustment, attempt);
            if attempt == 0 && nearest.0 > aim(self.target) {
                self.go_to_edge(&mut adjustment, start)?;
            }
            if let Some(seconds) = self.target.duration_seconds {
                self.retime(&mut adjustment, seconds, attempt == 0)?;
            }
            let Some(verdict) = self.bisect(&mut adjustment, self.target, Effort::Full)? else {
                continue;
            };
            let mut miss = verdict.miss;
            if verdict.ease.abs() <= aim(self.target) && miss <= 1.0 {
                let tuned = self.confirm(adjustment)?;
                if tuned.met {
                    return self.progress.advance(self.steps_left).map(|()| tuned);
                }
                // It looked right but was not, so any that still looks right comes before it.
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
            self.bisect(&mut adjustment, &main, Effort::Full)?;
        }
        let tuned = self.confirm(adjustment)?;
        self.progress.advance(self.steps_left).map(|()| tuned)
    }

    /// Sets HP to about where the level begins to be lost. A target of all wins, which is met from
    /// there, is then no walkover.
    fn go_to_edge(&mut self, adjustment: &mut Adjustment, start: Start) -> Result<(), Cancelled> {
        let edge = Target { win_rate: Some(0.5), ..Target::default() };
        let frail = Adjustment { hp: FRAIL, ..*adjustment };
        let beats_frail = |tuner: &mut Self| -> Result<bool, Cancelled> {
            let verdict = tuner.judge(&frail, &edge, Effort::Rough)?;
            Ok(verdict.is_some_and(|verdict| verdict.ease >= 0.0))
        };
        if start == Start::Given
            && !beats_frail(self)?
            && let Some(waves) = with_late_routes(&self.original, self.first_seed)
        {
            let old_waves = self.base.waves.replace(waves);
            if !beats_frail(self)? {
                self.base.waves = old_waves;
            }
        }
        self.bisect(adjustment, &edge, Effort::Rough).map(drop)
    }

    /// Moves all but HP by chance, the more the more attempts have failed.
    fn vary(&mut self, adjustment: &mut Adjustment, attempt: u32) {
        let reach = (f64::from(attempt) / f64::from(ATTEMPTS)).sqrt();
        let mut up_to = |most: f64| libm::pow(most, reach * self.chance.random_range(-1.0..1.0));
        (adjustment.opening, adjustment.spacing) = (up_to(2.0), up_to(1.6));
        let briefing = self.original.arena().briefing();
        let first_warden = briefing.starter().map_or(0.0, |warden| warden.tiers[0].stats.cost);
        let gold = self.base.rules.starting_gold.max(first_warden) * up_to(2.0);
        adjustment.gold = self.target.change_gold.then_some(gold);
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
        let met = confirmation.goals.iter().all(|goal| goal.met);
        let cause = || why_defenceless(&trial.player, &trial.player.play(seed));
        Ok(Tuned {
            met,
            defenceless: if met { None } else { cause() },
            level,
            tier: self.setup.tier,
            bot: self.setup.bot,
            loadout: self.setup.loadout.as_ref().map(ToString::to_string),
            changes: changes::between(
                self.original.arena().scenario(),
                trial.player.arena().scenario(),
            ),
            confirmation,
            missed_expectations: Vec::new(),
            registries: self.setup.registry.sources.clone(),
        })
    }

    pub(super) fn trial<'t>(
        &self,
        adjustment: &Adjustment,
        target: &'t Target,
        seed: u64,
    ) -> Option<Trial<'t>> {
        let setup = self.setup.on_level(adjustment.applied_to(&self.base)).ok()?;
        let player = for_player(&setup, &self.original, &setup.profile)?;
        let weaker = match &target.must_lose {
            Some(id) => Some(for_player(&setup, &player, &setup.registry[id])?),
            None => None,
        };
        Some(Trial::new(player, weaker, target, seed))
    }
}

/// Finds what no change to the waves could bring about, before a long search for it.
fn check_target(target: &Target, setup: &Setup, prepared: &Prepared) -> Result<(), Problem> {
    let rules = &prepared.arena().briefing().rules;
    let unplayable = |id: &&Id<_>| for_player(setup, prepared, &setup.registry[*id]).is_none();
    if let Some(id) = target.must_lose.as_ref().filter(unplayable) {
        let message = format!("{id:?} cannot play this level, which allows none of its wardens");
        return Err(Problem::at("must_lose", message));
    }
    if let Some(lives) = target.lives_remaining.filter(|lives| *lives > rules.lives.into()) {
        let message = format!("is {lives}, but the level starts with only {}", rules.lives);
        return Err(Problem::at("lives_remaining", message));
    }
    if let Some(seconds) = target.duration_seconds.filter(|seconds| *seconds > rules.time_limit) {
        let message = format!("is {seconds}, but the level's time_limit is {}", rules.time_limit);
        return Err(Problem::at("duration_seconds", message));
    }
    Ok(())
}

/// Far from the small seeds that people play, and small enough for a double in JSON.
fn fresh_seed(chance: &mut Stream) -> u64 {
    chance.random_range(1 << 32..1 << 48)
}
