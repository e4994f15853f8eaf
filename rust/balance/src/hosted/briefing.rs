//! From what an adapter describes to what the bots know before the start.

use std::sync::Arc;

use serde_json::{Map, Value};
use tigen_data::battle::{Enemy, GameDescription, Rules, Scenario, SpawnGroup, Tier, Warden, Wave};
use tigen_data::level::Building;
use tigen_data::{Battlefield, Problem};
use tigen_sim::{Briefing, EnemyType, WardenType};

use super::{Adapter, Question};

/// The waves that are assumed where a game tells of none: how many, and how many enemies in each.
const ASSUMED_WAVES: u32 = 200;
const ASSUMED_COUNT: u32 = 10;

/// Asks for the description, and checks it.
pub(super) fn describe(adapter: &dyn Adapter) -> Result<(GameDescription, Briefing), String> {
    let question = Question::Describe;
    let mut answer = adapter.ask(question)?;
    let wardens = answer.get_mut("wardens").and_then(Value::as_object_mut);
    wardens.into_iter().flat_map(Map::values_mut).for_each(write_out_levels);
    let game: GameDescription = question.decode(answer)?;
    if game.slots.is_empty() && !adapter.has_can_build() {
        let message = "gives none, and there is no method can_build(position) either";
        return Err(question.fault([Problem::at("slots", message)]));
    }
    let briefing = briefing(&game).map_err(|problem| question.fault([problem]))?;
    Ok((game, briefing))
}

/// Makes a list of a single level, and gives each level what it leaves out from the one before.
fn write_out_levels(warden: &mut Value) {
    if warden.is_object() {
        *warden = vec![warden.take()].into();
    }
    let mut known = Map::new();
    for level in warden.as_array_mut().into_iter().flatten().filter_map(Value::as_object_mut) {
        known.append(level);
        level.clone_from(&known);
    }
}

fn briefing(game: &GameDescription) -> Result<Briefing, Problem> {
    let battlefield = Battlefield {
        routes: game.routes.clone(),
        // Only the game knows how wide its road is, and says so through `can_build`.
        road_width: 0.0,
        build_slots: game.slots.clone(),
        ..Battlefield::default()
    };
    battlefield.check()?;
    let firsts = game.wardens.iter().filter_map(|(id, levels)| Some((id, levels.first()?)));
    let scenario = Scenario {
        battlefield,
        wardens: firsts.map(|(id, warden)| (id.as_str().into(), warden.clone())).collect(),
        enemies: game
            .enemies
            .iter()
            .map(|(id, enemy)| (id.as_str().into(), enemy.clone()))
            .collect(),
        waves: game.waves.clone(),
        ..Scenario::default()
    };
    scenario.check()?;
    let armed = scenario.wardens.values().filter(|warden| warden.damage_per_second() > 0.0);
    let cheapest = armed.min_by(|a, b| a.cost.total_cmp(&b.cost));
    let cheapest = cheapest.ok_or(Problem::at("wardens", "needs at least one that does damage"))?;

    let enemy = |(id, stats): (&String, &Enemy)| EnemyType { id: id.clone(), stats: stats.clone() };
    let mut enemy_types: Vec<_> = game.enemies.iter().map(enemy).collect();
    if enemy_types.is_empty() {
        enemy_types.push(EnemyType { id: String::new(), stats: fair_match(cheapest) });
    }
    let warden =
        |(id, levels): (&String, &Vec<Warden>)| WardenType { id: id.clone(), tiers: tiers(levels) };
    Ok(Briefing {
        battlefield: Arc::new(scenario.battlefield),
        building: Building { footprint: game.footprint, ..Building::default() },
        rules: Rules { warden_cap: game.warden_cap, ..Rules::default() },
        warden_types: game.wardens.iter().map(warden).collect(),
        waves: if game.waves.is_empty() { assumed_waves(&enemy_types) } else { scenario.waves },
        enemy_types,
    })
}

/// A single level may have `upgrades` as a registry's warden has, which can branch.
fn tiers(levels: &[Warden]) -> Vec<Tier> {
    if let [only] = levels {
        return only.tiers();
    }
    let tier = |(index, stats): (usize, &Warden)| Tier {
        upgrade: None,
        level: index as u32 + 1,
        next: (index + 1..levels.len()).take(1).collect(),
        stats: stats.clone(),
    };
    levels.iter().enumerate().map(tier).collect()
}

/// An enemy that a warden needs half of the time to kill that it spends crossing its range.
fn fair_match(warden: &Warden) -> Enemy {
    Enemy {
        hp: 2.0 * warden.damage_per_second(),
        speed: warden.range / 2.0,
        reward: warden.cost / f64::from(ASSUMED_COUNT),
        ..Enemy::default()
    }
}

/// They grow fast enough that the adaptive bot never thinks its defence is complete.
fn assumed_waves(enemies: &[EnemyType]) -> Vec<Wave> {
    let group = |kind: &EnemyType| SpawnGroup {
        enemy: kind.id.as_str().into(),
        count: ASSUMED_COUNT.div_ceil(enemies.len() as u32),
        ..SpawnGroup::default()
    };
    let wave = |number: u32| Wave {
        groups: enemies.iter().map(group).collect(),
        hp_multiplier: f64::from(number * number + 3) / 4.0,
        ..Wave::default()
    };
    (1..=ASSUMED_WAVES).map(wave).collect()
}
