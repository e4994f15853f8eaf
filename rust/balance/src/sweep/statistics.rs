//! Means and differences, with 95% confidence intervals.

use serde::Serialize;

use crate::Rate;
use crate::rate::Z_95;

/// Student's 97.5% quantiles for up to five degrees of freedom, where the series is not close yet.
const FEW_DEGREES: [f64; 5] = [12.706_205, 4.302_653, 3.182_446, 2.776_445, 2.570_582];

/// A figure, and how sure it is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// The mean.
    pub mean: f64,
    /// Its 95% confidence interval. One run gives none.
    pub interval: Option<[f64; 2]>,
}

/// A running mean and spread, by Welford's method.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mean {
    count: u64,
    mean: f64,
    squares: f64,
}

/// Victories of a variant and of the baseline on the same seeds.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PairedWins {
    pub pairs: u64,
    /// The seeds that only the variant won.
    pub gained: u64,
    /// The seeds that only the baseline won.
    pub lost: u64,
}

impl Estimate {
    /// Whether it is surely above zero or surely below.
    pub fn is_clear(&self) -> bool {
        self.interval.is_some_and(|[low, high]| low > 0.0 || high < 0.0)
    }

    pub(super) fn of_rate(rate: Rate) -> Option<Self> {
        (rate.runs > 0).then(|| Self { mean: rate.share(), interval: Some(rate.interval()) })
    }
}

impl Mean {
    pub fn add(&mut self, value: f64) {
        let away = value - self.mean;
        self.count += 1;
        self.mean += away / self.count as f64;
        self.squares += away * (value - self.mean);
    }

    pub fn value(&self) -> Option<f64> {
        (self.count > 0).then_some(self.mean)
    }

    /// With Student's interval, to six decimals.
    pub fn estimate(&self) -> Option<Estimate> {
        let (count, round) = (self.count as f64, |value: f64| (value * 1e6).round() / 1e6 + 0.0);
        let reach = (self.count > 1)
            .then(|| student(self.count - 1) * (self.squares / (count - 1.0) / count).sqrt());
        self.value().map(|mean| Estimate {
            mean: round(mean),
            interval: reach.map(|reach| [mean - reach, mean + reach].map(round)),
        })
    }
}

impl PairedWins {
    pub fn add(&mut self, won: bool, baseline_won: bool) {
        self.pairs += 1;
        self.gained += u64::from(won && !baseline_won);
        self.lost += u64::from(!won && baseline_won);
    }

    /// The difference in win rate, with Bonett and Price's interval, which holds for few pairs and
    /// when all agree.
    pub fn estimate(&self) -> Option<Estimate> {
        let [pairs, gained, lost] = [self.pairs, self.gained, self.lost].map(|count| count as f64);
        let [up, down] = [gained, lost].map(|count| (count + 1.0) / (pairs + 2.0));
        let reach = Z_95 * ((up + down - (up - down) * (up - down)) / (pairs + 2.0)).sqrt();
        (self.pairs > 0).then(|| Estimate {
            mean: (gained - lost) / pairs,
            interval: Some([(up - down - reach).max(-1.0), (up - down + reach).min(1.0)]),
        })
    }
}

/// Student's 97.5% quantile, by Fisher's series in the degrees of freedom.
fn student(degrees: u64) -> f64 {
    let (z, s) = (Z_95, Z_95 * Z_95);
    let terms = [
        (s + 1.0) / 4.0,
        ((5.0 * s + 16.0) * s + 3.0) / 96.0,
        (((3.0 * s + 19.0) * s + 17.0) * s - 15.0) / 384.0,
        ((((79.0 * s + 776.0) * s + 1482.0) * s - 1920.0) * s - 945.0) / 92_160.0,
    ];
    let series = || z + z * terms.iter().rfold(0.0, |sum, term| (sum + term) / degrees as f64);
    FEW_DEGREES.get(degrees as usize - 1).copied().unwrap_or_else(series)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn students_quantile_leaves_95_percent_between_its_bounds() {
        for degrees in [1, 2, 3, 4, 5, 6, 9, 30, 200] {
            let (v, step) = (degrees as f64, student(degrees) / 10_000.0);
            let scale = libm::exp(libm::lgamma((v + 1.0) / 2.0) - libm::lgamma(v / 2.0))
                / (v * std::f64::consts::PI).sqrt();
            let density = |t: f64| scale * libm::pow(1.0 + t * t / v, -(v + 1.0) / 2.0);
            let half: f64 =
                (0..10_000).map(|at| density((f64::from(at) + 0.5) * step) * step).sum();
            assert!((2.0 * half - 0.95).abs() < 2e-5, "{degrees}: {half}");
        }
    }

    /// Summed exactly over every way in which 30 pairs can fall.
    #[test]
    fn the_paired_interval_holds_the_true_difference_as_often_as_it_says() {
        let ln_factorial = |count: u64| libm::lgamma(count as f64 + 1.0);
        for (up, down) in [(0.3, 0.1), (0.05, 0.05), (0.02, 0.6), (0.45, 0.45)] {
            let mut covered = 0.0;
            for (gained, lost) in (0..=30).flat_map(|a| (0..=30 - a).map(move |b| (a, b))) {
                let counts = [(gained, up), (lost, down), (30 - gained - lost, 1.0 - up - down)];
                let terms = counts.map(|(n, p)| n as f64 * libm::log(p) - ln_factorial(n));
                let estimate = PairedWins { pairs: 30, gained, lost }.estimate().unwrap();
                let [low, high] = estimate.interval.unwrap();
                if (low..=high).contains(&(up - down)) {
                    covered += libm::exp(ln_factorial(30) + terms.iter().sum::<f64>());
                }
            }
            assert!((0.935..0.9995).contains(&covered), "{up} {down}: {covered}");
        }
    }
}
