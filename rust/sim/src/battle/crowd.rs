//! The enemies on the map, and how they move.

use super::schedule::Schedule;
use crate::Arena;
use crate::track::Spot;
use crate::units::{Gold, Health, NEVER, Ratio, Steps, Tick};

/// The low bits of a [`Place`], which hold an enemy's number.
const ID_BITS: u32 = 20;
const _: () = assert!(tigen_data::battle::ENEMY_LIMIT <= 1 << ID_BITS);

/// The distance that an enemy has left, above its number. So the least place is the enemy that is
/// first, ties break by number, and a search for a target is a bare minimum of whole numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place(pub i64);

/// An enemy's movement, which is only written when its speed changes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mover {
    /// Its place at tick 0, had it always had this speed. It may have wrapped round.
    origin: i64,
    /// Steps a tick.
    pub speed: u32,
    /// Its speed when nothing holds it back, which nothing can raise.
    pub top_speed: u32,
}

/// The rest of an enemy.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Foe {
    pub kind: u32,
    pub wave: u32,
    pub lane: u32,
    /// Its mover's index in its lane.
    pub seat: u32,
    pub hp: Health,
    pub max_hp: Health,
    pub shield: Health,
    pub max_shield: Health,
    pub reward: Gold,
    /// When it will reach the exit at its present speed.
    pub exit: Tick,
    pub last_hurt: Tick,
    pub slow: Timed<Ratio>,
    pub broken_armour: Timed<Health>,
    /// The damage of each stack in a pulse.
    pub sore: Timed<Health>,
    pub sore_stacks: u32,
    /// The warden that gets the credit for it.
    pub sore_warden: u32,
    pub stunned_until: Tick,
    pub stun_proof_until: Tick,
}

/// An effect that holds in the ticks before `until`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Timed<T> {
    strength: T,
    pub until: Tick,
}

#[derive(Clone, Debug)]
pub(super) struct Crowd {
    /// Each is due when it next exits or changes speed.
    pub foes: Schedule<Foe>,
    /// The movers of each lane, in no order.
    pub lanes: Vec<Vec<Mover>>,
}

impl Place {
    pub fn new(left: Steps, id: u32) -> Self {
        Self(left << ID_BITS | i64::from(id))
    }

    /// The greatest place at this distance.
    pub fn last_at(left: Steps) -> Self {
        Self::new(left, (1 << ID_BITS) - 1)
    }

    pub fn left(self) -> Steps {
        self.0 >> ID_BITS
    }

    pub fn id(self) -> u32 {
        self.0 as u32 & ((1 << ID_BITS) - 1)
    }
}

impl Mover {
    fn new(place: Place, now: Tick, speed: u32, top_speed: u32) -> Self {
        Self { origin: place.0.wrapping_add(travel(speed, now)), speed, top_speed }
    }

    #[inline]
    pub fn place(&self, now: Tick) -> Place {
        Place(self.origin.wrapping_sub(travel(self.speed, now)))
    }
}

#[inline]
fn travel(speed: u32, ticks: Tick) -> i64 {
    i64::from(speed).wrapping_mul(i64::from(ticks) << ID_BITS)
}

/// The first tick by which a distance has been covered.
#[inline]
pub(super) fn arrival(now: Tick, distance: Steps, speed: u32) -> Tick {
    match speed {
        0 => NEVER,
        _ => (u64::from(now) + (distance as u64).div_ceil(speed.into())).min(NEVER.into()) as Tick,
    }
}

impl<T: Copy + Default + Ord> Timed<T> {
    pub fn at(&self, now: Tick) -> T {
        if now < self.until { self.strength } else { T::default() }
    }

    /// Takes an effect that is at least as strong as the one that holds, and says whether it was.
    pub fn renew(&mut self, now: Tick, strength: T, duration: Tick) -> bool {
        let held = self.at(now);
        if strength >= held {
            let floor = if strength == held { self.until } else { 0 };
            *self = Self { strength, until: floor.max(now + duration) };
        }
        strength >= held
    }
}

impl Crowd {
    pub fn new(lanes: usize) -> Self {
        let lanes = (0..lanes).map(|_| Vec::with_capacity(16)).collect();
        Self { foes: Schedule::with_capacity(16), lanes }
    }

    pub fn count(&self) -> u32 {
        self.lanes.iter().map(|lane| lane.len() as u32).sum()
    }

    /// Puts an enemy on its lane, due at its exit.
    #[inline]
    pub fn add(&mut self, mut foe: Foe, left: Steps, speed: u32, now: Tick) -> u32 {
        let lane = &mut self.lanes[foe.lane as usize];
        (foe.seat, foe.exit) = (lane.len() as u32, arrival(now, left, speed));
        lane.push(Mover::new(Place::new(left, self.foes.next_id()), now, speed, speed));
        let id = self.foes.add(foe.exit);
        self.foes[id] = foe;
        id
    }

    #[inline]
    pub fn remove(&mut self, id: u32) {
        let Foe { lane, seat, .. } = self.foes[id];
        let lane = &mut self.lanes[lane as usize];
        let moved = lane[lane.len() - 1].place(0).id();
        lane.swap_remove(seat as usize);
        self.foes[moved].seat = seat;
        self.foes.remove(id);
    }

    #[inline]
    pub fn mover(&self, id: u32) -> &Mover {
        let foe = &self.foes[id];
        &self.lanes[foe.lane as usize][foe.seat as usize]
    }

    #[inline]
    pub fn left(&self, id: u32, now: Tick) -> Steps {
        self.mover(id).place(now).left()
    }

    #[inline]
    pub fn spot(&self, arena: &Arena, id: u32, now: Tick) -> Spot {
        arena.lanes[self.foes[id].lane as usize].track.spot(self.left(id, now))
    }

    /// Sets an enemy's speed to what its slow and stun allow.
    pub fn pace(&mut self, id: u32, now: Tick) {
        let foe = &mut self.foes[id];
        let mover = &mut self.lanes[foe.lane as usize][foe.seat as usize];
        let lost = i64::from(mover.top_speed) * foe.slow.at(now).0 / Ratio::ONE.0;
        let speed = if now < foe.stunned_until { 0 } else { mover.top_speed - lost as u32 };
        if speed != mover.speed {
            let place = mover.place(now);
            *mover = Mover::new(place, now, speed, mover.top_speed);
            foe.exit = arrival(now, place.left(), speed);
        }
    }
}
