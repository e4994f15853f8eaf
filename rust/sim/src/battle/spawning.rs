//! Waves, and the enemies that they and splits put on the map.

use tigen_data::battle::{Routing, WaveStart};

use super::crowd::Foe;
use super::{Event, State, draw};
use crate::units::{Gold, Health, NEVER, Ratio, STEPS_PER_UNIT, Steps, Tick};
use crate::{Arena, TICKS_PER_SECOND};

/// How far behind one another the offspring of a split appear, in level units.
const SPLIT_SPACING: f64 = 6.0;

#[derive(Clone, Debug)]
pub(super) struct Spawner {
    /// When the next wave starts, if its countdown is running.
    pub next_wave: Tick,
    /// Whether the next countdown, or victory, waits for the last enemy to go.
    pub awaits_clear_map: bool,
    /// The groups of the wave that have enemies left, in order.
    cursors: Vec<Cursor>,
    /// The earliest of their ticks.
    next_spawn: Tick,
    /// The route of the next enemy that alternates.
    turn: usize,
    /// Enemies that died in this tick and split at its end, with the distance that they had left.
    parents: Vec<(Foe, Steps)>,
}

#[derive(Clone, Copy, Debug)]
struct Cursor {
    group: usize,
    spawned: u32,
    due: Tick,
}

/// What has become of one wave.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub start: Tick,
    pub gold: Gold,
    pub lives: u32,
    pub spawned: u32,
    pub killed: u32,
    pub leaked: u32,
    pub hp: Health,
    /// The largest share of its route that one of its enemies covered before it died or leaked.
    pub furthest: f64,
    /// The lives that its leaks cost, each weighted by the share of its HP that the enemy had left.
    pub unhurt_leaks: f64,
}

impl Spawner {
    pub fn new(arena: &Arena) -> Self {
        Self {
            next_wave: arena.waves.first().map_or(NEVER, |wave| wave.delay.max(1)),
            awaits_clear_map: arena.waves.is_empty(),
            cursors: Vec::new(),
            next_spawn: NEVER,
            turn: 0,
            parents: Vec::new(),
        }
    }

    pub fn next_tick(&self) -> Tick {
        self.next_wave.min(self.next_spawn)
    }

    pub fn has_offspring(&self) -> bool {
        !self.parents.is_empty()
    }

    pub fn split_later(&mut self, parent: Foe, left: Steps) {
        self.parents.push((parent, left));
    }
}

impl State {
    /// Starts the wave and spawns the enemies whose tick this is.
    pub(super) fn spawn_due(&mut self, arena: &Arena) {
        if self.spawner.next_wave == self.now {
            self.start_wave(arena);
        }
        if self.spawner.cursors.is_empty() {
            return;
        }
        let wave = self.tallies.len() - 1;
        let mut cursors = std::mem::take(&mut self.spawner.cursors);
        cursors.retain_mut(|cursor| {
            let group = &arena.waves[wave].groups[cursor.group];
            while cursor.due <= self.now {
                let route = group.route.unwrap_or_else(|| self.pick_route(arena, group.routing));
                let lane = arena.breeds[group.kind].first_lane + route;
                self.spawn(
                    arena,
                    group.kind,
                    wave,
                    route,
                    arena.lanes[lane].track.length,
                    self.now,
                );
                cursor.spawned += 1;
                if cursor.spawned == group.count {
                    return false;
                }
                self.set_time(arena, cursor);
            }
            true
        });
        self.keep(cursors);
        if self.spawner.cursors.is_empty() {
            let on_timer = arena.briefing.rules.wave_start == WaveStart::Timer;
            if on_timer && self.tallies.len() < arena.waves.len() {
                self.count_down(arena);
            } else {
                self.spawner.awaits_clear_map = true;
            }
        }
    }

    /// Starts the next wave's delay.
    pub(super) fn count_down(&mut self, arena: &Arena) {
        self.spawner.awaits_clear_map = false;
        self.spawner.next_wave = self.now + arena.waves[self.tallies.len()].delay.max(1);
    }

    /// Draws the jitter of the spawns that are waiting again, so that a fork cannot know it.
    pub(super) fn redraw_spawns(&mut self, arena: &Arena) {
        let mut cursors = std::mem::take(&mut self.spawner.cursors);
        for cursor in &mut cursors {
            self.set_time(arena, cursor);
            cursor.due = cursor.due.max(self.now + 1);
        }
        self.keep(cursors);
    }

