//! What happens in a battle, and the hash that all of it is folded into.

use serde::Serialize;
use tigen_data::Point;

use crate::{Outcome, Tick};

/// Something that happened. Wardens and enemies are named by number, and a `kind` is an index into
/// the briefing's types.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Event {
    /// A wave started. Waves count from 1.
    WaveStarted { wave: u32 },
    /// An enemy came onto the map.
    Spawned { enemy: u32, kind: usize, route: usize },
    /// A warden attacked. The hit lands at the tick `impact`.
    Fired { warden: u32, enemy: u32, impact: Tick, critical: bool },
    /// An enemy lost HP or shield, overkill not counted.
    Damaged { enemy: u32, warden: u32, damage: f64 },
    /// An enemy was slowed, stunned, or given damage over time or broken armour.
    Afflicted { enemy: u32, warden: u32 },
    /// An enemy regained HP or shield.
    Healed { enemy: u32, amount: f64 },
    /// An enemy died.
    Killed { enemy: u32, warden: u32, reward: f64, position: Point },
    /// An enemy reached its exit, and left this many lives.
    Leaked { enemy: u32, lives: u32, position: Point },
    /// Wave income, interest or a bonus for an early call was paid.
    Paid { gold: f64 },
    /// A warden was built.
    Built { warden: u32, kind: usize, position: Point },
    /// A warden was upgraded to one of its type's tiers.
    Upgraded { warden: u32, tier: usize },
    /// A warden was razed.
    Razed { warden: u32 },
    /// A warden's targeting was changed.
    Retargeted { warden: u32, targeting: tigen_data::battle::Targeting },
    /// The battle ended.
    Ended { outcome: Outcome },
}

/// The hash of every event so far, and the events themselves if someone is listening.
#[derive(Clone, Debug, Default)]
pub(super) struct Journal {
    pub hash: u64,
    pub events: Option<Vec<(Tick, Event)>>,
}

impl Journal {
    #[inline(always)]
    pub fn note(&mut self, tick: Tick, event: Event) {
        self.note_amount(tick, 0, event);
    }

    /// Notes an event that has an amount of HP or gold, which is hashed as the battle counts it.
    /// It is always inlined so that the `match` below is decided where the event is made.
    #[inline(always)]
    pub fn note_amount(&mut self, tick: Tick, amount: i64, event: Event) {
        let pair = |high: u32, low: u32| u64::from(high) << 32 | u64::from(low);
        let (tag, subject, detail): (u64, u32, u64) = match event {
            Event::WaveStarted { wave } => (1, wave, 0),
            Event::Spawned { enemy, kind, route } => (2, enemy, pair(kind as u32, route as u32)),
            Event::Fired { warden, enemy, impact, critical } => {
                (3, enemy, pair(warden, impact << 1 | u32::from(critical)))
            }
            Event::Damaged { enemy, warden, .. } => (4, enemy, warden.into()),
            Event::Afflicted { enemy, warden } => (5, enemy, warden.into()),
            Event::Healed { enemy, .. } => (6, enemy, 0),
            Event::Killed { enemy, warden, .. } => (7, enemy, warden.into()),
            Event::Leaked { enemy, lives, .. } => (8, enemy, lives.into()),
            Event::Paid { .. } => (9, 0, 0),
            Event::Built { warden, kind, position } => {
                self.fold(position.x.to_bits(), position.y.to_bits());
                (10, warden, kind as u64)
            }
            Event::Upgraded { warden, tier } => (11, warden, tier as u64),
            Event::Razed { warden } => (12, warden, 0),
            Event::Retargeted { warden, targeting } => (13, warden, targeting as u64),
            Event::Ended { outcome } => (14, 0, outcome as u64),
        };
        self.fold(tag << 60 | pair(tick, subject), detail ^ (amount as u64).rotate_left(20));
        if let Some(events) = &mut self.events {
            events.push((tick, event));
        }
    }

    /// Each step can be undone, so two histories that differ in one word never share a hash.
    #[inline(always)]
    pub fn fold(&mut self, first: u64, second: u64) {
        for word in [first, second] {
            self.hash = (self.hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        }
    }
}
