//! The verdict on a campaign, in plain words.

use super::{finishers, play_time, spenders, walls};
use crate::arithmetic::{mean, share};
use crate::campaign::{CampaignReport, Spending, StepReport};
use crate::report::words::{count, list, number, percent};
use crate::report::{Summary, Tone};

/// Replays that take more than this share of the play time are a grind.
const GRIND: f64 = 0.15;

/// A tier that demands this many times as much as any before it is worth naming, as is a style that
/// takes this many times as long as another.
const SPIKE: f64 = 1.25;

/// The most names that a sentence lists.
const NAMED: usize = 3;

/// What a campaign's report comes to.
pub fn summary(report: &CampaignReport) -> Summary {
    let findings = [
        named_walls(report),
        styles(report),
        curve(report),
        spike(report),
        without_talents(report),
        economy(report),
        shortfalls(report),
        folly(report),
        wardens(report),
    ];
    let (tone, headline) = headline(report);
    Summary { tone, headline, findings: findings.into_iter().flatten().collect() }
}

fn headline(report: &CampaignReport) -> (Tone, String) {
    let (finished, players) = finishers(report);
    let seconds = mean(spenders(report).map(|style| style.seconds));
    let grind = share(mean(spenders(report).map(|it| it.replay_seconds)), seconds).unwrap_or(0.0);
    let time = play_time(seconds);
    let (won, tiers) = (mean(spenders(report).map(|it| it.tiers_won)), report.steps.len());
    match finished {
        0 => (
            Tone::Bad,
            format!(
                "No player finishes: they are stuck after {} of {tiers} tiers, on average.",
                number(won)
            ),
        ),
        _ if finished < players => (
            Tone::Warning,
            format!("{finished} of {players} players finish, and the others get stuck."),
        ),
        _ if grind > GRIND => (
            Tone::Warning,
            format!(
                "Every player finishes, in {time}, but {} of that is grinding.",
                percent(grind)
            ),
        ),
        _ if !walls(report).is_empty() => (
            Tone::Warning,
            format!("Every player finishes, in {time}, but some hit walls on the way."),
        ),
        _ if grind > 0.0 => {
            (Tone::Good, format!("Every player finishes, in {time} and with little grinding."))
        }
        _ => (Tone::Good, format!("Every player finishes, in {time} and without grinding.")),
    }
}

/// Names in brackets, so that a tier's comma is not taken for the list's.
fn some_of<'a>(steps: impl IntoIterator<Item = &'a StepReport>) -> Option<String> {
    let name = |step: &StepReport| match step.name.strip_suffix(&format!(", tier {}", step.tier)) {
        Some(level) => format!("{level} (tier {})", step.tier),
        None => step.name.clone(),
    };
    let mut names: Vec<_> = steps.into_iter().map(name).collect();
    if names.len() > NAMED + 1 {
        let more = names.split_off(NAMED).len();
        names.push(format!("{more} more"));
    }
    (!names.is_empty()).then(|| list(names))
}

fn named_walls(report: &CampaignReport) -> Option<String> {
    let walls = some_of(walls(report).into_iter().map(|step| &report.steps[step]))?;
    Some(format!("Walls, where some style of player is held up: {walls}."))
}

/// Only styles that always finish are compared, since being stuck saves time.
fn styles(report: &CampaignReport) -> Option<String> {
    let finishing = spenders(report).filter(|style| style.finished == style.journeys.len());
    let quickest = finishing.clone().min_by(|a, b| a.seconds.total_cmp(&b.seconds))?;
    let slowest = finishing.max_by(|a, b| a.seconds.total_cmp(&b.seconds))?;
    let [quick, slow] = [quickest, slowest].map(|style| {
        let defeats = count(style.defeats.round(), "defeat", "defeats");
        format!("{} takes {} and {defeats}", style.spending.name(), play_time(style.seconds))
    });
    (slowest.seconds >= SPIKE * quickest.seconds)
        .then(|| format!("How tokens are spent matters: {quick}, and {slow}."))
}

