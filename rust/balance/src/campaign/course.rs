//! A campaign's tiers, each ready to be played by any player.

use rayon::prelude::*;
use tigen_data::battle::{BotKind, Loadout, Run};
use tigen_data::campaign::Step;
use tigen_data::{InputError, Registry};

use crate::probe::prepare;
use crate::report::words::name_or;
use crate::room::Room;
use crate::variant::for_player;
use crate::{Prepared, Setup, tier_run};

/// One tier of one stage, with its map generated.
pub(super) struct Leg<'a> {
    pub step: Step<'a>,
    /// For the loadout that the tier is meant for.
    pub setup: Setup,
    pub prepared: Prepared,
}

impl<'a> Leg<'a> {
    pub fn all(
        steps: &[Step<'a>],
        bot: BotKind,
        seed: u64,
        registry: &Registry,
    ) -> Result<Vec<Self>, InputError> {
        let mut room = Room::default();
        let setups = steps.iter().map(|&step| {
            let level = &step.stage.level;
            let run = Run {
                bot,
                seed,
                ..tier_run(level, step.tier, step.terms.loadout.as_ref(), registry)
            };
            let no_files = |file: &str| Err(InputError::new(file, "is not a level's id"));
            let setup = Setup::resolve(&run, registry, &no_files)?;
            room.hold_prepared(&setup).map(|()| (step, setup))
        });
        let legs = setups.collect::<Result<Vec<_>, _>>()?.into_par_iter().map(|(step, setup)| {
            Ok(Self { step, prepared: prepare(&step.stage.level, &setup)?, setup })
        });
        // Collected first, so that the error is that of the earliest step on any thread count.
        legs.collect::<Vec<_>>().into_iter().collect()
    }

    /// Nothing if the tier allows none of this player's wardens.
    pub fn for_player(&self, loadout: &Loadout) -> Option<Prepared> {
        for_player(&self.setup, &self.prepared, loadout)
    }

    /// The level's name, with the tier if the stage has several.
    pub fn name(&self) -> String {
        let name = name_or(&self.setup.level.name, &self.step.stage.level);
        match self.step.stage.tiers.len() {
            1 => name.into(),
            _ => format!("{name}, tier {}", self.step.tier),
        }
    }
}
