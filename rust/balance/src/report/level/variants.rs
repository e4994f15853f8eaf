//! The level with something changed: the cap, the bot, the loadout or a stat.

use maud::{Markup, html};
use tigen_data::battle::{BotKind, Stat};

use super::margin;
use crate::analysis::{Analysis, BotShowing, Capped, NOTICEABLE, NUDGE};
use crate::report::words::{gain, number, percent};
use crate::report::{
    Axis, Chart, HeatCell, HeatChart, Row, RowChart, Series, Style, Table, Unit, figure,
    margin_tone, side_by_side,
};

pub(super) fn head_count(analysis: &Analysis) -> Markup {
    let caps = &analysis.head_count.caps;
    let series = |name: &str, figure: fn(&Capped) -> f64| {
        Series::new(name, Style::Line, caps.iter().map(|it| [it.cap.into(), figure(it)]))
    };
    let chart = |y: Axis, series| Chart {
        x: Axis::new("The most wardens that may stand", Unit::Whole),
        y: y.including([0.0, 1.0]),
        series,
        ..Chart::default()
    };
    let mut won = series("Won", |it| it.showing.rate.share());
    let interval = |it: &Capped| {
        let [low, high] = it.showing.rate.interval();
        [it.cap.into(), low, high]
    };
    won.band = caps.iter().map(interval).collect();
    let flawless =
        series("Won without a leak", |it| it.flawless as f64 / it.showing.rate.runs as f64);
    let killed = series("Killed", |it| it.showing.enemies_killed);
    let note = format!(
        "The {} bot under a cap, where it upgrades instead. The band is the 95% interval.",
        analysis.variants_bot.name()
    );
    side_by_side([
        figure(
            "The fewest that win",
            &note,
            chart(Axis::new("Runs", Unit::Percent), vec![won, flawless]),
        ),
        figure(
            "How far they get",
            "The mean number of enemies that are killed before the battle ends.",
            chart(Axis::new("Kills", Unit::Whole), vec![killed]),
        ),
    ])
}

pub(super) fn players(analysis: &Analysis) -> Markup {
    let mut bots: Vec<_> = analysis.other_bots.iter().chain([&analysis.played]).collect();
    bots.sort_by_key(|played| played.bot);
    let planner = match bots.iter().find(|played| played.bot == BotKind::Planner) {
        Some(planner) => format!("The slow planner played {} runs.", planner.showing.rate.runs),
        None => "--planner adds the strongest bot, which is slow.".into(),
    };
    let bar = |name: &str, played: Option<&BotShowing>| match played {
        Some(played) => Row {
            text: Some(format!(
                "{}, wins {}",
                margin(played.margin),
                percent(played.showing.rate.share())
            )),
            tone: margin_tone(played.margin),
            ..Row::bar(name, played.margin)
        },
        None => Row { text: Some("cannot play".into()), ..Row::bar(name, None) },
    };
    let all = bots.iter().copied().chain(analysis.loadouts.iter().flat_map(|it| &it.played));
    let widest = all.fold(0.0, |widest, played| played.margin.max(widest));
    let chart = |rows| RowChart {
        axis: Axis::new("Margin", Unit::Number).including([widest]),
        rows,
        reference: Some(1.0),
    };
    let matrix = format!(
        "The {} bot with every loadout, from the fewest tokens spent to the most.",
        analysis.variants_bot.name()
    );
    let loadouts = analysis.loadouts.iter().map(|it| bar(&it.name, it.played.as_ref()));
    html! {
        p.note {
            "The margin is the largest factor on enemy HP at which most of nine runs are won. "
            "Red is below 1, green is up to 1.5, and blue is above that."
        }
        (figure("Margin by bot", &planner, chart(bots.iter().map(|it| bar(it.bot.name(), Some(it))).collect())))
        @if !analysis.loadouts.is_empty() {
            (figure("The loadout matrix", &matrix, chart(loadouts.collect())))
            details { summary { "The matrix in figures" } (matrix_table(analysis)) }
        }
    }
}

pub(super) fn sensitivity(analysis: &Analysis) -> Markup {
    if analysis.sensitivity.iter().all(|it| it.swing() == 0.0) {
        return html! { p { "No stat moves the margin when it is changed by " (percent(NUDGE)) "." } };
    }
    let rows = analysis.sensitivity.iter().map(|it| {
        (stat_name(it.stat), [it.lowered, it.raised].map(|change| change.map(change_cell)).into())
    });
    let note = format!(
        "What one stat does to the {} bot's margin, from the stat that matters most. Changes under {} may be chance.",
        analysis.variants_bot.name(),
        percent(NOTICEABLE)
    );
    let columns = ["lower", "higher"].map(|way| format!("{} {way}", percent(NUDGE))).into();
    figure("Sensitivity", &note, HeatChart { corner: "Stat".into(), columns, rows: rows.collect() })
}

pub(super) fn stat_name(stat: Stat) -> String {
    let name = stat.name().replace('_', " ");
    name[..1].to_uppercase() + &name[1..]
}

fn change_cell(change: f64) -> HeatCell {
    HeatCell { heat: change * 2.5, text: gain(change) }
}

fn matrix_table(analysis: &Analysis) -> Table {
    let headings = ["Tokens spent", "Win rate", "95% interval", "Lives left", "Kills", "Wardens"];
    let mut table = Table::default().text(["Loadout"]).figures(headings);
    for (loadout, played) in
        analysis.loadouts.iter().filter_map(|it| Some((it, it.played?.showing)))
    {
        table.row(&[
            &loadout.name,
            &loadout.tokens,
            &percent(played.rate.share()),
            &played.rate.interval().map(percent).join(" to "),
            &number(played.lives_remaining),
            &number(played.enemies_killed),
            &number(played.wardens),
        ]);
    }
    table
}
