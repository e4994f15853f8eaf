//! The one interface through which bots observe and command a game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tigen_data::Point;
use tigen_data::battle::{Command, Targeting};

use crate::{Battle, Briefing, Tick};

/// A game as its player sees it. [`Battle`] is one, and a game with rules of its own can be another.
///
/// A `kind` is an index into the briefing's warden or enemy types.
pub trait Game {
    /// What was known before the start.
    fn briefing(&self) -> &Briefing;

    /// The clock, the gold and the lives.
    fn status(&self) -> Status;

    /// The wardens that stand, in the order in which they were built.
    fn wardens(&self) -> Vec<WardenState>;

    /// The enemies on the map, in the order in which they spawned.
    fn enemies(&self) -> Vec<EnemyState>;

    /// The price of the next warden of a type.
    fn price(&self, kind: usize) -> f64;

    /// Where a warden would stand if it were built at this point, or why none can.
    fn site(&self, position: Point) -> Result<Point, Refusal>;

    /// Carries out a command, or changes nothing and says why not.
    fn command(&mut self, command: &Command) -> Result<(), Refusal>;

    /// A copy to try moves on, whose chances come from `seed`. Not every game can make one.
    fn fork(&self, _seed: u64) -> Option<Battle> {
        None
    }
}

/// The clock, the gold and the lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Status {
    /// The last tick that has happened.
    pub tick: Tick,
    /// The gold in hand.
    pub gold: f64,
    /// The lives left.
    pub lives: u32,
    /// How many waves have started.
    pub wave: u32,
    /// How many enemies are on the map.
    pub enemies_on_map: u32,
    /// The seconds to the next wave, if its countdown is running.
    pub next_wave_in: Option<f64>,
    /// How the battle ended, if it has.
    pub outcome: Option<Outcome>,
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// Every wave is over, and a life is left.
    Victory,
    /// No life is left.
    Defeat,
    /// It was stopped at the level's `time_limit`.
    TimeLimit,
}

/// A warden that stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WardenState {
    /// The number by which commands name it.
    pub id: u32,
    /// Its type.
    pub kind: usize,
    /// An index into its type's tiers.
    pub tier: usize,
    /// 1 as built, and one more for each upgrade.
    pub level: u32,
    /// Where it stands.
    pub position: Point,
    /// Its range, with any aura.
    pub range: f64,
    /// Which enemy it attacks.
    pub targeting: Targeting,
    /// The enemies that it has killed.
    pub kills: u32,
    /// The damage that it has done, without overkill.
    pub damage: f64,
    /// The gold that razing it would return.
    pub refund: f64,
}

/// An enemy on the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct EnemyState {
    /// Its number: enemies are counted from 0 as they spawn.
    pub id: u32,
    /// Its type.
    pub kind: usize,
    /// The route that it walks, or flies instead of.
    pub route: usize,
    /// Where it is.
    pub position: Point,
    /// The level units that it has left to go.
    pub distance_left: f64,
    /// Its speed now, in level units a second.
    pub speed: f64,
    /// The HP that it has left.
    pub hp: f64,
    /// The HP that it spawned with.
    pub max_hp: f64,
    /// The shield that it has left.
    pub shield: f64,
    /// Whether it is slowed.
    pub slowed: bool,
    /// Whether it is stunned.
    pub stunned: bool,
    /// The damage a second that it takes over time.
    pub damage_over_time: f64,
}

/// Why a command was not carried out.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    /// The battle has ended.
    #[error("the battle is over")]
    Over,
    /// The command names something that is not there. The text says what is.
    #[error("{0}")]
    Unknown(String),
    /// There is too little gold.
    #[error("that costs {price} gold, and there is only {gold}")]
    TooDear {
        /// What it costs.
        price: f64,
        /// What there is.
        gold: f64,
    },
    /// As many wardens stand as the level allows.
    #[error("the cap of {0} wardens is reached")]
    Cap(u32),
    /// The footprint does not fit the ground.
    #[error("the ground there is not clear")]
    Blocked,
    /// The level builds on slots, and none is there.
    #[error("there is no build slot there")]
    NoSlot,
    /// Another warden is in the way.
    #[error("another warden stands there")]
    Occupied,
    /// The warden has no further upgrade.
    #[error("that warden is fully upgraded")]
    FullyUpgraded,
    /// A wave is still spawning, or none is left.
    #[error("no wave is waiting to be called")]
    NoWaveWaiting,
    /// A reason that another game gave.
    #[error("{0}")]
    Other(String),
}

/// All that changes in a game, as one value for scripts.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Observation {
    /// The clock, the gold and the lives.
    #[serde(flatten)]
    pub status: Status,
    /// The price of the next warden of each type, by id.
    pub prices: BTreeMap<String, f64>,
    /// The wardens that stand.
    pub wardens: Vec<Typed<WardenState>>,
    /// The enemies on the map.
    pub enemies: Vec<Typed<EnemyState>>,
}

/// A warden or an enemy, with the id of its type.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Typed<T> {
    /// The id.
    pub r#type: String,
    /// The rest.
    #[serde(flatten)]
    pub state: T,
}

impl Observation {
    /// Looks at a game as it is now.
    pub fn of(game: &dyn Game) -> Self {
        let Briefing { warden_types, enemy_types, .. } = game.briefing();
        let price = |kind: usize| (warden_types[kind].id.clone(), game.price(kind));
        let warden =
            |state: WardenState| Typed { r#type: warden_types[state.kind].id.clone(), state };
        let enemy = |state: EnemyState| Typed { r#type: enemy_types[state.kind].id.clone(), state };
        Self {
            status: game.status(),
            prices: (0..warden_types.len()).map(price).collect(),
            wardens: game.wardens().into_iter().map(warden).collect(),
            enemies: game.enemies().into_iter().map(enemy).collect(),
        }
    }
}
