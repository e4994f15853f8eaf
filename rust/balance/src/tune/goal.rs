//! A target's figures, each with what was wanted and what was measured.

use serde::Serialize;

/// Something that a target asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    /// The share of runs that are won.
    WinRate,
    /// The largest enemy-HP multiplier at which most runs are won.
    Margin,
    /// The mean length of the runs that are won.
    DurationSeconds,
    /// The mean lives left in the runs that are won.
    LivesRemaining,
    /// The share of runs that the weaker loadout wins.
    MustLose,
    /// The margin with the favoured warden, over the best with another in its place.
    Favours,
}

/// One figure of a target, as it came out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Goal {
    /// Which it is.
    pub figure: Figure,
    /// What was asked for.
    pub wanted: f64,
    /// The least that meets it.
    pub min: f64,
    /// The most that meets it, if there is a most.
    pub max: Option<f64>,
    /// What was measured. A figure of the runs that are won has none if none was.
    pub measured: Option<f64>,
    /// Whether that meets it.
    pub met: bool,
}

impl Goal {
    /// Met within `slack` of `wanted`.
    pub(super) fn near(figure: Figure, wanted: f64, slack: f64, measured: Option<f64>) -> Self {
        // The allowance is for 0.7 - 0.6, which is a hair more than 0.1 in binary.
        let met = measured.is_some_and(|value| (value - wanted).abs() <= slack + 1e-9);
        Self { figure, wanted, min: wanted - slack, max: Some(wanted + slack), measured, met }
    }

    /// Met from `min` up.
    pub(crate) fn at_least(figure: Figure, min: f64, measured: f64) -> Self {
        Self { figure, wanted: min, min, max: None, measured: Some(measured), met: measured >= min }
    }

    /// By how many times its slack a value lies above what was wanted.
    pub(super) fn error(&self, value: f64) -> f64 {
        (value - self.wanted) / (self.wanted - self.min)
    }
}
