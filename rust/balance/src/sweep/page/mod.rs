//! A sweep's `report.html`.

mod charts;
mod comparison;
mod findings;

use maud::html;

use super::labels::value_label;
use super::{Overview, Shard};
use crate::report::words::{count, number, percent};
use crate::report::{Page, Tile, tiles};

pub(super) fn page(overview: &Overview) -> Page {
    let mut page = Page {
        kind: "Sweep".into(),
        title: overview.title(),
        subtitle: subtitle(overview),
        opening: html! { (findings::opening(overview)) (tiles(&headline_figures(overview))) },
        sections: Vec::new(),
        registries: overview.registries.clone(),
    };
    page.sections.extend(charts::crossing(overview));
    page.sections.extend(overview.profiles.iter().map(|profile| charts::axis(overview, profile)));
    page.sections.extend(comparison::differences(overview));
    page.section("Comparison table", comparison::table(overview));
    page.sections.extend(comparison::errors(overview));
    let example = overview.example_run();
    page.section(
        "Playing a run again",
        html! {
            p {
                "Each run is a row of " code { "runs.csv" } ". In this page's folder, give its number to "
                code { "tigen sweep . --row " (example) } "."
            }
        },
    );
    page
}

impl Overview {
    /// A run that is worth a second look: the first loss of the variant that wins most.
    pub fn example_run(&self) -> u64 {
        let losers = self.listed.iter().filter(|entry| entry.first_loss.is_some()).rev();
        let loss = losers.max_by_key(|entry| entry.totals.wins).and_then(|entry| entry.first_loss);
        loss.or(self.first_run).unwrap_or(1)
    }
}

fn subtitle(overview: &Overview) -> String {
    let (sweep, mut parts) = (&overview.sweep, Vec::new());
    let fixed = |key: &str| {
        let given =
            [&sweep["base"]["set"][key], &sweep["base"][key]].into_iter().find(|v| !v.is_null());
        given.filter(|value| {
            sweep["axes"].get(key).is_none() && (!value.is_object() || value["name"].is_string())
        })
    };
    parts.extend(fixed("level").map(|level| format!("Level {}", value_label(level))));
    parts
        .extend(fixed("player_profile").map(|profile| format!("Loadout {}", value_label(profile))));
    if let Some(game) = &overview.game {
        let scale = (game.time_scale != 1.0).then(|| format!(", time scale {}", game.time_scale));
        parts.push(format!(
            "Your own game at {} frames a second{}",
            game.fixed_fps,
            scale.unwrap_or_default()
        ));
    }
    if sweep["axes"].get("bot").is_none() {
        let usual = tigen_data::battle::BotKind::default().name().into();
        parts.push(format!("Played by {}", fixed("bot").map_or(usual, value_label)));
    }
    parts.extend((overview.shard != Shard::WHOLE).then(|| format!("Shard {}", overview.shard)));
    parts.join(" · ")
}

fn headline_figures(overview: &Overview) -> [Tile; 4] {
    let (totals, rate) = (overview.totals, overview.totals.rate());
    let seeds = match overview.target {
        Some((target, _)) => format!("until sure to ±{}", count(100.0 * target, "point", "points")),
        None => format!(
            "{} for each variant",
            count(totals.runs as f64 / overview.variants.max(1) as f64, "seed", "seeds")
        ),
    };
    let axes = count(overview.profiles.len() as f64, "axis", "axes");
    let won = (rate.runs > 0).then(|| percent(rate.share()));
    [
        Tile::new("Variants", number(overview.variants as f64), format!("on {axes}")),
        Tile::new("Runs", number(totals.runs as f64), seeds),
        Tile::new("Won", won, count(totals.wins as f64, "run", "runs")),
        Tile::new("Errors", number(totals.errors as f64), "never counted as defeats"),
    ]
}
