//! What a battle comes to.

use serde::{Deserialize, Serialize};
use tigen_data::Point;

use super::commands::Purchase;
use super::spawning::Tally;
use super::{Battle, State};
use crate::units::{Gold, seconds};
use crate::{Outcome, Tick};

/// What a battle came to, or has come to so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BattleResult {
    /// The level's name.
    pub level: String,
    /// The run's seed.
    pub seed: u64,
    /// Whether it was won.
    pub victory: bool,
    /// How it ended, if it has.
    pub outcome: Option<Outcome>,
    /// The lives left.
    pub lives_remaining: u32,
    /// The enemies that came onto the map, by splitting too.
    pub enemies_spawned: u32,
    /// Those that were killed.
    pub enemies_killed: u32,
    /// Those that reached an exit.
    pub enemies_leaked: u32,
    /// Those that were still on the map at the end.
    pub enemies_remaining: u32,
    /// Its length in game seconds.
    pub duration_seconds: f64,
    /// Every warden that was built, razed ones too, by number.
    pub wardens: Vec<WardenResult>,
    /// Every build, upgrade and raze.
    pub placements: Vec<Placement>,
    /// Where the gold came from and went.
    pub economy: Economy,
    /// Every wave that started.
    pub waves: Vec<WaveResult>,
    /// A hash of every event with its tick.
    pub state_hash: String,
    /// The registries that were used.
    pub registries: Vec<String>,
}

/// One warden's work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WardenResult {
    /// The id of its type.
    pub r#type: String,
    /// Where it stood.
    pub position: Point,
    /// 1 as built, and one more for each upgrade.
    pub level: u32,
    /// The id of its last upgrade.
    pub upgrade: Option<String>,
    /// The enemies that it killed.
    pub kills: u32,
    /// The damage that it did, without overkill.
    pub damage: f64,
    /// The gold that was paid for it and its upgrades.
    pub cost: f64,
    /// Whether it was razed.
    pub razed: bool,
}

/// A build, an upgrade or a raze.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    /// How many waves had started.
    pub wave: u32,
    /// When.
    pub tick: Tick,
    /// What was done.
    pub action: Action,
    /// The warden's number.
    pub warden: u32,
    /// The id of its type.
    pub r#type: String,
    /// Where it stands.
    pub position: Point,
    /// Its level afterwards.
    pub level: u32,
    /// The gold in hand before.
    pub gold_before: f64,
    /// The gold in hand after.
    pub gold_after: f64,
}

/// What a placement did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// It built a warden.
    Build,
    /// It upgraded one.
    Upgrade,
    /// It razed one.
    Raze,
}

/// Where the gold came from and went: `starting + earned - spent + refunded = final`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Economy {
    /// The gold at the start.
    pub starting: f64,
    /// Rewards, income, interest and bonuses.
    pub earned: f64,
    /// Builds and upgrades.
    pub spent: f64,
    /// What razing returned.
    pub refunded: f64,
    /// The gold at the end.
    pub r#final: f64,
}

/// What became of one wave.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WaveResult {
    /// Its number, from 1.
    pub wave: u32,
    /// When it started, in game seconds.
    pub start_seconds: f64,
    /// The gold in hand as it started.
    pub gold: f64,
    /// The lives left as it started.
    pub lives: u32,
    /// Its enemies that came onto the map.
    pub spawned: u32,
    /// Those that were killed.
    pub killed: u32,
    /// Those that reached an exit.
    pub leaked: u32,
    /// The HP and shield that they came with.
    pub hp: f64,
    /// The largest share of its route that one of them covered before it died or leaked.
    pub furthest: f64,
}

impl Battle {
    /// What the battle came to, or has come to so far.
    pub fn result(&self) -> BattleResult {
        let (arena, state) = (&*self.arena, &self.state);
        let total = |count: fn(&Tally) -> u32| state.tallies.iter().map(count).sum();
        let wardens = state.towers.iter().map(|tower| WardenResult {
            r#type: arena.briefing.warden_types[tower.kind].id.clone(),
            position: tower.position,
            level: tower.tier(arena).level,
            upgrade: tower.tier(arena).upgrade.clone(),
            kills: tower.kills,
            damage: tower.dealt.into(),
            cost: tower.paid.into(),
            razed: tower.razed,
        });
        BattleResult {
            level: arena.scenario().name.clone(),
            seed: self.seed,
            victory: state.outcome == Some(Outcome::Victory),
            outcome: state.outcome,
            lives_remaining: state.lives,
            enemies_spawned: state.crowd.foes.next_id(),
            enemies_killed: total(|tally| tally.killed),
            enemies_leaked: total(|tally| tally.leaked),
            enemies_remaining: state.crowd.count(),
            duration_seconds: seconds(state.now),
            wardens: wardens.collect(),
            placements: state.purchases.iter().map(|purchase| self.placement(purchase)).collect(),
            economy: self.economy(),
            waves: self.waves().collect(),
            state_hash: self.state_hash(),
            registries: arena.scenario().registries.clone(),
        }
    }

    /// What has become of each wave that has started.
    pub fn waves(&self) -> impl Iterator<Item = WaveResult> {
        self.state.tallies.iter().enumerate().map(|(index, tally)| WaveResult {
            wave: index as u32 + 1,
            start_seconds: seconds(tally.start),
            gold: tally.gold.into(),
            lives: tally.lives,
            spawned: tally.spawned,
            killed: tally.killed,
            leaked: tally.leaked,
            hp: tally.hp.into(),
            furthest: tally.furthest,
        })
    }

    fn placement(&self, purchase: &Purchase) -> Placement {
        let tower = &self.state.towers[purchase.warden as usize];
        let kind = &self.arena.briefing.warden_types[tower.kind];
        Placement {
            wave: purchase.wave,
            tick: purchase.tick,
            action: purchase.action,
            warden: purchase.warden,
            r#type: kind.id.clone(),
            position: tower.position,
            level: kind.tiers[purchase.tier].level,
            gold_before: purchase.gold_before.into(),
            gold_after: purchase.gold_after.into(),
        }
    }

    fn economy(&self) -> Economy {
        let (mut spent, mut refunded) = (Gold::ZERO, Gold::ZERO);
        for tower in &self.state.towers {
            spent += tower.paid;
            refunded += if tower.razed { State::refund(&self.arena, tower) } else { Gold::ZERO };
        }
        Economy {
            starting: Gold::new(self.arena.briefing.rules.starting_gold).into(),
            earned: self.state.earned.into(),
            spent: spent.into(),
            refunded: refunded.into(),
            r#final: self.state.gold.into(),
        }
    }
}
