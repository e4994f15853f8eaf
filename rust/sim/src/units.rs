//! The whole numbers in which a battle counts.

use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

/// A moment of a battle. Tick 0 is the state before anything has happened.
pub type Tick = u32;

/// How many ticks make a game second.
pub const TICKS_PER_SECOND: Tick = 60;

/// Later than any battle lasts.
pub(crate) const NEVER: Tick = Tick::MAX;

/// Continuous effects act once in this many ticks.
pub(crate) const PULSE: Tick = 6;

/// A distance along a route. A speed of 1/256 unit a second is one step a tick.
pub(crate) type Steps = i64;

pub(crate) const STEPS_PER_UNIT: f64 = 256.0 * TICKS_PER_SECOND as f64;

/// How many parts of a fixed-point number make one.
const PARTS: i64 = 10_000;

/// The nearest whole number of ticks.
pub(crate) fn ticks(seconds: f64) -> Tick {
    (seconds * f64::from(TICKS_PER_SECOND) + 0.5) as Tick
}

pub(crate) fn seconds(ticks: Tick) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

/// What a rate a second comes to in one pulse.
pub(crate) fn per_pulse(rate: f64) -> f64 {
    rate / f64::from(TICKS_PER_SECOND / PULSE)
}

macro_rules! fixed_point {
    ($($(#[$doc:meta])* $name:ident,)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) struct $name(pub i64);

        impl $name {
            pub const ZERO: Self = Self(0);

            /// The nearest to a number that is not negative.
            pub fn new(value: f64) -> Self {
                Self((value * PARTS as f64 + 0.5) as i64)
            }
        }

        impl From<$name> for f64 {
            fn from(value: $name) -> Self {
                value.0 as f64 / PARTS as f64
            }
        }

        impl Add for $name {
            type Output = Self;

            fn add(self, other: Self) -> Self {
                Self(self.0.saturating_add(other.0))
            }
        }

        impl Sub for $name {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(self.0 - other.0)
            }
        }

        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl SubAssign for $name {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl Mul<Ratio> for $name {
            type Output = Self;

            /// Rounds down. Whole and fraction go apart, so that only a huge product saturates.
            fn mul(self, ratio: Ratio) -> Self {
                let whole = (self.0 / PARTS).saturating_mul(ratio.0);
                Self(whole.saturating_add(self.0 % PARTS * ratio.0 / PARTS))
            }
        }
    )+};
}

fixed_point! {
    /// An amount of gold.
    Gold,
    /// An amount of HP, shield, armour or damage.
    Health,
    /// A share, a chance or a factor.
    Ratio,
}

impl Ratio {
    pub const ONE: Self = Self(PARTS);
}
