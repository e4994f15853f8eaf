//! What each axis does to the results, by itself and with another.

use maud::{Markup, Render, html};

use crate::report::words::percent;
use crate::report::{
    Axis, Chart, HeatCell, HeatChart, Row, RowChart, Series, Style, Unit, figure, side_by_side,
};
use crate::sweep::labels::{axis_label, setting_label, value_label};
use crate::sweep::profile::{Group, Profile};
use crate::sweep::{Estimate, Overview};

/// The most lines that one chart can tell apart.
const LINE_LIMIT: usize = 6;

/// Each chart's title, its unit, and its figure's name in a run.
const MEASURES: [(&str, Unit, Option<&str>); 4] = [
    ("Win rate", Unit::Percent, None),
    ("Lives left", Unit::Number, Some("lives_remaining")),
    ("Enemies killed", Unit::Number, Some("enemies_killed")),
    ("Length of the battle", Unit::Clock, Some("duration_seconds")),
];

/// A name, and a group for each of an axis's.
type Line<'a> = (String, Vec<&'a Group>);

pub(super) fn axis(overview: &Overview, profile: &Profile) -> (String, Markup) {
    let averaged = overview.profiles.len() - 1;
    let (profile, lines, averaged) = match crossed_lines(overview, profile) {
        Some((crossed, lines)) => (crossed, lines, averaged - 1),
        None => (profile, vec![("Mean".into(), profile.groups.iter().collect())], averaged),
    };
    let note = match (averaged, profile.groups.len() as u64 == profile.axis.len()) {
        (0, true) => "Means over the seeds, with 95% confidence intervals.",
        (0, false) => "Means over the seeds and over neighbouring values.",
        _ => "Means over the seeds and over the other axes.",
    };
    let figures = MEASURES.map(|(title, unit, name)| {
        let span = if unit == Unit::Percent { [0.0, 1.0] } else { [0.0, 0.0] };
        let measure = Axis::new("", unit).including(span);
        let chart = match profile.places() {
            Some(places) => line_chart(profile, &places, &lines, name, measure).render(),
            None => row_chart(profile, name, measure).render(),
        };
        figure(title, "", chart)
    });
    let body = html! { p.note { (note) } (side_by_side(figures)) };
    (format!("By {}", axis_label(&profile.axis.path)), body)
}

pub(super) fn crossing(overview: &Overview) -> Option<(String, Markup)> {
    let ([rows, columns], cells) = overview.crossing.as_ref()?;
    let cell = |group: &Group| {
        group.estimate(None).map(|rate| HeatCell { heat: rate.mean, text: percent(rate.mean) })
    };
    let [down, across] = [rows, columns].map(|profile| axis_label(&profile.axis.path));
    let lines = cells.chunks(columns.groups.len()).enumerate();
    let chart = HeatChart {
        corner: down.clone(),
        columns: (0..columns.groups.len()).map(|at| label(columns, at)).collect(),
        rows: lines.map(|(at, line)| (label(rows, at), line.iter().map(cell).collect())).collect(),
    };
    let body = html! {
        @if overview.profiles.len() > 2 { p.note { "Each cell is the mean over the other axes." } }
        (chart)
    };
    Some((format!("Win rate by {down} and {across}"), body))
}

/// A line along an axis of amounts for each value of the one that it is crossed with, if few.
fn crossed_lines<'a>(
    overview: &'a Overview,
    profile: &Profile,
) -> Option<(&'a Profile, Vec<Line<'a>>)> {
    let ([rows, columns], cells) = overview.crossing.as_ref()?;
    let count = columns.groups.len();
    let line = |at| {
        let [value, _] = columns.ends(at);
        (setting_label(&columns.axis.path, &value), cells.iter().skip(at).step_by(count).collect())
    };
    let fits =
        rows.axis.path == profile.axis.path && count <= LINE_LIMIT && rows.places().is_some();
    fits.then(|| (rows, (0..count).map(line).collect()))
}

fn line_chart(
    profile: &Profile,
    places: &[f64],
    lines: &[Line<'_>],
    figure: Option<&str>,
    y: Axis,
) -> Chart {
    let series = |(name, groups): &Line<'_>| {
        let estimates =
            places.iter().zip(groups).filter_map(|(x, group)| Some((*x, group.estimate(figure)?)));
        let mut points: Vec<_> = estimates.collect();
        points.sort_by(|a, b| a.0.total_cmp(&b.0));
        let band =
            points.iter().filter_map(|(x, y)| interval(y).map(|[low, high]| [*x, low, high]));
        let line = Series::new(name, Style::Line, points.iter().map(|(x, y)| [*x, y.mean]));
        Series { band: band.collect(), ..line }
    };
    let unit =
        if places.iter().all(|place| place.fract() == 0.0) { Unit::Whole } else { Unit::Number };
    let x = Axis::new(axis_label(&profile.axis.path), unit);
    Chart { x, y, series: lines.iter().map(series).collect(), ..Chart::default() }
}

fn row_chart(profile: &Profile, figure: Option<&str>, axis: Axis) -> RowChart {
    let row = |(at, group): (usize, &Group)| {
        let estimate = group.estimate(figure);
        let bar = Row::bar(label(profile, at), estimate.map(|estimate| estimate.mean));
        Row { interval: estimate.as_ref().and_then(interval), ..bar }
    };
    RowChart {
        axis,
        rows: profile.groups.iter().enumerate().map(row).collect(),
        ..RowChart::default()
    }
}

/// A figure that is not below zero is not drawn so, whatever Student's interval says.
fn interval(estimate: &Estimate) -> Option<[f64; 2]> {
    estimate.interval.map(|[low, high]| [low.max(estimate.mean.min(0.0)), high])
}

fn label(profile: &Profile, group: usize) -> String {
    match profile.ends(group).each_ref().map(value_label) {
        [first, last] if first == last => first,
        [first, last] => format!("{first} to {last}"),
    }
}
