//! From values to places along a chart, and to the ticks beside it.

use super::words::{clock, number, percent};

/// About how many ticks an axis has. More would collide on a phone.
const TICKS: f64 = 6.0;

/// How an axis writes its values.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Unit {
    /// Any number.
    #[default]
    Number,
    /// A count, whose ticks are whole.
    Whole,
    /// A share, written as a percentage.
    Percent,
    /// Seconds, written as minutes and seconds.
    Clock,
    /// An index into these names.
    Names(Vec<String>),
    /// A place among these names, counted from 1. Ticks give the place, and hints the name.
    Places(Vec<String>),
}

/// One direction of a chart. It spans its data.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Axis {
    /// What it measures.
    pub title: String,
    /// How its values are written.
    pub unit: Unit,
    /// Values that it spans even if the data do not, such as 0.
    pub including: Vec<f64>,
}

/// An axis that has been fitted to its data.
pub(super) struct Scale<'a> {
    unit: &'a Unit,
    low: f64,
    high: f64,
    step: f64,
}

impl Unit {
    /// A value as this unit writes it.
    pub fn write(&self, value: f64) -> String {
        match self {
            Self::Number | Self::Whole => number(value),
            Self::Places(names) => {
                match (value as usize).checked_sub(1).and_then(|at| names.get(at)) {
                    Some(name) => format!("{value}. {name}"),
                    None => String::new(),
                }
            }
            Self::Percent => percent(value),
            Self::Clock => clock(value),
            Self::Names(names) => names.get(value.round() as usize).cloned().unwrap_or_default(),
        }
    }
}

impl Axis {
    /// An axis that spans no more than its data.
    pub fn new(title: impl Into<String>, unit: Unit) -> Self {
        Self { title: title.into(), unit, including: Vec::new() }
    }

    /// Makes it span these values too.
    #[must_use]
    pub fn including(mut self, values: impl IntoIterator<Item = f64>) -> Self {
        self.including.extend(values);
        self
    }

    pub(super) fn fit(&self, values: impl Iterator<Item = f64>) -> Scale<'_> {
        let values = values.chain(self.including.iter().copied()).filter(|value| value.is_finite());
        let span = values.map(|value| (value, value)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        let (low, high) = match span.unwrap_or_default() {
            (low, high) if high - low > 1e-9 * high.abs() => (low, high),
            (0.0, _) => (0.0, 1.0),
            (only, _) => (only - only.abs() / 2.0, only + only.abs() / 2.0),
        };
        let rough = (high - low) / TICKS;
        let step = match self.unit {
            Unit::Number | Unit::Percent => round_step(rough),
            Unit::Whole | Unit::Names(_) | Unit::Places(_) => round_step(rough).max(1.0),
            Unit::Clock if rough > 30.0 => 60.0 * round_step(rough / 60.0).max(1.0),
            Unit::Clock if rough > 10.0 => 30.0,
            Unit::Clock => round_step(rough).max(1.0),
        };
        Scale { unit: &self.unit, low, high, step }
    }
}

impl Scale<'_> {
    /// Widens it to the ticks on either side.
    pub fn rounded(self) -> Self {
        let low = (self.low / self.step + 1e-9).floor() * self.step;
        let high = (self.high / self.step - 1e-9).ceil() * self.step;
        Self { low, high: high.max(low + self.step), ..self }
    }

    /// Where a value lies, from 0 to 100.
    pub fn place(&self, value: f64) -> f64 {
        (100.0 * (value - self.low) / (self.high - self.low)).clamp(0.0, 100.0)
    }

    /// Each tick's place and text.
    pub fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        let first = (self.low / self.step - 1e-9).ceil() as i64;
        let values = (first..=(self.high / self.step + 1e-9).floor() as i64)
            .map(|index| index as f64 * self.step);
        let unit = if let Unit::Places(_) = self.unit { &Unit::Whole } else { self.unit };
        values.map(|value| (self.place(value), unit.write(value)))
    }
}

/// A place as an SVG length.
pub(super) fn at(place: f64) -> String {
    format!("{place:.2}%")
}

/// The least of 1, 2 or 5 times a power of ten that is as large as `rough`.
fn round_step(rough: f64) -> f64 {
    let power = libm::exp10(libm::log10(rough).floor());
    [1.0, 2.0, 5.0].map(|m| m * power).into_iter().find(|s| *s >= rough).unwrap_or(10.0 * power)
}
