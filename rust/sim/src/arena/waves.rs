//! A wave in whole numbers.

use tigen_data::Problem;
use tigen_data::battle::{Routing, SpawnGroup};

use crate::Briefing;
use crate::units::{Tick, ticks};

/// The most HP or shield, speed and reward that growth may give an enemy.
const GROWTH_LIMITS: [(&str, f64); 3] = [("HP", 1e10), ("speed", 1e6), ("reward", 1e8)];

#[derive(Debug)]
pub(crate) struct WavePlan {
    pub delay: Tick,
    /// The factors on HP, speed and reward.
    pub growth: [f64; 3],
    pub groups: Vec<GroupPlan>,
}

#[derive(Debug)]
pub(crate) struct GroupPlan {
    pub kind: usize,
    pub count: u32,
    start: f64,
    interval: f64,
    pub route: Option<usize>,
    pub routing: Routing,
}

impl WavePlan {
    /// Fails if growth takes an enemy beyond what a battle can count.
    pub fn new(index: usize, briefing: &Briefing) -> Result<Self, Problem> {
        let (wave, growth) = (&briefing.waves[index], briefing.growth(index));
        let kind =
            |id: &str| briefing.enemy_kind(id).expect("a checked scenario holds its enemies");
        let stats = |id: &str| &briefing.enemy_types[kind(id)].stats;
        let family = |group: &SpawnGroup| stats(&group.enemy).generations(|id| stats(id));
        for (enemy, _) in wave.groups.iter().flat_map(family) {
            let values = [enemy.hp.max(enemy.shield), enemy.speed, enemy.reward];
            for ((value, factor), (stat, limit)) in values.iter().zip(growth).zip(GROWTH_LIMITS) {
                if value * factor > limit {
                    let message =
                        format!("growth takes an enemy's {stat} past the limit of {limit}");
                    return Err(Problem::at(format!("waves.{index}"), message));
                }
            }
        }
        let groups = wave.groups.iter().map(|group| GroupPlan {
            kind: kind(&group.enemy),
            count: group.count,
            start: group.start,
            interval: group.interval,
            route: group.route.map(|route| route as usize),
            routing: group.routing,
        });
        Ok(Self { delay: ticks(wave.delay), growth, groups: groups.collect() })
    }
}

impl GroupPlan {
    /// The ticks from the wave's start to one of its spawns, without jitter.
    pub fn offset(&self, spawn: u32) -> Tick {
        ticks(self.start + self.interval * f64::from(spawn))
    }
}
