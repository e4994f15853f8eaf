//! One battle's state, and the clock that moves it on.
//!
//! Spawns, enemies, shots and wardens each wait in a [`Schedule`] for the next tick at which they
//! might do something, and the clock jumps to the earliest. Looking at one too early changes
//! nothing, which is why a battle that looks at everything in every tick gives the same result.

mod attack;
mod commands;
mod crowd;
mod damage;
mod event;
mod patients;
mod pulses;
mod result;
mod schedule;
mod spawning;
mod spread;
mod targeting;
mod tower;
mod upkeep;
mod view;

use std::sync::Arc;

use tigen_data::battle::TimedCommand;
use tigen_data::stream::{Stream, stream};

pub use event::Event;
pub use result::{Action, BattleResult, Economy, Placement, WardenResult, WaveResult};
pub use view::ShotState;

use self::attack::Shot;
use self::commands::Purchase;
use self::crowd::Crowd;
use self::event::Journal;
use self::pulses::Pulses;
use self::schedule::Schedule;
use self::spawning::{Spawner, Tally};
use self::spread::Scratch;
use self::tower::Tower;
use crate::units::{Gold, NEVER, Tick, ticks};
use crate::{Arena, Bot, Outcome};

/// One battle. It is cheap to clone, and takes commands as a [`Game`](crate::Game).
#[derive(Clone, Debug)]
pub struct Battle {
    arena: Arc<Arena>,
    seed: u64,
    state: State,
    every_tick: bool,
}

/// All that changes. It stands apart from the arena so that the two can be borrowed together.
#[derive(Clone, Debug)]
struct State {
    now: Tick,
    outcome: Option<Outcome>,
    lives: u32,
    gold: Gold,
    earned: Gold,
    /// Rises whenever gold is earned or a wave starts.
    news: u32,
    spawner: Spawner,
    crowd: Crowd,
    shots: Schedule<Shot>,
    /// Every warden that was ever built.
    towers: Vec<Tower>,
    /// When each warden that stands next looks for a target.
    alarms: Schedule<()>,
    /// The numbers of the wardens that stand, in order.
    standing: Vec<u32>,
    chance: Chance,
    journal: Journal,
    tallies: Vec<Tally>,
    purchases: Vec<Purchase>,
    commands: Vec<TimedCommand>,
    scratch: Scratch,
    pulses: Pulses,
}

#[derive(Clone, Debug)]
struct Chance {
    jitter: Stream,
    routes: Stream,
    criticals: Stream,
    stuns: Stream,
}

impl Battle {
    /// A battle at tick 0.
    pub fn new(arena: Arc<Arena>, seed: u64) -> Self {
        let rules = &arena.briefing.rules;
        let state = State {
            now: 0,
            outcome: None,
            lives: rules.lives,
            gold: Gold::new(rules.starting_gold),
            earned: Gold::ZERO,
            news: 0,
            spawner: Spawner::new(&arena),
            crowd: Crowd::new(arena.lanes.len()),
            shots: Schedule::with_capacity(4),
            towers: Vec::new(),
            alarms: Schedule::with_capacity(4),
            standing: Vec::new(),
            chance: Chance::new(seed),
            journal: Journal::default(),
            tallies: Vec::with_capacity(arena.waves.len()),
            purchases: Vec::new(),
            commands: Vec::new(),
            scratch: Scratch::default(),
            pulses: Pulses::default(),
        };
        Self { arena, seed, state, every_tick: false }
    }

    /// Makes the battle look at everything in every tick, so that tests can check its jumps.
    #[doc(hidden)]
    #[must_use]
    pub fn looking_at_every_tick(self) -> Self {
        Self { every_tick: true, ..self }
    }

    /// Plays every tick up to and including `tick`, or to the battle's end if that comes first.
    pub fn advance_to(&mut self, tick: Tick) {
        self.advance(tick, |_| false);
    }

    /// Lets a bot play to the end.
    pub fn play(&mut self, bot: &mut dyn Bot) {
        self.play_until(bot, NEVER);
    }

    /// Lets a bot decide now, and again whenever it asked to, up to the end of `tick`. A decision
    /// that falls due in that tick is left for the next call.
    pub fn play_until(&mut self, bot: &mut dyn Bot, tick: Tick) {
        while self.state.outcome.is_none() && self.state.now < tick {
            let wait = bot.decide(self);
            let patience = wait.seconds.map_or(NEVER, |seconds| ticks(seconds).max(1));
            let (gold, news, wave) =
                (Gold::new(wait.gold), self.state.news, self.state.tallies.len());
            self.advance(tick.min(self.state.now.saturating_add(patience)), |state| {
                (state.gold >= gold && state.news != news) || state.tallies.len() != wave
            });
        }
    }

