//! A battle's result for people.

use tigen_balance::report::words::{clock, count};
use tigen_sim::{Action, BattleResult, Economy, Outcome as Ending};

/// The most wardens that the summary lists.
const LISTED_WARDENS: usize = 12;

pub fn summary(result: &BattleResult) -> String {
    let (time, wave) = (clock(result.duration_seconds), result.waves.len());
    let lives = count(result.lives_remaining.into(), "life", "lives");
    let verdict = match result.outcome {
        Some(Ending::Victory) => format!("Victory after {time}, with {lives} left"),
        Some(Ending::Defeat) => format!("Defeat in wave {wave}, after {time}"),
        Some(Ending::TimeLimit) => format!("Stopped at the time limit of {time}, in wave {wave}"),
        None => format!("Unfinished at {time}, in wave {wave}, with {lives} left"),
    };
    let Economy { starting, earned, spent, refunded, r#final } = result.economy;
    let refunded = if refunded > 0.0 { format!(", {refunded:.0} refunded") } else { String::new() };
    let leaks = result.waves.iter().filter(|wave| wave.leaked > 0).map(|wave| wave.wave);
    let first_leak =
        leaks.min().map_or(String::new(), |wave| format!(" (the first in wave {wave})"));
    let mut lines = vec![
        verdict,
        String::new(),
        format!(
            "  Enemies  {} spawned, {} killed, {} leaked{first_leak}",
            result.enemies_spawned, result.enemies_killed, result.enemies_leaked
        ),
        format!(
            "  Gold     {starting:.0} at the start, {earned:.0} earned, {spent:.0} spent{refunded}, {final:.0} left"
        ),
        format!("  Hash     {}", result.state_hash),
        format!("  Data     {}", result.registries.join(", ")),
        String::new(),
    ];
    lines.extend(warden_table(result));
    lines.join("\n")
}

/// The wardens that did the most damage, in the order in which they were built.
fn warden_table(result: &BattleResult) -> Vec<String> {
    let builds = result.placements.iter().filter(|placement| placement.action == Action::Build);
    let mut rows: Vec<_> = builds.zip(&result.wardens).collect();
    if rows.is_empty() {
        return vec!["  No warden was built.".into()];
    }
    rows.sort_by(|a, b| b.1.damage.total_cmp(&a.1.damage));
    let unlisted = rows.split_off(rows.len().min(LISTED_WARDENS));
    rows.sort_by_key(|(build, _)| build.warden);

    let width = rows.iter().map(|(_, warden)| warden.r#type.chars().count()).fold(6, usize::max);
    let mut lines =
        vec![format!("  {:width$}  Level  Built    Position     Kills   Damage", "Warden")];
    lines.extend(rows.iter().map(|(build, warden)| {
        let built = if build.wave == 0 { "start".into() } else { format!("wave {}", build.wave) };
        let position = format!("{:.0}, {:.0}", warden.position.x, warden.position.y);
        let razed = if warden.razed { "  razed" } else { "" };
        format!(
            "  {:width$}  {:5}  {built:7}  {position:11} {:6} {:8.0}{razed}",
            warden.r#type, warden.level, warden.kills, warden.damage
        )
    }));
    if !unlisted.is_empty() {
        lines.push(format!("  and {} that did less; --json lists all", unlisted.len()));
    }
    lines
}
