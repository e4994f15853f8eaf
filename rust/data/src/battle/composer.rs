//! The settings from which waves are composed.

use super::Enemy;
use crate::Id;

params! {
    /// How waves are composed when a level gives none. Each has a budget to spend on enemies, whose
    /// price follows from their HP, defences and speed.
    pub struct Composer {
        /// How many waves.
        waves: u32 = 15, in 1..=1000;
        /// The enemies, which join one at a time from the cheapest. Bosses come in the last wave. Left
        /// out, the level's seed picks among those that neither fly nor have stealth.
        enemies: Option<Vec<Id<Enemy>>>, in 1..=1000;
        /// The first wave's budget, as a number of the cheapest of the enemies.
        first_budget: f64 = 8.0, in 1..=100_000;
        /// The last wave's budget.
        last_budget: f64 = 150.0, in 1..=1_000_000;
        /// How the budget gets from the first to the last.
        curve: Curve;
        /// A factor on the HP and shield of the first wave's enemies, which leaves their gold as it is.
        first_hp_multiplier: f64 = 1.0, in 0.001..=1_000_000;
        /// The same for the last wave. Those between change by a steady factor.
        last_hp_multiplier: f64 = 1.0, in 0.001..=1_000_000;
        /// Every so many waves comes a light one, after a heavy one and a longer pause. 0 is never.
        breather_every: u32 = 5, in 0..=1000;
        /// The seconds before an ordinary wave.
        delay: f64 = 10.0, in 0..=43_200;
        /// About how many seconds an ordinary wave takes to spawn.
        wave_length: f64 = 12.0, in 0..=1800;
    }
}

choices! {
    /// How the budget gets from the first wave's to the last's.
    pub enum Curve {
        /// By the same factor each wave, as a player's gold does.
        Exponential = "exponential",
        /// By the same amount each wave, which presses hardest early on.
        Linear = "linear",
        /// Gently, then steeply in the middle, then gently again.
        Plateau = "plateau",
    }
}
