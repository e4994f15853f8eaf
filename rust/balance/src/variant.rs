//! Variants of a prepared setup, which share with it all that they can.

use tigen_data::battle::{BotKind, Loadout, Scenario};
use tigen_data::{Id, Registry};

use crate::{Prepared, Setup};

/// The same bot in a changed scenario, or nothing if that leaves no warden or a stat out of range.
pub(crate) fn variant(base: &Prepared, change: impl FnOnce(&mut Scenario)) -> Option<Prepared> {
    let mut scenario = base.arena().scenario().clone();
    change(&mut scenario);
    if scenario.wardens.is_empty() {
        return None;
    }
    base.beside(scenario, base.bot, base.rollouts).ok()
}

/// A setup's prepared map and rules, for a player who owns something else.
pub(crate) fn for_player(setup: &Setup, base: &Prepared, profile: &Loadout) -> Option<Prepared> {
    let mut setup = setup.clone();
    (setup.profile, setup.loadout) = (profile.clone(), None);
    variant(base, |scenario| *scenario = setup.scenario(std::mem::take(&mut scenario.battlefield)))
}

/// Every loadout with what its talents cost, from the cheapest.
pub(crate) fn loadouts_by_price(registry: &Registry) -> Vec<(&Id<Loadout>, &Loadout, u64)> {
    let price = |it: &Loadout| it.talents.iter().map(|id| u64::from(registry[id].cost)).sum();
    let mut all: Vec<_> = registry.loadouts.iter().map(|(id, it)| (id, &**it, price(it))).collect();
    all.sort_by_key(|(.., price)| *price);
    all
}

/// The same battle for another bot.
pub(crate) fn played_by(base: &Prepared, bot: BotKind) -> Prepared {
    let mut prepared = base.clone();
    prepared.bot = bot;
    prepared
}
