//! What enemies do by themselves: leak, and shake off slows and stuns.

use super::crowd::Foe;
use super::{Event, State};
use crate::Arena;
use crate::units::{NEVER, PULSE, Tick};

impl State {
    /// Does whatever an enemy has to do in this tick, which may be nothing.
    pub(super) fn tend(&mut self, arena: &Arena, enemy: u32) {
        if self.crowd.left(enemy, self.now) <= 0 {
            return self.leak(arena, enemy);
        }
        self.crowd.pace(enemy, self.now);
        if !self.now.is_multiple_of(PULSE) || self.suffer_and_heal(arena, enemy) {
            self.reschedule(enemy);
        }
    }

    /// Makes an enemy due when it next exits or changes speed.
    pub(super) fn reschedule(&mut self, enemy: u32) {
        let foe = &self.crowd.foes[enemy];
        let coming = |tick: Tick| if tick > self.now { tick } else { NEVER };
        let due = foe.exit.min(coming(foe.slow.until)).min(coming(foe.stunned_until));
        if due != self.crowd.foes.due(enemy) {
            self.crowd.foes.set_due(enemy, due);
        }
    }

    fn leak(&mut self, arena: &Arena, enemy: u32) {
        let Foe { kind, wave, lane, hp, max_hp, .. } = self.crowd.foes[enemy];
        let cost = arena.briefing.enemy_types[kind as usize].stats.lives_cost;
        self.lives = self.lives.saturating_sub(cost);
        let tally = &mut self.tallies[wave as usize];
        tally.leaked += 1;
        tally.furthest = 1.0;
        tally.unhurt_leaks += f64::from(cost) * f64::from(hp) / f64::from(max_hp);
        self.crowd.remove(enemy);
        let position = arena.lanes[lane as usize].track.spot(0).into();
        self.journal.note(self.now, Event::Leaked { enemy, lives: self.lives, position });
    }
}
