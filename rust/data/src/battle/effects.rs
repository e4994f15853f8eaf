//! What a warden does besides hitting one enemy.

use super::Attack;
use crate::Problem;

params! {
    /// What a warden does besides hitting one enemy. Any of these can be combined.
    pub struct Effects {
        /// The hit also strikes the enemies around its target.
        splash: Option<Splash>;
        /// The hit jumps on from enemy to enemy.
        chain: Option<Chain>;
        /// The hit also strikes enemies on the line from the warden through its target.
        pierce: Option<Pierce>;
        /// Struck enemies move more slowly.
        slow: Option<Slow>;
        /// Struck enemies may stop.
        stun: Option<Stun>;
        /// Struck enemies go on taking damage.
        damage_over_time: Option<DamageOverTime>;
        /// Struck enemies lose armour.
        armour_break: Option<ArmourBreak>;
        /// Wardens nearby grow stronger.
        aura: Option<Aura>;
    }

    /// Damage to every enemy around the target, with stealth or not.
    pub struct Splash {
        /// How far it spreads, in level units.
        radius: f64 = 40.0, in 0..=100_000;
        /// The share of the damage that is dealt at the edge. It falls evenly from the centre.
        edge_damage: f64 = 1.0, in 0..=1;
    }

    /// Jumps to the nearest enemy that the warden can aim at and this hit has not yet struck.
    pub struct Chain {
        /// The most jumps.
        jumps: u32 = 3, in 1..=100;
        /// The longest jump, in level units.
        range: f64 = 60.0, in 0..=100_000;
        /// The share of the damage that is kept at each jump.
        kept_damage: f64 = 0.75, in 0..=1;
    }

    /// Full damage along a line as long as the warden's range, to enemies with stealth or not.
    pub struct Pierce {
        /// The most enemies struck besides the target, nearest to the warden first.
        count: u32 = 3, in 1..=1000;
        /// The line's width, in level units.
        width: f64 = 16.0, in 0..=100_000;
    }

    /// A loss of speed. The strongest holds; one as strong or stronger starts the time again.
    pub struct Slow {
        /// The share of its speed that an enemy loses.
        amount: f64 = 0.3, in 0..=0.95;
        /// How long it lasts, in seconds.
        duration: f64 = 2.0, in 0.02..=3600;
    }

    /// A stop. An enemy cannot be stunned again until it has been free for as long as it stood.
    pub struct Stun {
        /// The chance, for each enemy struck.
        chance: f64 = 1.0, in 0..=1;
        /// How long it lasts, in seconds.
        duration: f64 = 0.5, in 0.02..=3600;
    }

    /// Damage that ignores armour. The strongest holds; one as strong adds a stack and starts the
    /// time again.
    pub struct DamageOverTime {
        /// Damage a second, for each stack.
        damage: f64 = 2.0, in 0..=1_000_000;
        /// How long it lasts, in seconds.
        duration: f64 = 3.0, in 0.1..=3600;
        /// The most stacks on one enemy.
        max_stacks: u32 = 1, in 1..=100;
    }

    /// A loss of armour. The strongest holds; one as strong or stronger starts the time again.
    pub struct ArmourBreak {
        /// The armour that is lost.
        amount: f64 = 2.0, in 0..=1_000_000;
        /// How long it lasts, in seconds.
        duration: f64 = 3.0, in 0.02..=3600;
    }

    /// Bonuses for the other wardens within this one's range. Of each kind, the largest holds.
    pub struct Aura {
        /// The share of their damage that they gain.
        damage: f64, in 0..=10;
        /// The share of their fire rate that they gain, up to one attack a tick.
        fire_rate: f64, in 0..=10;
        /// The share of their range that they gain.
        range: f64, in 0..=10;
        /// Whether they can aim at enemies with stealth.
        detects_stealth: bool;
    }
}

impl Effects {
    /// These effects, and those of `base` whose kind is not among them.
    pub(super) fn over(&self, base: &Self) -> Self {
        let (top, base) = (self.clone(), base.clone());
        Self {
            splash: top.splash.or(base.splash),
            chain: top.chain.or(base.chain),
            pierce: top.pierce.or(base.pierce),
            slow: top.slow.or(base.slow),
            stun: top.stun.or(base.stun),
            damage_over_time: top.damage_over_time.or(base.damage_over_time),
            armour_break: top.armour_break.or(base.armour_break),
            aura: top.aura.or(base.aura),
        }
    }

    /// Whether a hit can strike more than its target.
    pub fn spreads(&self) -> bool {
        self.splash.is_some() || self.chain.is_some() || self.pierce.is_some()
    }

    /// Whether a hit leaves something on the enemy.
    pub fn lingers(&self) -> bool {
        self.slow.is_some()
            || self.stun.is_some()
            || self.damage_over_time.is_some()
            || self.armour_break.is_some()
    }

    pub(super) fn check(&self, attack: Attack) -> Result<(), Problem> {
        let message = match attack {
            Attack::Pulse if self.spreads() => {
                "a pulse has no single target, so it cannot splash, chain or pierce"
            }
            Attack::None if self.spreads() || self.lingers() => {
                "a warden with no attack can only have an aura"
            }
            _ => return Ok(()),
        };
        Err(Problem::at("effects", message))
    }
}
