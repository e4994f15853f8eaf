//! What the adapter of a user's own game tells TiGen.

use std::collections::BTreeMap;

use super::{Enemy, Warden, Wave};
use crate::Point;

params! {
    /// What an adapter's `describe()` returns. Lengths are in any one unit, such as pixels.
    pub struct GameDescription {
        /// The level's name.
        name: String;
        /// The enemies' routes, each a list of points from spawn to exit.
        routes: Vec<Vec<Point>>, in 1..=64, each 2..=100_000;
        /// The only places where wardens may stand. Left out, the adapter's `can_build()` decides.
        slots: Vec<Point>, in 0..=10_000;
        /// The radius of the circle that a warden takes up, where there are no slots.
        footprint: f64 = 12.0, in 0.5..=512;
        /// The wardens by id. Each is a list of its levels, in which one keeps what it leaves out
        /// from the one before, and `cost` is the price of that step.
        wardens: BTreeMap<String, Vec<Warden>>, in 1..=100;
        /// The most wardens that may stand at once. Left out, there is no cap.
        warden_cap: Option<u32>, in 0..=10_000;
        /// The share of all that was paid for a warden that razing it returns. Left out, the bots
        /// do not raze.
        refund: Option<f64>, in 0..=1;
        /// The enemies of `waves`, by id.
        enemies: BTreeMap<String, Enemy>;
        /// The waves, for which the adaptive bot builds. Left out, it expects ever tougher walkers.
        waves: Vec<Wave>, in 0..=10_000;
    }

    /// What an adapter's `get_state()` returns. A figure that is left out is shown as unavailable.
    pub struct GameState {
        /// The gold in hand. The bots need it.
        gold: Option<f64>, in -1e15..=1e15;
        /// Whether the game was won. It is needed once the game has finished.
        victory: Option<bool>;
        /// Whether the player may build now. While it is false, the bots wait.
        accepts_commands: bool = true;
        /// The lives left.
        lives: Option<f64>, in -1e15..=1e15;
        /// How many waves have started.
        wave: Option<u32>, in 0..=1_000_000;
        /// The enemies that have come onto the map.
        enemies_spawned: Option<u32>;
        /// The enemies that have been killed.
        enemies_killed: Option<u32>;
        /// The enemies that have reached an exit.
        enemies_leaked: Option<u32>;
        /// The price of the next warden of each type, where that is no longer its `cost`.
        prices: BTreeMap<String, f64>, in 0.01..=1e15;
        /// The wardens that stand. One that was built and is not listed has been destroyed.
        wardens: Option<Vec<WardenWork>>;
    }

    /// What one warden of your game has done.
    pub struct WardenWork {
        /// Where it was built.
        position: Point;
        /// The enemies that it has killed.
        kills: Option<u32>;
        /// The damage that it has done.
        damage: Option<f64>, in 0..=1e15;
    }
}
