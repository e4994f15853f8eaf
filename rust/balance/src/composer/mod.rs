//! Waves from a roster, a length and a difficulty curve, for a level that gives none.

mod pattern;
mod rhythm;
mod roster;

use tigen_data::battle::{Composer, Curve, Wave};
use tigen_data::stream::stream;
use tigen_data::{Problem, Registry};

use self::pattern::{Cast, Pattern};
use self::rhythm::Beat;
use self::roster::Roster;
pub(crate) use self::roster::{chosen_enemies, usual_roster};

/// Composes waves. The seed picks their patterns, and the enemies if the settings name none.
pub fn compose(composer: &Composer, seed: u64, registry: &Registry) -> Result<Vec<Wave>, Problem> {
    let roster = Roster::new(composer, seed, registry)?;
    let mut chance = stream(seed, "waves");
    let (mut joined, mut previous) = (0, None);
    let compose_wave = |(index, beat): (usize, Beat)| {
        let progress = progress(index, composer.waves as usize);
        let budget = budget(composer, progress) * beat.weight();
        let newcomers = if let Beat::Debut(count) = beat { count } else { 0 };
        let cast = Cast::new(&roster, joined..joined + newcomers, budget);
        joined += newcomers;
        let pattern = Pattern::choose(beat, previous, &mut chance);
        previous = Some(pattern);
        let mut groups = pattern.groups(&cast, composer.wave_length, &mut chance);
        if index + 1 == composer.waves as usize {
            groups.extend(cast.entrances(composer.wave_length));
        }

        let (first, last) = (composer.first_hp_multiplier, composer.last_hp_multiplier);
        Wave {
            delay: rounded(composer.delay * beat.pause()),
            groups,
            hp_multiplier: rounded(first * libm::pow(last / first, progress)),
        }
    };
    let beats = rhythm::beats(composer, roster.troops.len());
    Ok(beats.into_iter().enumerate().map(compose_wave).collect())
}

/// How far through a level a wave is, from 0 to 1. An only wave is the first.
pub(crate) fn progress(index: usize, waves: usize) -> f64 {
    index as f64 / waves.saturating_sub(1).max(1) as f64
}

/// A number cut to four significant digits, so that a file which holds it stays readable.
pub(crate) fn rounded(value: f64) -> f64 {
    format!("{value:.3e}").parse().unwrap_or(value)
}

fn budget(composer: &Composer, progress: f64) -> f64 {
    let (first, last) = (composer.first_budget, composer.last_budget);
    let grown = |share| first * libm::pow(last / first, share);
    match composer.curve {
        Curve::Exponential => grown(progress),
        Curve::Linear => first + (last - first) * progress,
        Curve::Plateau => grown(progress * progress * (3.0 - 2.0 * progress)),
    }
}
