//! A scenario compiled into the indices and whole numbers that battles run on.

mod breed;
mod waves;
mod weapon;

use std::sync::Arc;

use tigen_data::battle::Scenario;
use tigen_data::battlefield::Ground;
use tigen_data::{Point, Problem};

pub(crate) use breed::Breed;
pub(crate) use waves::WavePlan;
pub(crate) use weapon::{Spread, Weapon};

use crate::track::Track;
use crate::units::{Ratio, Tick, ticks};
use crate::{Briefing, Refusal};

/// All that is the same in every battle of a scenario, worked out once.
#[derive(Debug)]
pub struct Arena {
    scenario: Scenario,
    pub(crate) briefing: Briefing,
    ground: Arc<Ground>,
    /// One for each route and each way of travelling that some enemy has, route by route.
    pub(crate) lanes: Vec<Lane>,
    pub(crate) breeds: Vec<Breed>,
    /// Every tier of every warden type.
    pub(crate) weapons: Vec<Weapon>,
    /// For each warden type, the index of its first tier's weapon.
    pub(crate) first_weapons: Vec<usize>,
    pub(crate) waves: Vec<WavePlan>,
    pub(crate) least_damage: Ratio,
    pub(crate) jitter: Tick,
    pub(crate) time_limit: Tick,
}

/// The enemies of one route that the same wardens can aim at. Keeping them apart spares the search
/// for a target any test of what each enemy is.
#[derive(Debug)]
pub(crate) struct Lane {
    pub track: Track,
    pub flying: bool,
    pub stealth: bool,
}

impl Arena {
    /// Checks and compiles a scenario whose values are each in their range.
    pub fn new(scenario: Scenario) -> Result<Arc<Self>, Problem> {
        Self::compile(scenario, None)
    }

    /// The same for a variant of this arena's scenario, which shares its ground if that is unchanged.
    pub fn beside(&self, scenario: Scenario) -> Result<Arc<Self>, Problem> {
        let is_same = scenario.building.footprint == self.scenario.building.footprint
            && scenario.battlefield == self.scenario.battlefield;
        Self::compile(scenario, is_same.then(|| self.ground.clone()))
    }

    /// The scenario as it was given.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The scenario with its modifiers applied.
    pub fn briefing(&self) -> &Briefing {
        &self.briefing
    }

    pub(crate) fn route_count(&self) -> usize {
        self.briefing.battlefield.routes.len()
    }

    /// Where a warden built at this point would stand on an empty map.
    pub(crate) fn site(&self, position: Point) -> Result<Point, Refusal> {
        let Briefing { building, battlefield, .. } = &self.briefing;
        let has_slots = !battlefield.build_slots.is_empty();
        let refusal = if has_slots { Refusal::NoSlot } else { Refusal::Blocked };
        self.ground.site(building, position).ok_or(refusal)
    }

    fn compile(scenario: Scenario, ground: Option<Arc<Ground>>) -> Result<Arc<Self>, Problem> {
        scenario.check()?;
        let ground = ground.unwrap_or_else(|| {
            Ground::new(scenario.battlefield.clone().into(), scenario.building.footprint).into()
        });
        let briefing = Briefing::new(&scenario, ground.field().clone())?;
        let (field, rules) = (&briefing.battlefield, &briefing.rules);

        let (mut lanes, mut breeds) = (Vec::<Lane>::new(), Vec::new());
        for enemy in briefing.enemy_types.iter().map(|kind| &kind.stats) {
            let (flying, stealth) = (enemy.flying, enemy.stealth);
            let shared =
                lanes.iter().position(|lane| (lane.flying, lane.stealth) == (flying, stealth));
            breeds.push(Breed::new(enemy, shared.unwrap_or(lanes.len()), &briefing));
            if shared.is_none() {
                lanes.extend(field.routes.iter().enumerate().map(|(index, road)| {
                    let track = if flying {
                        Track::new(&field.flight_route(index))
                    } else {
                        Track::new(road)
                    };
                    Lane { track, flying, stealth }
                }));
            }
        }

        let (mut weapons, mut first_weapons) = (Vec::new(), Vec::new());
        for (index, kind) in briefing.warden_types.iter().enumerate() {
            first_weapons.push(weapons.len());
            weapons.extend(kind.tiers.iter().map(|tier| Weapon::new(index, &tier.stats)));
        }
        Ok(Arc::new(Self {
            ground,
            waves: (0..briefing.waves.len())
                .map(|wave| WavePlan::new(wave, &briefing))
                .collect::<Result<_, _>>()?,
            least_damage: Ratio::new(rules.least_damage),
            jitter: ticks(rules.spawn_jitter),
            time_limit: ticks(rules.time_limit),
            lanes,
            breeds,
            weapons,
            first_weapons,
            briefing,
            scenario,
        }))
    }
}
