//! Named rows, each with a bar or with a point and its interval.

use maud::{Markup, Render, html};

use super::axis::at;
use super::{Axis, Tone, or_unavailable};

/// Figures to compare, one to a row.
#[derive(Clone, Debug, Default)]
pub struct RowChart {
    /// The axis across.
    pub axis: Axis,
    /// The rows, from the top.
    pub rows: Vec<Row>,
    /// A value to mark with a dashed line, such as a difference of 0.
    pub reference: Option<f64>,
}

/// One figure. Without an interval it is a bar from zero.
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// What it is a figure of.
    pub label: String,
    /// The figure, or nothing if it is unavailable.
    pub value: Option<f64>,
    /// How sure it is.
    pub interval: Option<[f64; 2]>,
    /// What stands beside it. Left out, the figure as the axis writes it.
    pub text: Option<String>,
    /// Its colour.
    pub tone: Tone,
}

impl Row {
    /// A bar.
    pub fn bar(label: impl Into<String>, value: impl Into<Option<f64>>) -> Self {
        Self { label: label.into(), value: value.into(), ..Self::default() }
    }

    /// A point with its interval.
    pub fn interval(label: impl Into<String>, value: f64, interval: [f64; 2]) -> Self {
        Self { interval: Some(interval), ..Self::bar(label, value) }
    }
}

impl Render for RowChart {
    fn render(&self) -> Markup {
        let ends = |row: &Row| row.value.map(|value| row.interval.unwrap_or([0.0, value]));
        let values = self.rows.iter().filter_map(ends).flatten().chain(self.reference);
        let scale = self.axis.fit(values).rounded();
        let upright = |class: &str, place: f64| {
            html! { line.(class) x1=(at(place)) x2=(at(place)) y1="0" y2="100%" {} }
        };
        html! {
            div.rows {
                @for row in &self.rows {
                    span.label { (row.label) }
                    svg.(row.tone.class()) aria-hidden="true" {
                        @for (place, _) in scale.ticks() { (upright("grid", place)) }
                        @if let (Some(value), Some(ends)) = (row.value, ends(row)) {
                            @let [from, to] = ends.map(|end| scale.place(end));
                            @if row.interval.is_some() {
                                line.interval x1=(at(from)) x2=(at(to)) y1="50%" y2="50%" {}
                                circle cx=(at(scale.place(value))) cy="50%" r="5" {}
                            } @else {
                                rect x=(at(from.min(to))) width=(at((to - from).abs()))
                                    y="20%" height="60%" rx="2" {}
                            }
                        }
                        @if let Some(value) = self.reference {
                            (upright("reference", scale.place(value)))
                        }
                    }
                    @let written = row.value.map(|value| self.axis.unit.write(value));
                    span.value { (or_unavailable(row.text.clone().or(written))) }
                }
                svg.ticks aria-hidden="true" {
                    @for (place, text) in scale.ticks() {
                        text x=(at(place)) y="15" text-anchor="middle" { (text) }
                    }
                }
                span.axis-title.below { (self.axis.title) }
            }
        }
    }
}
