//! The rules of a battle, checked against answers worked out by hand.
//!
//! Unless a test says otherwise, the one route runs 1,200 units along the x axis, an enemy walks a
//! unit a tick, the first spawns at tick 60, and nothing is left to chance.

mod attacks;
mod bots;
mod commands;
mod economy;
mod effects;
mod enemies;
mod jumps;
mod modifiers;
mod replays;
mod waves;

use std::sync::Arc;

use serde_json::{Value, json};
use tigen_data::battle::{Command, Scenario};
use tigen_data::declare::Declared;
use tigen_data::input::{conform, merge};
use tigen_data::{Point, Problem};
use tigen_sim::{Arena, Battle, EnemyState, Event, Game, Tick};

/// The standard scenario with some changes merged in.
fn try_arena(changes: Value) -> Result<Arc<Arena>, Problem> {
    let mut scenario = json!({
        "battlefield": {"routes": [[[0, 0], [1200, 0]]], "road_width": 0},
        "rules": {"starting_gold": 1000, "price_growth": 0, "spawn_jitter": 0},
        "wardens": {"tower": {"cost": 20, "damage": 10, "fire_rate": 1, "range": 2000, "attack": "instant"}},
        "enemies": {"foe": {"hp": 1000, "speed": 60}},
        "waves": [{"delay": 1, "groups": [{"enemy": "foe"}]}],
    });
    merge(&Scenario::kind(), &mut scenario, changes).expect("changes that fit");
    conform(&Scenario::kind(), &mut scenario).expect("values in range");
    Arena::new(serde_json::from_value(scenario).expect("a scenario"))
}

fn battle(changes: Value) -> Battle {
    let mut battle = Battle::new(try_arena(changes).expect("a playable scenario"), 0);
    battle.keep_events(true);
    battle
}

/// One enemy against one warden, which first attacks it at tick 60.
fn duel(tower: Value, foe: Value) -> Battle {
    let mut battle = battle(json!({"wardens": {"tower": tower}, "enemies": {"foe": foe}}));
    build(&mut battle, "tower", 0.0, 50.0);
    battle
}

/// Five enemies at tick 159. In the next tick they are at x = 100, 80, 60, 40 and 20.
fn file_of_five(changes: Value) -> Battle {
    let mut changes = changes;
    changes["waves"] =
        json!([{"delay": 1, "groups": [{"enemy": "foe", "count": 5, "interval": 1.0 / 3.0}]}]);
    let mut battle = battle(changes);
    battle.advance_to(159);
    battle
}

#[track_caller]
fn build(battle: &mut Battle, kind: &str, x: f64, y: f64) {
    battle.command(&Command::build(kind, Point::new(x, y))).expect("a legal build");
}

/// The first enemy on the map at the end of a tick.
#[track_caller]
fn enemy_at(battle: &mut Battle, tick: Tick) -> EnemyState {
    battle.advance_to(tick);
    battle.enemies()[0]
}

/// The HP that each enemy on the map has lost by the end of a tick.
fn wounds_at(battle: &mut Battle, tick: Tick) -> Vec<f64> {
    battle.advance_to(tick);
    battle.enemies().iter().map(|enemy| ((enemy.max_hp - enemy.hp) * 1e4).round() / 1e4).collect()
}

/// Plays to the end, and gives the ticks of the events that `wanted` picks.
fn ticks_of(battle: &mut Battle, wanted: impl Fn(Event) -> bool) -> Vec<Tick> {
    battle.advance_to(Tick::MAX);
    battle.take_events().filter(|(_, event)| wanted(*event)).map(|(tick, _)| tick).collect()
}

fn kills(battle: &mut Battle) -> Vec<Tick> {
    ticks_of(battle, |event| matches!(event, Event::Killed { .. }))
}

fn leaks(battle: &mut Battle) -> Vec<Tick> {
    ticks_of(battle, |event| matches!(event, Event::Leaked { .. }))
}

fn attacks(battle: &mut Battle) -> Vec<Tick> {
    ticks_of(battle, |event| matches!(event, Event::Fired { .. }))
}
