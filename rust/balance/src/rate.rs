//! How often something happened, and how sure that is.

use serde::{Deserialize, Serialize};

/// The normal quantile of a two-sided 95% interval.
pub(crate) const Z_95: f64 = 1.959_963_984_540_054;

/// Wins out of runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rate {
    /// The runs that were won.
    pub wins: u64,
    /// All runs.
    pub runs: u64,
}

impl Rate {
    /// The share that was won, from 0 to 1. With no runs it is 0.
    pub fn share(self) -> f64 {
        self.wins as f64 / self.runs.max(1) as f64
    }

    /// Wilson's 95% interval for the share, which holds for few runs and for all or none won too.
    pub fn interval(self) -> [f64; 2] {
        let (wins, runs, z2) = (self.wins as f64, self.runs as f64, Z_95 * Z_95);
        let centre = (wins + z2 / 2.0) / (runs + z2);
        let reach = Z_95 * (self.share() * (runs - wins) + z2 / 4.0).sqrt() / (runs + z2);
        [
            if self.wins == 0 { 0.0 } else { centre - reach },
            if self.wins == self.runs { 1.0 } else { centre + reach },
        ]
    }
}

impl std::ops::Add for Rate {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { wins: self.wins + other.wins, runs: self.runs + other.runs }
    }
}

impl FromIterator<bool> for Rate {
    fn from_iter<I: IntoIterator<Item = bool>>(victories: I) -> Self {
        victories.into_iter().fold(Self::default(), |rate, won| Self {
            wins: rate.wins + u64::from(won),
            runs: rate.runs + 1,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Wilson's bounds are the shares from which the observed one lies exactly Z deviations away.
    #[test]
    fn bounds_solve_the_score_test() {
        for (wins, runs) in [(1, 3), (81, 263), (999, 1000)] {
            let rate = Rate { wins, runs };
            for bound in rate.interval() {
                let deviation = (bound * (1.0 - bound) / runs as f64).sqrt();
                assert!(((rate.share() - bound).abs() / deviation - Z_95).abs() < 1e-9);
            }
        }
    }

    #[test]
    fn no_runs_say_nothing() {
        assert_eq!(Rate::default().interval(), [0.0, 1.0]);
    }
}
