//! One battle with what the editor draws around it.

use godot::prelude::*;
use tigen_balance::{CoverageMap, MARGIN_SEEDS, Prepared, Setup, margin};
use tigen_data::battle::BotKind;
use tigen_sim::BattleResult;

use crate::failure::Failure;
use crate::json::{to_coords, to_godot, to_vector};

pub struct Survey {
    prepared: Prepared,
    result: BattleResult,
    margin: Option<f64>,
    coverage: CoverageMap,
}

impl Survey {
    pub fn of(setup: &Setup) -> Result<Self, Failure> {
        let prepared = setup.prepare()?;
        let seeds = setup.seed..setup.seed + MARGIN_SEEDS;
        let margin = (setup.bot != BotKind::Planner).then(|| margin(&prepared, seeds).margin);
        Ok(Self {
            result: prepared.play(setup.seed),
            margin,
            coverage: CoverageMap::of(&prepared),
            prepared,
        })
    }

    pub fn to_dictionary(&self) -> VarDictionary {
        let CoverageMap { origin, step, samples, shares } = &self.coverage;
        let routes = self.prepared.battlefield().routes.iter();
        let routes = routes
            .map(|route| route.iter().copied().map(to_vector).collect::<PackedVector2Array>());
        let zones = self.prepared.survey().zones.iter().map(|zone| to_vector(zone.centre));
        let mut survey = vdict! {
            "result" => &to_godot(&self.result),
            "routes" => &routes.collect::<Array<_>>(),
            "kill_zones" => &zones.collect::<PackedVector2Array>(),
            "range" => self.prepared.survey().range,
            "area" => Rect2::new(to_vector(*origin), to_vector(samples.as_dvec2() * *step)),
            "samples" => to_coords(*samples),
            "coverage" => &shares.iter().map(|share| share.unwrap_or(-1.0)).collect::<PackedFloat32Array>(),
        };
        self.margin.into_iter().for_each(|margin| survey.set("margin", margin));
        survey
    }
}
