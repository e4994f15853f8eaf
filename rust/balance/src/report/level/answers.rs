//! The five questions that a designer asks of a level.

use maud::{Markup, html};
use serde::Serialize;
use tigen_sim::WardenResult;

use super::summary::why_undefended;
use crate::analysis::{Analysis, Capped, Showing, When};
use crate::report::words::{clock, count, number, percent};

/// A route is thinly held if its share of the leaks is this many times its share of the enemies.
const THIN: f64 = 1.5;

/// A question, answered first in a few words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Answer {
    /// What is asked.
    pub question: String,
    /// The answer.
    pub short: String,
    /// The figures behind it.
    pub detail: String,
}

/// The answers that an analysis gives.
pub fn answers(analysis: &Analysis) -> [Answer; 5] {
    let starter = analysis.head_count.starter.as_deref().unwrap_or("starting");
    let questions = [
        (format!("Can it be won with only two {starter} wardens?"), two_starters(analysis)),
        ("How many wardens does the player need?".into(), how_many(analysis)),
        ("When can the player afford a second warden?".into(), second_warden(analysis)),
        ("Which warden does the most work?".into(), hardest_worker(analysis)),
        ("Does the bot focus its wardens, or spread them thin?".into(), focus(analysis)),
    ];
    questions.map(|(question, (short, detail))| Answer { question, short, detail })
}

pub(super) fn section(analysis: &Analysis) -> Markup {
    html! {
        dl.answers { @for answer in answers(analysis) {
            dt { (answer.question) }
            dd { strong { (answer.short) } " " (answer.detail) }
        } }
    }
}

/// Such as `wave 5 (1:12)`.
pub(super) fn moment(when: When) -> String {
    match when.wave {
        0 => "the start".into(),
        wave => format!("wave {wave} ({})", clock(when.seconds)),
    }
}

/// What becomes of runs, such as `kill 65 of 99 enemies and fall in wave 11`.
fn fate(runs: &Showing, analysis: &Analysis) -> String {
    let [killed, all] = [runs.enemies_killed.round(), analysis.enemies as f64].map(number);
    let end = match runs.rate.wins {
        0 => format!("end in wave {:.0}", runs.waves),
        wins if wins == runs.rate.runs => {
            format!("win with {} left", count(runs.lives_remaining.round(), "life", "lives"))
        }
        _ => format!("win {} of the time", percent(runs.rate.share())),
    };
    format!("kill {killed} of {all} enemies and {end}")
}

fn two_starters(analysis: &Analysis) -> (String, String) {
    let Some(two) = &analysis.head_count.two_starters else {
        return ("No.".into(), "The player has no warden that attacks.".into());
    };
    let short = match two.rate.wins {
        0 => "No.",
        _ if two.mostly_won() => "Yes.",
        _ => "Sometimes.",
    };
    let detail = format!("With two, runs {}.", fate(two, analysis));
    (short.into(), detail)
}

fn how_many(analysis: &Analysis) -> (String, String) {
    let heads = &analysis.head_count;
    let under = |cap: u32| heads.caps.iter().find(|capped| capped.cap == cap);
    let wardens = |cap: u32| count(cap.into(), "warden", "wardens");
    let Some(fewest) = heads.fewest_to_win else {
        let kills = |capped: &&Capped| capped.showing.enemies_killed;
        let best = heads.caps.iter().rev().max_by(|a, b| kills(a).total_cmp(&kills(b)));
        let detail = match best.filter(|best| best.cap > 0) {
            Some(best) => format!(
                "At best, with {}, runs {}.",
                wardens(best.cap),
                fate(&best.showing, analysis)
            ),
            None => "It kills nothing under any cap.".into(),
        };
        return ("No number is enough for this bot.".into(), detail);
    };
    let with = |it: &Capped| format!("With {}, runs {}.", it.cap, fate(&it.showing, analysis));
    let fails = fewest.checked_sub(1).filter(|cap| *cap > 0).and_then(under).map(with);
    let wins = under(fewest).map(with);
    let flawless = heads.fewest_without_leaks.map_or("No number stops every leak.".into(), |cap| {
        format!("It takes {cap} to stop every leak.")
    });
    let detail: Vec<_> = fails.into_iter().chain(wins).chain([flawless]).collect();
    (if fewest == 0 { "None.".into() } else { format!("{}.", wardens(fewest)) }, detail.join(" "))
}

