//! Which wardens dominate, and which go unused.

use maud::{Markup, html};

use super::margin;
use crate::analysis::{Analysis, NOTICEABLE, Standing, WardenUse};
use crate::report::words::{gain, percent};
use crate::report::{Table, Tone, badge, figure};

pub(super) fn section(analysis: &Analysis) -> Markup {
    let usefulness = &analysis.usefulness;
    let starter = analysis.head_count.starter.as_deref().unwrap_or("the starter");
    let mut wardens: Vec<_> = usefulness.wardens.iter().collect();
    let rank = |it: &WardenUse| (it.standing != Standing::Locked, it.gold_share, it.beside_starter);
    wardens.sort_by(|a, b| rank(b).partial_cmp(&rank(a)).unwrap_or(std::cmp::Ordering::Equal));

    let mut table = Table::default().text(["Warden", "Standing"]).figures([
        "Share of gold".into(),
        "Share of damage".into(),
        "Margin without it".into(),
        format!("Margin beside {starter}"),
    ]);
    let share = |share: Option<f64>| share.map_or("–".into(), percent);
    let change = |change: Option<f64>| {
        html! {
            @match change {
                Some(change) if change.abs() >= NOTICEABLE => strong { (gain(change)) },
                _ => span.note { (change.map_or("–".into(), gain)) },
            }
        }
    };
    for warden in wardens {
        table.row(&[
            &warden.name,
            &standing(warden.standing),
            &share(warden.gold_share),
            &share(warden.damage_share),
            &change(warden.taken_away),
            &change(warden.beside_starter),
        ]);
    }
    let note = format!(
        "Judged by the {} bot, which picks wardens for the enemies to come and has a margin of {}. \
         Shares are taken with enemy HP at that margin. The last column \
         sets {starter} and one partner against {starter} alone. Changes under {} may be chance.",
        usefulness.bot.name(),
        margin(usefulness.margin),
        percent(NOTICEABLE),
    );
    figure("What each warden is worth here", &note, table)
}

fn standing(standing: Standing) -> Markup {
    match standing {
        Standing::Only => badge(Tone::Neutral, "the only one"),
        Standing::Dominant => badge(Tone::Warning, "dominates"),
        Standing::Useful => badge(Tone::Good, "useful"),
        Standing::Trap => badge(Tone::Warning, "better left out"),
        Standing::Outclassed => badge(Tone::Neutral, "outclassed"),
        Standing::Unused => badge(Tone::Bad, "unused"),
        Standing::Locked => html! { span.note { "not owned" } },
    }
}
