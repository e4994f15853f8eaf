//! The tiers in their intended order: how hard they are, and what they pay.

use maud::{Markup, html};

use crate::campaign::{CampaignReport, StepReport};
use crate::report::level::margin;
use crate::report::words::{list, percent};
use crate::report::{
    Axis, Chart, Series, Style, Table, Unit, badge, figure, margin_tone, or_unavailable,
};

/// Margins are drawn no higher than this, or one easy tier would flatten the rest.
const HIGHEST_MARGIN: f64 = 3.0;

pub(super) fn curve(report: &CampaignReport) -> Markup {
    let demand = series(report, "Demand", Style::Columns, |it| Some(it.demand()?.min(2.0)));
    let margins = series(report, "Margin", Style::Line, |it| Some(it.margin.min(HIGHEST_MARGIN)));
    html! {
        (figure(
            "What each tier demands",
            "The share of a complete player's strength, with every warden and talent, that it takes to win: 1 divided by that player's margin, drawn up to 200%.",
            chart(report, Axis::new("Share of full strength", Unit::Percent), vec![demand], None),
        ))
        (figure(
            "How it feels on arrival",
            "The margin with the loadout that each tier is meant for, drawn up to 3. Just above 1 is a close fight.",
            chart(report, Axis::new("Margin", Unit::Number), vec![margins], Some((1.0, String::new()))),
        ))
    }
}

pub(super) fn economy(report: &CampaignReport) -> Markup {
    let earned = series(report, "Earned", Style::Steps, |it| Some(it.tokens_earned as f64));
    let needed = series(report, "Cost of the intended loadout", Style::Steps, |it| {
        Some(it.tokens_intended as f64)
    });
    let all = (report.tokens_for_all_talents as f64, "every talent".into());
    figure(
        "Tokens on arrival",
        "For a player who wins each tier once. Where the cost is above the earnings, the intended loadout takes grinding.",
        chart(
            report,
            Axis::new("Tokens", Unit::Whole).including([0.0]),
            vec![earned, needed],
            Some(all),
        ),
    )
}

pub(super) fn table(report: &CampaignReport) -> Markup {
    let figures = ["Margin", "Demand", "Tokens earned", "Tokens intended"];
    let mut table = Table::default().text(["Tier", "Meant for"]).figures(figures);
    for (index, step) in (1..).zip(&report.steps) {
        table.row(&[
            &format!("{index}. {}", step.name),
            &html! {
                (step.loadout.as_deref().unwrap_or("every warden"))
                @if !step.wardens_missing.is_empty() {
                    span.note { " (not yet unlocked: " (list(&step.wardens_missing)) ")" }
                }
            },
            &badge(margin_tone(step.margin), &margin(step.margin)),
            &or_unavailable(
                step.demand()
                    .map(|it| if it.is_finite() { percent(it) } else { "never won".into() }),
            ),
            &step.tokens_earned,
            &step.tokens_intended,
        ]);
    }
    html! { (table) }
}

fn series(
    report: &CampaignReport,
    name: &str,
    style: Style,
    figure: fn(&StepReport) -> Option<f64>,
) -> Series {
    let points =
        (1..).zip(&report.steps).filter_map(|(index, it)| Some([f64::from(index), figure(it)?]));
    Series::new(name, style, points)
}

fn chart(
    report: &CampaignReport,
    y: Axis,
    series: Vec<Series>,
    reference: Option<(f64, String)>,
) -> Chart {
    let names = report.steps.iter().map(|step| step.name.clone()).collect();
    let x =
        Axis::new("Place in the intended order, as listed under Every tier", Unit::Places(names));
    Chart { x, y, series, references: reference.into_iter().collect() }
}
