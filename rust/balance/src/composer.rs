//! Waves from a budget, for a level that gives none.

use rand::RngExt;
use tigen_data::battle::{Composer, Enemy, SpawnGroup, Wave};
use tigen_data::stream::{Stream, stream};
use tigen_data::{Id, Problem, Registry};

/// An enemy joins the waves once a budget buys this many of it.
const DEBUT_COUNT: f64 = 4.0;

/// It leaves them once a budget buys this many, unless nothing dearer has joined.
const RETIREMENT_COUNT: f64 = 80.0;

/// The most seconds between two enemies of a group.
const LONGEST_INTERVAL: f64 = 2.0;

/// For about how many seconds an enemy is under fire, and so recovering.
const SECONDS_UNDER_FIRE: f64 = 8.0;

/// An enemy with its price, as a number of the weakest.
type Priced<'a> = (&'a Id<Enemy>, f64);

/// Composes waves. Enemies join one at a time, from the cheapest, and a boss may lead the last wave.
pub fn compose(composer: &Composer, seed: u64, registry: &Registry) -> Result<Vec<Wave>, Problem> {
    let roster = roster(composer, registry);
    let (mut bosses, mut troops): (Vec<Priced>, Vec<Priced>) =
        roster.into_iter().partition(|(id, _)| registry[*id].boss);
    if troops.is_empty() {
        troops = std::mem::take(&mut bosses);
    }
    if troops.is_empty() {
        return Err(Problem::at(
            "",
            "there is no enemy to make waves of; add one to enemy_registry.json",
        ));
    }

    let mut chance = stream(seed, "waves");
    let mut joined = 0;
    let compose_wave = |index: u32| {
        let progress = f64::from(index) / f64::from((composer.waves - 1).max(1));
        let mut budget = composer.first_budget
            * libm::pow(composer.last_budget / composer.first_budget, progress);
        let mut groups = Vec::new();
        let boss = bosses.iter().rfind(|(_, price)| *price <= 0.75 * budget);
        if let Some(&(id, price)) = boss.filter(|_| index + 1 == composer.waves) {
            groups.push(SpawnGroup { enemy: id.clone(), ..SpawnGroup::default() });
            budget -= price;
        }
        let debut =
            troops.get(joined).filter(|(_, price)| joined == 0 || price * DEBUT_COUNT <= budget);
        let picks = pick(&troops[..joined], debut, budget, &mut chance);
        joined += usize::from(debut.is_some());
        groups.extend(picks.iter().map(|pick| group(*pick, budget / picks.len() as f64, composer)));
        Wave { delay: composer.delay, groups, ..Wave::default() }
    };
    Ok((0..composer.waves).map(compose_wave).collect())
}

/// The newcomer and one that is known, or else two that are known.
fn pick<'a>(
    known: &[Priced<'a>],
    debut: Option<&Priced<'a>>,
    budget: f64,
    chance: &mut Stream,
) -> Vec<Priced<'a>> {
    let retired = known.partition_point(|(_, price)| price * RETIREMENT_COUNT < budget);
    let mut pool = known[retired.min(known.len().saturating_sub(1))..].to_vec();
    let mut picks = Vec::from_iter(debut.copied());
    while picks.len() < 2 && !pool.is_empty() {
        picks.push(pool.remove(chance.random_range(0..pool.len() as u32) as usize));
    }
    picks
}

fn group((id, price): Priced<'_>, budget: f64, composer: &Composer) -> SpawnGroup {
    let count = (budget / price).round().max(1.0);
    let interval = (composer.wave_length / count).min(LONGEST_INTERVAL);
    SpawnGroup {
        enemy: id.clone(),
        count: count as u32,
        interval: (interval * 1000.0).round() / 1000.0,
        ..SpawnGroup::default()
    }
}

/// The enemies to choose from, cheapest first.
fn roster<'a>(composer: &'a Composer, registry: &'a Registry) -> Vec<Priced<'a>> {
    let all = || registry.enemies.keys();
    let plain = |id: &&Id<Enemy>| !registry[*id].flying && !registry[*id].stealth;
    let ids: Vec<_> = match &composer.enemies {
        Some(ids) => ids.iter().collect(),
        None if all().any(|id| plain(&id)) => all().filter(plain).collect(),
        None => all().collect(),
    };
    let least_hp = ids.iter().map(|id| registry[*id].hp).fold(f64::INFINITY, f64::min);
    let family_threat = |id: &Id<Enemy>| -> f64 {
        let family = registry[id].generations(|id| &registry[id]);
        family.map(|(enemy, count)| count as f64 * threat(enemy, least_hp)).sum()
    };
    let mut roster: Vec<_> = ids.into_iter().map(|id| (id, family_threat(id))).collect();
    roster.sort_by(|a, b| a.1.total_cmp(&b.1));
    let weakest = roster.first().map_or(1.0, |(_, threat)| *threat);
    roster.into_iter().map(|(id, threat)| (id, threat / weakest)).collect()
}

/// How hard an enemy is to stop. The weakest enemy's HP stands in for the size of a hit.
fn threat(enemy: &Enemy, least_hp: f64) -> f64 {
    let healing = enemy.healing.as_ref().map_or(0.0, |healing| 2.0 * healing.amount);
    let health = enemy.hp + enemy.shield + SECONDS_UNDER_FIRE * (enemy.regeneration + healing);
    health * (1.0 + enemy.armour / least_hp).min(5.0) * enemy.speed.sqrt()
}