fn curve(report: &CampaignReport) -> Option<String> {
    let margins = || report.steps.iter().map(|step| step.margin);
    let (low, high) = (margins().fold(f64::MAX, f64::min), margins().fold(0.0, f64::max));
    Some(match some_of(report.steps.iter().filter(|step| step.margin < 1.0)) {
        Some(lost) => format!("The bot loses with the intended loadout at {lost}."),
        None if low == high => {
            format!("The bot wins with the intended loadout, by a margin of {low:.2}.")
        }
        None => format!(
            "The bot wins every tier with its intended loadout, by margins from {low:.2} to {high:.2}."
        ),
    })
}

/// The tier that demands the most beyond every tier before it.
fn spike(report: &CampaignReport) -> Option<String> {
    let demands = report.steps.iter().filter_map(|step| Some((step, step.demand()?)));
    let rises =
        demands.filter(|(_, demand)| demand.is_finite()).scan(f64::NAN, |most, (step, demand)| {
            Some((step, demand / std::mem::replace(most, most.max(demand))))
        });
    let (step, rise) =
        rises.filter(|(_, rise)| *rise >= SPIKE).max_by(|a, b| a.1.total_cmp(&b.1))?;
    let (step, rise) = (some_of([step])?, percent(rise - 1.0));
    Some(format!(
        "The steepest rise is at {step}, which demands {rise} more than any tier before it."
    ))
}

fn without_talents(report: &CampaignReport) -> Option<String> {
    let style = report.styles.iter().find(|style| style.spending == Spending::NoTalents)?;
    let (won, tiers) = (style.typical().tiers_won(), report.steps.len());
    Some(match won == tiers {
        true => "Talents are not needed: a player who buys none still finishes.".into(),
        false => format!("A player who buys no talents wins {won} of the {tiers} tiers."),
    })
}

fn economy(report: &CampaignReport) -> Option<String> {
    let (earned, price) = (report.tokens_earned, report.tokens_for_all_talents);
    let tokens = count(earned as f64, "token", "tokens");
    let rich = report.steps.iter().position(|step| step.tokens_earned >= price);
    let rest = match rich.map(|index| report.steps.len() - index) {
        _ if price == 0 => return None,
        Some(left) => format!(
            "Every talent is paid for with {} still to play.",
            count(left as f64, "tier", "tiers")
        ),
        None if earned >= price => "The last win pays for the last talent.".into(),
        None => format!("That buys {} of the talent tree.", percent(earned as f64 / price as f64)),
    };
    Some(format!("Winning each tier once brings {tokens}. {rest}"))
}

fn shortfalls(report: &CampaignReport) -> Option<String> {
    let short =
        |it: &&StepReport| it.tokens_earned < it.tokens_intended || !it.wardens_missing.is_empty();
    let steps = some_of(report.steps.iter().filter(short))?;
    Some(format!("A player cannot yet own the intended loadout on reaching {steps}."))
}

fn folly(report: &CampaignReport) -> Option<String> {
    let folly = report.folly.as_ref()?;
    let best = folly.climbs.iter().max_by_key(|climb| climb.highest)?;
    if best.highest == 0 {
        return Some(format!("No loadout passes the first tier of {}.", folly.name));
    }
    let high = folly.tiers * 3 / 4;
    let beyond: Vec<_> =
        folly.climbs.iter().filter(|it| it.highest > high).map(|it| &it.name).collect();
    let beyond = match beyond.len() {
        _ if high == 0 => String::new(),
        0 => format!(" None gets past tier {high}."),
        few if few <= NAMED + 1 => format!(" Past tier {high} there is only {}.", list(beyond)),
        many => format!(" {many} of {} loadouts get past tier {high}.", folly.climbs.len()),
    };
    Some(format!(
        "The highest climb in {} is by {}, to tier {} of {}.{beyond}",
        folly.name, best.name, best.highest, folly.tiers
    ))
}

fn wardens(report: &CampaignReport) -> Option<String> {
    let wardens = &report.wardens;
    let best = list(wardens.iter().filter(|it| it.best_everywhere).map(|it| &it.name));
    let useless = list(wardens.iter().filter(|it| it.useless).map(|it| &it.name));
    (wardens.len() > 1).then(|| match (best.is_empty(), useless.is_empty()) {
        (true, true) => "No warden is the best everywhere, and none is useless.".into(),
        (true, false) => format!("No warden is the best everywhere, but no level is helped by {useless}."),
        (false, true) => format!("The best choice on more than two levels in three is {best}."),
        (false, false) => format!("The best choice on more than two levels in three is {best}, and none is helped by {useless}."),
    })
}
