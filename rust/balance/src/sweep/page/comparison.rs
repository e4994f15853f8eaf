//! The variants side by side.

use maud::{Markup, Render, html};

use crate::report::words::{clock, number};
use crate::report::{
    Axis, Row, RowChart, Table, Tone, Unit, badge, figure, or_unavailable, side_by_side,
};
use crate::sweep::labels::{axis_label, signed, value_label};
use crate::sweep::summary::Difference;
use crate::sweep::{Estimate, Overview, Shard, VariantSummary};

/// With more variants than this, the differences stand only in the table.
const CHARTED: u64 = 24;

/// The most errors that are written out.
const LISTED_ERRORS: usize = 20;

pub(super) fn differences(overview: &Overview) -> Option<(String, Markup)> {
    let baseline = overview.baseline.as_ref().filter(|_| overview.variants <= CHARTED)?;
    let compared =
        || overview.listed.iter().filter_map(|entry| Some((entry, entry.difference.as_ref()?)));
    compared().next()?;
    let chart = |title, unit, scale: f64, change: fn(&Difference) -> Option<Estimate>| {
        let row = |(entry, difference)| {
            let change = change(difference);
            Row {
                label: overview.label(entry),
                value: change.map(|change| scale * change.mean),
                interval: change
                    .and_then(|change| change.interval)
                    .map(|ends| ends.map(|end| scale * end)),
                text: change.map(|change| signed(&Estimate { interval: None, ..change }, scale)),
                tone: change.as_ref().map_or(Tone::Neutral, tone),
            }
        };
        let (axis, rows) = (Axis::new(unit, Unit::Number), compared().map(row).collect());
        figure(title, "", RowChart { axis, rows, reference: Some(0.0) })
    };
    let body = html! {
        p.note {
            "Each variant less the baseline (" (overview.label(baseline)) "), seed by seed, with 95% "
            "confidence intervals. Green and red ones are clear of zero."
        }
        (side_by_side([
            chart("Win rate", "percentage points", 100.0, |difference| Some(difference.win_rate)),
            chart("Lives left", "lives", 1.0, |difference| difference.figures.get("lives_remaining")),
        ]))
    };
    Some(("Against the baseline".into(), body))
}

pub(super) fn table(overview: &Overview) -> Markup {
    let paths = || overview.profiles.iter().map(|profile| &profile.axis.path);
    let is_compared = overview.variants > 1 && overview.shard == Shard::WHOLE;
    let mut table = Table::default()
        .text(["#".into()].into_iter().chain(paths().map(|path| capitalised(&axis_label(path)))))
        .figures(["Runs", "Win rate"])
        .figures(is_compared.then_some("Points from the baseline"))
        .figures([
            "Lives left",
            "Killed",
            "Leaked",
            "Length",
            "Wardens",
            "Gold spent",
            "First run lost",
        ]);
    for entry in &overview.listed {
        let mean = |name, write: fn(f64) -> String| {
            or_unavailable(entry.means.get(name).map(|figure| write(figure.mean)))
        };
        let mut cells = vec![html! { span.note { (entry.variant) } }];
        cells.extend(paths().map(|path| value_label(&entry.values[path]).render()));
        cells.extend([runs(entry), or_unavailable(entry.win_rate_text())]);
        cells.extend(is_compared.then(|| from_baseline(overview, entry)));
        cells.extend(
            ["lives_remaining", "enemies_killed", "enemies_leaked"].map(|name| mean(name, number)),
        );
        cells.push(mean("duration_seconds", clock));
        cells.extend(["wardens_built", "gold_spent"].map(|name| mean(name, number)));
        cells.push(entry.first_loss.map_or("none".into(), |run| run.to_string()).render());
        table.push(cells);
    }
    let (listed, all) = (overview.listed.len() as u64, overview.variants);
    html! {
        p.note {
            "Figures are means over the seeds, with 95% confidence intervals in brackets. "
            @if listed < all {
                "These are " (listed) " of the " (number(all as f64)) " variants, evenly spaced; "
                code { "summary.json" } " has all."
            }
        }
        (table)
    }
}

pub(super) fn errors(overview: &Overview) -> Option<(String, Markup)> {
    let failed = overview.listed.iter().filter_map(|entry| Some((entry, entry.error.as_ref()?)));
    let mut table = Table::default().text(["Variant", "Its first error"]).figures(["Errors"]);
    for (entry, error) in failed.clone().take(LISTED_ERRORS) {
        table.row(&[&overview.label(entry), &html! { code { (error) } }, &entry.totals.errors]);
    }
    let body = html! {
        p.note { code { "runs.csv" } " has each run's error. The same command tries those runs again." }
        (table)
    };
    failed.clone().next().map(|_| ("Errors".into(), body))
}

fn runs(entry: &VariantSummary) -> Markup {
    let errors = crate::report::words::count(entry.totals.errors as f64, "error", "errors");
    html! {
        @if entry.totals.errors > 0 { (badge(Tone::Warning, &errors)) " " }
        (number(entry.totals.runs as f64))
    }
}

fn from_baseline(overview: &Overview, entry: &VariantSummary) -> Markup {
    match entry.difference.as_ref().map(|difference| difference.win_rate) {
        Some(change) if change.is_clear() => badge(tone(&change), &signed(&change, 100.0)),
        None if overview.baseline.as_ref().is_some_and(|it| it.variant == entry.variant) => {
            badge(Tone::Neutral, "baseline")
        }
        _ => or_unavailable(entry.difference_text()),
    }
}

fn tone(change: &Estimate) -> Tone {
    match (change.is_clear(), change.mean > 0.0) {
        (false, _) => Tone::Neutral,
        (true, true) => Tone::Good,
        (true, false) => Tone::Bad,
    }
}

fn capitalised(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}
