//! Searching shapes, settings and seeds for new levels that meet a target.

mod favour;
mod map;
mod roster;

use rand::seq::SliceRandom;
use tigen_data::battle::Run;
use tigen_data::stream::{Stream, stream};
use tigen_data::target::{Search, Shape};
use tigen_data::{InputError, LevelSpec, Registry};

use self::favour::Favour;
use crate::tune::{Figure, Goal, STEPS, Start, Tuner};
use crate::{Progress, ReadLevel, Setup, TuneError, Tuned};

/// How many candidates are tuned for one result before the nearest is given.
const CANDIDATES: usize = 6;

/// Finds `search.count` new levels for a run's bot and profile. The run's seed picks which.
///
/// The run's level, `{}` by default, gives what is not searched: the size, the rules, the way of
/// building, the amount of scenery and the composer's settings. Each result says whether it met the
/// target. `registry` has decoded the run and the search.
pub fn find(
    run: &Run,
    search: &Search,
    registry: &Registry,
    read_level: ReadLevel<'_>,
    progress: &Progress,
) -> Result<Vec<Tuned>, TuneError> {
    let base = Setup::resolve(run, registry, read_level)?;
    if base.level.battlefield.is_some() {
        let message = "has a map made by hand, so there are no maps to search; tune it instead";
        return Err(InputError::new(base.origin(), message).into());
    }
    let favour = search.favours.as_ref().map(|id| Favour::new(id, &base)).transpose()?;
    let mut shapes = search.shapes.clone().unwrap_or_else(|| Shape::ALL.into());
    shapes.shuffle(&mut stream(base.seed, "find"));
    progress.expect(u64::from(search.count) * STEPS);

    let mut found = Vec::new();
    for index in 0..search.count {
        // Where a warden is favoured the shape is searched for, among those used least so far.
        let choice =
            if favour.is_some() { shapes.len() - index as usize % shapes.len() } else { 1 };
        let chance = stream(base.seed, &format!("find {index}"));
        let mut finder =
            Finder { base: &base, search, shapes: &shapes[..choice], chance, progress };
        let tuned = finder.find(favour.as_ref())?;
        let used = shapes.iter().position(|shape| shape.name() == tuned.level.path.paths[0].name());
        shapes[used.unwrap_or(0)..].rotate_left(1);
        found.push(tuned);
    }
    Ok(found)
}

/// The search for one level.
struct Finder<'a> {
    base: &'a Setup,
    search: &'a Search,
    shapes: &'a [Shape],
    chance: Stream,
    progress: &'a Progress,
}

impl Finder<'_> {
    fn find(&mut self, favour: Option<&Favour>) -> Result<Tuned, TuneError> {
        let mut nearest = self.candidate(favour, None)?;
        for _ in 1..CANDIDATES {
            if nearest.met {
                break;
            }
            self.progress.expect(STEPS);
            // A level that only lacks the lead is a better start than a new one.
            let start = (shortfall(&nearest).0 == 0).then(|| nearest.level.clone());
            let other = self.candidate(favour, start)?;
            if shortfall(&other) < shortfall(&nearest) {
                nearest = other;
            }
        }
        Ok(nearest)
    }

    fn candidate(
        &mut self,
        favour: Option<&Favour>,
        start: Option<LevelSpec>,
    ) -> Result<Tuned, TuneError> {
        let mut level = match start {
            Some(level) => level,
            None => {
                let mut level = self.with_new_map(&self.base.level)?;
                roster::draw(&mut level, self.base, None, &mut self.chance);
                level
            }
        };
        if let Some(favour) = favour {
            level = favour.improve(level, self)?;
        }
        let setup = self.setup(level)?;
        let mut tuned =
            Tuner::new(&setup, &self.search.target, self.progress)?.tune(Start::Drawn)?;
        // Nobody has seen the level that these are changes to.
        tuned.changes.clear();
        if let Some(favour) = favour {
            let confirmation = &mut tuned.confirmation;
            let goal = favour.confirm(
                &self.setup(tuned.level.clone())?,
                confirmation.first_seed,
                self.progress,
            )?;
            tuned.met &= goal.met;
            confirmation.goals.push(goal);
        }
        Ok(tuned)
    }

    fn with_new_map(&mut self, level: &LevelSpec) -> Result<LevelSpec, TuneError> {
        let biome = self.search.biome.as_ref().or(self.base.level.biome.as_ref());
        map::draw(level, biome, self.shapes, &self.base.registry, &mut self.chance)
    }

    /// The base run on another level, which has only one tier.
    fn setup(&self, level: LevelSpec) -> Result<Setup, InputError> {
        let mut setup = self.base.on_level(level)?;
        setup.tier = 1;
        Ok(setup)
    }
}

/// How many of the target's goals a level misses, and by how much its favoured warden's lead is short.
fn shortfall(tuned: &Tuned) -> (usize, f64) {
    let missed = tuned.confirmation.goals.iter().filter(|goal| !goal.met);
    let (lead, others): (Vec<&Goal>, _) = missed.partition(|goal| goal.figure == Figure::Favours);
    (others.len(), lead.first().map_or(0.0, |goal| goal.min - goal.measured.unwrap_or(0.0)))
}
