//! Each tier as it is meant to be met: how hard it is, and what the player can own by then.

use serde::Serialize;
use tigen_data::Registry;
use tigen_data::battle::Loadout;
use tigen_data::campaign::{Campaign, Career};

use super::course::Leg;
use crate::Cancelled;
use crate::probe::Probe;
use crate::report::words::name_or;

/// One tier of one stage.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StepReport {
    /// The level's id.
    pub level: String,
    /// The tier, from 1.
    pub tier: u32,
    /// The level's name, with the tier.
    pub name: String,
    /// The name of the loadout that it is meant for, if there is one.
    pub loadout: Option<String>,
    /// The bot's margin with that loadout.
    pub margin: f64,
    /// Its margin with every warden and talent, by which tiers can be compared.
    pub full_margin: Option<f64>,
    /// The tokens that a player has earned on arrival, if they won each earlier tier once.
    pub tokens_earned: u64,
    /// What the intended loadout's talents cost.
    pub tokens_intended: u64,
    /// The names of the intended loadout's wardens that such a player has not unlocked.
    pub wardens_missing: Vec<String>,
}

impl StepReport {
    /// The share of a complete player's strength that it takes to win. Above 1, even they lose.
    pub fn demand(&self) -> Option<f64> {
        self.full_margin.map(f64::recip)
    }
}

/// The steps, and the tokens that winning each once brings in all.
pub(super) fn curve(
    (campaign, registry, legs): (&Campaign, &Registry, &[Leg<'_>]),
    probe: Probe<'_>,
) -> Result<(Vec<StepReport>, u64), Cancelled> {
    let mut career = Career::default();
    let arrivals = legs.iter().map(|leg| {
        let on_arrival = career.clone();
        let won = career.win(campaign, &leg.step.stage.level, leg.step.tier);
        won.expect("the intended order opens each tier in turn");
        (leg, on_arrival)
    });
    let arrivals: Vec<_> = arrivals.collect();
    let everything =
        Loadout { talents: registry.talents.keys().cloned().collect(), ..Loadout::default() };
    let steps = probe.each(&arrivals, |(leg, career)| {
        let (profile, owned) = (&leg.setup.profile, career.wardens(campaign));
        let missing = profile.wardens.iter().flatten().filter(|id| !owned.contains(id));
        let id = leg.step.terms.loadout.as_ref().or(registry.project.default_loadout.as_ref());
        Ok(StepReport {
            level: leg.step.stage.level.to_string(),
            tier: leg.step.tier,
            name: leg.name(),
            loadout: id.map(|id| name_or(&profile.name, id).into()),
            margin: probe.margin(&leg.prepared)?,
            full_margin: leg.for_player(&everything).map(|full| probe.margin(&full)).transpose()?,
            tokens_earned: career.tokens_earned(campaign),
            tokens_intended: leg.step.intended_tokens(registry),
            wardens_missing: missing.map(|id| name_or(&registry[id].name, id).into()).collect(),
        })
    })?;
    Ok((steps, career.tokens_earned(campaign)))
}
