//! A warden's attack, from the choice of a target to the landing of the hit.

use tigen_data::battle::Attack;
use tigen_data::stream::Stream;

use super::targeting::Sighting;
use super::{Event, State, draw};
use crate::Arena;
use crate::track::Spot;
use crate::units::{Health, Ratio, Tick};

/// A hit on its way.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Shot {
    pub blow: Blow,
    pub enemy: u32,
    /// Where the enemy was when it was fired.
    pub aim: Spot,
    pub fired: Tick,
    pub impact: Tick,
}

/// A hit as it was when it left its warden, whatever has happened to the warden since.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Blow {
    pub warden: u32,
    pub weapon: u32,
    pub damage: Health,
    /// The share of the hit that counts, after armour.
    pub share: Ratio,
}

impl State {
    /// Lets a warden that is ready attack, or else sleep until it might.
    #[inline(always)]
    pub(super) fn look(&mut self, arena: &Arena, warden: u32) {
        let tower = &self.towers[warden as usize];
        let mut target = tower.lock.and_then(|(enemy, _)| self.sight(tower, enemy));
        if target.is_none() {
            target = self.choose_target(arena, tower);
        }
        let due = match target {
            Some(target) => self.fire(arena, warden, target),
            None => {
                let due = self.earliest_arrival(tower);
                self.towers[warden as usize].lock = None;
                due
            }
        };
        self.alarms.set_due(warden, due);
    }

    #[inline(always)]
    pub(super) fn land(&mut self, arena: &Arena, id: u32) {
        let shot = self.shots[id];
        self.shots.remove(id);
        self.deliver(arena, &shot);
    }

    /// Returns the tick at which the warden is ready again.
    #[inline(always)]
    fn fire(&mut self, arena: &Arena, warden: u32, (place, lane): Sighting) -> Tick {
        let (tower, now, enemy) = (&mut self.towers[warden as usize], self.now, place.id());
        let weapon = &arena.weapons[tower.weapon];
        let ready = now + tower.cooldown.next();
        tower.ready = ready;

        let mut damage = tower.damage;
        let critical =
            weapon.critical.filter(|(chance, _)| happens(&mut self.chance.criticals, *chance));
        if let Some((_, factor)) = critical {
            damage = damage * factor;
        }
        if weapon.attack == Attack::Beam {
            let pulses =
                tower.lock.filter(|(held, _)| *held == enemy).map_or(0, |(_, count)| count + 1);
            tower.lock = Some((enemy, pulses));
            let (gain, limit) = weapon.ramp;
            damage = damage * limit.min(Ratio::ONE + Ratio(gain.0 * i64::from(pulses)));
        }

        let aim = arena.lanes[lane].track.spot(place.left());
        let flight = weapon.flight(aim.distance_squared(tower.spot));
        let blow = Blow { warden, weapon: tower.weapon as u32, damage, share: tower.share };
        let (impact, critical) = (now + flight, critical.is_some());
        self.journal.note(now, Event::Fired { warden, enemy, impact, critical });
        let shot = || Shot { blow, enemy, aim, fired: now, impact };
        match weapon.attack {
            Attack::Projectile => {
                let id = self.shots.add(impact);
                self.shots[id] = shot();
            }
            _ => self.deliver_now(arena, &shot()),
        }
        ready
    }

    /// Keeps a second copy of [`Self::deliver`] out of the clock's loop.
    #[inline(never)]
    fn deliver_now(&mut self, arena: &Arena, shot: &Shot) {
        match arena.weapons[shot.blow.weapon as usize].attack {
            Attack::Pulse => self.pulse(arena, shot.blow),
            _ => self.deliver(arena, shot),
        }
    }

    #[inline(always)]
    fn deliver(&mut self, arena: &Arena, shot: &Shot) {
        if !arena.weapons[shot.blow.weapon as usize].spreads.is_empty() {
            self.spread(arena, *shot);
        } else if self.crowd.foes.contains(shot.enemy) {
            self.strike(arena, shot.enemy, shot.blow);
        }
    }
}

pub(super) fn happens(stream: &mut Stream, chance: Ratio) -> bool {
    i64::from(draw(stream, Ratio::ONE.0 as u32)) < chance.0
}
