//! Times of the battle.

use serde_json::{Value, json};
use tigen_balance::{Prepared, Setup};
use tigen_data::battle::Command;
use tigen_data::registry::RegistryFile;
use tigen_data::{Document, Point, Registry};
use tigen_sim::{BattleResult, Bot, Game, Wait};

use crate::measure;

/// A workload of `tests/bench/baseline/battle.gd`.
struct Workload {
    enemies: u32,
    per_wave: u32,
    gap: f64,
    hp_scale: f64,
    wardens: u32,
    /// What the yardstick prints for it.
    game_seconds: f64,
}

const TUTORIAL: Workload = Workload {
    enemies: 99,
    per_wave: 7,
    gap: 0.75,
    hp_scale: 1.0,
    wardens: 3,
    game_seconds: 248.0,
};
const LATE: Workload = Workload {
    enemies: 1500,
    per_wave: 50,
    gap: 0.25,
    hp_scale: 6.0,
    wardens: 20,
    game_seconds: 733.0,
};
const WAVE_DELAY: f64 = 11.3;

/// Builds on every slot at the start, as the yardstick does.
struct FillSlots;

pub fn run() {
    let tutorial = TUTORIAL.prepared();
    TUTORIAL.check(&tutorial.play(0));
    measure("tutorial", |seed| tutorial.play(seed));

    let late = LATE.prepared();
    LATE.check(&late.play_with(0, &mut FillSlots));
    measure("late", |seed| late.play_with(seed, &mut FillSlots));

    let longer = Workload { enemies: 10 * LATE.enemies, ..LATE };
    let denser = Workload { per_wave: 10 * LATE.per_wave, gap: LATE.gap / 10.0, ..longer };
    for (name, workload) in [("late_10x_longer", longer), ("late_10x_denser", denser)] {
        let prepared = workload.prepared();
        assert_eq!(prepared.play_with(0, &mut FillSlots).enemies_spawned, workload.enemies);
        measure(name, |seed| prepared.play_with(seed, &mut FillSlots));
    }

    let haven_meadow = prepare(json!({"level": "haven_meadow"}), Registry::builtin());
    measure("haven_meadow", |seed| haven_meadow.play(seed));
}

impl Workload {
    /// The yardstick's route, enemies and wardens. Spawns keep their jitter, so that no two repeats
    /// are the same battle and the processor cannot learn one by heart.
    fn prepared(&self) -> Prepared {
        let file = |name: &str, value| RegistryFile {
            path: name.into(),
            document: Document::from_value(name, value),
        };
        let enemies = json!({
            "heavy": {"hp": 15.0 * self.hp_scale, "speed": 120, "reward": 2},
            "light": {"hp": 5.0 * self.hp_scale, "speed": 180, "reward": 1},
        });
        let wardens = json!({"plain": {"damage": 3, "fire_rate": 2.5, "range": 150, "projectile_speed": 600, "cost": 20}});
        let files =
            vec![file("enemy_registry.json", enemies), file("warden_registry.json", wardens)];
        let registry = Registry::with_files("yardstick", files).expect("valid registries");

        let slot = |index: u32| {
            Point::new(700.0 - 60.0 * f64::from(index % 10), if index < 10 { 200.0 } else { 400.0 })
        };
        let level = json!({
            "battlefield": {
                "routes": [[[0, 100], [800, 100], [800, 300], [100, 300], [100, 500], [600, 500]]],
                "build_slots": (0..self.wardens).map(slot).collect::<Vec<_>>(),
            },
            "rules": {"starting_gold": 20 * self.wardens, "price_growth": 0, "lives": self.enemies + 1, "spawn_jitter": 0.05},
            "waves": (0..self.enemies).step_by(self.per_wave as usize).map(|first| self.wave(first)).collect::<Value>(),
        });
        prepare(json!({"level": level, "player_profile": {"wardens": ["plain"]}}), &registry)
    }

    /// The wave that starts with the enemy of this number. The two types take turns.
    fn wave(&self, first: u32) -> Value {
        let count = self.per_wave.min(self.enemies - first);
        let groups = (0..count.min(2)).map(|turn| {
            json!({
                "enemy": if (first + turn).is_multiple_of(2) { "heavy" } else { "light" },
                "count": (count - turn).div_ceil(2),
                "start": self.gap * f64::from(turn),
                "interval": 2.0 * self.gap,
            })
        });
        json!({"delay": WAVE_DELAY + if first == 0 { 0.0 } else { self.gap }, "groups": groups.collect::<Value>()})
    }

    /// A time only counts if the battle did the yardstick's work.
    fn check(&self, result: &BattleResult) {
        assert_eq!(result.enemies_spawned, self.enemies);
        assert_eq!(result.wardens.len(), self.wardens as usize);
        assert!((result.duration_seconds / self.game_seconds - 1.0).abs() < 0.01, "{result:?}");
    }
}

impl Bot for FillSlots {
    fn decide(&mut self, game: &mut dyn Game) -> Wait {
        if game.status().tick == 0 {
            for slot in game.briefing().battlefield.build_slots.clone() {
                game.command(&Command::build("plain", slot)).expect("gold for every slot");
            }
        }
        Wait::for_gold(f64::INFINITY)
    }
}

fn prepare(run: Value, registry: &Registry) -> Prepared {
    let run = registry.decode(&Document::from_value("run", run)).expect("a valid run");
    let setup = Setup::resolve(&run, registry, &|file| unreachable!("{file} is no file"));
    setup.expect("a valid run").prepare().expect("a playable level")
}
