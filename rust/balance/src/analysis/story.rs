//! One battle, told from start to end.

use serde::Serialize;
use tigen_data::Point;
use tigen_sim::{Action, Battle, BattleResult, Event, Game, Placement, TICKS_PER_SECOND, Tick};

use crate::report::words::name_or;

/// How many times gold and lives are sampled in a battle.
const MOMENTS: Tick = 400;

/// One battle: a bot's or a person's.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Story {
    /// Who played: a bot's id, or the name of a replay.
    pub player: String,
    /// What it came to.
    pub result: BattleResult,
    /// Gold and lives, from start to end.
    pub timeline: Vec<Moment>,
    /// More about each of the result's wardens, in the same order.
    pub builds: Vec<Build>,
    /// When each type that the player owns came within reach, from the cheapest.
    pub types: Vec<TypeReach>,
}

/// A battle at one time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Moment {
    /// The game seconds since the start.
    pub seconds: f64,
    /// The gold in hand.
    pub gold: f64,
    /// All the gold that there has been: that at the start, and what was earned since.
    pub total_gold: f64,
    /// The lives left.
    pub lives: u32,
    /// The wardens that stand.
    pub wardens: usize,
}

/// One warden that was built.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Build {
    /// Its type's name.
    pub name: String,
    /// Its price, without upgrades.
    pub price: f64,
    /// Its range at the end, without auras.
    pub range: f64,
    /// When there had been enough gold for it and those before it, if none went on upgrades.
    pub affordable: When,
    /// When it was built.
    pub built: When,
}

/// When a type of warden came within reach.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TypeReach {
    /// The type's name.
    pub name: String,
    /// The price of its first copy.
    pub price: f64,
    /// The start, if the starting gold covers it. Otherwise, when it could follow the first warden.
    pub affordable: Option<When>,
}

/// A point in a battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct When {
    /// The game seconds since the start.
    pub seconds: f64,
    /// How many waves had started.
    pub wave: u32,
    /// The gold that had been earned.
    pub earned: f64,
}

impl Story {
    /// Tells a battle as far as it has been played.
    pub fn of(player: &str, battle: &Battle) -> Self {
        let (result, briefing) = (battle.result(), battle.briefing());
        let starting = result.economy.starting;
        let (mut income, mut timeline) = (vec![When::default()], Vec::new());
        replay(battle, |again, events| {
            for (tick, event) in events {
                let mut now = When { seconds: seconds(*tick), ..income[income.len() - 1] };
                match *event {
                    Event::WaveStarted { wave } => now.wave = wave,
                    Event::Killed { reward: gold, .. } | Event::Paid { gold } => now.earned += gold,
                    _ => continue,
                }
                income.push(now);
            }
            let (status, total_gold) = (again.status(), starting + income[income.len() - 1].earned);
            let (gold, lives, wardens) = (status.gold, status.lives, again.wardens().len());
            timeline.push(Moment {
                seconds: seconds(status.tick),
                gold,
                total_gold,
                lives,
                wardens,
            });
        });
        // Sums of gold that is counted in thousandths may fall a hair short.
        let reach = |gold: f64| {
            income.get(income.partition_point(|at| starting + at.earned < gold - 1e-6)).copied()
        };
        let when = |placement: &Placement| {
            let seconds = seconds(placement.tick);
            let before = income[income.partition_point(|at| at.seconds <= seconds) - 1];
            When { seconds, wave: placement.wave, ..before }
        };

        let mut outlay = 0.0;
        let placed = result.placements.iter().filter(|placed| placed.action == Action::Build);
        let builds = placed.zip(&result.wardens).map(|(placed, warden)| {
            let types = briefing.warden_types.iter().filter(|kind| kind.id == warden.r#type);
            let tiers = || types.clone().flat_map(|kind| &kind.tiers);
            let (price, built) = (placed.gold_before - placed.gold_after, when(placed));
            let last = tiers().find(|tier| tier.upgrade == warden.upgrade);
            outlay += price;
            Build {
                name: name_or(tiers().next().map_or("", |it| &it.stats.name), &warden.r#type)
                    .into(),
                price,
                range: last.map_or(0.0, |tier| tier.stats.range),
                // What razing returned may have paid for it sooner.
                affordable: reach(outlay).filter(|at| at.seconds <= built.seconds).unwrap_or(built),
                built,
            }
        });
        let builds: Vec<_> = builds.collect();

        let first = builds.first().map_or(0.0, |build| build.price);
        let types = briefing.warden_types.iter().map(|kind| {
            let stats = &kind.tiers[0].stats;
            let needed = if stats.cost <= starting { 0.0 } else { first + stats.cost };
            let name = name_or(&stats.name, &kind.id).into();
            TypeReach { name, price: stats.cost, affordable: reach(needed) }
        });
        let mut types: Vec<_> = types.collect();
        types.sort_by(|a, b| a.price.total_cmp(&b.price));
        Self { player: player.into(), result, timeline, builds, types }
    }

    /// Where each warden that was never razed stands, and how far it reaches.
    pub fn standing(&self) -> impl Iterator<Item = (Point, f64)> {
        let wardens = self.result.wardens.iter().zip(&self.builds);
        wardens.filter(|(warden, _)| !warden.razed).map(|(it, build)| (it.position, build.range))
    }
}

/// Plays a battle again from its commands, and shows it and its new events at even intervals.
pub(super) fn replay(battle: &Battle, mut look: impl FnMut(&Battle, &[(Tick, Event)])) {
    let (end, mut commands) = (battle.status().tick, battle.commands());
    let mut again = Battle::new(battle.arena().clone(), battle.seed());
    again.keep_events(true);
    let mut events = Vec::new();
    for tick in (0..end).step_by(end.div_ceil(MOMENTS).max(1) as usize).chain([end]) {
        again.follow(&mut commands, tick);
        events.clear();
        events.extend(again.take_events());
        look(&again, &events);
    }
}

fn seconds(tick: Tick) -> f64 {
    f64::from(tick) / f64::from(TICKS_PER_SECOND)
}
