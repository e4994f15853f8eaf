//! A battle as players and bots see it.

use serde::Serialize;
use tigen_data::Point;
use tigen_data::battle::Command;

use super::{Battle, Chance, State};
use crate::units::{NEVER, PULSE, Ratio, STEPS_PER_UNIT, seconds};
use crate::{Briefing, EnemyState, Game, Refusal, Status, Tick, WardenState};

/// A projectile in flight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct ShotState {
    /// The warden that fired it.
    pub warden: u32,
    /// The enemy that it will hit.
    pub enemy: u32,
    /// Where it started.
    pub from: Point,
    /// Where its enemy is, or was aimed at if it has gone.
    pub to: Point,
    /// When it was fired.
    pub fired: Tick,
    /// When it lands.
    pub impact: Tick,
}

impl Battle {
    /// The projectiles in flight, for drawing.
    pub fn shots(&self) -> Vec<ShotState> {
        let State { shots, crowd, towers, now, .. } = &self.state;
        let view = |id| {
            let shot = &shots[id];
            let alive = crowd.foes.contains(shot.enemy);
            ShotState {
                warden: shot.blow.warden,
                enemy: shot.enemy,
                from: towers[shot.blow.warden as usize].position,
                to: if alive { crowd.spot(&self.arena, shot.enemy, *now) } else { shot.aim }.into(),
                fired: shot.fired,
                impact: shot.impact,
            }
        };
        shots.ids().into_iter().map(view).collect()
    }
}

impl Game for Battle {
    fn briefing(&self) -> &Briefing {
        &self.arena.briefing
    }

    fn status(&self) -> Status {
        let State { now, gold, lives, outcome, spawner, tallies, .. } = &self.state;
        Status {
            tick: *now,
            gold: (*gold).into(),
            lives: *lives,
            wave: tallies.len() as u32,
            enemies_on_map: self.state.crowd.count(),
            next_wave_in: (spawner.next_wave != NEVER).then(|| seconds(spawner.next_wave - now)),
            outcome: *outcome,
        }
    }

    fn wardens(&self) -> Vec<WardenState> {
        let standing = self.state.standing_towers().map(|(id, tower)| WardenState {
            id,
            kind: tower.kind,
            tier: tower.tier,
            level: tower.tier(&self.arena).level,
            position: tower.position,
            range: tower.range,
            targeting: tower.targeting,
            kills: tower.kills,
            damage: tower.dealt.into(),
            refund: State::refund(&self.arena, tower).into(),
        });
        standing.collect()
    }

    fn enemies(&self) -> Vec<EnemyState> {
        let (crowd, now) = (&self.state.crowd, self.state.now);
        let view = |id| {
            let foe = &crowd.foes[id];
            EnemyState {
                id,
                kind: foe.kind as usize,
                route: foe.lane as usize % self.arena.route_count(),
                position: crowd.spot(&self.arena, id, now).into(),
                distance_left: crowd.left(id, now) as f64 / STEPS_PER_UNIT,
                speed: f64::from(crowd.mover(id).speed) / (STEPS_PER_UNIT * seconds(1)),
                hp: foe.hp.into(),
                max_hp: foe.max_hp.into(),
                shield: foe.shield.into(),
                slowed: foe.slow.at(now) > Ratio::ZERO,
                stunned: now < foe.stunned_until,
                damage_over_time: f64::from(foe.sore.at(now)) * f64::from(foe.sore_stacks)
                    / seconds(PULSE),
            }
        };
        crowd.foes.ids().into_iter().map(view).collect()
    }

    fn price(&self, kind: usize) -> f64 {
        self.state.price(&self.arena, kind).into()
    }

    fn site(&self, position: Point) -> Result<Point, Refusal> {
        self.state.site(&self.arena, position)
    }

    fn command(&mut self, command: &Command) -> Result<(), Refusal> {
        self.state.obey(&self.arena, command)
    }

    fn fork(&self, seed: u64) -> Option<Battle> {
        let mut fork = Self { seed, every_tick: false, ..self.clone() };
        fork.keep_events(false);
        fork.state.chance = Chance::new(seed);
        fork.state.redraw_spawns(&self.arena);
        Some(fork)
    }
}
