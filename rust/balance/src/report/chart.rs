//! Lines, steps and columns over two axes.

use maud::{Markup, Render, html};

use super::Axis;
use super::axis::{Scale, at};

/// How many colours the stylesheet has for series.
const COLOURS: usize = 9;

/// A line with more points than this has no dots on them.
const DOT_LIMIT: usize = 60;

/// Series over two axes.
#[derive(Clone, Debug, Default)]
pub struct Chart {
    /// The axis across.
    pub x: Axis,
    /// The axis upwards.
    pub y: Axis,
    /// What is drawn. More than one get a legend.
    pub series: Vec<Series>,
    /// Dashed lines across, each with its height and its name.
    pub references: Vec<(f64, String)>,
}

/// One line, or one set of columns.
#[derive(Clone, Debug, Default)]
pub struct Series {
    /// Its name in the legend.
    pub name: String,
    /// How it is drawn.
    pub style: Style,
    /// `[x, y]`, from left to right. Leave out a point whose figure is unavailable.
    pub points: Vec<[f64; 2]>,
    /// `[x, low, high]` of a band behind it, such as a confidence interval.
    pub band: Vec<[f64; 3]>,
}

/// How a series is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Straight from point to point.
    #[default]
    Line,
    /// Level until the next point, for a value that changes at once.
    Steps,
    /// A column from zero, for points that are 1 apart.
    Columns,
}

impl Series {
    /// A series without a band.
    pub fn new(
        name: impl Into<String>,
        style: Style,
        points: impl IntoIterator<Item = [f64; 2]>,
    ) -> Self {
        Self { name: name.into(), style, points: points.into_iter().collect(), band: Vec::new() }
    }
}

impl Render for Chart {
    fn render(&self) -> Markup {
        let points = || self.series.iter().flat_map(|series| &series.points);
        if points().next().is_none() {
            return html! { p { (super::or_unavailable(None::<&str>)) } };
        }
        let columns = self.series.iter().any(|series| series.style == Style::Columns);
        let room = if columns { 0.49 } else { 0.0 };
        let x = self.x.fit(points().flat_map(|[x, _]| [x - room, x + room]));
        let bands = self.series.iter().flat_map(|series| &series.band);
        let heights = (points().map(|[_, y]| *y))
            .chain(bands.flat_map(|[_, low, high]| [*low, *high]))
            .chain(self.references.iter().map(|(height, _)| *height))
            .chain(columns.then_some(0.0));
        let y = self.y.fit(heights).rounded();
        html! {
            div.chart {
                div.legend {
                    span.axis-title { (self.y.title) }
                    @for (index, series) in self.series.iter().enumerate() {
                        @if self.series.len() > 1 { span.key.(series_class(index)) { (series.name) } }
                    }
                }
                div.plot {
                    svg role="img" aria-label={ (self.y.title) " by " (self.x.title) } {
                        (grid(&x, &y))
                        @for (index, series) in self.series.iter().enumerate() {
                            g.(series_class(index)) { (self.marks(series, &x, &y)) }
                        }
                        @for (height, name) in &self.references {
                            @let top = at(100.0 - y.place(*height));
                            line.reference x1="0" x2="100%" y1=(top) y2=(top) {}
                            text.halo x="4" y=(top) dy="-5" { (name) }
                        }
                    }
                }
                div.axis-title.below { (self.x.title) }
            }
        }
    }
}

impl Chart {
    fn marks(&self, series: &Series, x: &Scale<'_>, y: &Scale<'_>) -> Markup {
        let spot =
            |across: f64, up: f64| format!("{:.2},{:.2} ", x.place(across), 100.0 - y.place(up));
        let hint = |[across, up]: [f64; 2]| {
            let (across, up) = (self.x.unit.write(across), self.y.unit.write(up));
            html! { title { (series.name) " at " (across) ": " (up) } }
        };
        let tops = series.band.iter().map(|&[across, _, high]| spot(across, high));
        let bottoms = series.band.iter().rev().map(|&[across, low, _]| spot(across, low));
        let band: String = tops.chain(bottoms).collect();
        let mut line = String::new();
        for (index, &[across, up]) in series.points.iter().enumerate() {
            if series.style == Style::Steps && index > 0 {
                line += &spot(across, series.points[index - 1][1]);
            }
            line += &spot(across, up);
        }
        html! {
            svg viewBox="0 0 100 100" preserveAspectRatio="none" {
                @if !band.is_empty() { polygon.band points=(band) {} }
                @if series.style != Style::Columns { polyline points=(line) {} }
            }
            @for &[across, up] in &series.points {
                @if series.style == Style::Columns {
                    @let (left, right) = (x.place(across - 0.38), x.place(across + 0.38));
                    @let (top, foot) = (y.place(up.max(0.0)), y.place(up.min(0.0)));
                    rect x=(at(left)) width=(at(right - left)) y=(at(100.0 - top))
                        height=(at(top - foot)) rx="2" { (hint([across, up])) }
                } @else if series.style == Style::Line && series.points.len() <= DOT_LIMIT {
                    circle cx=(at(x.place(across))) cy=(at(100.0 - y.place(up))) r="3" {
                        (hint([across, up]))
                    }
                }
            }
        }
    }
}

/// The stylesheet's class for the colour of a series.
pub(super) fn series_class(index: usize) -> String {
    format!("series-{}", index % COLOURS)
}

fn grid(x: &Scale<'_>, y: &Scale<'_>) -> Markup {
    html! {
        @for (place, text) in y.ticks() {
            @let top = at(100.0 - place);
            line.grid x1="0" x2="100%" y1=(top) y2=(top) {}
            text x="-8" y=(top) dy="4" text-anchor="end" { (text) }
        }
        @for (place, text) in x.ticks() {
            text x=(at(place)) y="100%" dy="18" text-anchor="middle" { (text) }
        }
    }
}
