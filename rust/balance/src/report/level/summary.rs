//! The verdict on a level, in plain words.

use super::variants::stat_name;
use super::{loadout, people};
use crate::analysis::{Analysis, BotShowing, Difficulty, NOTICEABLE, NUDGE, Pressure, Standing};
use crate::check::Finding;
use crate::defenceless::why_defenceless;
use crate::report::words::{clock, count, list, name_or, number, percent};
use crate::report::{Summary, Tone};

/// What an analysis comes to.
pub fn summary(analysis: &Analysis) -> Summary {
    let (mut tone, headline) = headline(analysis);
    let missed = analysis.expectations.iter().filter(|it| it.finding == Finding::Missed);
    let declared = match list(missed.map(|judgement| format!("its {judgement}"))) {
        _ if analysis.expectations.is_empty() => None,
        missed if missed.is_empty() => {
            tone = Tone::Good;
            Some("It plays as the level's expectations say it should.".into())
        }
        missed => {
            tone = Tone::Bad;
            Some(format!("It misses the level's expectations: {missed}."))
        }
    };
    let findings = [
        declared,
        margin(analysis),
        danger(analysis),
        other_bots(analysis),
        loadouts(analysis),
        wardens(analysis),
        most_sensitive(analysis),
    ];
    let saved = analysis.replays.iter().map(people::comparison);
    Summary { tone, headline, findings: findings.into_iter().flatten().chain(saved).collect() }
}

fn headline(analysis: &Analysis) -> (Tone, String) {
    let BotShowing { bot, showing, .. } = analysis.played;
    let (bot, runs) = (bot.name(), showing.rate.runs);
    let wins = match showing.rate.wins {
        0 => "loses every run".into(),
        wins if wins == runs => "wins every run".into(),
        wins => format!("wins {wins} of {runs} runs"),
    };
    let told = |word: &str| format!("{word} with {}: the {bot} bot {wins}.", loadout(analysis));
    match analysis.difficulty {
        Difficulty::Trivial => {
            (Tone::Bad, "No challenge: the level is won without building a single warden.".into())
        }
        Difficulty::Easy => (Tone::Warning, told("Easy")),
        Difficulty::Comfortable => (Tone::Good, told("Comfortable")),
        Difficulty::Tight => (Tone::Good, told("A close fight")),
        Difficulty::Hard => (Tone::Warning, told("Hard")),
        Difficulty::TooHard => (Tone::Bad, told("Too hard")),
        Difficulty::Undefended => {
            (Tone::Bad, format!("Lost without a fight: {}.", why_undefended(analysis)))
        }
        Difficulty::Unfinished => {
            let limit = clock(analysis.prepared.arena().briefing().rules.time_limit);
            let stopped = analysis.timed_out;
            (
                Tone::Bad,
                format!(
                    "It does not end: {stopped} of {runs} runs are stopped at the time limit of {limit}."
                ),
            )
        }
    }
}

pub(super) fn why_undefended(analysis: &Analysis) -> String {
    why_defenceless(&analysis.prepared, &analysis.typical.result).unwrap_or_default()
}

fn margin(analysis: &Analysis) -> Option<String> {
    let BotShowing { showing, margin, .. } = analysis.played;
    Some(match analysis.difficulty {
        Difficulty::Trivial => {
            "There are more lives than all the enemies together can take.".into()
        }
        Difficulty::Undefended | Difficulty::Unfinished => return None,
        _ if showing.mostly_won() != (margin >= 1.0) || margin == 1.0 => {
            "It is on the edge: a small change to enemy HP tips it either way.".into()
        }
        _ if margin == 0.0 => {
            "Weaker enemies would not help: it is lost even at 2% of their HP.".into()
        }
        _ if margin < 1.0 => {
            format!("Enemies would need {} less HP for it to win most runs.", percent(1.0 - margin))
        }
        _ if margin >= crate::margin::LIMITS[1] => {
            "It still wins when enemies have a thousand times the HP.".into()
        }
        difficulty => {
            let more = match margin < 2.0 {
                true => format!("{} more", percent(margin - 1.0)),
                false => format!("{} times the", number(margin)),
            };
            let people = if difficulty == Difficulty::Easy {
                " A person who knows the game will hardly be tested."
            } else {
                ""
            };
            format!("Enemies could have {more} HP and it would still win most runs.{people}")
        }
    })
}

