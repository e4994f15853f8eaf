//! How each spending style fares, and where it is held up.

use maud::{Markup, html};

use super::play_time;
use crate::campaign::{CampaignReport, PATIENCE, PERSISTENCE, StyleReport, Toll};
use crate::report::words::{count, number};
use crate::report::{Axis, Chart, HeatCell, HeatChart, Series, Style, Table, Unit, figure};

pub(super) fn section(report: &CampaignReport) -> Markup {
    let figures = ["Finish", "Tiers won", "Defeats", "Replays", "Play time", "Talents"];
    let mut table = Table::default().text(["Style"]).figures(figures).text(["Stuck at"]);
    for style in &report.styles {
        let typical = style.typical();
        table.row(&[
            &style.spending.name(),
            &format!("{} of {}", style.finished, style.journeys.len()),
            &number(style.tiers_won),
            &number(style.defeats),
            &number(style.replays),
            &play_time(style.seconds),
            &typical.loadout.talents.len(),
            &typical.stuck_at.map_or("–", |step| &report.steps[step].name),
        ]);
    }
    let chart = Chart {
        x: Axis::new("Hours in battle", Unit::Number),
        y: Axis::new("Tiers won", Unit::Whole),
        series: report.styles.iter().map(progress).collect(),
        references: vec![(report.steps.len() as f64, "the end".into())],
    };
    let rules = format!(
        "A player tries the easiest open tier {PATIENCE} times, and then the next. When all have beaten them, \
         they replay for tokens until they can buy a talent. With nothing left to buy, they give up after {PERSISTENCE} defeats at each."
    );
    html! {
        (figure("Progress over time", "The typical player of each style. A flat stretch is defeats or grinding.", chart))
        (figure("The spending styles", &rules, table))
    }
}

pub(super) fn walls(report: &CampaignReport) -> Markup {
    let troubled = |step: &usize| {
        let mut tolls = super::spenders(report).filter_map(|style| style.tolls[*step]);
        tolls.any(|toll| toll.is_wall() || toll.never_won > 0 || toll.defeats >= PATIENCE.into())
    };
    let rows = (0..report.steps.len()).filter(troubled).map(|step| {
        let cells = report.styles.iter().map(|style| Some(cell(style.tolls[step])));
        (format!("{}. {}", step + 1, report.steps[step].name), cells.collect())
    });
    let rows: Vec<_> = rows.collect();
    if rows.is_empty() {
        return html! { p { "No tier costs a player who buys talents " (PATIENCE) " defeats on average, or any grinding." } };
    }
    let columns = report.styles.iter().map(|style| style.spending.name().into()).collect();
    figure(
        "Where players are held up",
        "Mean defeats at each troublesome tier, and the replays that were ground while it was the first in the way.",
        HeatChart { corner: "Tier".into(), columns, rows },
    )
}

fn cell(toll: Option<Toll>) -> HeatCell {
    let Some(Toll { players, never_won, defeats, replays }) = toll else {
        return HeatCell { heat: 0.0, text: "not reached".into() };
    };
    let mut text = match never_won {
        0 if defeats == 0.0 => "–".into(),
        0 => count(defeats, "defeat", "defeats"),
        _ => format!("stops {never_won} of {players}"),
    };
    if replays > 0.0 {
        text += &format!(", {}", count(replays, "replay", "replays"));
    }
    let trouble = (defeats + replays) / f64::from(8 * PATIENCE);
    HeatCell { heat: -trouble.max(never_won as f64 / players as f64), text }
}

fn progress(style: &StyleReport) -> Series {
    let after = style.typical().battles.iter().scan([0.0, 0.0], |[hours, won], battle| {
        *hours += battle.seconds / 3600.0;
        *won += f64::from(battle.victory && battle.grinding_for.is_none());
        Some([*hours, *won])
    });
    Series::new(style.spending.name(), Style::Steps, [[0.0, 0.0]].into_iter().chain(after))
}
