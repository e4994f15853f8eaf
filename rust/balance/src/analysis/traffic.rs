//! Where enemies go, die and leak, counted over many battles.

use std::collections::BTreeMap;

use serde::Serialize;
use tigen_data::Point;
use tigen_sim::{Battle, Event, Game};

use super::story::replay;

/// Kills are counted in squares of this many level units a side.
const SQUARE: f64 = 8.0;

/// Counts that are summed over battles of one scenario.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Traffic {
    /// How many battles were counted.
    pub runs: u64,
    /// Each route's enemies.
    pub routes: Vec<RouteTraffic>,
    /// The enemies of each type that leaked, by id.
    pub leaks_by_enemy: BTreeMap<String, u64>,
    #[serde(skip)]
    kills: BTreeMap<[i32; 2], u64>,
}

/// The enemies of one route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct RouteTraffic {
    /// Those that came.
    pub spawned: u64,
    /// Those that reached its exit.
    pub leaked: u64,
    /// Those of the leaks that flew there.
    pub leaked_by_air: u64,
}

impl Traffic {
    /// Counts one battle.
    pub fn of(battle: &Battle) -> Self {
        let briefing = battle.briefing();
        let routes = vec![RouteTraffic::default(); briefing.battlefield.routes.len()];
        let (mut traffic, mut enemies) = (Self { runs: 1, routes, ..Self::default() }, Vec::new());
        replay(battle, |_, events| {
            for (_, event) in events {
                match *event {
                    // Enemies are numbered as they spawn.
                    Event::Spawned { kind, route, .. } => {
                        enemies.push((&briefing.enemy_types[kind], route));
                        traffic.routes[route].spawned += 1;
                    }
                    Event::Killed { position, .. } => {
                        let square = (position / SQUARE).round().as_ivec2().to_array();
                        *traffic.kills.entry(square).or_default() += 1;
                    }
                    Event::Leaked { enemy, .. } => {
                        let (kind, route) = enemies[enemy as usize];
                        traffic.routes[route].leaked += 1;
                        traffic.routes[route].leaked_by_air += u64::from(kind.stats.flying);
                        *traffic.leaks_by_enemy.entry(kind.id.clone()).or_default() += 1;
                    }
                    _ => {}
                }
            }
        });
        traffic
    }

    /// The counts of both together.
    #[must_use]
    pub fn plus(mut self, other: Self) -> Self {
        self.runs += other.runs;
        self.routes.resize(self.routes.len().max(other.routes.len()), RouteTraffic::default());
        for (sum, route) in self.routes.iter_mut().zip(other.routes) {
            sum.spawned += route.spawned;
            sum.leaked += route.leaked;
            sum.leaked_by_air += route.leaked_by_air;
        }
        for (id, count) in other.leaks_by_enemy {
            *self.leaks_by_enemy.entry(id).or_default() += count;
        }
        for (square, count) in other.kills {
            *self.kills.entry(square).or_default() += count;
        }
        self
    }

    /// Each place where enemies died, and how many did.
    pub fn kills(&self) -> impl Iterator<Item = (Point, u64)> {
        let centre = |[x, y]: [i32; 2]| Point::new(x.into(), y.into()) * SQUARE;
        self.kills.iter().map(move |(square, count)| (centre(*square), *count))
    }

    /// All leaks.
    pub fn leaked(&self) -> u64 {
        self.routes.iter().map(|route| route.leaked).sum()
    }
}
