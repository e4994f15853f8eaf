//! The enemies of the coming waves, and a rough measure of what a warden would do to them.
//!
//! It only ranks purchases, and no result of a battle comes from it. Its factors are rules of
//! thumb: halving or doubling any one of them moves the bot's margin by a few percent at most.

use std::ops::Range;

use tigen_data::battle::{Attack, Enemy, Warden};

use crate::Briefing;
use crate::bots::atlas::View;

/// For how long a warden has a target in a wave, as a multiple of its longest view of one threat.
const BUSY_TIME: f64 = 2.0;

/// For about how long a wounded enemy regains HP or shield.
const SECONDS_RECOVERING: f64 = 10.0;

/// The enemies of one type on one track in one wave.
#[derive(Clone, Debug)]
pub(super) struct Threat {
    kind: usize,
    track: usize,
    count: f64,
    /// The HP and shield of each.
    health: f64,
    speed: f64,
    /// The seconds that they take to pass one point.
    duration: f64,
    /// How many enemies of any type share a level unit of track with them.
    density: f64,
    pub stealth: bool,
    /// How much it matters that they are stopped.
    pub stakes: f64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Forecast {
    pub threats: Vec<Threat>,
    /// For each wave ahead, its threats and the gold that it brings.
    pub waves: Vec<(Range<usize>, f64)>,
    /// For each warden type and tier, its useful damage a second to each threat.
    rates: Vec<Vec<Vec<f64>>>,
}

impl Forecast {
    pub fn new(briefing: &Briefing, waves: Range<usize>) -> Self {
        let mut forecast = Self::default();
        for wave in waves.start..waves.end.min(briefing.waves.len()) {
            let (first, [.., reward_growth]) = (forecast.threats.len(), briefing.growth(wave));
            forecast.threats.extend(threats(briefing, wave));
            let reward =
                |threat: &Threat| threat.count * briefing.enemy_types[threat.kind].stats.reward;
            let rewards: f64 = forecast.threats[first..].iter().map(reward).sum();
            let gold = rewards * reward_growth + briefing.rules.wave_income;
            forecast.waves.push((first..forecast.threats.len(), gold));
        }
        let rates =
            |warden| forecast.threats.iter().map(|threat| threat.rate(warden, briefing)).collect();
        let types = briefing.warden_types.iter();
        forecast.rates =
            types.map(|kind| kind.tiers.iter().map(|tier| rates(&tier.stats)).collect()).collect();
        forecast
    }

    /// For each threat, the share of its health that a warden with these views would take, if it
    /// could see through stealth. A warden divides its time among all that it sees in a wave.
    pub fn shares(&self, kind: usize, tier: usize, views: &[View], shares: &mut Vec<f64>) {
        let rates = &self.rates[kind][tier];
        let watched = |(threat, rate): (&Threat, &f64)| {
            if *rate > 0.0 { threat.seconds_in(views) } else { 0.0 }
        };
        shares.clear();
        shares.extend(self.threats.iter().zip(rates).map(watched));
        for (wave, _) in &self.waves {
            let (mut longest, mut demand) = (0.0_f64, f64::MIN_POSITIVE);
            for index in wave.clone().filter(|index| shares[*index] > 0.0) {
                longest = longest.max(shares[index]);
                demand += shares[index] * self.threats[index].total_health() / rates[index];
            }
            let pace = BUSY_TIME * longest / demand;
            for index in wave.clone() {
                shares[index] *= pace.min(rates[index] / self.threats[index].total_health());
            }
        }
    }
}

impl Threat {
    fn total_health(&self) -> f64 {
        self.count * self.health
    }

    /// For how long at least one of them is in view.
    fn seconds_in(&self, views: &[View]) -> f64 {
        let View { length, returns, away } = views[self.track];
        let (crossing, again) =
            (length / self.speed, (returns * self.duration).min(away / self.speed));
        (self.count.max(1.0) * crossing).min(crossing + self.duration + again)
    }

    /// The damage a second that a warden would do to them, overkill left out.
    fn rate(&self, warden: &Warden, briefing: &Briefing) -> f64 {
        let enemy = &briefing.enemy_types[self.kind].stats;
        let reaches = if enemy.flying { warden.hits_air } else { warden.hits_ground };
        if !reaches || warden.attack == Attack::None {
            return 0.0;
        }
        let hit = self.hit(warden, enemy, briefing.rules.least_damage);
        // A beam gains by its ramp. Others waste half a hit on each kill, and a projectile more.
        let kept = match warden.attack {
            Attack::Beam => {
                let seconds =
                    (self.health / (hit * warden.fire_rate)).min(warden.range / self.speed);
                (1.0 + warden.beam_ramp * seconds * 0.35).min(warden.beam_ramp_limit)
            }
            Attack::Projectile => self.health / (self.health + hit),
            _ => self.health / (self.health + hit * 0.5),
        };
        (hit * kept).min(self.health) * warden.fire_rate * self.struck(warden)
    }

