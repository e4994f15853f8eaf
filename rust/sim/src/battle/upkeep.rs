//! What enemies do by themselves: leak, shake off effects, suffer and heal.

use super::crowd::Foe;
use super::{Event, State};
use crate::Arena;
use crate::track::Spot;
use crate::units::{Health, NEVER, PULSE, Tick};

/// The enemies that may need healing in one pulse. They are found once, however many healers there are.
#[derive(Clone, Debug, Default)]
pub(super) struct Patients {
    found_at: Tick,
    list: Vec<(u32, Spot)>,
}

impl State {
    /// Does whatever an enemy has to do in this tick, which may be nothing.
    pub(super) fn tend(&mut self, arena: &Arena, enemy: u32) {
        if self.crowd.left(enemy, self.now) <= 0 {
            return self.leak(arena, enemy);
        }
        self.crowd.pace(enemy, self.now);
        if self.now.is_multiple_of(PULSE) {
            let foe = &self.crowd.foes[enemy];
            let damage = Health(foe.sore.at(self.now).0 * i64::from(foe.sore_stacks));
            if !self.wound(arena, enemy, damage, foe.sore_warden) {
                return;
            }
            self.recover(arena, enemy);
        }
        self.reschedule(arena, enemy);
    }

    /// Makes an enemy due at the next tick in which it has something to do.
    pub(super) fn reschedule(&mut self, arena: &Arena, enemy: u32) {
        let foe = &self.crowd.foes[enemy];
        let breed = &arena.breeds[foe.kind as usize];
        let pulse = (self.now / PULSE + 1) * PULSE;
        let pulses = pulse < foe.sore.until
            || breed.healing.is_some()
            || (breed.regeneration > Health::ZERO && foe.hp < foe.max_hp)
            || (breed.shield_recharge > Health::ZERO && foe.shield < foe.max_shield);
        let coming = |tick: Tick| if tick > self.now { tick } else { NEVER };
        let due = (foe.exit.min(if pulses { pulse } else { NEVER }))
            .min(coming(foe.slow.until).min(coming(foe.stunned_until)));
        self.crowd.foes.set_due(enemy, due);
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

    fn recover(&mut self, arena: &Arena, enemy: u32) {
        let foe = &self.crowd.foes[enemy];
        let breed = &arena.breeds[foe.kind as usize];
        let rested = self.now >= foe.last_hurt + breed.shield_delay;
        self.heal(
            enemy,
            breed.regeneration,
            if rested { breed.shield_recharge } else { Health::ZERO },
        );

        let Some((amount, range_squared)) = breed.healing else { return };
        let centre = self.crowd.spot(arena, enemy, self.now);
        if self.patients.found_at != self.now {
            self.find_patients(arena);
        }
        for index in 0..self.patients.list.len() {
            let (patient, spot) = self.patients.list[index];
            if spot.distance_squared(centre) <= range_squared && self.crowd.foes.contains(patient) {
                self.heal(patient, amount, Health::ZERO);
            }
        }
    }

    /// Those that damage over time has yet to reach in this pulse are among them.
    fn find_patients(&mut self, arena: &Arena) {
        let Self { patients, crowd, now, .. } = self;
        patients.found_at = *now;
        patients.list.clear();
        for (lane, movers) in arena.lanes.iter().zip(&crowd.lanes) {
            for place in movers.iter().map(|mover| mover.place(*now)) {
                let foe = &crowd.foes[place.id()];
                if (foe.hp < foe.max_hp || *now < foe.sore.until)
                    && arena.breeds[foe.kind as usize].healing.is_none()
                {
                    patients.list.push((place.id(), lane.track.spot(place.left())));
                }
            }
        }
    }

    fn heal(&mut self, enemy: u32, hp: Health, shield: Health) {
        let foe = &mut self.crowd.foes[enemy];
        let (hp, shield) = (hp.min(foe.max_hp - foe.hp), shield.min(foe.max_shield - foe.shield));
        if hp + shield > Health::ZERO {
            foe.hp += hp;
            foe.shield += shield;
            let amount = hp + shield;
            self.journal.note_amount(
                self.now,
                amount.0,
                Event::Healed { enemy, amount: amount.into() },
            );
        }
    }
}
