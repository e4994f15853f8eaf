//! The shapes that a wave takes: who comes, when, and how close together.

use std::ops::Range;

use rand::RngExt;
use tigen_data::battle::SpawnGroup;
use tigen_data::stream::Stream;

use super::rhythm::Beat;
use super::roster::{Priced, Roster};

/// An enemy leaves the waves once a budget buys this many of it, unless it is one of the two dearest.
const RETIREMENT_COUNT: f64 = 70.0;

/// The most seconds between two enemies of a group, as a share of the wave's length.
const LONGEST_INTERVAL: f64 = 0.25;

/// The share of its price that a boss takes from the finale's budget. One slow target is easier to
/// stop than a crowd with as much HP.
const BOSS_DISCOUNT: f64 = 0.5;

/// The least share of the finale's budget that is left for troops, however dear its bosses are.
const LEAST_ESCORT: f64 = 0.4;

/// The shape of a wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pattern {
    /// The new enemy comes first and alone, so that it can be studied. Known ones follow.
    Introduction,
    /// Two kinds, mixed evenly.
    March,
    /// One kind, in a short, dense file.
    Rush,
    /// The slower of two kinds goes ahead, and the faster catches it up.
    Pincer,
    /// Three bursts with gaps between them.
    Volleys,
    /// One cheap kind, far apart.
    Stroll,
    /// Up to three kinds pile in one after another, around the bosses.
    Finale,
}

/// The enemies that one wave may draw on, and its budget.
pub(super) struct Cast<'a> {
    newcomers: &'a [Priced<'a>],
    /// Those that have been seen and are not retired, cheapest first.
    known: &'a [Priced<'a>],
    bosses: &'a [Priced<'a>],
    budget: f64,
}

/// An enemy's part of a wave: its budget, and when it spawns, in wave lengths.
type Part<'a> = (Priced<'a>, f64, Range<f64>);

impl<'a> Cast<'a> {
    /// `newcomers` are indices of the roster's troops. Those before them are known.
    pub fn new(roster: &'a Roster<'a>, newcomers: Range<usize>, budget: f64) -> Self {
        let known = &roster.troops[..newcomers.start];
        let retired = known.partition_point(|enemy| enemy.price * RETIREMENT_COUNT < budget);
        Self {
            known: &known[retired.min(known.len().saturating_sub(2))..],
            newcomers: &roster.troops[newcomers],
            bosses: &roster.bosses,
            budget,
        }
    }

    /// One of each boss, from the middle of the wave on.
    pub fn entrances(&self, wave_length: f64) -> impl Iterator<Item = SpawnGroup> {
        (0..).zip(self.bosses).map(move |(place, boss)| {
            let share = 0.5 + 1.5 * f64::from(place) / self.bosses.len() as f64;
            let start = seconds(share, wave_length);
            SpawnGroup { enemy: boss.id.clone(), start, ..SpawnGroup::default() }
        })
    }

    /// That many known enemies, the slowest first. They differ as far as there are enough.
    fn draw<const N: usize>(&self, chance: &mut Stream) -> [Priced<'a>; N] {
        let mut pool = Vec::new();
        let mut picks = [(); N].map(|()| {
            if pool.is_empty() {
                pool.extend(self.known);
            }
            pool.remove(chance.random_range(0..pool.len() as u32) as usize)
        });
        picks.sort_by(|a: &Priced<'_>, b| a.speed.total_cmp(&b.speed));
        picks
    }
}

impl Pattern {
    /// The pattern for a beat. Where there is a choice, it is not the last wave's.
    pub fn choose(beat: Beat, previous: Option<Self>, chance: &mut Stream) -> Self {
        match beat {
            Beat::Debut(_) => Self::Introduction,
            Beat::Breather => Self::Stroll,
            Beat::Finale => Self::Finale,
            Beat::Ordinary | Beat::Peak => {
                let mut choices = vec![Self::March, Self::Rush, Self::Pincer, Self::Volleys];
                choices.retain(|pattern| Some(*pattern) != previous);
                choices[chance.random_range(0..choices.len() as u32) as usize]
            }
        }
    }

    pub fn groups(self, cast: &Cast<'_>, wave_length: f64, chance: &mut Stream) -> Vec<SpawnGroup> {
        // What rounding adds to one part is taken from the next, and a part with nothing left is skipped.
        let mut left = 0.0;
        let mut groups = Vec::new();
        for (enemy, budget, span) in self.parts(cast, chance) {
            left += budget;
            let is_known = cast.known.iter().any(|known| known.id == enemy.id);
            let least = if is_known && !groups.is_empty() { 0.0 } else { 1.0 };
            let count = (left / enemy.price).round().max(least);
            if count > 0.0 {
                left -= count * enemy.price;
                let interval = ((span.end - span.start) / count).min(LONGEST_INTERVAL);
                groups.push(SpawnGroup {
                    enemy: enemy.id.clone(),
                    count: count as u32,
                    interval: if count > 1.0 { seconds(interval, wave_length) } else { 1.0 },
                    start: seconds(span.start, wave_length),
                    ..SpawnGroup::default()
                });
            }
        }
        groups
    }

    fn parts<'a>(self, cast: &Cast<'a>, chance: &mut Stream) -> Vec<Part<'a>> {
        let all = cast.budget;
        match self {
            Self::Introduction if cast.known.is_empty() => {
                shared(cast.newcomers, all, 0.0..1.0).collect()
            }
            Self::Introduction => {
                let [escort] = cast.draw(chance);
                let newcomers = shared(cast.newcomers, 0.5 * all, 0.0..0.6);
                newcomers.chain([(escort, 0.5 * all, 0.55..1.1)]).collect()
            }
            Self::March => shared(&cast.draw::<2>(chance), all, 0.0..1.0).collect(),
            Self::Rush => shared(&cast.draw::<2>(chance)[1..], 0.8 * all, 0.0..0.55).collect(),
            Self::Pincer => {
                let [slow, fast] = cast.draw(chance);
                vec![(slow, 0.6 * all, 0.0..0.6), (fast, 0.4 * all, 0.6..1.0)]
            }
            Self::Volleys => {
                let [slow, fast] = cast.draw(chance);
                let bursts = [(slow, 0.0), (fast, 0.5), (slow, 1.0)];
                bursts.map(|(enemy, start)| (enemy, all / 3.0, start..start + 0.15)).into()
            }
            Self::Stroll => vec![(cast.known[0], all, 0.0..1.0)],
            Self::Finale => {
                let for_bosses: f64 = cast.bosses.iter().map(|boss| boss.price).sum();
                let for_troops = (all - BOSS_DISCOUNT * for_bosses).max(LEAST_ESCORT * all);
                let troops = cast.draw::<3>(chance).into_iter().zip([0.0, 0.4, 0.8]);
                troops.map(|(enemy, start)| (enemy, for_troops / 3.0, start..1.5)).collect()
            }
        }
    }
}

fn shared<'a>(
    enemies: &[Priced<'a>],
    budget: f64,
    span: Range<f64>,
) -> impl Iterator<Item = Part<'a>> {
    enemies.iter().map(move |enemy| (*enemy, budget / enemies.len() as f64, span.clone()))
}

fn seconds(share: f64, wave_length: f64) -> f64 {
    (share * wave_length * 1000.0).round() / 1000.0
}
