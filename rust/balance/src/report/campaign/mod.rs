//! The page of `tigen campaign`.

mod journeys;
mod roster;
mod steps;
mod summary;

use maud::html;
pub use summary::summary;

use super::words::{count, number};
use super::{Page, Tile, tiles};
use crate::arithmetic::mean;
use crate::campaign::{CampaignReport, Spending, StyleReport};

/// The page of a campaign.
pub fn page(report: &CampaignReport) -> String {
    let players = count(report.styles[0].journeys.len() as f64, "player", "players");
    let styles = count(report.styles.len() as f64, "spending style", "spending styles");
    let mut page = Page {
        kind: "Campaign".into(),
        title: report.campaign.clone(),
        subtitle: format!(
            "Played by the {} bot, in {styles} of {players} each.",
            report.bot.name()
        ),
        opening: html! { (summary(report)) (tiles(&headline_figures(report))) },
        registries: report.registries.clone(),
        ..Page::default()
    };
    page.section("The difficulty curve", steps::curve(report));
    page.section("Journeys", journeys::section(report));
    page.section("Walls and grinding", journeys::walls(report));
    page.section("The economy", steps::economy(report));
    if let Some(folly) = &report.folly {
        page.section(&folly.name, roster::folly(folly));
    }
    if !report.wardens.is_empty() {
        page.section("Wardens", roster::wardens(report));
    }
    page.section("Every tier", steps::table(report));
    page.html()
}

/// The styles that buy talents. The one that does not is there for contrast, and is meant to fail.
fn spenders(report: &CampaignReport) -> impl Iterator<Item = &StyleReport> + Clone {
    report.styles.iter().filter(|style| style.spending != Spending::NoTalents)
}

/// How many of the players who buy talents finish, and how many there are.
fn finishers(report: &CampaignReport) -> (usize, usize) {
    spenders(report).fold((0, 0), |(done, all), it| (done + it.finished, all + it.journeys.len()))
}

/// The indices of the steps that are a wall for any style that buys talents, from the worst.
fn walls(report: &CampaignReport) -> Vec<usize> {
    let tolls = |step: usize| spenders(report).filter_map(move |style| style.tolls[step]);
    let cost = |step: &usize| tolls(*step).map(|toll| toll.defeats + toll.replays).sum::<f64>();
    let steps = 0..report.steps.len();
    let mut walls: Vec<_> = steps.filter(|step| tolls(*step).any(|toll| toll.is_wall())).collect();
    walls.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
    walls
}

fn play_time(seconds: f64) -> String {
    match seconds / 60.0 {
        minutes if minutes < 90.0 => format!("{minutes:.0} min"),
        minutes => format!("{:.1} h", minutes / 60.0),
    }
}

fn headline_figures(report: &CampaignReport) -> [Tile; 5] {
    let (finished, players) = finishers(report);
    let mean = |figure: fn(&StyleReport) -> f64| mean(spenders(report).map(figure));
    let tiers = count(report.steps.len() as f64, "tier", "tiers");
    [
        Tile::new(
            "Players who finish",
            format!("{finished} of {players}"),
            format!("by winning all {tiers}"),
        ),
        Tile::new("Play time", play_time(mean(|it| it.seconds)), "in battle, at normal speed"),
        Tile::new("Defeats", number(mean(|it| it.defeats)), "a player, on average"),
        Tile::new("Replays for tokens", number(mean(|it| it.replays)), "a player, on average"),
        Tile::new(
            "Tokens",
            number(report.tokens_earned as f64),
            format!("all talents cost {}", number(report.tokens_for_all_talents as f64)),
        ),
    ]
}
