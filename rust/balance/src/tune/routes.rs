//! Opening routes one at a time, for a level that no change of HP can make winnable.
//!
//! Where lanes lie far apart, a bot's first wardens may not reach one at all. Whatever walks it then
//! leaks, however frail it is.

use tigen_data::battle::{Modifier, Routing, SpawnGroup, Stat, Wave};
use tigen_sim::Event;

use crate::Prepared;
use crate::composer::rounded;
use crate::variant::variant;

/// Enemies with this share of their HP die wherever a warden reaches them.
pub(super) const FRAIL: f64 = 0.25;

/// How many battles show which routes are held.
const BATTLES: u64 = 8;

/// The level's waves with each route unused until the bot holds it, or nothing if all are alike.
pub(super) fn with_late_routes(prepared: &Prepared, first_seed: u64) -> Option<Vec<Wave>> {
    let held_from = held_from(prepared, first_seed)?;
    let earliest = *held_from.iter().min()?;
    let waves = &prepared.arena().scenario().waves;
    let reroute = |(index, wave): (usize, &Wave)| {
        let is_open = |route: &u32| held_from[*route as usize] <= index.max(earliest);
        let mut open = Vec::from_iter((0..held_from.len() as u32).filter(is_open));
        if open.len() == held_from.len() {
            return wave.clone();
        }
        let groups = wave.groups.iter().flat_map(|group| {
            open.rotate_left(1);
            kept_to(group, &open)
        });
        Wave { groups: groups.collect(), ..wave.clone() }
    };
    let rerouted = Vec::from_iter(waves.iter().enumerate().map(reroute));
    (rerouted != *waves).then_some(rerouted)
}

/// For each route, the index of the wave after the last in which most of its frail enemies leak.
fn held_from(prepared: &Prepared, first_seed: u64) -> Option<Vec<usize>> {
    let endless = variant(prepared, |scenario| {
        scenario.rules.lives = 100_000_000;
        scenario.modifiers.push(Modifier::multiplying(Stat::EnemyHp, FRAIL));
    })?;
    let (routes, waves) =
        (endless.battlefield().routes.len(), endless.arena().briefing().waves.len());
    // For each route and wave, the enemies that leaked less those that did not.
    let mut excess = vec![vec![0i64; waves]; routes];
    for seed in first_seed..first_seed + BATTLES {
        let mut battle = endless.battle(seed);
        battle.keep_events(true);
        battle.play(&mut *endless.new_bot(seed));
        let (mut started, mut origins) = (0, Vec::new());
        for (_, event) in battle.take_events() {
            match event {
                Event::WaveStarted { wave } => started = wave as usize,
                Event::Spawned { route, .. } => {
                    origins.push((route, started - 1));
                    excess[route][started - 1] -= 1;
                }
                Event::Leaked { enemy, .. } => {
                    let (route, wave) = origins[enemy as usize];
                    excess[route][wave] += 2;
                }
                _ => {}
            }
        }
    }
    let after_last_loss =
        |waves: &Vec<i64>| waves.iter().rposition(|it| *it > 0).map_or(0, |last| last + 1);
    Some(excess.iter().map(after_last_loss).collect())
}

/// The same spawns at the same times, on these routes only. Those routed by chance stay so.
fn kept_to(group: &SpawnGroup, open: &[u32]) -> Vec<SpawnGroup> {
    match group.route {
        Some(route) if !open.contains(&route) => {
            vec![SpawnGroup { route: Some(open[0]), ..group.clone() }]
        }
        None if group.routing == Routing::Alternate => {
            let (turns, fields) = (open.len() as u32, SpawnGroup::group());
            let share = |(turn, route): (u32, &u32)| SpawnGroup {
                count: (group.count - turn).div_ceil(turns),
                interval: fields["interval"].nearest(rounded(group.interval * f64::from(turns))),
                start: fields["start"]
                    .nearest(rounded(group.start + group.interval * f64::from(turn))),
                route: Some(*route),
                ..group.clone()
            };
            (0..group.count).zip(open).map(share).collect()
        }
        _ => vec![group.clone()],
    }
}
