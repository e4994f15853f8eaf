//! Which enemy a warden attacks, and how long it can sleep when there is none.

use std::cmp::Reverse;

use tigen_data::battle::Targeting;

use super::State;
use super::crowd::{Mover, Place, arrival};
use super::tower::{Span, Tower};
use crate::Arena;
use crate::units::{NEVER, Steps, Tick};

/// An enemy that a warden can aim at: its place, and its lane.
pub(super) type Sighting = (Place, usize);

impl State {
    #[inline(always)]
    pub(super) fn choose_target(&self, arena: &Arena, tower: &Tower) -> Option<Sighting> {
        match tower.targeting {
            Targeting::First => self.first_in_reach(tower),
            _ => self.choose_by_rank(arena, tower),
        }
    }

    /// Finds one enemy, if it is still on the map and in reach.
    pub(super) fn sight(&self, tower: &Tower, enemy: u32) -> Option<Sighting> {
        let lane = self.crowd.foes.contains(enemy).then(|| self.crowd.foes[enemy].lane as usize)?;
        let place = self.crowd.mover(enemy).place(self.now);
        tower
            .reach
            .iter()
            .any(|span| span.lane == lane && span.holds(place))
            .then_some((place, lane))
    }

    /// The first tick at which an enemy that is on the map could be in reach, at its top speed.
    /// Nothing speeds an enemy up beyond that, so no effect ever has to wake a warden.
    #[inline]
    pub(super) fn earliest_arrival(&self, tower: &Tower) -> Tick {
        let mut earliest = NEVER;
        for span in &tower.reach {
            for mover in &self.crowd.lanes[span.lane] {
                let gap = mover.place(self.now).left() - span.far.left();
                if gap > 0 && self.is_sooner(gap, mover.top_speed, earliest) {
                    earliest = arrival(self.now, gap, mover.top_speed);
                }
            }
        }
        earliest
    }

    /// Wakes each sleeping warden in time for a new enemy, but not before the tick `seen`.
    #[inline]
    pub(super) fn alert(&mut self, lane: usize, left: Steps, speed: u32, seen: Tick) {
        for &warden in &self.standing {
            let (tower, due) = (&self.towers[warden as usize], self.alarms.due(warden));
            let ahead = |span: &&Span| span.lane == lane && span.near.left() <= left;
            if due > tower.ready
                && let Some(span) = tower.reach.iter().rfind(ahead)
            {
                let gap = (left - span.far.left()).max(0);
                if self.is_sooner(gap, speed, due) {
                    self.alarms.set_due(warden, arrival(self.now, gap, speed).max(seen));
                }
            }
        }
    }

    /// Whether a gap is covered before a tick. It spares most of the divisions of [`arrival`].
    #[inline]
    fn is_sooner(&self, gap: Steps, speed: u32, tick: Tick) -> bool {
        gap < (i64::from(tick) - i64::from(self.now)) * i64::from(speed)
    }

    #[inline(always)]
    fn first_in_reach(&self, tower: &Tower) -> Option<Sighting> {
        let mut best: Option<Sighting> = None;
        for span in &tower.reach {
            if best.is_some_and(|(place, _)| place < span.near) {
                break;
            }
            // An enemy that is past the span wraps round to a huge number, so no test is needed.
            let behind = |mover: &Mover| mover.place(self.now).0.wrapping_sub(span.near.0) as u64;
            let least = self.crowd.lanes[span.lane].iter().map(behind).fold(u64::MAX, u64::min);
            if least <= (span.far.0 - span.near.0) as u64 {
                let found = (Place(span.near.0 + least as i64), span.lane);
                best = Some(best.map_or(found, |best| best.min(found)));
            }
        }
        best
    }

    /// Ties go to the enemy that is first.
    #[inline(never)]
    fn choose_by_rank(&self, arena: &Arena, tower: &Tower) -> Option<Sighting> {
        let in_reach = tower.reach.iter().flat_map(|span| {
            let places = self.crowd.lanes[span.lane].iter().map(|mover| mover.place(self.now));
            places.filter(|place| span.holds(*place)).map(|place| (place, span.lane))
        });
        let strength = |place: Place| {
            let foe = &self.crowd.foes[place.id()];
            foe.hp + foe.shield
        };
        match tower.targeting {
            Targeting::First => in_reach.min(),
            Targeting::Last => in_reach.max(),
            Targeting::Strongest => {
                in_reach.min_by_key(|(place, _)| (Reverse(strength(*place)), *place))
            }
            Targeting::Weakest => in_reach.min_by_key(|(place, _)| (strength(*place), *place)),
            Targeting::Closest => in_reach.min_by_key(|(place, lane)| {
                (arena.lanes[*lane].track.spot(place.left()).distance_squared(tower.spot), *place)
            }),
        }
    }
}