    /// The mean damage of one hit, with what lingers from it.
    fn hit(&self, warden: &Warden, enemy: &Enemy, least_damage: f64) -> f64 {
        let broken = warden.effects.armour_break.as_ref().map_or(0.0, |effect| effect.amount);
        let through =
            |damage: f64| (damage - (enemy.armour - broken).max(0.0)).max(damage * least_damage);
        let (plain, critical) =
            (through(warden.damage), through(warden.damage * warden.critical_multiplier));
        let lingering = warden.effects.damage_over_time.as_ref().map_or(0.0, |effect| {
            effect.damage
                * effect.duration.min(f64::from(effect.max_stacks) / warden.fire_rate)
                * 0.9
        });
        let resisted = enemy.resistances.get(&warden.damage_type).unwrap_or(&0.0);
        (plain + warden.critical_chance * (critical - plain) + lingering) * (1.0 - resisted)
    }

    /// How many whole hits one attack comes to.
    fn struck(&self, warden: &Warden) -> f64 {
        let (effects, near) = (&warden.effects, |length: f64| self.density * length);
        if warden.attack == Attack::Pulse {
            return near(1.5 * warden.range).max(1.0);
        }
        let splash = effects
            .splash
            .as_ref()
            .map(|splash| near(splash.radius) * (1.0 + splash.edge_damage) * 0.6);
        let pierce =
            effects.pierce.as_ref().map(|pierce| near(1.5 * pierce.width).min(pierce.count.into()));
        let chain = effects.chain.as_ref().map(|chain| {
            let kept = chain.kept_damage * near(chain.range * 0.8).min(1.0);
            (0..chain.jumps).fold(0.0, |later, _| kept * (1.0 + later))
        });
        1.0 + [splash, pierce, chain].into_iter().flatten().sum::<f64>()
    }
}

/// The threats of one wave.
fn threats(briefing: &Briefing, wave: usize) -> Vec<Threat> {
    let ([hp_growth, speed_growth, _], roads) =
        (briefing.growth(wave), briefing.battlefield.routes.len());
    let mut threats: Vec<Threat> = Vec::new();
    for group in &briefing.waves[wave].groups {
        let routes = group.route.map_or(0..roads, |route| route as usize..route as usize + 1);
        let mut generation =
            briefing.enemy_kind(&group.enemy).map(|kind| (kind, f64::from(group.count)));
        while let Some((kind, count)) = generation {
            let enemy = &briefing.enemy_types[kind].stats;
            for track in routes.clone().map(|route| route + if enemy.flying { roads } else { 0 }) {
                let count = count / routes.len() as f64;
                match threats.iter_mut().find(|other| (other.kind, other.track) == (kind, track)) {
                    Some(same) => {
                        (same.count, same.duration) =
                            (same.count + count, same.duration.max(group.duration()))
                    }
                    None => threats.push(Threat {
                        kind,
                        track,
                        count,
                        health: (enemy.hp + enemy.shield) * hp_growth
                            + SECONDS_RECOVERING * (enemy.regeneration + enemy.shield_recharge),
                        speed: enemy.speed * speed_growth,
                        duration: group.duration(),
                        density: 0.0,
                        stealth: enemy.stealth,
                        stakes: 0.0,
                    }),
                }
            }
            let split = enemy.split.as_ref();
            generation = split.and_then(|split| {
                Some((briefing.enemy_kind(&split.enemy)?, count * f64::from(split.count)))
            });
        }
    }
    for index in 0..threats.len() {
        let Threat { kind, track, count, .. } = threats[index];
        let beside = threats.iter().filter(|other| other.track == track);
        // Enemies of another speed soon draw apart, and count for less.
        let density = |other: &Threat| {
            let others =
                if other.kind == kind { (count - 1.0).max(0.0) } else { 0.3 * other.count };
            others / (other.speed * (other.duration + 0.5))
        };
        threats[index].density = beside.map(density).sum();
        threats[index].stakes = count * f64::from(briefing.enemy_types[kind].stats.lives_cost);
    }
    threats
}
