//! What a run of the user's own game comes to.

use serde::{Deserialize, Serialize};
use serde_json::Number;
use tigen_data::Point;
use tigen_sim::{Economy, Outcome, Placement};

/// It has the keys of a [`tigen_sim::BattleResult`]. What the adapter did not supply is `None`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostedResult {
    /// The level's name.
    pub level: String,
    /// The run's seed.
    pub seed: u64,
    /// Whether it was won.
    pub victory: bool,
    /// How it ended.
    pub outcome: Outcome,
    /// The lives left, which are whole unless the game's were not.
    pub lives_remaining: Option<Number>,
    /// The enemies that came onto the map.
    pub enemies_spawned: Option<u32>,
    /// Those that were killed.
    pub enemies_killed: Option<u32>,
    /// Those that reached an exit.
    pub enemies_leaked: Option<u32>,
    /// Those that were still on the map at the end.
    pub enemies_remaining: Option<u32>,
    /// Its length in game seconds.
    pub duration_seconds: f64,
    /// Every warden that was built, razed ones too, by number.
    pub wardens: Vec<HostedWarden>,
    /// Every build, upgrade and raze.
    pub placements: Vec<Placement>,
    /// Where the gold came from and went. What commands did not move was earned.
    pub economy: Economy,
    /// Every wave that was seen to start.
    pub waves: Option<Vec<HostedWave>>,
    /// A hash of all that the adapter reported, with its times.
    pub state_hash: String,
    /// None are used.
    pub registries: Vec<String>,
}

/// One warden's work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostedWarden {
    /// The id of its type.
    pub r#type: String,
    /// Where it stood.
    pub position: Point,
    /// 1 as built, and one more for each upgrade.
    pub level: u32,
    /// The id of its last upgrade.
    pub upgrade: Option<String>,
    /// The enemies that it killed.
    pub kills: Option<u32>,
    /// The damage that it did.
    pub damage: Option<f64>,
    /// The gold that was paid for it and its upgrades.
    pub cost: f64,
    /// Whether it was razed or destroyed.
    pub razed: bool,
}

/// How things stood as a wave started.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostedWave {
    /// Its number, from 1.
    pub wave: u32,
    /// When, in game seconds.
    pub start_seconds: f64,
    /// The gold in hand.
    pub gold: f64,
    /// The lives left.
    pub lives: Option<Number>,
}