fn danger(analysis: &Analysis) -> Option<String> {
    if matches!(analysis.difficulty, Difficulty::Trivial | Difficulty::Undefended) {
        return None;
    }
    let (traffic, briefing) = (&analysis.traffic, analysis.prepared.arena().briefing());
    let Some((id, leaks)) = traffic.leaks_by_enemy.iter().max_by_key(|(_, leaks)| **leaks) else {
        let closest = analysis.waves.iter().max_by(|a, b| a.furthest.total_cmp(&b.furthest));
        let closest = closest.filter(|wave| wave.furthest > 0.0)?;
        return Some(format!(
            "Nothing leaks. Wave {} comes closest, at {} of the way to the exit.",
            closest.wave,
            percent(closest.furthest)
        ));
    };
    let total = |wave: &Pressure| wave.leaked * wave.runs as f64;
    let worst = analysis.waves.iter().max_by(|a, b| total(a).total_cmp(&total(b)))?;
    let enemy = &briefing.enemy_types[briefing.enemy_kind(id)?].stats;
    let armed = briefing.warden_types.iter().flat_map(|kind| &kind.tiers).map(|tier| &tier.stats);
    let mut armed = armed.filter(|stats| stats.damage_per_second() > 0.0);
    let reachable = armed.any(|it| if enemy.flying { it.hits_air } else { it.hits_ground });
    let remark = match () {
        () if !reachable => ", which none of the player's wardens can hit",
        () if enemy.stealth => ", which has stealth",
        () if enemy.flying => ", which flies",
        () => "",
    };
    let share = |part: f64| percent(part / traffic.leaked() as f64);
    Some(format!(
        "The worst wave is {}, with {} of the leaks. The enemy that leaks most is {} ({}){remark}.",
        worst.wave,
        share(total(worst).round()),
        name_or(&enemy.name, id),
        share(*leaks as f64),
    ))
}

fn other_bots(analysis: &Analysis) -> Option<String> {
    let best = analysis.other_bots.iter().max_by(|a, b| {
        let rank = |it: &BotShowing| (it.showing.mostly_won(), it.margin);
        rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal)
    })?;
    let (bot, margin) = (best.bot.name(), super::margin(best.margin));
    let rate = percent(best.showing.rate.share());
    match (analysis.played.showing.mostly_won(), best.showing.mostly_won()) {
        (false, true) => Some(format!(
            "It can be won: the {bot} bot wins {rate} of its runs, with a margin of {margin}."
        )),
        (false, false) => analysis.head_count.fewest_to_win.map(|cap| {
            let wardens = count(cap.into(), "warden", "wardens");
            format!(
                "It can be won: the {} bot wins when it is held to {wardens}.",
                analysis.variants_bot.name()
            )
        }),
        (true, _) => (best.margin > Difficulty::TIGHT * analysis.played.margin)
            .then(|| format!("Better play pays: the {bot} bot has a margin of {margin}.")),
    }
}

fn loadouts(analysis: &Analysis) -> Option<String> {
    let played: Vec<_> = analysis.loadouts.iter().filter_map(|it| Some((it, it.played?))).collect();
    let winners: Vec<_> = played.iter().filter(|(_, it)| it.showing.mostly_won()).collect();
    let all = played.len();
    match winners[..] {
        _ if all < 2 || analysis.difficulty == Difficulty::Trivial => None,
        [] => Some(format!("None of the {all} loadouts wins it.")),
        _ if winners.len() == all => Some(format!("All {all} loadouts win it.")),
        [(only, _)] => Some(format!("Of the {all} loadouts, only {} wins it.", only.name)),
        [(first, _), ..] => Some(format!(
            "{} of the {all} loadouts win it. The cheapest is {}.",
            winners.len(),
            first.name
        )),
    }
}

fn wardens(analysis: &Analysis) -> Option<String> {
    let wardens = &analysis.usefulness.wardens;
    let named = |standings: &[Standing]| {
        list(wardens.iter().filter(|it| standings.contains(&it.standing)).map(|it| &it.name))
    };
    let dominant = wardens.iter().find(|it| it.standing == Standing::Dominant).map(|warden| {
        let loss = percent(-warden.taken_away.unwrap_or(0.0));
        format!("It depends on {}, without which its margin falls by {loss}.", warden.name)
    });
    let idle = named(&[Standing::Unused, Standing::Outclassed]);
    let idle = (!idle.is_empty()).then(|| format!("It spends hardly any gold on {idle}."));
    let sentences: Vec<_> = dominant.into_iter().chain(idle).collect();
    let subject = format!("The {} bot", analysis.usefulness.bot.name());
    let judged = analysis.usefulness.margin > 0.0 && analysis.difficulty != Difficulty::Trivial;
    (judged && !sentences.is_empty()).then(|| sentences.join(" ").replacen("It", &subject, 1))
}

fn most_sensitive(analysis: &Analysis) -> Option<String> {
    let top = analysis.sensitivity.first().filter(|top| top.swing() >= NOTICEABLE)?;
    let changes = [("less", top.lowered), ("more", top.raised)];
    let changes = changes.into_iter().filter_map(|(way, change)| Some((way, change?)));
    let (way, change) = changes.max_by(|a, b| a.1.abs().total_cmp(&b.1.abs()))?;
    let effect = match change {
        _ if analysis.played.margin == 0.0 => "brings a win within reach".into(),
        gain if gain > 0.0 => format!("raises the margin by {}", percent(gain)),
        -1.0 => "loses it at any enemy HP".into(),
        loss => format!("lowers the margin by {}", percent(-loss)),
    };
    let (stat, nudge) = (stat_name(top.stat).to_lowercase(), percent(NUDGE));
    Some(format!("The outcome hangs most on {stat}: {nudge} {way} {effect}."))
}
