//! Saved games beside the bots' runs.

use maud::{Markup, html};
use tigen_sim::{BattleResult, Outcome};

use super::map::Map;
use crate::analysis::{Analysis, SavedGame, Showing};
use crate::report::words::{clock, count, list, number, percent};
use crate::report::{Table, figure, side_by_side};

pub(super) fn section(analysis: &Analysis, map: &Map<'_>) -> Markup {
    let headings = ["Lives left", "Kills", "Leaks", "Wardens", "Length"];
    let mut table = Table::default().text(["Player", "Outcome"]).figures(headings);
    let mut row = |player: String, outcome: String, it: &Showing| {
        let figures = [it.lives_remaining, it.enemies_killed, it.enemies_leaked, it.wardens];
        table.push(
            [player, outcome]
                .into_iter()
                .chain(figures.map(number))
                .chain([clock(it.duration_seconds)]),
        );
    };
    let wins = |it: &Showing| format!("wins {}", percent(it.rate.share()));
    for game in &analysis.replays {
        let (story, same) = (&game.story, &game.bot_on_same_terms);
        row(
            story.player.clone(),
            outcome(&story.result),
            &Showing::of(std::slice::from_ref(&story.result)),
        );
        if !game.differs_in.is_empty() {
            row(format!("{} on the same terms", analysis.played.bot.name()), wins(same), same);
        }
    }
    for played in [&analysis.played].into_iter().chain(&analysis.other_bots) {
        row(played.bot.name().into(), wins(&played.showing), &played.showing);
    }
    let maps = analysis.replays.iter().map(|game| {
        figure(
            &game.story.player,
            &outcome(&game.story.result),
            map.battle(&game.story, &game.traffic),
        )
    });
    let bot = map.battle(&analysis.typical, &analysis.traffic);
    let bot = figure(&analysis.typical.player, &outcome(&analysis.typical.result), bot);
    html! {
        (figure("Beside the bots", "A bot's figures are its means over all runs.", table))
        (side_by_side(maps.chain([bot])))
    }
}

/// The gap between a saved game and the bot, in a sentence or two.
pub(super) fn comparison(game: &SavedGame, analysis: &Analysis) -> String {
    let (result, bot) = (&game.story.result, &game.bot_on_same_terms);
    let terms = match list(&game.differs_in) {
        parts if parts.is_empty() => parts,
        parts => format!(" Its {parts} differ from those analysed here."),
    };
    format!(
        "{}: {}, with {} and {} left. On the same terms {} wins {}, with {} and {} left.{terms}",
        game.story.player,
        outcome(result),
        count(game.focus.wardens as f64, "warden", "wardens"),
        count(result.lives_remaining.into(), "life", "lives"),
        analysis.played.bot.name(),
        percent(bot.rate.share()),
        count(bot.wardens, "warden", "wardens"),
        count(bot.lives_remaining, "life", "lives"),
    )
}

fn outcome(result: &BattleResult) -> String {
    let wave = result.waves.len();
    match result.outcome {
        Some(Outcome::Victory) => "won".into(),
        Some(Outcome::Defeat) => format!("lost in wave {wave}"),
        Some(Outcome::TimeLimit) => format!("out of time in wave {wave}"),
        None => format!("unfinished in wave {wave}"),
    }
}
