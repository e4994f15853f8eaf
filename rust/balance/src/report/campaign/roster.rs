//! What loadouts and wardens are worth across a campaign.

use maud::{Markup, html};

use crate::analysis::NOTICEABLE;
use crate::campaign::{CampaignReport, Folly};
use crate::report::words::{gain, percent};
use crate::report::{HeatCell, HeatChart, Table, Tone, badge, figure};

pub(super) fn folly(folly: &Folly) -> Markup {
    let rows = folly.climbs.iter().map(|climb| {
        let tiers = (0..folly.tiers).map(|tier| match climb.rates.get(tier) {
            Some(rate) => HeatCell { heat: 1.4 * rate.share() - 0.4, text: rate.wins.to_string() },
            None => HeatCell::default(),
        });
        let highest = HeatCell { heat: 0.0, text: climb.highest.to_string() };
        (climb.name.clone(), [highest].into_iter().chain(tiers).map(Some).collect())
    });
    let tiers = (1..=folly.tiers).map(|tier| tier.to_string());
    let columns = ["Highest".into()].into_iter().chain(tiers).collect();
    let runs = folly.climbs.iter().flat_map(|climb| &climb.rates).map(|rate| rate.runs).max();
    let note = format!(
        "Wins out of {} runs at each tier. A loadout stops at the first tier that it never wins. Its highest is the last that it mostly wins.",
        runs.unwrap_or(0)
    );
    figure(
        "Survival by loadout",
        &note,
        HeatChart { corner: "Loadout".into(), columns, rows: rows.collect() },
    )
}

pub(super) fn wardens(report: &CampaignReport) -> Markup {
    let figures = ["Helps on", "Missed on", "Best partner on", "Dominates on", "Share of gold"];
    let mut table = Table::default().text(["Warden", "Standing"]).figures(figures);
    for warden in &report.wardens {
        let standing = match () {
            () if warden.best_everywhere => badge(Tone::Bad, "best everywhere"),
            () if warden.useless => badge(Tone::Bad, "useless"),
            () => badge(Tone::Good, "has its place"),
        };
        let [helps, missed, best, dominates] =
            [warden.helps_on, warden.missed_on, warden.best_on, warden.dominates_on]
                .map(|levels| format!("{levels} of {}", warden.levels));
        let gold = warden.gold_share.map_or("–".into(), percent);
        table.row(&[&warden.name, &standing, &helps, &missed, &best, &dominates, &gold]);
    }
    let rows = report.usefulness.iter().map(|stage| {
        let best = stage.usefulness.best_partner().and_then(|it| it.beside_starter).unwrap_or(1.0);
        let cells = report.wardens.iter().map(|warden| {
            let here = stage.usefulness.wardens.iter().find(|it| it.id == warden.id);
            let text = match here.map(|here| here.beside_starter) {
                Some(Some(change)) => {
                    return HeatCell {
                        heat: change * change.abs() / (best * best),
                        text: gain(change),
                    };
                }
                _ if stage.usefulness.starter.as_ref() == Some(&warden.id) => "starter",
                _ => "–",
            };
            HeatCell { heat: 0.0, text: text.into() }
        });
        (stage.name.clone(), cells.map(Some).collect())
    });
    let columns = report.wardens.iter().map(|warden| warden.name.clone()).collect();
    let note = format!(
        "On the last tier of each stage, by the adaptive bot. A warden helps if it raises the starter's margin by {0}, or if it is missed: the margin falls by {0} without it.",
        percent(NOTICEABLE)
    );
    html! {
        (figure("Each warden's record", &note, table))
        (figure(
            "Level by level",
            "What each warden adds to the margin of the starter, which is the player's cheapest. The darkest of a row is the best.",
            HeatChart { corner: "Level".into(), columns, rows: rows.collect() },
        ))
    }
}
