//! Fitting a level to a length.

use super::Tuner;
use super::adjustment::{Adjustment, schedule};
use super::bisection::{Effort, FIRST_RUNS};
use crate::Cancelled;

/// A length is reached by pace within these factors, and beyond them by the number of waves.
const USUAL_PACE: [f64; 2] = [0.8, 1.3];

impl Tuner<'_> {
    /// Fits the pace and the number of waves to a length, which depends on HP too.
    pub(super) fn retime(
        &mut self,
        adjustment: &mut Adjustment,
        seconds: f64,
    ) -> Result<(), Cancelled> {
        for round in 0..4 {
            self.bisect(adjustment, self.target, Effort::Rough)?;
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
}
