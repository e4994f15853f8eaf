//! Levels that favour one warden.
//!
//! A warden is judged as `tigen analyze` judges it: by the adaptive bot's margin with it as the only
//! partner of the player's cheapest warden. That is fair to those that only slow or support.

use rand::RngExt;
use tigen_data::battle::{BotKind, Composer, Warden};
use tigen_data::stream::Stream;
use tigen_data::{Id, InputError, LevelSpec};

use super::{Finder, roster};
use crate::analysis::NOTICEABLE;
use crate::tune::{Figure, Goal};
use crate::variant::{played_by, variant};
use crate::{Progress, Setup, TuneError, margin};

/// The most maps and rosters that are tried for one candidate.
const DRAWS: u32 = 40;

/// The seeds of each margin while searching, and when confirming.
const ROUGH_SEEDS: u64 = 1;
const SEEDS: u64 = 9;

/// The search stops this far above what is needed, since its one seed flatters the best of many.
const CUSHION: f64 = 1.12;

pub(super) struct Favour {
    favoured: String,
    starter: String,
    /// The player's other wardens, the starter among them.
    rivals: Vec<String>,
}

impl Favour {
    pub fn new(id: &Id<Warden>, base: &Setup) -> Result<Self, TuneError> {
        let prepared = base.prepare()?;
        let briefing = prepared.arena().briefing();
        let owned = briefing.warden_types.iter().map(|kind| kind.id.clone());
        let (favoured, rivals): (Vec<_>, Vec<_>) = owned.partition(|other| **other == **id);
        let cause = match briefing.starter() {
            _ if favoured.is_empty() => "the player cannot build it; choose a loadout that owns it",
            _ if rivals.is_empty() => "the player owns no other; choose a loadout with more",
            None => "the player owns no warden that attacks",
            Some(kind) => {
                return Ok(Self { favoured: id.to_string(), starter: kind.id.clone(), rivals });
            }
        };
        Err(InputError::new("favours", format!("cannot favour {id:?}: {cause}")).into())
    }

    /// Draws a new map, new enemies or new crowding again and again, and keeps each that widens the lead.
    pub fn improve(
        &self,
        mut level: LevelSpec,
        finder: &mut Finder<'_>,
    ) -> Result<LevelSpec, TuneError> {
        let (base, progress) = (finder.base, finder.progress);
        let answer = base.registry.wardens.get(self.favoured.as_str()).map(|warden| &**warden);
        progress.expect(DRAWS.into());
        let mut best = self.lead(&finder.setup(level.clone())?, 0, ROUGH_SEEDS, 0.0, progress)?;
        for _ in 0..DRAWS {
            progress.advance(1)?;
            if best >= CUSHION * self.needed() {
                continue;
            }
            let mut other = level.clone();
            match finder.chance.random_range(0..4u32) {
                0 => other = finder.with_new_map(&level)?,
                1 => draw_crowding(&mut other.composer, &base.level.composer, &mut finder.chance),
                _ => roster::draw(&mut other, base, answer, &mut finder.chance),
            }
            let lead = self.lead(&finder.setup(other.clone())?, 0, ROUGH_SEEDS, best, progress)?;
            if lead > best {
                (best, level) = (lead, other);
            }
        }
        Ok(level)
    }

    pub fn confirm(
        &self,
        setup: &Setup,
        first_seed: u64,
        progress: &Progress,
    ) -> Result<Goal, TuneError> {
        let lead = self.lead(setup, first_seed, SEEDS, 0.0, progress)?;
        Ok(Goal::at_least(Figure::Favours, self.needed(), lead))
    }

    /// The starter is in every pair, so it is favoured where no partner adds noticeably to it.
    fn needed(&self) -> f64 {
        if self.favoured == self.starter { 1.0 / (1.0 + NOTICEABLE) } else { 1.0 + NOTICEABLE }
    }

    /// The margin with the favoured warden over the best with a rival. It stops once that is below
    /// `floor`.
    fn lead(
        &self,
        setup: &Setup,
        seed: u64,
        seeds: u64,
        floor: f64,
        progress: &Progress,
    ) -> Result<f64, TuneError> {
        let prepared = played_by(&setup.prepare()?, BotKind::Adaptive);
        let margin_with = |partner: &str| {
            let pair = variant(&prepared, |it| {
                it.wardens.retain(|id, _| **id == *partner || **id == *self.starter)
            });
            progress
                .advance(0)
                .map(|()| pair.map_or(0.0, |pair| margin(&pair, seed..seed + seeds).margin))
        };
        let (own, mut lead) = (margin_with(&self.favoured)?, f64::INFINITY);
        for rival in &self.rivals {
            // A margin of 0 stands for one below the least that is tried.
            lead = lead.min(own / margin_with(rival)?.max(0.01));
            if lead < floor {
                break;
            }
        }
        Ok(lead)
    }
}

/// Dense waves suit splash and sparse ones suit poison, and rich ones pay for support.
fn draw_crowding(composer: &mut Composer, base: &Composer, chance: &mut Stream) {
    let mut near = |field: &str, usual: f64| {
        let factor = libm::pow(3.0, chance.random_range(-1.0..1.0));
        Composer::group()[field].nearest((usual * factor).round())
    };
    composer.wave_length = near("wave_length", base.wave_length);
    composer.last_budget = near("last_budget", base.last_budget);
}
