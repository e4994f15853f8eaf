//! How a level is meant to play, for `tigen check`.

use super::LevelSpec;
use crate::battle::{BotKind, LevelOverrides, Loadout};
use crate::{Id, Problem};

params! {
    /// How a level is meant to play for one player. `tigen check` fails when it no longer does.
    /// With no figure given, it expects that half of the runs or more are won.
    pub struct Expectation {
        /// The level's tier. Tier 1 is the level itself.
        tier: u32 = 1, in 1..=101;
        /// What the player owns. Left out, the project's default.
        loadout: Option<Id<Loadout>>;
        /// Who plays.
        bot: BotKind;
        /// Changes to the level's rules, such as a cap of two wardens.
        level_overrides: LevelOverrides;
        /// The share of runs that are won, from 0 to 1.
        win_rate: Option<Bounds>;
        /// The mean length of the runs that are won, in game seconds.
        duration_seconds: Option<Bounds>;
        /// The mean lives left at the end, where a defeat leaves none.
        lives_remaining: Option<Bounds>;
        /// The largest enemy-HP multiplier at which most runs are won.
        margin: Option<Bounds>;
    }

    /// The values that a figure may have.
    pub struct Bounds {
        /// The least. Left out, there is none.
        min: Option<f64>, in 0..=1_000_000_000;
        /// The most. Left out, there is none.
        max: Option<f64>, in 0..=1_000_000_000;
    }
}

impl Bounds {
    /// From `min` to `max`.
    pub fn between(min: f64, max: f64) -> Self {
        Self { min: Some(min), max: Some(max) }
    }

    /// Whether a value is allowed.
    pub fn contains(&self, value: f64) -> bool {
        self.min.is_none_or(|min| min <= value) && self.max.is_none_or(|max| value <= max)
    }
}

impl LevelSpec {
    /// The loadout that a tier is made for: that of its first expectation which allows for winning
    /// most runs under the level's own rules.
    pub fn intended_loadout(&self, tier: u32) -> Option<&Id<Loadout>> {
        let most = |bounds: &Option<Bounds>| bounds.as_ref().and_then(|bounds| bounds.max);
        let intended = self.expectations.iter().find(|expected| {
            expected.tier == tier
                && expected.level_overrides == LevelOverrides::default()
                && most(&expected.win_rate).is_none_or(|max| max > 0.5)
                && most(&expected.margin).is_none_or(|max| max >= 1.0)
        });
        intended?.loadout.as_ref()
    }

    pub(super) fn check_expectations(&self) -> Result<(), Problem> {
        if let Some(index) = self.tiers.iter().position(|tier| tier.0.contains_key("expectations"))
        {
            let message = format!("belongs in the level's own list, with \"tier\": {}", index + 2);
            return Err(Problem::at(format!("tiers.{index}.expectations"), message));
        }
        self.expectations.iter().enumerate().try_for_each(|(index, expected)| {
            let checked = expected.check(self.tiers.len() + 1);
            checked.map_err(|problem| problem.under(format!("expectations.{index}")))
        })
    }
}

impl Expectation {
    /// Each figure that is expected, by the name of its field.
    pub fn figures(&self) -> Vec<(&'static str, Bounds)> {
        let fields = [
            ("win_rate", &self.win_rate),
            ("duration_seconds", &self.duration_seconds),
            ("lives_remaining", &self.lives_remaining),
            ("margin", &self.margin),
        ];
        let given = fields.into_iter().filter_map(|(name, bounds)| Some((name, bounds.clone()?)));
        let mut figures: Vec<_> = given.filter(|(_, it)| *it != Bounds::default()).collect();
        if figures.is_empty() {
            figures.push(("win_rate", Bounds { min: Some(0.5), max: None }));
        }
        figures
    }

    fn check(&self, tiers: usize) -> Result<(), Problem> {
        if self.tier as usize > tiers {
            let message = format!("there is no tier {}; the last is {tiers}", self.tier);
            return Err(Problem::at("tier", message));
        }
        for (name, bounds) in self.figures() {
            let message = match (bounds.min, bounds.max) {
                (Some(min), Some(max)) if min > max => format!("min {min} is above max {max}"),
                (min, max) if name == "win_rate" && max.or(min) > Some(1.0) => {
                    "is a share from 0 to 1, so 60% is 0.6".into()
                }
                _ => continue,
            };
            return Err(Problem::at(name, message));
        }
        Ok(())
    }
}
