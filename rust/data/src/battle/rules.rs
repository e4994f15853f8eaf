//! A level's gold, lives and limits.

use super::{Edict, Warden};
use crate::Id;

params! {
    /// Gold, lives and limits.
    pub struct Rules {
        /// The gold at the start.
        starting_gold: f64 = 100.0, in 0..=1_000_000_000;
        /// The lives at the start. The battle is lost when none is left.
        lives: u32 = 20, in 1..=1_000_000_000;
        /// The most wardens that may stand at once. Left out, there is no cap.
        warden_cap: Option<u32>, in 0..=10_000;
        /// The only wardens that may be built here, if the player owns them. Left out, any.
        allowed_wardens: Option<Vec<Id<Warden>>>, in 1..=10_000;
        /// The edicts that are in force.
        edicts: Vec<Id<Edict>>, in 0..=100;
        /// How much dearer a warden is for each copy that stands, compounded: 0.1 is 10%. The
        /// surcharge is rounded to whole gold.
        price_growth: f64 = 0.1, in 0..=10;
        /// The share of all that was paid for a warden that razing it returns.
        refund: f64 = 0.5, in 0..=1;
        /// The gold paid as each wave starts.
        wave_income: f64, in 0..=1_000_000;
        /// The share of the gold in hand that is paid as each wave starts.
        interest: f64, in 0..=1;
        /// The most interest paid for one wave.
        interest_cap: f64 = 100.0, in 0..=1_000_000_000;
        /// The gold for each second by which a wave is called early.
        early_call_bonus: f64, in 0..=10_000;
        /// When a wave's `delay` starts to run.
        wave_start: WaveStart;
        /// How much more HP and shield enemies have with each wave, compounded.
        hp_growth: f64, in 0..=10;
        /// How much faster enemies are with each wave, compounded.
        speed_growth: f64, in 0..=10;
        /// How much more gold enemies give with each wave, compounded.
        reward_growth: f64, in 0..=10;
        /// The most seconds by which chance delays each spawn.
        spawn_jitter: f64 = 0.25, in 0..=60;
        /// The share of a hit that gets through any armour.
        least_damage: f64 = 0.2, in 0..=1;
        /// The game seconds after which an unfinished battle stops.
        time_limit: f64 = 14_400.0, in 1..=1_000_000;
    }
}

choices! {
    /// When a wave's `delay` starts to run.
    pub enum WaveStart {
        /// At the previous wave's last spawn.
        Timer = "timer",
        /// When no enemy is left.
        Cleared = "cleared",
    }
}
