//! What a hit does to one enemy: armour, resistance, shield, HP, and then its effects.

use tigen_data::Point;

use super::attack::{Blow, happens};
use super::{Event, State};
use crate::Arena;
use crate::units::{Health, Ratio};

impl State {
    #[inline(always)]
    pub(super) fn strike(&mut self, arena: &Arena, enemy: u32, blow: Blow) {
        let foe = &self.crowd.foes[enemy];
        let (breed, weapon) =
            (&arena.breeds[foe.kind as usize], &arena.weapons[blow.weapon as usize]);
        let mut damage = blow.damage;
        if breed.defended {
            let armour = (breed.armour - foe.broken_armour.at(self.now)).max(Health::ZERO);
            damage = (damage - armour).max(damage * arena.least_damage) * breed.taken[weapon.kind];
        }
        if blow.share != Ratio::ONE {
            damage = damage * blow.share;
        }
        if self.wound(arena, enemy, damage, blow.warden) && (weapon.lingers || breed.recovers) {
            self.afflict(arena, enemy, blow);
            self.reschedule(enemy);
            self.enlist(arena, enemy);
        }
    }

    /// Takes damage off an enemy's shield and then its HP. Returns whether it lives.
    #[inline(always)]
    pub(super) fn wound(&mut self, arena: &Arena, enemy: u32, damage: Health, warden: u32) -> bool {
        if damage == Health::ZERO {
            return true;
        }
        let foe = &mut self.crowd.foes[enemy];
        let absorbed = damage.min(foe.shield);
        let lost = (damage - absorbed).min(foe.hp);
        foe.shield -= absorbed;
        foe.hp -= lost;
        foe.last_hurt = self.now;
        let (lives, damage) = (foe.hp > Health::ZERO, absorbed + lost);
        self.towers[warden as usize].dealt += damage;
        self.journal.note_amount(
            self.now,
            damage.0,
            Event::Damaged { enemy, warden, damage: damage.into() },
        );
        if !lives {
            self.kill(arena, enemy, warden);
        }
        lives
    }

    fn kill(&mut self, arena: &Arena, enemy: u32, warden: u32) {
        let (foe, left) = (&self.crowd.foes[enemy], self.crowd.left(enemy, self.now));
        let (track, reward) = (&arena.lanes[foe.lane as usize].track, foe.reward);
        let tally = &mut self.tallies[foe.wave as usize];
        tally.killed += 1;
        tally.furthest = tally.furthest.max(1.0 - left as f64 / track.length as f64);
        if arena.breeds[foe.kind as usize].split.is_some() {
            self.spawner.split_later(*foe, left);
        }
        self.towers[warden as usize].kills += 1;
        self.crowd.remove(enemy);
        self.earn(reward);
        // The position is no part of the hash, so it is only looked up for a listener.
        let position =
            self.journal.events.as_ref().map_or(Point::ZERO, |_| track.spot(left).into());
        self.journal.note_amount(
            self.now,
            reward.0,
            Event::Killed { enemy, warden, reward: reward.into(), position },
        );
    }

    fn afflict(&mut self, arena: &Arena, enemy: u32, blow: Blow) {
        let (foe, now) = (&mut self.crowd.foes[enemy], self.now);
        let (breed, weapon) =
            (&arena.breeds[foe.kind as usize], &arena.weapons[blow.weapon as usize]);
        let mut took = false;
        if let Some((amount, duration)) = weapon.slow {
            took |= foe.slow.renew(now, amount * breed.slowed, duration);
        }
        if let Some((chance, duration)) = weapon.stun
            && !breed.boss
            && now >= foe.stun_proof_until
            && happens(&mut self.chance.stuns, chance)
        {
            (foe.stunned_until, foe.stun_proof_until) = (now + duration, now + 2 * duration);
            took = true;
        }
        if let Some((damage, duration, max_stacks)) = weapon.damage_over_time {
            let damage = damage * breed.taken[weapon.kind];
            let stacks = if foe.sore.at(now) == damage { foe.sore_stacks } else { 0 };
            // This tick's pulse is past, so the one at the very end is included instead.
            if foe.sore.renew(now, damage, duration + 1) {
                foe.sore_stacks = stacks.max((stacks + 1).min(max_stacks));
                foe.sore_warden = blow.warden;
                took = true;
            }
        }
        if let Some((amount, duration)) = weapon.armour_break {
            took |= foe.broken_armour.renew(now, amount, duration);
        }
        if took {
            self.crowd.pace(enemy, now);
            self.journal.note(now, Event::Afflicted { enemy, warden: blow.warden });
        }
    }
}
