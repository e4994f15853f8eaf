//! Why a player does no damage at all, which no change to the waves would mend.

use tigen_sim::BattleResult;

use crate::Prepared;
use crate::report::words::{name_or, number};

/// The cause, if no warden did any damage in a battle.
pub(crate) fn why_defenceless(prepared: &Prepared, result: &BattleResult) -> Option<String> {
    if result.wardens.iter().any(|warden| warden.damage > 0.0) {
        return None;
    }
    let (briefing, gold) = (prepared.arena().briefing(), result.economy.starting);
    let Some(starter) = briefing.starter() else {
        return Some("the player has no warden that attacks".into());
    };
    let stats = &starter.tiers[0].stats;
    Some(match prepared.survey().sites.first() {
        _ if briefing.rules.warden_cap == Some(0) => "the warden cap is 0".into(),
        None => "there is nowhere to build".into(),
        _ if result.wardens.is_empty() && stats.cost > gold => format!(
            "the cheapest warden costs {} gold, and the player starts with {}",
            number(stats.cost),
            number(gold)
        ),
        Some(best) if best.score == 0.0 => format!(
            "the range of {}, {} level units, reaches no route from anywhere that it can stand",
            name_or(&stats.name, &starter.id),
            number(stats.range)
        ),
        _ if result.wardens.is_empty() => "the bot finds no warden worth building".into(),
        _ => "no warden that is built can hurt the enemies".into(),
    })
}
