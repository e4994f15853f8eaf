//! What a player can know before a battle starts.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tigen_data::battle::{Enemy, Modifier, Rules, Scenario, Stat, Tier, Warden, Wave};
use tigen_data::declare::Declared;
use tigen_data::input::conform;
use tigen_data::level::Building;
use tigen_data::{Battlefield, Id, Problem};

/// What a player can know before a battle starts, with every modifier applied.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Briefing {
    /// The map.
    pub battlefield: Arc<Battlefield>,
    /// Where wardens may stand.
    pub building: Building,
    /// Gold, lives and limits.
    pub rules: Rules,
    /// The wardens that can be built, in the order of their ids.
    pub warden_types: Vec<WardenType>,
    /// The enemies that will come, in the order of their ids.
    pub enemy_types: Vec<EnemyType>,
    /// The waves.
    pub waves: Vec<Wave>,
}

/// A warden that can be built.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WardenType {
    /// Its id.
    pub id: String,
    /// The warden as built, then each of its upgrades.
    pub tiers: Vec<Tier>,
}

/// An enemy that will come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EnemyType {
    /// Its id.
    pub id: String,
    /// Its stats before the growth of each wave.
    #[serde(flatten)]
    pub stats: Enemy,
}

impl Briefing {
    /// Applies a checked scenario's modifiers. Fails if they take a stat out of its range.
    pub(crate) fn new(scenario: &Scenario, battlefield: Arc<Battlefield>) -> Result<Self, Problem> {
        let mut rules = scenario.rules.clone();
        rules.modify(&scenario.modifiers.iter().collect::<Vec<_>>());
        check_ranges(&rules, "rules")?;
        let (wardens, enemies) = (scenario.wardens.iter(), scenario.enemies.iter());
        let modifiers = &scenario.modifiers;
        Ok(Self {
            battlefield,
            building: scenario.building.clone(),
            rules,
            warden_types: wardens
                .map(|(id, warden)| WardenType::new(id, warden, modifiers))
                .collect::<Result<_, _>>()?,
            enemy_types: enemies
                .map(|(id, enemy)| EnemyType::new(id, enemy, modifiers))
                .collect::<Result<_, _>>()?,
            waves: scenario.waves.clone(),
        })
    }

    /// The index of the warden type with this id.
    pub fn warden_kind(&self, id: &str) -> Option<usize> {
        self.warden_types.iter().position(|kind| kind.id == id)
    }

    /// The warden that a player starts with: the cheapest that attacks.
    pub fn starter(&self) -> Option<&WardenType> {
        let armed =
            self.warden_types.iter().filter(|it| it.tiers[0].stats.damage_per_second() > 0.0);
        armed.min_by(|a, b| a.tiers[0].stats.cost.total_cmp(&b.tiers[0].stats.cost))
    }

    /// The index of the enemy type with this id.
    pub fn enemy_kind(&self, id: &str) -> Option<usize> {
        self.enemy_types.iter().position(|kind| kind.id == id)
    }

    /// The factors on the HP, the speed and the reward of a wave's enemies. Waves count from 0.
    pub fn growth(&self, wave: usize) -> [f64; 3] {
        let Rules { hp_growth, speed_growth, reward_growth, .. } = self.rules;
        let [hp, speed, reward] =
            [hp_growth, speed_growth, reward_growth].map(|rate| libm::pow(1.0 + rate, wave as f64));
        [hp * self.waves[wave].hp_multiplier, speed, reward]
    }
}

impl WardenType {
    fn new(id: &Id<Warden>, warden: &Warden, modifiers: &[Modifier]) -> Result<Self, Problem> {
        let applies =
            |modifier: &&Modifier| modifier.wardens.as_ref().is_none_or(|ids| ids.contains(id));
        let modifiers: Vec<_> = modifiers.iter().filter(applies).collect();
        let mut tiers = warden.tiers();
        for Tier { upgrade, stats, .. } in &mut tiers {
            let (price, place) = match upgrade {
                Some(upgrade) => (Stat::UpgradeCost, format!("wardens.{id}.upgrades.{upgrade}")),
                None => (Stat::WardenCost, format!("wardens.{id}")),
            };
            stats.modify(&modifiers);
            stats.cost = price.modified(stats.cost, &modifiers);
            check_ranges(stats, &place)?;
        }
        Ok(Self { id: id.to_string(), tiers })
    }
}

impl EnemyType {
    fn new(id: &Id<Enemy>, enemy: &Enemy, modifiers: &[Modifier]) -> Result<Self, Problem> {
        let applies =
            |modifier: &&Modifier| modifier.enemies.as_ref().is_none_or(|ids| ids.contains(id));
        let mut stats = enemy.clone();
        stats.modify(&modifiers.iter().filter(applies).collect::<Vec<_>>());
        check_ranges(&stats, &format!("enemies.{id}"))?;
        Ok(Self { id: id.to_string(), stats })
    }
}

fn check_ranges<T: Declared>(value: &T, place: &str) -> Result<(), Problem> {
    conform(&T::kind(), &mut value.to_json()).map(drop).map_err(|mut problems| {
        let mut problem = problems.swap_remove(0).under(place);
        problem.message += " (with upgrades, talents, edicts and multipliers applied)";
        problem
    })
}
