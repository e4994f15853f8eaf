//! Doing all that comes before a battle's first tick. Only that shows whether paths fit their map,
//! and stats their ranges.

use anyhow::Context as _;
use rayon::prelude::*;
use tigen_art::BiomeArt;
use tigen_balance::{Setup, tier_run};
use tigen_data::Registry;
use tigen_data::art::unused_ramps;
use tigen_data::battle::{NameOr, Run};
use tigen_data::campaign::Campaign;
use tigen_data::level::ReadLevel;
use tigen_level::constraints::violations;

use super::Finding;
use crate::context::read_level;

/// A finding for the registries with their art, for each level and for each campaign.
pub fn registries(registry: &Registry) -> Vec<(String, Finding)> {
    let mut biomes = registry.biomes.keys();
    let art = biomes
        .try_for_each(|id| BiomeArt::drawable(id, &[], registry).map(drop))
        .map(|()| unused_ramps(registry));
    let mut findings =
        vec![(format!("registries ({})", registry.sources.join(", ")), art.map_err(Into::into))];
    findings.par_extend(
        registry.levels.par_iter().map(|(id, _)| (format!("level {id}"), level(id, registry))),
    );
    findings.extend(registry.campaigns.iter().map(|(id, it)| {
        let name = format!("campaign {id}");
        (name.clone(), campaign(it, registry).context(name))
    }));
    findings
}

/// Each tier of a level for a player who owns every warden, and then for each expectation.
pub fn level(name: &str, registry: &Registry) -> Finding {
    let spec = registry.level(name, &read_level)?;
    let mut broken = Vec::new();
    for tier in 1..=spec.tiers.len() as u32 + 1 {
        let player_profile = Some(NameOr::Inline(Box::default()));
        let plain =
            Run { level: NameOr::Name(name.into()), tier, player_profile, ..Run::default() };
        broken.extend(run(&plain, registry, &read_level)?);
    }
    broken.dedup();
    for (index, expected) in spec.expectations.iter().enumerate() {
        let run = Run {
            level_overrides: expected.level_overrides.clone(),
            ..tier_run(name, expected.tier, expected.loadout.as_ref(), registry)
        };
        prepare(&run, registry).with_context(|| format!("expectations.{index}"))?;
    }
    Ok(broken)
}

/// Returns the biome's constraints that the run's map breaks.
pub fn run(run: &Run, registry: &Registry, read: ReadLevel<'_>) -> Finding {
    let setup = Setup::resolve(run, registry, read)?;
    let (level, registry) = (&setup.level, &*setup.registry);
    let name = || setup.origin().to_owned();
    let generate = || tigen_level::generate(level, registry).with_context(name);
    let model = level.battlefield.is_none().then(generate).transpose()?;
    setup.prepare()?;
    let Some(model) = model else { return Ok(Vec::new()) };
    // A pinned motif may bring sprites that the biome has no colours for.
    BiomeArt::drawable(&model.biome, &model.sprites, registry).with_context(name)?;
    Ok(violations(&model, registry))
}

/// Each tier of each stage, for the loadout that it is meant for.
fn campaign(campaign: &Campaign, registry: &Registry) -> Finding {
    let steps = Vec::from_iter(campaign.all_stages().flat_map(|stage| stage.steps()));
    let errors = steps.par_iter().map(|step| {
        let run = tier_run(&step.stage.level, step.tier, step.terms.loadout.as_ref(), registry);
        prepare(&run, registry).with_context(|| format!("tier {}", step.tier))
    });
    errors.find_first(Result::is_err).transpose().map(|_| Vec::new())
}

fn prepare(run: &Run, registry: &Registry) -> anyhow::Result<()> {
    Ok(Setup::resolve(run, registry, &read_level)?.prepare().map(drop)?)
}
