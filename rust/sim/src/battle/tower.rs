//! A warden on the map: its stats under auras, and its reach.

use tigen_data::Point;
use tigen_data::battle::{Attack, Aura, Targeting, Tier};

use super::State;
use super::crowd::Place;
use crate::track::Spot;
use crate::units::{Gold, Health, NEVER, PULSE, Ratio, Tick, per_pulse};
use crate::{Arena, TICKS_PER_SECOND};

#[derive(Clone, Debug, Default)]
pub(super) struct Tower {
    pub kind: usize,
    pub tier: usize,
    pub weapon: usize,
    pub position: Point,
    pub spot: Spot,
    pub targeting: Targeting,
    /// The first tick in which it may attack again.
    pub ready: Tick,
    pub cooldown: Cooldown,
    pub damage: Health,
    /// The share of a whole hit that one attack is, which for a beam is not all of it.
    pub share: Ratio,
    pub range: f64,
    pub detects_stealth: bool,
    /// The stretches in which it can aim at enemies, nearest to an exit first.
    pub reach: Vec<Span>,
    /// A beam's enemy, and for how many pulses it has held it.
    pub lock: Option<(u32, u32)>,
    pub paid: Gold,
    pub kills: u32,
    pub dealt: Health,
    pub razed: bool,
}

/// A stretch of one lane.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub lane: usize,
    /// Its end nearer to the exit.
    pub near: Place,
    pub far: Place,
}

/// The ticks between attacks as an exact fraction, whose remainder is carried from one to the next.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cooldown {
    whole: Tick,
    numerator: u32,
    denominator: u32,
    carried: u32,
}

impl Cooldown {
    fn set_rate(&mut self, attacks_per_second: f64) {
        let second = TICKS_PER_SECOND * Ratio::ONE.0 as u32;
        let rate = (Ratio::new(attacks_per_second).0 as u32).min(second);
        if rate != self.denominator {
            *self = Self {
                whole: second / rate,
                numerator: second % rate,
                denominator: rate,
                carried: 0,
            };
        }
    }

    #[inline]
    pub fn next(&mut self) -> Tick {
        self.carried += self.numerator;
        let extra = u32::from(self.carried >= self.denominator);
        self.carried -= extra * self.denominator;
        self.whole + extra
    }
}

impl Span {
    #[inline]
    pub fn holds(&self, place: Place) -> bool {
        (self.near..=self.far).contains(&place)
    }
}

impl Tower {
    pub fn tier<'a>(&self, arena: &'a Arena) -> &'a Tier {
        &arena.briefing.warden_types[self.kind].tiers[self.tier]
    }

    fn aura_on<'a>(&self, arena: &'a Arena, position: Point) -> Option<&'a Aura> {
        let stats = &self.tier(arena).stats;
        stats.effects.aura.as_ref().filter(|_| self.position.distance(position) <= stats.range)
    }

    fn fit(&mut self, arena: &Arena, aura: &Aura) {
        let stats = &self.tier(arena).stats;
        let fire_rate = stats.fire_rate * (1.0 + aura.fire_rate);
        let (attacks, share) = match stats.attack {
            Attack::Beam => (f64::from(TICKS_PER_SECOND / PULSE), per_pulse(fire_rate)),
            _ => (fire_rate, 1.0),
        };
        self.weapon = arena.first_weapons[self.kind] + self.tier;
        self.cooldown.set_rate(attacks);
        self.share = Ratio::new(share);
        self.damage = Health::new(stats.damage * (1.0 + aura.damage));
        self.range = stats.range * (1.0 + aura.range);
        self.detects_stealth = stats.detects_stealth || aura.detects_stealth;

        self.reach.clear();
        let weapon = &arena.weapons[self.weapon];
        for (index, lane) in arena.lanes.iter().enumerate() {
            let seen = self.detects_stealth || !lane.stealth;
            if seen && weapon.hits(lane.flying) && weapon.attack != Attack::None {
                lane.track.stretches(self.position, self.range, |near, far| {
                    let (near, far) = (Place::new(near, 0), Place::last_at(far));
                    self.reach.push(Span { lane: index, near, far });
                });
            }
        }
        self.reach.sort_by_key(|span| span.near);
    }
}

impl State {
    /// Works out stats and reach again after a warden was built, upgraded or razed: its own, and
    /// those of the others if it has an aura.
    pub(super) fn refit_around(&mut self, arena: &Arena, warden: u32) {
        let has_aura = self.towers[warden as usize].tier(arena).stats.effects.aura.is_some();
        for index in 0..self.standing.len() {
            if has_aura || self.standing[index] == warden {
                self.refit(arena, self.standing[index]);
            }
        }
    }

    fn refit(&mut self, arena: &Arena, warden: u32) {
        let position = self.towers[warden as usize].position;
        let others = self.standing.iter().filter(|other| **other != warden);
        let auras =
            others.filter_map(|other| self.towers[*other as usize].aura_on(arena, position));
        let best = auras.fold(Aura::default(), |best, aura| Aura {
            damage: best.damage.max(aura.damage),
            fire_rate: best.fire_rate.max(aura.fire_rate),
            range: best.range.max(aura.range),
            detects_stealth: best.detects_stealth || aura.detects_stealth,
        });
        let tower = &mut self.towers[warden as usize];
        tower.fit(arena, &best);
        tower.ready = tower.ready.max(self.now + 1);
        // A beam must look once more even with nothing in reach, to let go of its enemy.
        let idle = tower.reach.is_empty() && tower.lock.is_none();
        self.alarms.set_due(warden, if idle { NEVER } else { tower.ready });
    }
}
