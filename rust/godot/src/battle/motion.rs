//! The enemies at the last two ticks, and what drawing needs beyond the battle's own state.

use std::collections::{HashMap, VecDeque};

use tigen_data::Point;
use tigen_sim::{Battle, EnemyState, Game, Tick};

/// How many ticks the flash of a hit takes to fade.
const FLASH_TICKS: f64 = 9.0;

/// A hit for this share of an enemy's HP flashes fully. So poison and beams only shimmer.
const FULL_FLASH_SHARE: f64 = 0.12;

/// An enemy turns round only when this much of its heading is sideways, or it would flicker on a
/// road that runs straight down.
const TURNING: f64 = 0.25;

/// How many ticks a death is kept for drawing.
const MOURNING: Tick = 180;

#[derive(Default)]
pub struct Motion {
    /// In the order of their numbers.
    pub walkers: Vec<Walker>,
    /// Those that died lately, the earliest first, with the tick of each death.
    pub fallen: VecDeque<(Tick, Departed)>,
    /// The enemies of the events being reported that are no longer on the map, by number.
    departed: HashMap<u32, Departed>,
}

#[derive(Clone, Copy, Default)]
pub struct Departed {
    pub kind: usize,
    pub position: Point,
    pub faces_left: bool,
}

pub struct Walker {
    pub state: EnemyState,
    pub heading: Point,
    pub faces_left: bool,
    /// Where it was a tick before.
    from: Point,
    /// The tick of its latest flash, and how strong that was.
    hit: (Tick, f64),
}

impl Motion {
    /// Takes in the battle's present tick.
    pub fn look(&mut self, battle: &Battle) {
        let mut known = std::mem::take(&mut self.walkers).into_iter().peekable();
        let mut depart =
            |Walker { state: EnemyState { id, kind, position, .. }, faces_left, .. }| {
                self.departed.insert(id, Departed { kind, position, faces_left });
            };
        let walkers = battle.enemies().into_iter().map(|state| {
            std::iter::from_fn(|| known.next_if(|walker| walker.state.id < state.id))
                .for_each(&mut depart);
            match known.next_if(|walker| walker.state.id == state.id) {
                Some(walker) => walker.moved_to(state),
                None => Walker::new(state),
            }
        });
        self.walkers = walkers.collect();
        known.for_each(depart);
        let now = battle.status().tick;
        self.fallen.drain(..self.fallen.partition_point(|(died, _)| died + MOURNING < now));
    }

    /// The kind of an enemy in the events being reported, and where it was last seen.
    pub fn find(&self, enemy: u32) -> Option<(usize, Point)> {
        match self.index_of(enemy).map(|index| &self.walkers[index].state) {
            Some(state) => Some((state.kind, state.position)),
            None => self.departed.get(&enemy).map(|gone| (gone.kind, gone.position)),
        }
    }

    /// Notes an enemy that may have come and gone between two looks.
    pub fn note_spawn(&mut self, enemy: u32, kind: usize) {
        if self.index_of(enemy).is_none() {
            self.departed.entry(enemy).or_insert(Departed { kind, ..Departed::default() });
        }
    }

    pub fn note_departure(&mut self, enemy: u32, position: Point, died: Option<Tick>) {
        let gone = self.departed.entry(enemy).or_default();
        gone.position = position;
        self.fallen.extend(died.map(|tick| (tick, *gone)));
    }

    pub fn note_hit(&mut self, enemy: u32, tick: Tick, damage: f64) {
        let Some(index) = self.index_of(enemy) else { return };
        let walker = &mut self.walkers[index];
        let strength = (damage / (walker.state.max_hp * FULL_FLASH_SHARE)).min(1.0);
        walker.hit = (tick, strength.max(walker.flash(tick.into())));
    }

    pub fn forget_departed(&mut self) {
        self.departed.clear();
    }

    fn index_of(&self, enemy: u32) -> Option<usize> {
        self.walkers.binary_search_by_key(&enemy, |walker| walker.state.id).ok()
    }
}

impl Walker {
    pub fn position(&self, blend: f64) -> Point {
        self.from.lerp(self.state.position, blend)
    }

    /// How brightly it shows a hit at a moment, from 0 to 1.
    pub fn flash(&self, tick: f64) -> f64 {
        let (hit, strength) = self.hit;
        strength * (1.0 - (tick - f64::from(hit)) / FLASH_TICKS).clamp(0.0, 1.0)
    }

    fn new(state: EnemyState) -> Self {
        Self { state, heading: Point::X, faces_left: false, from: state.position, hit: (0, 0.0) }
    }

    fn moved_to(self, state: EnemyState) -> Self {
        let heading = (state.position - self.state.position).normalize_or(self.heading);
        let faces_left = if heading.x.abs() > TURNING { heading.x < 0.0 } else { self.faces_left };
        Self { state, heading, faces_left, from: self.state.position, hit: self.hit }
    }
}