    /// Replaces each enemy that split in this tick with its offspring, in a short file.
    pub(super) fn spawn_offspring(&mut self, arena: &Arena) {
        for index in 0..self.spawner.parents.len() {
            let (parent, left) = self.spawner.parents[index];
            let Some((kind, count)) = arena.breeds[parent.kind as usize].split else { continue };
            let route = parent.lane as usize % arena.route_count();
            let length = arena.lanes[arena.breeds[kind].first_lane + route].track.length;
            // A flyer's offspring may walk, and then start as far along the road as it had flown.
            let flown = arena.lanes[parent.lane as usize].track.length;
            let left = (i128::from(left) * i128::from(length) / i128::from(flown)).max(1) as Steps;
            for place in 0..Steps::from(count) {
                let left = length.min(left + place * (SPLIT_SPACING * STEPS_PER_UNIT) as Steps);
                self.spawn(arena, kind, parent.wave as usize, route, left, self.now + 1);
            }
        }
        self.spawner.parents.clear();
    }

    pub(super) fn pay(&mut self, gold: Gold) {
        if gold > Gold::ZERO {
            self.earn(gold);
            self.journal.note_amount(self.now, gold.0, Event::Paid { gold: gold.into() });
        }
    }

    fn start_wave(&mut self, arena: &Arena) {
        let (rules, plan) = (&arena.briefing.rules, &arena.waves[self.tallies.len()]);
        self.spawner.next_wave = NEVER;
        self.journal.note(self.now, Event::WaveStarted { wave: self.tallies.len() as u32 + 1 });
        let interest = (self.gold * Ratio::new(rules.interest)).min(Gold::new(rules.interest_cap));
        self.pay(interest + Gold::new(rules.wave_income));
        let tally =
            Tally { start: self.now, gold: self.gold, lives: self.lives, ..Tally::default() };
        self.tallies.push(tally);
        for group in 0..plan.groups.len() {
            let mut cursor = Cursor { group, spawned: 0, due: NEVER };
            self.set_time(arena, &mut cursor);
            self.spawner.cursors.push(cursor);
        }
    }

    #[inline]
    fn set_time(&mut self, arena: &Arena, cursor: &mut Cursor) {
        let wave = self.tallies.len() - 1;
        let offset = arena.waves[wave].groups[cursor.group].offset(cursor.spawned);
        let jitter = draw(&mut self.chance.jitter, arena.jitter + 1);
        cursor.due = (self.tallies[wave].start + jitter).saturating_add(offset);
    }

    fn keep(&mut self, cursors: Vec<Cursor>) {
        self.spawner.next_spawn = cursors.iter().map(|cursor| cursor.due).min().unwrap_or(NEVER);
        self.spawner.cursors = cursors;
    }

    fn pick_route(&mut self, arena: &Arena, routing: Routing) -> usize {
        match routing {
            Routing::Random => draw(&mut self.chance.routes, arena.route_count() as u32) as usize,
            Routing::Alternate => {
                let route = self.spawner.turn;
                self.spawner.turn = if route + 1 == arena.route_count() { 0 } else { route + 1 };
                route
            }
        }
    }

    /// Puts an enemy on the map. Wardens can aim at it from the tick `seen`.
    fn spawn(
        &mut self,
        arena: &Arena,
        kind: usize,
        wave: usize,
        route: usize,
        left: Steps,
        seen: Tick,
    ) {
        let (stats, breed) = (&arena.briefing.enemy_types[kind].stats, &arena.breeds[kind]);
        let [hp_growth, speed_growth, reward_growth] = arena.waves[wave].growth;
        let hp = Health::new(stats.hp * hp_growth).max(Health(1));
        let shield = Health::new(stats.shield * hp_growth);
        let speed = stats.speed * speed_growth * (STEPS_PER_UNIT / f64::from(TICKS_PER_SECOND));
        let (lane, speed) = (breed.first_lane + route, (speed + 0.5) as u32);
        let foe = Foe {
            kind: kind as u32,
            wave: wave as u32,
            lane: lane as u32,
            hp,
            max_hp: hp,
            shield,
            max_shield: shield,
            reward: Gold::new(stats.reward * reward_growth),
            ..Foe::default()
        };
        let enemy = self.crowd.add(foe, left, speed, self.now);
        if breed.healing.is_some() {
            self.enlist(arena, enemy);
        }
        self.tallies[wave].spawned += 1;
        self.tallies[wave].hp += hp + shield;
        self.journal.note(self.now, Event::Spawned { enemy, kind, route });
        self.alert(lane, left, speed, seen);
    }
}
