//! The figures that a check looks at, and how they are written.

use serde::Serialize;

use crate::report::words::{clock, number, percent};

/// Something that is measured of a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    /// The share of runs that are won.
    WinRate,
    /// The mean length of the runs that are won.
    DurationSeconds,
    /// The mean lives left.
    LivesRemaining,
    /// The mean gold earned.
    GoldEarned,
    /// The largest enemy-HP multiplier at which most runs are won.
    Margin,
}

impl Figure {
    /// What people call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::WinRate => "win rate",
            Self::DurationSeconds => "length",
            Self::LivesRemaining => "lives left",
            Self::GoldEarned => "gold earned",
            Self::Margin => "margin",
        }
    }

    /// A value of it, for people.
    pub fn write(self, value: f64) -> String {
        match self {
            Self::WinRate => percent(value),
            Self::DurationSeconds => clock(value),
            Self::LivesRemaining | Self::GoldEarned => number(value),
            Self::Margin => format!("{value:.2}"),
        }
    }

    /// The figure that a field of an expectation bounds.
    pub(super) fn of_field(field: &str) -> Self {
        match field {
            "win_rate" => Self::WinRate,
            "duration_seconds" => Self::DurationSeconds,
            "lives_remaining" => Self::LivesRemaining,
            "margin" => Self::Margin,
            other => unreachable!("an expectation has no figure {other}"),
        }
    }
}