    /// Starts or stops keeping events for [`Self::take_events`]. At first none are kept.
    pub fn keep_events(&mut self, keep: bool) {
        let events = &mut self.state.journal.events;
        *events = keep.then(|| events.take().unwrap_or_default());
    }

    /// The events since the last call, each with its tick.
    pub fn take_events(&mut self) -> impl Iterator<Item = (Tick, Event)> {
        self.state.journal.events.iter_mut().flat_map(|events| events.drain(..))
    }

    /// A hash of every event so far, with its tick.
    pub fn state_hash(&self) -> String {
        format!("{:016x}", self.state.journal.hash)
    }

    /// What it is fought on.
    pub fn arena(&self) -> &Arc<Arena> {
        &self.arena
    }

    /// The seed that it started from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Every command that it has accepted.
    pub fn commands(&self) -> &[TimedCommand] {
        &self.state.commands
    }

    /// Gives a fork other lives, so that it can be played past a defeat to see how bad that is.
    pub(crate) fn set_lives(&mut self, lives: u32) {
        self.state.lives = lives;
    }

    /// The lives that leaks have cost, each weighted by the share of its HP that the enemy had left.
    pub(crate) fn unhurt_leaks(&self) -> f64 {
        self.state.tallies.iter().map(|tally| tally.unhurt_leaks).sum()
    }

    /// Plays up to `tick`, but stops after any tick at which `stop` holds.
    fn advance(&mut self, tick: Tick, stop: impl Fn(&State) -> bool) {
        let (arena, state) = (&*self.arena, &mut self.state);
        let last = tick.min(arena.time_limit);
        while state.outcome.is_none() && state.now < last {
            if self.every_tick {
                state.play_next_tick(arena);
            } else {
                state.jump(arena, last);
            }
            state.finish_tick(arena);
            if stop(state) {
                break;
            }
        }
    }
}

impl State {
    /// Plays the next tick at which something is due, or else `last`.
    #[inline(always)]
    fn jump(&mut self, arena: &Arena, last: Tick) {
        let pulse = self.pulses.next_tick(self.now);
        let now = (self.crowd.foes.next_tick().min(self.spawner.next_tick()))
            .min(self.shots.next_tick().min(self.alarms.next_tick()))
            .min(last.min(pulse));
        self.now = now;
        if now == pulse {
            self.play_pulse(arena);
        }
        while let Some(enemy) = self.crowd.foes.due_at(now) {
            self.tend(arena, enemy);
        }
        if self.spawner.next_tick() == now {
            self.spawn_due(arena);
        }
        while let Some(shot) = self.shots.due_at(now) {
            self.land(arena, shot);
        }
        while let Some(warden) = self.alarms.due_at(now) {
            self.look(arena, warden);
        }
    }

    /// The same steps in the same order, without trusting any wake-up time.
    #[cold]
    fn play_next_tick(&mut self, arena: &Arena) {
        self.now += 1;
        for enemy in self.crowd.foes.ids() {
            self.tend(arena, enemy);
        }
        self.spawn_due(arena);
        for shot in self.shots.ids() {
            if self.shots[shot].impact == self.now {
                self.land(arena, shot);
            }
        }
        for warden in self.standing.clone() {
            if self.towers[warden as usize].ready <= self.now {
                self.look(arena, warden);
            }
        }
    }

    #[inline(always)]
    fn finish_tick(&mut self, arena: &Arena) {
        if self.spawner.has_offspring() {
            self.spawn_offspring(arena);
        }
        if self.lives == 0 {
            return self.end(Outcome::Defeat);
        }
        if self.spawner.awaits_clear_map && self.crowd.foes.is_empty() {
            if self.tallies.len() == arena.waves.len() {
                return self.end(Outcome::Victory);
            }
            self.count_down(arena);
        }
        if self.now == arena.time_limit {
            self.end(Outcome::TimeLimit);
        }
    }

    #[cold]
    fn end(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
        // Gold that is never spent would otherwise leave no trace in the hash.
        self.journal.fold(self.gold.0 as u64, self.lives.into());
        self.journal.note(self.now, Event::Ended { outcome });
    }

    fn earn(&mut self, gold: Gold) {
        self.gold += gold;
        self.earned += gold;
        self.news += u32::from(gold > Gold::ZERO);
    }
}

impl Chance {
    fn new(seed: u64) -> Self {
        Self {
            jitter: stream(seed, "spawn jitter"),
            routes: stream(seed, "route choice"),
            criticals: stream(seed, "critical hits"),
            stuns: stream(seed, "stuns"),
        }
    }
}

/// A whole number below `count`, from exactly one draw.
#[inline]
pub(crate) fn draw(stream: &mut Stream, count: u32) -> u32 {
    ((u64::from(rand::Rng::next_u32(stream)) * u64::from(count)) >> 32) as u32
}
