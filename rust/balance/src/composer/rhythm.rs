//! The part that each wave plays in a level.

use tigen_data::battle::Composer;

/// The share of the waves that could bring a new enemy over which the debuts are spread.
const DEBUT_SPAN: f64 = 0.85;

/// The part that a wave plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Beat {
    /// This many enemies are seen for the first time: one, unless there are too few waves for that.
    Debut(usize),
    Ordinary,
    /// The heavy wave before a breather.
    Peak,
    Breather,
    Finale,
}

impl Beat {
    /// Its share of the budget that the curve gives.
    pub fn weight(self) -> f64 {
        match self {
            Self::Debut(_) | Self::Ordinary => 1.0,
            Self::Peak => 1.15,
            Self::Breather => 0.55,
            Self::Finale => 1.2,
        }
    }

    /// The pause before it, as a share of the usual one.
    pub fn pause(self) -> f64 {
        if matches!(self, Self::Breather | Self::Finale) { 1.5 } else { 1.0 }
    }
}

/// A beat for each wave. The first is always a debut, and every troop has one.
pub(super) fn beats(composer: &Composer, troops: usize) -> Vec<Beat> {
    let (count, every) = (composer.waves as usize, composer.breather_every as usize);
    let is_breather = |number: usize| number > 1 && number < count && number.is_multiple_of(every);
    let beat = |number| match number {
        _ if number == count => Beat::Finale,
        _ if is_breather(number) => Beat::Breather,
        _ if is_breather(number + 1) => Beat::Peak,
        _ => Beat::Ordinary,
    };
    let mut beats: Vec<_> = (1..=count).map(beat).collect();

    // Debuts take ordinary waves, and only where those are too few the peaks and then the breathers.
    let waves_of = |kinds: &[Beat]| -> Vec<usize> {
        (0..count).filter(|index| *index == 0 || kinds.contains(&beats[*index])).collect()
    };
    let kinds = [Beat::Ordinary, Beat::Peak, Beat::Breather];
    let enough = (1..kinds.len()).map(|n| waves_of(&kinds[..n])).find(|free| free.len() >= troops);
    let free = enough.unwrap_or_else(|| waves_of(&kinds));
    let span = ((DEBUT_SPAN * free.len() as f64) as usize).max(troops).min(free.len());
    for troop in 0..troops {
        let beat = &mut beats[free[troop * span / troops]];
        *beat = Beat::Debut(if let Beat::Debut(others) = *beat { others + 1 } else { 1 });
    }
    beats
}
