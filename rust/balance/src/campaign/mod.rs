//! A player's whole journey through a campaign, as plain data. [`crate::report`] makes the page.

mod course;
mod curve;
mod folly;
mod journey;
mod spending;
mod style;

pub use curve::StepReport;
pub use folly::{Climb, Folly};
pub use journey::{Attempt, Journey, PATIENCE, PERSISTENCE};
use serde::Serialize;
pub use spending::Spending;
pub use style::{StyleReport, Toll};
use tigen_data::battle::BotKind;
use tigen_data::campaign::Campaign;
use tigen_data::{InputError, Registry};

use self::course::Leg;
use self::journey::Player;
use crate::Progress;
use crate::analysis::{AnalysisError, Usefulness, WardenRecord, usefulness, warden_records};
use crate::probe::Probe;
use crate::report::words::name_or;

/// The most tiers in a campaign that is played, all of whose maps are in memory at once.
const TIER_LIMIT: usize = 1000;

/// How to play a campaign.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Who stands in for the player.
    pub bot: BotKind,
    /// How many players of each spending style set out.
    pub players: u64,
    /// The first player's seed, and the first seed of every margin.
    pub seed: u64,
    /// Whether to judge each warden on each level, which takes most of the time.
    pub wardens: bool,
}

/// What a campaign comes to.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CampaignReport {
    /// Its name.
    pub campaign: String,
    /// Who played.
    pub bot: BotKind,
    /// Every tier of every stage, in the intended order.
    pub steps: Vec<StepReport>,
    /// The tokens of a player who has won each once.
    pub tokens_earned: u64,
    /// What all talents together cost.
    pub tokens_for_all_talents: u64,
    /// Each spending style. Where there are no talents, there is only one.
    pub styles: Vec<StyleReport>,
    /// The endless challenge, if there is one.
    pub folly: Option<Folly>,
    /// What each warden is worth on the last tier of each stage.
    pub usefulness: Vec<StageUsefulness>,
    /// The same, summed up for each warden.
    pub wardens: Vec<WardenRecord>,
    /// The registries that were used.
    pub registries: Vec<String>,
}

/// What each warden is worth on one stage.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StageUsefulness {
    /// The level's name, with its tier.
    pub name: String,
    /// The measure.
    #[serde(flatten)]
    pub usefulness: Usefulness,
}

impl Default for Options {
    fn default() -> Self {
        Self { bot: BotKind::default(), players: 5, seed: 0, wardens: true }
    }
}

/// The campaigns that a project has added or changed, with their ids.
pub fn own_campaigns(registry: &Registry) -> impl Iterator<Item = (&str, &Campaign)> {
    let builtin = &Registry::builtin().campaigns;
    let own = registry.campaigns.iter().filter(|(id, campaign)| builtin.get(*id) != Some(campaign));
    own.map(|(id, campaign)| (&**id, &**campaign))
}

/// Plays one of a registry's campaigns, on the caller's thread pool.
pub fn play_campaign(
    campaign: &Campaign,
    registry: &Registry,
    options: Options,
    progress: &Progress,
) -> Result<CampaignReport, AnalysisError> {
    let tiers: usize = campaign.all_stages().map(|stage| stage.tiers.len()).sum();
    if tiers > TIER_LIMIT {
        let message = format!("has {tiers} tiers to play, and the limit is {TIER_LIMIT}");
        return Err(InputError::new("the campaign", message).into());
    }
    let Options { bot, seed, .. } = options;
    let legs = Leg::all(&campaign.intended_order(registry), bot, seed, registry)?;
    let folly_steps: Vec<_> = campaign.folly.iter().flat_map(|stage| stage.steps()).collect();
    let folly_legs = Leg::all(&folly_steps, bot, seed, registry)?;
    let course = (campaign, registry, &legs[..]);

    let spendings =
        &Spending::ALL[..if registry.talents.is_empty() { 1 } else { Spending::ALL.len() }];
    let seeds = seed..seed + options.players.max(1);
    let players = spendings.iter().flat_map(|it| seeds.clone().map(move |seed| (*it, seed)));
    let players: Vec<_> = players.collect();
    let is_last = |leg: &&Leg<'_>| leg.step.tier as usize == leg.step.stage.tiers.len();
    let judged: Vec<_> = legs.iter().filter(is_last).filter(|_| options.wardens).collect();
    let climbers = if folly_legs.is_empty() { 0 } else { registry.loadouts.len() };
    progress.expect((legs.len() + players.len() + climbers + judged.len()) as u64);
    progress.expect(judged.iter().map(|leg| usefulness::steps(&leg.setup)).sum());

    let probe = Probe { first_seed: seed, seeds: 1, progress };
    let (steps, tokens_earned) = curve::curve(course, probe)?;
    let journeys = probe
        .each(&players, |&(style, seed)| Player::new(course, style, seed, progress).travel())?;
    let styles = spendings.iter().zip(journeys.chunks(seeds.count()));
    let usefulness = probe.each(&judged, |leg| {
        let usefulness = usefulness::measure(&leg.setup, &leg.prepared, progress)?;
        Ok(StageUsefulness { name: leg.name(), usefulness })
    })?;
    Ok(CampaignReport {
        campaign: name_or(&campaign.name, "Campaign").into(),
        bot,
        steps,
        tokens_earned,
        tokens_for_all_talents: registry.talents.values().map(|it| u64::from(it.cost)).sum(),
        styles: styles
            .map(|(style, all)| StyleReport::of(*style, all.to_vec(), legs.len()))
            .collect(),
        folly: folly::folly(&folly_legs, registry, probe)?,
        wardens: warden_records(usefulness.iter().map(|stage| &stage.usefulness)),
        usefulness,
        registries: registry.sources.clone(),
    })
}
