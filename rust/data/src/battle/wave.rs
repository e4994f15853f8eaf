//! Waves.

use super::Enemy;
use crate::{Id, Problem};

/// The most enemies in one battle, with those that others split into.
pub const ENEMY_LIMIT: u64 = 1_000_000;

params! {
    /// A wave.
    pub struct Wave {
        /// The seconds before it starts, from the previous wave's last spawn or the battle's start.
        delay: f64 = 10.0, in 0..=86_400;
        /// Its groups, which spawn side by side.
        groups: Vec<SpawnGroup>, in 1..=1000;
        /// A factor on the HP and shield of its enemies.
        hp_multiplier: f64 = 1.0, in 0.001..=1_000_000;
    }

    /// Enemies of one type that spawn one after another.
    pub struct SpawnGroup {
        /// What they are.
        enemy: Id<Enemy>;
        /// How many.
        count: u32 = 1, in 1..=1_000_000;
        /// The seconds from one to the next.
        interval: f64 = 1.0, in 0..=3600;
        /// The seconds from the wave's start to the first.
        start: f64, in 0..=86_400;
        /// The route that they all take, counted from 0. Left out, `routing` shares them out.
        route: Option<u32>, in 0..=63;
        /// How they are shared among the routes when `route` is left out.
        routing: Routing;
    }
}

choices! {
    /// How a group is shared among the routes.
    pub enum Routing {
        /// Each enemy takes the route after the last one's.
        Alternate = "alternate",
        /// Each enemy takes a route by chance.
        Random = "random",
    }
}

impl SpawnGroup {
    /// The seconds from its first spawn to its last, without jitter.
    pub fn duration(&self) -> f64 {
        self.interval * f64::from(self.count - 1)
    }
}

/// Finds a route that does not exist, if their number is known, or too many enemies.
pub(super) fn check_waves<'a>(
    waves: &[Wave],
    routes: Option<usize>,
    find: impl Fn(&Id<Enemy>) -> &'a Enemy,
) -> Result<(), Problem> {
    let mut total = 0.0;
    for (number, wave) in waves.iter().enumerate() {
        for (index, group) in wave.groups.iter().enumerate() {
            let refuse = |field, message| {
                Err(Problem::at(format!("{number}.groups.{index}.{field}"), message))
            };
            if let (Some(route), Some(routes)) = (group.route, routes)
                && route as usize >= routes
            {
                let last = routes - 1;
                return refuse(
                    "route",
                    format!("expected a route from 0 to {last}, found {route}"),
                );
            }
            let family = find(&group.enemy).generations(&find).map(|(_, count)| count as f64);
            total += f64::from(group.count) * family.sum::<f64>();
            if total > ENEMY_LIMIT as f64 {
                return refuse(
                    "count",
                    format!("passes the limit of {ENEMY_LIMIT} enemies a battle"),
                );
            }
        }
    }
    Ok(())
}
