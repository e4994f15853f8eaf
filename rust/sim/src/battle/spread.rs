//! Hits that strike many enemies: splash, chain, pierce and pulse.

use tigen_data::Point;

use super::State;
use super::attack::{Blow, Shot};
use crate::Arena;
use crate::arena::Spread;
use crate::track::Spot;
use crate::units::{Ratio, Steps};

/// From this many enemies on a lane, it pays to work out first which part of it a hit can reach.
const THRONG: usize = 24;

/// Room to work in, kept so that a hit allocates nothing. It is empty between hits.
#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    /// The enemies that the hit could strike, and has not.
    bystanders: Vec<Bystander>,
    /// Those that it will strike, each with its share of the damage.
    victims: Vec<(u32, Ratio)>,
}

#[derive(Clone, Copy, Debug)]
struct Bystander {
    enemy: u32,
    spot: Spot,
    /// Whether the warden could aim at it.
    seen: bool,
}

impl State {
    /// Strikes a shot's target and all that its spreads reach, each enemy once. If the target has
    /// gone, the shot spreads from where it was aimed.
    pub(super) fn spread(&mut self, arena: &Arena, shot: Shot) {
        let alive = self.crowd.foes.contains(shot.enemy);
        let centre = if alive { self.crowd.spot(arena, shot.enemy, self.now) } else { shot.aim };
        let tower = &self.towers[shot.blow.warden as usize];
        let (origin, range) = (tower.spot, Spot::scaled(tower.range));
        let spreads = &arena.weapons[shot.blow.weapon as usize].spreads;
        let extent = |spread: &Spread| match *spread {
            Spread::Splash { radius, .. } => radius,
            Spread::Chain { jumps, range, .. } => range * i64::from(jumps),
            Spread::Pierce { half_width, .. } => {
                range.max(origin.distance(centre) as i64 + 1) + half_width
            }
        };
        self.gather(arena, shot.blow, centre, spreads.iter().map(extent).fold(0, i64::max));

        let scratch = &mut self.scratch;
        if alive {
            scratch.take(|other| (other.enemy == shot.enemy).then_some(Ratio::ONE));
        }
        for spread in spreads {
            match *spread {
                Spread::Splash { radius, edge_damage } => scratch.take(|other| {
                    let out = other.spot.distance(centre) / radius.max(1) as f64;
                    (out <= 1.0).then(|| Ratio::new(1.0 - (1.0 - edge_damage) * out))
                }),
                Spread::Chain { jumps, range, kept_damage } => {
                    scratch.chain(centre, jumps, range, kept_damage)
                }
                Spread::Pierce { count, half_width } => {
                    scratch.pierce(origin, centre, range, half_width, count)
                }
            }
        }
        self.strike_victims(arena, shot.blow);
    }

    /// Strikes every enemy in a warden's range.
    pub(super) fn pulse(&mut self, arena: &Arena, blow: Blow) {
        let tower = &self.towers[blow.warden as usize];
        // Reach is worked out more finely than spots, and must not see an enemy that this misses.
        self.gather(arena, blow, tower.spot, Spot::scaled(tower.range) + 4);
        self.scratch.take(|_| Some(Ratio::ONE));
        self.strike_victims(arena, blow);
    }

    /// Makes bystanders of the enemies within a circle that a blow can hit.
    fn gather(&mut self, arena: &Arena, blow: Blow, centre: Spot, radius: i64) {
        let weapon = &arena.weapons[blow.weapon as usize];
        let detects = self.towers[blow.warden as usize].detects_stealth;
        let limit = radius.saturating_mul(radius);
        let lanes = arena.lanes.iter().zip(&self.crowd.lanes);
        for (lane, movers) in lanes.filter(|(lane, _)| weapon.hits(lane.flying)) {
            let [near, far] = match movers.len() {
                ..THRONG => [Steps::MIN, Steps::MAX],
                _ => lane.track.hull(centre, radius),
            };
            let places = movers.iter().map(|mover| mover.place(self.now));
            for place in places.filter(|place| (near..=far).contains(&place.left())) {
                let spot = lane.track.spot(place.left());
                if spot.distance_squared(centre) <= limit {
                    let seen = detects || !lane.stealth;
                    self.scratch.bystanders.push(Bystander { enemy: place.id(), spot, seen });
                }
            }
        }
    }

    fn strike_victims(&mut self, arena: &Arena, blow: Blow) {
        for index in 0..self.scratch.victims.len() {
            let (enemy, share) = self.scratch.victims[index];
            self.strike(arena, enemy, Blow { damage: blow.damage * share, ..blow });
        }
        self.scratch.victims.clear();
        self.scratch.bystanders.clear();
    }
}

impl Scratch {
    /// Makes a victim of each bystander that `share` gives one to.
    fn take(&mut self, share: impl Fn(&Bystander) -> Option<Ratio>) {
        self.bystanders.retain(|other| {
            share(other).inspect(|share| self.victims.push((other.enemy, *share))).is_none()
        });
    }

    /// Makes a victim of the bystander with the least rank, of those that have one.
    fn take_least(
        &mut self,
        share: Ratio,
        rank: impl Fn(&Bystander) -> Option<i64>,
    ) -> Option<Spot> {
        let ranked = self.bystanders.iter().enumerate();
        let (.., index) =
            ranked.filter_map(|(index, other)| Some((rank(other)?, other.enemy, index))).min()?;
        let victim = self.bystanders.swap_remove(index);
        self.victims.push((victim.enemy, share));
        Some(victim.spot)
    }

    fn chain(&mut self, mut from: Spot, jumps: u32, range: i64, kept_damage: Ratio) {
        let mut share = Ratio::ONE;
        for _ in 0..jumps {
            share = share * kept_damage;
            let away = |other: &Bystander| {
                Some(other.spot.distance_squared(from))
                    .filter(|away| other.seen && *away <= range * range)
            };
            let Some(next) = self.take_least(share, away) else { return };
            from = next;
        }
    }

    fn pierce(&mut self, origin: Spot, through: Spot, length: i64, half_width: i64, count: usize) {
        let offset =
            |spot: Spot| Point::new((spot.x - origin.x) as f64, (spot.y - origin.y) as f64);
        let direction = offset(through).normalize_or(Point::X);
        let along = |other: &Bystander| {
            let (along, aside) =
                (direction.dot(offset(other.spot)), direction.perp_dot(offset(other.spot)));
            let on_line =
                (0.0..=length as f64).contains(&along) && aside.abs() <= half_width as f64;
            on_line.then_some(along as i64)
        };
        for _ in 0..count {
            if self.take_least(Ratio::ONE, along).is_none() {
                return;
            }
        }
    }
}
