//! The few numbers by which a tuned level differs from the one that it came from.

use tigen_data::LevelSpec;
use tigen_data::battle::{Composer, Rules, SpawnGroup, Wave};
use tigen_data::declare::Field;

use crate::composer::{progress, rounded};

/// Factors on a level's waves and gold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Adjustment {
    /// On the last wave's HP. This is what a search bisects.
    pub hp: f64,
    /// On the first wave's HP, besides what follows from `hp`.
    pub opening: f64,
    /// On the seconds between spawns, besides `pace`.
    pub spacing: f64,
    /// On all times.
    pub pace: f64,
    /// How many waves there are.
    pub waves: usize,
    /// The starting gold before `hp` moves it, if it may change.
    pub gold: Option<f64>,
}

impl Adjustment {
    /// The one that changes nothing.
    pub fn none(waves: usize) -> Self {
        Self { hp: 1.0, opening: 1.0, spacing: 1.0, pace: 1.0, waves, gold: None }
    }

    /// Changes a level's waves, or its composer if it has none.
    pub fn applied_to(&self, base: &LevelSpec) -> LevelSpec {
        let mut level = base.clone();
        // A player's strength compounds, so what they have to spare lies mostly in the late waves.
        let first = self.opening * if self.hp > 1.0 { self.hp.sqrt() } else { self.hp };
        let spawning = self.pace * self.spacing;
        match &base.waves {
            None => {
                let composer = &mut level.composer;
                composer.waves = self.waves as u32;
                scale(
                    &mut composer.first_hp_multiplier,
                    first,
                    &Composer::group()["first_hp_multiplier"],
                );
                scale(
                    &mut composer.last_hp_multiplier,
                    self.hp,
                    &Composer::group()["last_hp_multiplier"],
                );
                scale(&mut composer.delay, self.pace, &Composer::group()["delay"]);
                scale(&mut composer.wave_length, spawning, &Composer::group()["wave_length"]);
            }
            Some(waves) => {
                let changed = |index| {
                    let share = progress(index, self.waves);
                    let mut wave =
                        waves[(share * (waves.len() - 1) as f64).round() as usize].clone();
                    let hp = first * libm::pow(self.hp / first, share);
                    scale(&mut wave.hp_multiplier, hp, &Wave::group()["hp_multiplier"]);
                    scale(&mut wave.delay, self.pace, &Wave::group()["delay"]);
                    for group in &mut wave.groups {
                        scale(&mut group.start, spawning, &SpawnGroup::group()["start"]);
                        scale(&mut group.interval, spawning, &SpawnGroup::group()["interval"]);
                    }
                    wave
                };
                level.waves = Some((0..self.waves).map(changed).collect());
            }
        }
        if let Some(gold) = self.gold {
            level.rules.starting_gold =
                Rules::group()["starting_gold"].nearest((gold / self.hp.sqrt()).round());
        }
        level
    }
}

/// The seconds from a battle's start to its last spawn, if no wave waits for the map to clear.
pub(super) fn schedule(waves: &[Wave]) -> f64 {
    let spawning = |wave: &Wave| {
        wave.groups.iter().map(|group| group.start + group.duration()).fold(0.0, f64::max)
    };
    waves.iter().map(|wave| wave.delay + spawning(wave)).sum()
}

fn scale(value: &mut f64, factor: f64, field: &Field) {
    if factor != 1.0 {
        *value = field.nearest(rounded(*value * factor));
    }
}
