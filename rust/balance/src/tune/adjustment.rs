//! The few numbers by which a tuned level differs from the one that it came from.

use tigen_data::LevelSpec;
use tigen_data::battle::Wave;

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
                scale_hp(&mut composer.first_hp_multiplier, first);
                scale_hp(&mut composer.last_hp_multiplier, self.hp);
                scale_time(&mut composer.delay, self.pace, 43_200.0);
                scale_time(&mut composer.wave_length, spawning, 1800.0);
            }
            Some(waves) => {
                let changed = |index| {
                    let share = progress(index, self.waves);
                    let mut wave =
                        waves[(share * (waves.len() - 1) as f64).round() as usize].clone();
                    scale_hp(&mut wave.hp_multiplier, first * libm::pow(self.hp / first, share));
                    scale_time(&mut wave.delay, self.pace, 86_400.0);
                    for group in &mut wave.groups {
                        scale_time(&mut group.start, spawning, 86_400.0);
                        scale_time(&mut group.interval, spawning, 3600.0);
                    }
                    wave
                };
                level.waves = Some((0..self.waves).map(changed).collect());
            }
        }
        if let Some(gold) = self.gold {
            level.rules.starting_gold = (gold / self.hp.sqrt()).round().min(1e9);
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

fn scale_hp(multiplier: &mut f64, factor: f64) {
    if factor != 1.0 {
        *multiplier = rounded(*multiplier * factor).clamp(0.001, 1e6);
    }
}

fn scale_time(seconds: &mut f64, factor: f64, most: f64) {
    if factor != 1.0 {
        *seconds = rounded(*seconds * factor).min(most);
    }
}
