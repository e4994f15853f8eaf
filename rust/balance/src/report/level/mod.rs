//! The page of `tigen analyze`.

mod answers;
mod battle;
mod ground;
mod map;
mod overlay;
mod people;
mod summary;
mod variants;
mod wardens;

pub use answers::{Answer, answers};
use maud::html;
pub use summary::summary;

use self::map::Map;
use super::words::{clock, count, number, percent};
use super::{Page, Tile, tiles};
use crate::Setup;
use crate::analysis::Analysis;

/// The page of an analysis, which was made of `setup`.
pub fn page(analysis: &Analysis, setup: &Setup) -> String {
    let map = Map::new(analysis, setup);
    let mut page = Page {
        kind: "Level analysis".into(),
        title: title(analysis),
        subtitle: format!(
            "Played by the {} bot with {}, on {}.",
            analysis.played.bot.name(),
            loadout(analysis),
            count(analysis.played.showing.rate.runs as f64, "seed", "seeds"),
        ),
        opening: html! { (summary(analysis)) (tiles(&headline_figures(analysis))) },
        registries: analysis.registries.clone(),
        ..Page::default()
    };
    page.section("Five questions", answers::section(analysis));
    page.section("The map", map.section());
    if !analysis.replays.is_empty() {
        page.section("Saved games", people::section(analysis, &map));
    }
    page.section("Gold and lives", battle::timelines(analysis));
    page.section("Waves", battle::waves(analysis));
    page.section("Work and prices", battle::work(analysis));
    page.section("How many wardens", variants::head_count(analysis));
    page.section("Bots and loadouts", variants::players(analysis));
    page.section("Which wardens", wardens::section(analysis));
    page.section("Which stats", variants::sensitivity(analysis));
    page.html()
}

/// The level's name, with its tier if that is not the first.
pub fn title(analysis: &Analysis) -> String {
    match analysis.tier {
        1 => analysis.level.clone(),
        tier => format!("{}, tier {tier}", analysis.level),
    }
}

fn loadout(analysis: &Analysis) -> String {
    analysis
        .loadout
        .as_ref()
        .map_or("the player's wardens".into(), |name| format!("loadout {name}"))
}

fn headline_figures(analysis: &Analysis) -> [Tile; 5] {
    let (showing, briefing) = (&analysis.played.showing, analysis.prepared.arena().briefing());
    let [low, high] = showing.rate.interval().map(percent);
    let waves = count(briefing.waves.len() as f64, "wave", "waves");
    let reached = analysis.typical.result.waves.len();
    let length = match showing.mostly_won() {
        true => format!("{waves}, {} enemies", number(analysis.enemies as f64)),
        false => format!("to wave {reached} of {}", briefing.waves.len()),
    };
    let fewest = analysis.head_count.fewest_to_win.map_or("–".into(), |cap| cap.to_string());
    [
        Tile::new(
            "Win rate",
            percent(showing.rate.share()),
            format!("95% interval: {low} to {high}"),
        ),
        Tile::new("Margin", margin(analysis.played.margin) + "×", "most enemy HP it beats"),
        Tile::new(
            "Lives left",
            number(showing.lives_remaining),
            format!("of {}, on average", briefing.rules.lives),
        ),
        Tile::new("Length", clock(analysis.typical.result.duration_seconds), length),
        Tile::new(
            "Wardens needed",
            fewest,
            match analysis.head_count.fewest_to_win {
                Some(_) => format!("the bot builds {}", number(showing.wardens.round())),
                None => "no number wins".into(),
            },
        ),
    ]
}

/// The search for a margin stops at 1,024.
pub(super) fn margin(value: f64) -> String {
    if value >= crate::margin::LIMITS[1] { "1,024+".into() } else { format!("{value:.2}") }
}
