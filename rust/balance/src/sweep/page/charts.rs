//! What each axis does to the results, by itself and with another.

use maud::{Markup, Render};

use crate::report::words::percent;
use crate::report::{
    Axis, Chart, HeatCell, HeatChart, Row, RowChart, Series, Style, Unit, figure, side_by_side,
};
use crate::sweep::labels::{axis_label, value_label};
use crate::sweep::overview::{Group, Profile};
use crate::sweep::{Estimate, Overview};

/// An axis of numbers with fewer values than this is drawn as rows, like one of names.
const LEAST_FOR_A_LINE: usize = 4;

/// A chart's title, its unit, the name of its figure in a run, and that figure for a group.
type Measure = (&'static str, Unit, &'static str, fn(&Group) -> Option<f64>);

const MEASURES: [Measure; 4] = [
    ("Win rate", Unit::Percent, "", win_rate),
    ("Lives left", Unit::Number, "lives_remaining", |group| group.lives.value()),
    ("Enemies killed", Unit::Number, "enemies_killed", |group| group.killed.value()),
    ("Length of the battle", Unit::Clock, "duration_seconds", |group| group.duration.value()),
];

pub(super) fn axis(overview: &Overview, profile: &Profile) -> (String, Markup) {
    // Variants share their seeds, so the runs of several together are no sample to take an interval from.
    let is_exact = overview.profiles.len() == 1
        && overview.listed.len() == profile.groups.len()
        && profile.groups.len() as u64 == profile.axis.len();
    let note = match is_exact {
        true => "With 95% confidence intervals.",
        false if overview.profiles.len() > 1 => "The mean over the other axes.",
        false => "The mean over neighbouring values.",
    };
    let figures = MEASURES.map(|(title, unit, name, of_group)| {
        let estimate = |(at, group)| {
            let entry = overview.listed.get(at).filter(|_| is_exact);
            let interval = entry.and_then(|entry: &crate::sweep::VariantSummary| match name {
                "" => entry.win_rate_interval,
                _ => entry.means.get(name)?.interval,
            });
            Some(Estimate { mean: of_group(group)?, interval })
        };
        let estimates: Vec<_> = profile.groups.iter().enumerate().map(estimate).collect();
        let span = if unit == Unit::Percent { [0.0, 1.0] } else { [0.0, 0.0] };
        figure(title, note, draw(profile, &estimates, Axis::new("", unit).including(span)))
    });
    (format!("By {}", axis_label(&profile.axis.path)), side_by_side(figures))
}

pub(super) fn crossing(overview: &Overview) -> Option<(String, Markup)> {
    let ([rows, columns], cells) = overview.crossing.as_ref()?;
    let cell = |group| win_rate(group).map(|share| HeatCell { heat: share, text: percent(share) });
    let [down, across] = [rows, columns].map(|profile| axis_label(&profile.axis.path));
    let lines = cells.chunks(columns.groups.len()).enumerate();
    let chart = HeatChart {
        corner: String::new(),
        columns: (0..columns.groups.len()).map(|at| label(columns, at)).collect(),
        rows: lines.map(|(at, line)| (label(rows, at), line.iter().map(cell).collect())).collect(),
    };
    let others = if overview.profiles.len() > 2 {
        " Each cell is the mean over the other axes."
    } else {
        ""
    };
    let note = format!("Down: {down}. Across: {across}.{others}");
    Some((format!("By {down} and {across}"), figure("Win rate", &note, chart)))
}

/// A line over an axis of numbers, and otherwise a row for each value.
fn draw(profile: &Profile, estimates: &[Option<Estimate>], measure: Axis) -> Markup {
    // No figure that is drawn here can be below zero, whatever Student's interval says.
    let interval = |estimate: &Estimate| estimate.interval.map(|[low, high]| [low.max(0.0), high]);
    let Some(places) = places(profile) else {
        let row = |(at, estimate): (usize, &Option<Estimate>)| Row {
            interval: estimate.as_ref().and_then(interval),
            ..Row::bar(label(profile, at), estimate.map(|estimate| estimate.mean))
        };
        let rows = estimates.iter().enumerate().map(row).collect();
        return RowChart { axis: measure, rows, reference: None }.render();
    };
    let unit =
        if places.iter().all(|place| place.fract() == 0.0) { Unit::Whole } else { Unit::Number };
    let mut points: Vec<_> =
        places.into_iter().zip(estimates).filter_map(|(x, y)| Some((x, (*y)?))).collect();
    points.sort_by(|a, b| a.0.total_cmp(&b.0));
    let band = points.iter().filter_map(|(x, y)| interval(y).map(|[low, high]| [*x, low, high]));
    let line = Series::new("Mean", Style::Line, points.iter().map(|(x, y)| [*x, y.mean]));
    let series = vec![Series { band: band.collect(), ..line }];
    let x = Axis::new(axis_label(&profile.axis.path), unit);
    Chart { x, y: measure, series, ..Chart::default() }.render()
}

/// Where each group lies along a line, if the axis's values are amounts.
fn places(profile: &Profile) -> Option<Vec<f64>> {
    let middle = |at| {
        let [first, last] = profile.ends(at);
        Some(first.as_f64()?.midpoint(last.as_f64()?))
    };
    let is_amount =
        profile.groups.len() >= LEAST_FOR_A_LINE && !profile.axis.path.ends_with("seed");
    (0..profile.groups.len()).map(middle).collect::<Option<_>>().filter(|_| is_amount)
}

fn label(profile: &Profile, group: usize) -> String {
    match profile.ends(group).each_ref().map(value_label) {
        [first, last] if first == last => first,
        [first, last] => format!("{first} to {last}"),
    }
}

fn win_rate(group: &Group) -> Option<f64> {
    Estimate::of_rate(group.totals.rate()).map(|rate| rate.mean)
}