fn second_warden(analysis: &Analysis) -> (String, String) {
    let (story, rules) = (&analysis.typical, &analysis.prepared.arena().briefing().rules);
    let [_, second, rest @ ..] = &story.builds[..] else {
        let total = story.timeline.last().map_or(0.0, |end| end.total_gold);
        let why = match () {
            () if story.builds.is_empty() => why_undefended(analysis),
            () if rules.warden_cap == Some(1) => "the level allows only one".into(),
            () if analysis.prepared.survey().sites.len() == 1 => {
                "there is room for only one".into()
            }
            () => format!("the whole battle brings {} gold, with that at the start", number(total)),
        };
        return ("None is built.".into(), format!("In a typical run {why}."));
    };
    let (short, first) = match second.affordable {
        When { wave: 0, .. } => ("At once.".into(), "The starting gold covers it.".into()),
        When { wave, seconds, earned } => (
            format!("In wave {wave}."),
            format!(
                "That is {} into a typical run, after earning {} gold.",
                clock(seconds),
                number(earned)
            ),
        ),
    };
    let third = rest
        .first()
        .map(|third| format!(" The third is affordable from {}.", moment(third.affordable)));
    (short, first + &third.unwrap_or_default())
}

fn hardest_worker(analysis: &Analysis) -> (String, String) {
    let story = &analysis.typical;
    let mut ranked: Vec<_> = (1..).zip(&story.result.wardens).zip(&story.builds).collect();
    ranked.sort_by(|((_, a), _), ((_, b), _)| b.damage.total_cmp(&a.damage));
    let total: f64 = story.result.wardens.iter().map(|warden| warden.damage).sum();
    let Some(((number, best), build)) = ranked.first().filter(|_| total > 0.0) else {
        let why = if ranked.is_empty() { "is built" } else { "does any damage" };
        return ("None.".into(), format!("In a typical run no warden {why}."));
    };
    let part = |it: &WardenResult| {
        format!(
            "{} of the damage ({})",
            percent(it.damage / total),
            count(it.kills.into(), "kill", "kills")
        )
    };
    let mut detail = format!("It does {}.", part(best));
    if let Some(((number, next), _)) = ranked.get(1).filter(|((_, next), _)| next.damage > 0.0) {
        detail += &format!(" Next is number {number}, with {}.", part(next));
    }
    match ranked.iter().filter(|((_, warden), _)| warden.damage == 0.0).count() {
        0 => {}
        idle => {
            detail += &format!(
                " Of the {} wardens, {} none.",
                ranked.len(),
                count(idle as f64, "does", "do")
            )
        }
    }
    (format!("Number {number} on the map ({}).", build.name), detail)
}

fn focus(analysis: &Analysis) -> (String, String) {
    let (focus, traffic) = (&analysis.focus, &analysis.traffic);
    if focus.wardens == 0 {
        return ("Neither.".into(), "No warden stands at the end of a typical run.".into());
    }
    let mut detail = format!(
        "It ends with {} in {} of the map's {}, on sites that see {} as much road as the best.",
        count(focus.wardens as f64, "warden", "wardens"),
        focus.zones_used,
        count(focus.zones as f64, "kill zone", "kill zones"),
        percent(focus.site_quality.unwrap_or(0.0)),
    );
    if focus.on_several_routes > 0 {
        detail += &format!(
            " {} more than one route.",
            count(focus.on_several_routes as f64, "reaches", "reach")
        );
    }
    let spawned: u64 = traffic.routes.iter().map(|route| route.spawned).sum();
    let shares = traffic.routes.iter().enumerate().map(|(index, route)| {
        let leaks = route.leaked as f64 / traffic.leaked().max(1) as f64;
        (index, leaks, route.spawned as f64 / spawned.max(1) as f64)
    });
    let worst = shares.max_by(|a, b| (a.1 - a.2).total_cmp(&(b.1 - b.2)));
    let thin = worst.filter(|(_, leaks, enemies)| *leaks >= THIN * enemies);
    let short = match thin.filter(|_| traffic.leaked() >= traffic.runs) {
        Some((route, leaks, enemies)) => {
            detail += &format!(
                " Route {route} has {} of the enemies but {} of the leaks, and {} in reach.",
                percent(enemies),
                percent(leaks),
                count(focus.by_route[route] as f64, "warden", "wardens"),
            );
            format!("It leaves route {route} thin.")
        }
        None if 2 * focus.on_several_routes > focus.wardens => {
            "It gathers where routes meet.".into()
        }
        None if focus.wardens == 1 => "It has only one.".into(),
        None if focus.wardens >= 2 * focus.zones_used => "It gathers them in groups.".into(),
        None => "It spreads them out.".into(),
    };
    (short, detail)
}
