//! What goes on all the time: damage over time, regeneration, shields and healing.

use super::crowd::Foe;
use super::event::Journal;
use super::patients::Patients;
use super::{Event, State};
use crate::Arena;
use crate::units::{Health, NEVER, PULSE, Tick};

/// The enemies that act in the next pulse. They are all due together, so a list serves them better
/// than the crowd's schedule would.
#[derive(Clone, Debug, Default)]
pub(super) struct Pulses {
    /// Their numbers, in order. Some may have gone, or have nothing left to do.
    enemies: Vec<u32>,
    /// Those who may need healing, found once in a pulse however many healers there are.
    patients: Patients,
    patients_found_at: Tick,
}

impl Pulses {
    /// The next tick after `now` in which any enemy pulses, or [`NEVER`].
    #[inline]
    pub fn next_tick(&self, now: Tick) -> Tick {
        if self.enemies.is_empty() { NEVER } else { next_pulse(now) }
    }
}

impl State {
    /// Lists an enemy for the next pulse, if it has something to do then.
    pub(super) fn enlist(&mut self, arena: &Arena, enemy: u32) {
        if self.will_pulse(arena, enemy)
            && let Err(place) = self.pulses.enemies.binary_search(&enemy)
        {
            self.pulses.enemies.insert(place, enemy);
        }
    }

    /// Lets the listed enemies pulse. Those that are due anyway are tended in their turn among them.
    #[inline(never)]
    pub(super) fn play_pulse(&mut self, arena: &Arena) {
        let mut enemies = std::mem::take(&mut self.pulses.enemies);
        enemies.retain(|&enemy| {
            let mut tended = None;
            while let Some(due) = self.crowd.foes.due_at(self.now).filter(|due| *due <= enemy) {
                self.tend(arena, due);
                tended = Some(due);
            }
            self.crowd.foes.contains(enemy)
                && (tended == Some(enemy) || self.suffer_and_heal(arena, enemy))
                && self.will_pulse(arena, enemy)
        });
        self.pulses.enemies = enemies;
    }

    /// One enemy's pulse. Returns whether it lives.
    #[inline]
    pub(super) fn suffer_and_heal(&mut self, arena: &Arena, enemy: u32) -> bool {
        let foe = &self.crowd.foes[enemy];
        let damage = Health(foe.sore.at(self.now).0 * i64::from(foe.sore_stacks));
        if !self.wound(arena, enemy, damage, foe.sore_warden) {
            return false;
        }
        let foe = &mut self.crowd.foes[enemy];
        let breed = &arena.breeds[foe.kind as usize];
        if breed.recovers {
            let rested = self.now >= foe.last_hurt + breed.shield_delay;
            let shield = if rested { breed.shield_recharge } else { Health::ZERO };
            heal((enemy, foe), breed.regeneration, shield, self.now, &mut self.journal);
        }
        if let Some((amount, range)) = breed.healing {
            self.heal_around(arena, enemy, amount, range);
        }
        true
    }

    #[inline]
    fn will_pulse(&self, arena: &Arena, enemy: u32) -> bool {
        let foe = &self.crowd.foes[enemy];
        let breed = &arena.breeds[foe.kind as usize];
        breed.healing.is_some()
            || next_pulse(self.now) < foe.sore.until
            || (breed.regeneration > Health::ZERO && foe.hp < foe.max_hp)
            || (breed.shield_recharge > Health::ZERO && foe.shield < foe.max_shield)
    }

    #[inline]
    fn heal_around(&mut self, arena: &Arena, healer: u32, amount: Health, range: i64) {
        if self.pulses.patients_found_at != self.now {
            self.find_patients(arena);
        }
        let Self { pulses: Pulses { patients, .. }, crowd, journal, now, .. } = self;
        if patients.is_empty() {
            return;
        }
        patients.visit(crowd.spot(arena, healer, *now), range, |patient| {
            if !crowd.foes.contains(patient) {
                return true;
            }
            let foe = &mut crowd.foes[patient];
            heal((patient, foe), amount, Health::ZERO, *now, journal);
            !may_need_healing(foe, *now)
        });
    }

    fn find_patients(&mut self, arena: &Arena) {
        let Self { pulses: Pulses { patients, patients_found_at, .. }, crowd, now, .. } = self;
        *patients_found_at = *now;
        patients.clear();
        for (lane, movers) in arena.lanes.iter().zip(&crowd.lanes) {
            for place in movers.iter().map(|mover| mover.place(*now)) {
                let foe = &crowd.foes[place.id()];
                if may_need_healing(foe, *now) && arena.breeds[foe.kind as usize].healing.is_none()
                {
                    patients.add(place.id(), lane.track.spot(place.left()));
                }
            }
        }
    }
}

fn next_pulse(now: Tick) -> Tick {
    (now / PULSE + 1) * PULSE
}

/// Damage over time may have yet to reach it in this pulse.
fn may_need_healing(foe: &Foe, now: Tick) -> bool {
    foe.hp < foe.max_hp || now < foe.sore.until
}

#[inline]
fn heal(
    (enemy, foe): (u32, &mut Foe),
    hp: Health,
    shield: Health,
    now: Tick,
    journal: &mut Journal,
) {
    let (hp, shield) = (hp.min(foe.max_hp - foe.hp), shield.min(foe.max_shield - foe.shield));
    let amount = hp + shield;
    if amount > Health::ZERO {
        foe.hp += hp;
        foe.shield += shield;
        journal.note_amount(now, amount.0, Event::Healed { enemy, amount: amount.into() });
    }
}
