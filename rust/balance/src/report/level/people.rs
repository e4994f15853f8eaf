//! Saved games beside the bots' runs.

use maud::{Markup, html};
use tigen_sim::{BattleResult, Outcome};

use super::map::Map;
use super::margin;
use crate::analysis::{Analysis, BotShowing, SavedGame, Showing, Story, Traffic};
use crate::report::words::{clock, count, list, number, percent};
use crate::report::{Table, figure, or_unavailable, side_by_side};

pub(super) fn section(analysis: &Analysis, map: &Map<'_>) -> Markup {
    let headings = ["Margin", "Lives left", "Kills", "Leaks", "Wardens", "Length"];
    let mut table = Table::default().text(["Player", "Outcome"]).figures(headings);
    for game in &analysis.replays {
        let (Story { player, result, .. }, same) = (&game.story, &game.bot_on_same_terms);
        let showing = Showing::of(std::slice::from_ref(result));
        row(&mut table, player, &outcome(result), game.margin, &showing);
        if !game.differs_in.is_empty() {
            bot_row(&mut table, " on the same terms", same);
        }
    }
    for played in [&analysis.played].into_iter().chain(&analysis.other_bots) {
        bot_row(&mut table, "", played);
    }
    let battle = |story: &Story, traffic: &Traffic| {
        figure(
            &format!("{}, {}", story.player, outcome(&story.result)),
            "",
            map.battle(story, traffic),
        )
    };
    let maps = analysis.replays.iter().map(|game| battle(&game.story, &game.traffic));
    let note = "A bot's figures are its means over all runs. A saved game's margin is that of its orders, \
                given again against tougher enemies; the player would have adapted, and done better.";
    html! {
        (figure("Beside the bots", note, table))
        (side_by_side(maps.chain([battle(&analysis.typical, &analysis.traffic)])))
    }
}

/// The gap between a saved game and the bot, in a sentence or two.
pub(super) fn comparison(game: &SavedGame) -> String {
    let (Story { player, result, .. }, same) = (&game.story, &game.bot_on_same_terms);
    let own_margin = game.margin.map(|value| format!(" and a margin of {}", margin(value)));
    let terms = match list(&game.differs_in) {
        parts if parts.is_empty() => parts,
        parts => format!(" It was played with other {parts} than the rest of this report."),
    };
    format!(
        "{player}: {}, with {}{}. On the same terms {} wins {}, with {} and a margin of {}.{terms}",
        outcome(result),
        count(game.focus.wardens as f64, "warden", "wardens"),
        own_margin.unwrap_or_default(),
        same.bot.name(),
        percent(same.showing.rate.share()),
        count(same.showing.wardens.round(), "warden", "wardens"),
        margin(same.margin),
    )
}

fn bot_row(table: &mut Table, suffix: &str, BotShowing { bot, showing, margin }: &BotShowing) {
    let wins = format!("wins {}", percent(showing.rate.share()));
    row(table, &format!("{}{suffix}", bot.name()), &wins, Some(*margin), showing);
}

fn row(table: &mut Table, player: &str, outcome: &str, value: Option<f64>, runs: &Showing) {
    table.row(&[
        &player,
        &outcome,
        &or_unavailable(value.map(margin)),
        &number(runs.lives_remaining),
        &number(runs.enemies_killed),
        &number(runs.enemies_leaked),
        &number(runs.wardens),
        &clock(runs.duration_seconds),
    ]);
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
