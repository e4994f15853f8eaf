//! Which enemies a level has, and what each costs a wave.

use std::collections::BTreeSet;

use rand::RngExt;
use tigen_data::battle::{Composer, Enemy};
use tigen_data::stream::stream;
use tigen_data::{Id, Problem, Registry};

/// For about how many seconds an enemy is under fire, and so recovering.
const SECONDS_UNDER_FIRE: f64 = 8.0;

/// How much dearer an enemy is for flying or for stealth, since few wardens get to attack it.
const ELUSIVE: f64 = 3.0;

/// The largest shares of the last budget that one troop, and a boss, may cost and still be picked.
const TROOP_SHARE: f64 = 0.2;
const BOSS_SHARE: f64 = 0.75;

/// An enemy with its price, as a number of the cheapest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Priced<'a> {
    pub id: &'a Id<Enemy>,
    pub price: f64,
    pub speed: f64,
}

/// A level's enemies, cheapest first. There is at least one troop.
pub(super) struct Roster<'a> {
    pub troops: Vec<Priced<'a>>,
    pub bosses: Vec<Priced<'a>>,
}

impl<'a> Roster<'a> {
    pub fn new(composer: &'a Composer, seed: u64, registry: &'a Registry) -> Result<Self, Problem> {
        let mut ids = match &composer.enemies {
            Some(ids) => ids.iter().collect(),
            None => usual_enemies(registry),
        };
        ids.sort();
        ids.dedup();
        let (mut bosses, mut troops): (Vec<_>, Vec<_>) =
            priced(&ids, registry).into_iter().partition(|enemy| registry[enemy.id].boss);
        if troops.is_empty() {
            troops = std::mem::take(&mut bosses);
        }
        if troops.is_empty() {
            let message = "there is no enemy to make waves of; add one to enemy_registry.json";
            return Err(Problem::at("", message));
        }
        let mut roster = Self { troops, bosses };
        if composer.enemies.is_none() {
            roster.narrow(composer, seed);
        }
        Ok(roster)
    }

    /// Keeps a troop for every second wave, the two cheapest among them, and the dearest boss that
    /// the budget allows.
    fn narrow(&mut self, composer: &Composer, seed: u64) {
        let within = |enemies: &[Priced<'_>], share: f64| {
            enemies.partition_point(|enemy| enemy.price <= share * composer.last_budget)
        };
        self.troops.truncate(within(&self.troops, TROOP_SHARE).max(1));
        let (wanted, mut chance) = (composer.waves.div_ceil(2), stream(seed, "roster"));
        while self.troops.len() > wanted as usize {
            self.troops
                .remove(chance.random_range(wanted.min(2)..self.troops.len() as u32) as usize);
        }
        self.bosses.truncate(if composer.waves > 1 { within(&self.bosses, BOSS_SHARE) } else { 0 });
        self.bosses = Vec::from_iter(self.bosses.pop());
    }
}

/// The troops, cheapest first, and the boss that a composer which names no enemies would use.
pub(crate) fn usual_roster<'a>(
    composer: &'a Composer,
    registry: &'a Registry,
) -> Option<[Vec<&'a Id<Enemy>>; 2]> {
    let Roster { troops, bosses } = Roster::new(composer, 0, registry).ok()?;
    Some([troops, bosses].map(|enemies| enemies.iter().map(|enemy| enemy.id).collect()))
}

/// The enemies that a level with this composer and seed has.
pub(crate) fn chosen_enemies(
    composer: &Composer,
    seed: u64,
    registry: &Registry,
) -> Option<Vec<Id<Enemy>>> {
    let Roster { troops, bosses } = Roster::new(composer, seed, registry).ok()?;
    Some(troops.iter().chain(&bosses).map(|enemy| enemy.id.clone()).collect())
}

/// The enemies that any warden can fight and that no other splits into, or else all.
fn usual_enemies(registry: &Registry) -> Vec<&Id<Enemy>> {
    let parents = registry.enemies.values().filter(|enemy| !enemy.boss);
    let offspring: BTreeSet<_> = parents.filter_map(|it| Some(&it.split.as_ref()?.enemy)).collect();
    let usual = registry
        .enemies
        .iter()
        .filter(|(id, e)| !e.flying && !e.stealth && !offspring.contains(id));
    let ids: Vec<_> = usual.map(|(id, _)| id).collect();
    if ids.is_empty() { registry.enemies.keys().collect() } else { ids }
}

fn priced<'a>(ids: &[&'a Id<Enemy>], registry: &'a Registry) -> Vec<Priced<'a>> {
    let least_hp = ids.iter().map(|id| registry[*id].hp).fold(f64::INFINITY, f64::min);
    let with_threat = |id: &&'a Id<Enemy>| {
        let family = registry[*id].generations(|id| &registry[id]);
        let price = family.map(|(enemy, count)| count as f64 * threat(enemy, least_hp)).sum();
        Priced { id, price, speed: registry[*id].speed }
    };
    let mut enemies: Vec<_> = ids.iter().map(with_threat).collect();
    enemies.sort_by(|a, b| a.price.total_cmp(&b.price));
    let cheapest = enemies.first().map_or(1.0, |enemy| enemy.price);
    enemies.into_iter().map(|enemy| Priced { price: enemy.price / cheapest, ..enemy }).collect()
}

/// How hard an enemy is to stop. The weakest enemy's HP stands in for the size of a hit.
fn threat(enemy: &Enemy, least_hp: f64) -> f64 {
    let healing = enemy.healing.as_ref().map_or(0.0, |healing| 2.0 * healing.amount);
    let health = enemy.hp + enemy.shield + SECONDS_UNDER_FIRE * (enemy.regeneration + healing);
    let elusive = if enemy.flying || enemy.stealth { ELUSIVE } else { 1.0 };
    health * (1.0 + enemy.armour / least_hp).min(5.0) * enemy.speed.sqrt() * elusive
}
