//! Jumping over ticks changes nothing, whatever the mechanics, the commands and the jumps.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::RngExt;
use tigen_data::battle::{BotKind, CallWave, Target, Targeting};
use tigen_data::stream::{Stream, stream};
use tigen_sim::{BattleResult, Survey, built_in_bot};

use super::*;

const KINDS: usize = 4;

/// Makes up scenarios and commands.
pub struct Dice(Stream);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(stream(seed, "test"))
    }

    /// A scenario in which any mechanic may appear.
    pub fn arena(&mut self) -> Arc<Arena> {
        let routes: Vec<Vec<_>> = (0..=self.below(3)).map(|_| self.route()).collect();
        let wardens: serde_json::Map<_, _> =
            (0..KINDS).map(|n| (format!("w{n}"), self.warden())).collect();
        let enemies: serde_json::Map<_, _> =
            (0..KINDS).map(|n| (format!("e{n}"), self.enemy(n))).collect();
        let waves: Value = (0..=self.below(4)).map(|_| self.wave(routes.len())).collect();
        let rules = json!({
            "starting_gold": self.up_to(300.0), "lives": 1 + self.below(60), "price_growth": self.up_to(0.5),
            "refund": self.up_to(1.0), "wave_income": self.up_to(9.0), "interest": self.up_to(0.1),
            "early_call_bonus": self.pick(&[0.0, 1.5]), "wave_start": self.pick(&["timer", "cleared"]),
            "hp_growth": self.up_to(0.3), "speed_growth": self.up_to(0.2), "reward_growth": self.up_to(0.2),
            "spawn_jitter": self.pick(&[0.0, 0.3]), "warden_cap": self.maybe(json!(4)), "time_limit": 70,
        });
        let building = json!({"mode": self.pick(&["free", "grid"])});
        try_arena(json!({
            "battlefield": {"routes": routes}, "building": building,
            "rules": rules, "wardens": wardens, "enemies": enemies, "waves": waves,
        }))
        .expect("a playable scenario")
    }

    pub fn command(&mut self) -> Command {
        let warden = self.below(8) as u32;
        match self.below(10) {
            0..=4 => Command::build(&format!("w{}", self.below(KINDS)), self.point()),
            5 | 6 => Command::upgrade(warden, Some(self.pick(&["a", "b"]))),
            7 => Command::raze(warden),
            8 => Command::Target(Target {
                warden: Some(warden),
                targeting: self.pick(Targeting::ALL),
            }),
            _ => Command::CallWave(CallWave {}),
        }
    }

    fn route(&mut self) -> Vec<Point> {
        (0..2 + self.below(4)).map(|_| self.point()).chain([Point::splat(410.0)]).collect()
    }

    fn warden(&mut self) -> Value {
        let attack = self.pick(&["projectile", "projectile", "instant", "beam", "pulse", "none"]);
        let upgrade = |dice: &mut Self| {
            let factors = json!({"warden_range": 0.2 + dice.up_to(1.5), "warden_fire_rate": 0.5 + dice.up_to(1.0)});
            json!({"cost": 10, "multiply": factors, "effects": dice.effects(attack), "detects_stealth": dice.odds()})
        };
        json!({
            "attack": attack, "cost": 5.0 + self.up_to(30.0), "damage": self.up_to(8.0),
            "fire_rate": 0.3 + self.up_to(7.0), "range": 20.0 + self.up_to(200.0),
            "projectile_speed": 60.0 + self.up_to(900.0), "beam_ramp": self.up_to(2.0),
            "damage_type": self.pick(&["fire", "frost"]), "critical_chance": self.pick(&[0.0, 0.3]),
            "targeting": self.pick(Targeting::ALL), "hits_air": !self.odds(), "hits_ground": self.below(8) > 0,
            "detects_stealth": self.odds(), "effects": self.effects(attack),
            "upgrades": {"a": upgrade(self), "b": upgrade(self)},
        })
    }

    fn effects(&mut self, attack: &str) -> Value {
        let (time, size) = (0.1 + self.up_to(2.0), self.up_to(90.0));
        let all = [
            (
                "aura",
                json!({"damage": 0.3, "fire_rate": self.up_to(1.0), "range": 0.2, "detects_stealth": self.odds()}),
            ),
            ("slow", json!({"amount": self.pick(&[0.2, 0.5, 0.95]), "duration": time})),
            ("stun", json!({"chance": self.up_to(1.0), "duration": time / 2.0})),
            (
                "damage_over_time",
                json!({"damage": self.pick(&[2, 5]), "duration": time, "max_stacks": 3}),
            ),
            ("armour_break", json!({"amount": self.up_to(3.0), "duration": time})),
            ("splash", json!({"radius": size, "edge_damage": 0.4})),
            ("chain", json!({"range": size})),
            ("pierce", json!({"width": size})),
        ];
        let allowed = match attack {
            "none" => 1,
            "pulse" => 5,
            _ => all.len(),
        };
        all.into_iter().take(allowed).filter(|_| self.odds()).collect()
    }

    fn enemy(&mut self, index: usize) -> Value {
        let split = json!({"enemy": format!("e{}", self.below(index.max(1))), "count": 2});
        json!({
            "hp": 1.0 + self.up_to(60.0), "speed": 30.0 + self.up_to(300.0), "reward": self.up_to(9.0),
            "lives_cost": self.below(3), "armour": self.pick(&[0, 0, 2]), "resistances": {"fire": self.pick(&[-1.0, 0.0, 0.5, 1.0])},
            "shield": self.pick(&[0, 15]), "shield_recharge": self.pick(&[0, 8]), "shield_delay": self.up_to(1.0),
            "regeneration": self.pick(&[0, 0, 4]), "healing": self.maybe(json!({"amount": 5})),
            "flying": self.odds(), "stealth": self.odds(), "boss": self.odds(), "slow_resistance": self.pick(&[0.0, 0.5]),
            "split": self.maybe(split).filter(|_| index > 0),
        })
    }

    fn wave(&mut self, routes: usize) -> Value {
        let groups = (0..=self.below(3)).map(|_| {
            let route = json!(self.below(routes));
            json!({
                "enemy": format!("e{}", self.below(KINDS)), "count": 1 + self.below(8), "start": self.up_to(1.0),
                "interval": self.pick(&[0.0, 0.1, 0.7]), "route": self.maybe(route), "routing": self.pick(&["alternate", "random"]),
            })
        });
        json!({"groups": groups.collect::<Value>(), "delay": self.pick(&[0.0, 1.0, 4.5])})
    }

    fn point(&mut self) -> Point {
        Point::new(self.up_to(400.0), self.up_to(400.0))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count as u32) as usize
    }

    fn up_to(&mut self, most: f64) -> f64 {
        self.0.random_range(0.0..most)
    }

    fn odds(&mut self) -> bool {
        self.below(4) == 0
    }

    fn maybe(&mut self, value: Value) -> Option<Value> {
        self.odds().then_some(value)
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }
}

