//! A warden's tier in whole numbers.

use tigen_data::battle::{Attack, Effects, Warden};

use crate::TICKS_PER_SECOND;
use crate::track::Spot;
use crate::units::{Health, Ratio, Tick, per_pulse, ticks};

/// How one tier of a warden attacks, apart from what an aura can change.
#[derive(Debug)]
pub(crate) struct Weapon {
    /// The warden's type.
    pub kind: usize,
    pub attack: Attack,
    /// The ticks that a projectile takes for one spot.
    slowness: f32,
    /// What a beam's factor gains with each pulse, and the most that it becomes.
    pub ramp: (Ratio, Ratio),
    /// The chance and the factor.
    pub critical: Option<(Ratio, Ratio)>,
    pub hits_ground: bool,
    pub hits_air: bool,
    pub spreads: Vec<Spread>,
    /// Whether any of the four below is there.
    pub lingers: bool,
    /// The share of speed that is lost, and for how long.
    pub slow: Option<(Ratio, Tick)>,
    /// The chance, and for how long.
    pub stun: Option<(Ratio, Tick)>,
    /// The damage of a pulse, for how long, and the most stacks.
    pub damage_over_time: Option<(Health, Tick, u32)>,
    /// The armour that is lost, and for how long.
    pub armour_break: Option<(Health, Tick)>,
}

/// A way in which a hit reaches more enemies than its target. Distances are in spots.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Spread {
    Splash { radius: i64, edge_damage: f64 },
    Chain { jumps: u32, range: i64, kept_damage: Ratio },
    Pierce { count: usize, half_width: i64 },
}

impl Weapon {
    pub fn new(kind: usize, warden: &Warden) -> Self {
        let Effects { splash, chain, pierce, slow, stun, damage_over_time, armour_break, .. } =
            warden.effects.clone();
        let spreads = [
            splash.map(|splash| Spread::Splash {
                radius: Spot::scaled(splash.radius),
                edge_damage: splash.edge_damage,
            }),
            chain.map(|chain| Spread::Chain {
                jumps: chain.jumps,
                range: Spot::scaled(chain.range),
                kept_damage: Ratio::new(chain.kept_damage),
            }),
            pierce.map(|pierce| Spread::Pierce {
                count: pierce.count as usize,
                half_width: Spot::scaled(pierce.width / 2.0),
            }),
        ];
        let critical = (Ratio::new(warden.critical_chance), Ratio::new(warden.critical_multiplier));
        Self {
            kind,
            attack: warden.attack,
            slowness: TICKS_PER_SECOND as f32 / Spot::scaled(warden.projectile_speed) as f32,
            ramp: (Ratio::new(per_pulse(warden.beam_ramp)), Ratio::new(warden.beam_ramp_limit)),
            critical: (critical.0 > Ratio::ZERO).then_some(critical),
            hits_ground: warden.hits_ground,
            hits_air: warden.hits_air,
            spreads: spreads.into_iter().flatten().collect(),
            lingers: warden.effects.lingers(),
            slow: slow.map(|slow| (Ratio::new(slow.amount), ticks(slow.duration))),
            stun: stun.map(|stun| (Ratio::new(stun.chance), ticks(stun.duration))),
            damage_over_time: damage_over_time.map(|effect| {
                (Health::new(per_pulse(effect.damage)), ticks(effect.duration), effect.max_stacks)
            }),
            armour_break: armour_break
                .map(|effect| (Health::new(effect.amount), ticks(effect.duration))),
        }
    }

    /// The ticks that a hit takes over a distance, rounded up. Single precision is as exact on
    /// every platform, and the clock waits on this sum.
    #[inline]
    pub fn flight(&self, distance_squared: i64) -> Tick {
        match self.attack {
            // Just under one, so that a flight of a whole number of ticks is not rounded up.
            Attack::Projectile => {
                (((distance_squared as f32).sqrt() * self.slowness + 0.999) as Tick).max(1)
            }
            _ => 0,
        }
    }

    pub fn hits(&self, flying: bool) -> bool {
        if flying { self.hits_air } else { self.hits_ground }
    }
}
