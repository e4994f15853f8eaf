//! How high each loadout climbs in Folly.

use serde::Serialize;
use tigen_data::Registry;

use super::course::Leg;
use crate::probe::Probe;
use crate::report::words::name_or;
use crate::variant::loadouts_by_price;
use crate::{Cancelled, Rate};

/// The runs that a loadout plays at each tier.
const SEEDS: u64 = 9;

/// The endless challenge, for every loadout.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Folly {
    /// Its level's name.
    pub name: String,
    /// How many tiers it has.
    pub tiers: usize,
    /// Each loadout's climb, from the one that has spent the fewest tokens.
    pub climbs: Vec<Climb>,
}

/// One loadout's way up.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Climb {
    /// The loadout's id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The highest tier at which it wins most runs, or 0.
    pub highest: usize,
    /// Its runs at each tier from the first, up to one that it never wins and so cannot pass.
    pub rates: Vec<Rate>,
}

pub(super) fn folly(
    tiers: &[Leg<'_>],
    registry: &Registry,
    probe: Probe<'_>,
) -> Result<Option<Folly>, Cancelled> {
    let Some(first) = tiers.first() else { return Ok(None) };
    let probe = Probe { seeds: SEEDS, ..probe };
    let climbs = probe.each(&loadouts_by_price(registry), |(id, loadout, _)| {
        let mut rates = Vec::<Rate>::new();
        for tier in tiers {
            let Some(prepared) = tier.for_player(loadout) else { break };
            let rate = probe.showing(&prepared)?.rate;
            rates.push(rate);
            if rate.wins == 0 {
                break;
            }
        }
        let highest =
            rates.iter().rposition(|rate| rate.share() > 0.5).map_or(0, |index| index + 1);
        Ok(Climb { id: id.to_string(), name: name_or(&loadout.name, id).into(), highest, rates })
    })?;
    let name = name_or(&first.setup.level.name, &first.step.stage.level).into();
    Ok(Some(Folly { name, tiers: tiers.len(), climbs }))
}
