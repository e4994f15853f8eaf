//! Fitting a level to a length.

use tigen_data::battle::Composer;

use super::Tuner;
use super::adjustment::{Adjustment, schedule};
use super::bisection::{Effort, FIRST_RUNS};
use crate::Cancelled;

/// A length is reached by pace within these factors, and beyond them by the number of waves.
const USUAL_PACE: [f64; 2] = [0.8, 1.3];

/// The number of waves changes by no more than these factors, past which it would be another level.
const WAVE_FACTORS: [f64; 2] = [0.4, 4.0];

/// The length is measured with this share of the HP, so that there are wins to measure it in.
const EASED: f64 = 0.85;

/// How often the length is measured and corrected, and the share by which it may then miss.
const ROUNDS: u32 = 4;
const NEAR_ENOUGH: f64 = 0.03;

impl Tuner<'_> {
    /// Fits the pace to a length, and first the number of waves if `may_recount`.
    pub(super) fn retime(
        &mut self,
        adjustment: &mut Adjustment,
        seconds: f64,
        may_recount: bool,
    ) -> Result<(), Cancelled> {
        for round in 0..ROUNDS {
            self.bisect(adjustment, self.target, Effort::Rough)?;
            let eased = Adjustment { hp: EASED * adjustment.hp, ..*adjustment };
            let Some(mut trial) = self.trial(&eased, self.target, self.first_seed) else { break };
            trial.play_to(FIRST_RUNS, self.progress)?;
            let is_off = |length: &f64| (length / seconds - 1.0).abs() > NEAR_ENOUGH;
            let Some(length) = trial.duration().filter(is_off) else { break };
            // What comes after the last spawn is the enemies' walk, which stays as long.
            let spawning = schedule(&trial.player.arena().briefing().waves).max(1.0);
            let mut pace = adjustment.pace * ((seconds - length) / spawning + 1.0).max(0.05);
            if may_recount && round == 0 {
                let beyond = pace / pace.clamp(USUAL_PACE[0], USUAL_PACE[1]);
                let old = adjustment.waves as f64;
                let new = old * beyond.clamp(WAVE_FACTORS[0], WAVE_FACTORS[1]);
                let most = Composer::group()["waves"].nearest(f64::MAX).max(old);
                adjustment.waves = new.round().clamp(1.0, most) as usize;
                pace *= old / adjustment.waves as f64;
            }
            adjustment.pace = pace.clamp(0.1, 100.0);
        }
        Ok(())
    }
}