/// Plays the same random battle in random jumps and tick by tick, comparing all that can be seen
/// on the way. Returns it with the kinds of event that it had.
fn play_both_ways(seed: u64) -> (BattleResult, BTreeSet<String>) {
    let mut dice = Dice::new(seed);
    let mut jumping = Battle::new(dice.arena(), seed);
    let mut stepping = jumping.clone().looking_at_every_tick();
    stepping.keep_events(true);
    while jumping.status().outcome.is_none() {
        for _ in 0..dice.below(if jumping.status().tick == 0 { 20 } else { 3 }) {
            let command = dice.command();
            assert_eq!(jumping.command(&command), stepping.command(&command));
        }
        let longest = dice.pick(&[2, 30, 400]);
        let tick = jumping.status().tick + 1 + dice.below(longest) as Tick;
        jumping.advance_to(tick);
        stepping.advance_to(tick);
        assert_eq!((jumping.status(), jumping.enemies()), (stepping.status(), stepping.enemies()));
    }
    assert_eq!(jumping.result(), stepping.result());
    let name = |(_, event)| json!(event)["event"].to_string();
    let mut events: Vec<_> = stepping.take_events().collect();
    events.dedup_by_key(|(_, event)| std::mem::discriminant(event));
    (jumping.result(), events.into_iter().map(name).collect())
}

fn assert_conserved(result: &BattleResult) {
    let gold = result.economy;
    assert!((gold.starting + gold.earned - gold.spent + gold.refunded - gold.r#final).abs() < 1e-6);
    assert_eq!(
        result.enemies_spawned,
        result.enemies_killed + result.enemies_leaked + result.enemies_remaining
    );
    assert_eq!(
        result.enemies_killed,
        result.wardens.iter().map(|warden| warden.kills).sum::<u32>()
    );
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn random_jumps_match_every_tick_and_conserve_gold_and_enemies(seed: u64) {
        assert_conserved(&play_both_ways(seed).0);
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn every_bot_plays_any_battle_the_same_both_ways(seed: u64) {
        let battle = Battle::new(Dice::new(seed).arena(), seed);
        let survey = Arc::new(Survey::new(&battle));
        for bot in BotKind::ALL {
            let [jumped, stepped] = [battle.clone(), battle.clone().looking_at_every_tick()].map(|mut battle| {
                battle.play(&mut *built_in_bot(*bot, &survey, seed, 12));
                battle.result()
            });
            assert_conserved(&jumped);
            prop_assert_eq!(jumped, stepped);
        }
    }
}

#[test]
fn the_random_battles_have_every_kind_of_event() {
    let kinds: BTreeSet<_> = (0..15).flat_map(|seed| play_both_ways(seed).1).collect();
    assert_eq!(kinds.len(), 14, "{kinds:?}");
}
