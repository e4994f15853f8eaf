//! Bisecting enemy HP, with more runs the nearer a candidate is to its target.

use tigen_data::target::Target;

use super::Tuner;
use super::adjustment::Adjustment;
use super::trial::Verdict;
use crate::Cancelled;

/// The runs that every candidate gets. They double while it may be on target.
pub(super) const FIRST_RUNS: u64 = 8;

/// The share of a goal's slack that the search may use up. The rest is for the confirmation's noise.
const AIM: f64 = 0.3;

/// The same where several goals pull HP different ways.
const SHARED_AIM: f64 = 0.6;

/// HP is changed by no more than this factor, either way.
const HP_LIMIT: f64 = 200.0;

/// How hard a bisection looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effort {
    /// From afar, on few runs.
    Rough,
    /// From nearby, on as many as it takes.
    Full,
}

impl Effort {
    /// The factor of the first step, and that between too easy and too hard at which to give up.
    fn stride_and_precision(self) -> (f64, f64) {
        if self == Self::Full { (1.04, 1.002) } else { (1.3, 1.04) }
    }
}

impl Tuner<'_> {
    /// Leaves `hp` at the best factor that it finds, and says how good that is.
    pub(super) fn bisect(
        &mut self,
        adjustment: &mut Adjustment,
        target: &Target,
        effort: Effort,
    ) -> Result<Option<Verdict>, Cancelled> {
        let (mut easy, mut hard) = (None::<(f64, f64)>, None::<(f64, f64)>);
        let (mut candidate, mut best) = (*adjustment, None::<Verdict>);
        let (mut stride, precision) = effort.stride_and_precision();
        // A candidate that cannot be played has passed a limit of the battle.
        while let Some(verdict) = self.judge(&candidate, target, effort)? {
            let side = if verdict.ease > 0.0 { &mut easy } else { &mut hard };
            *side = Some((candidate.hp, verdict.ease));
            // Of equals, the later is nearer to the step between them. With no step, the first is the
            // least change.
            let (error, least) =
                (verdict.ease.abs(), best.map_or(f64::INFINITY, |it| it.ease.abs()));
            if error < least || error == least && easy.is_some() && hard.is_some() {
                (best, *adjustment) = (Some(verdict), candidate);
            }
            if error <= aim(target) {
                break;
            }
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
            stride *= stride;
        }
        Ok(best)
    }

    /// Plays a candidate until it is surely off target, or has had all its runs.
    pub(super) fn judge(
        &mut self,
        candidate: &Adjustment,
        target: &Target,
        effort: Effort,
    ) -> Result<Option<Verdict>, Cancelled> {
        // How long a search takes is not known beforehand, so the last step waits for its end.
        let step = u64::from(self.steps_left > 1);
        self.steps_left -= step;
        self.progress.advance(step)?;
        let Some(mut trial) = self.trial(candidate, target, self.first_seed) else {
            return Ok(None);
        };
        let runs = if effort == Effort::Full { 2 * u64::from(target.seeds) } else { FIRST_RUNS };
        trial.measure_margin(runs.min(4 * FIRST_RUNS));
        if runs > 4 * FIRST_RUNS && trial.margin_error().abs() < 1.0 {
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
}

/// The share of each goal's slack within which a candidate is worth confirming.
pub(super) fn aim(target: &Target) -> f64 {
    if has_other_goals(target) { SHARED_AIM } else { AIM }
}

/// Whether HP decides more than a target's win rate or margin.
pub(super) fn has_other_goals(target: &Target) -> bool {
    target.lives_remaining.is_some() || target.must_lose.is_some()
}
