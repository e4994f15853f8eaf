//! Writing a level back, as a person would write it.

use serde_json::Value;

use super::LevelSpec;
use crate::declare::{Declared, Patch, strip_defaults};
use crate::input::{difference, merge};
use crate::output::{pretty_json, without_decimal_points};
use crate::{Problem, Registry};

impl LevelSpec {
    /// The level without its defaults, and with whole numbers written as such.
    pub fn to_brief_json(&self) -> Value {
        let mut json = self.to_json();
        strip_defaults(&Self::kind(), &mut json);
        without_decimal_points(json)
    }

    /// The text of a file whose name, without `.json`, is `id`. A file with a built-in level's id is
    /// merged into that level, so it also holds the defaults that the built-in level departs from.
    pub fn file_text(&self, id: &str) -> String {
        let (kind, mut json) = (Self::kind(), self.to_brief_json());
        let builtin = Registry::builtin().levels.get(id);
        if let Some(patch) =
            builtin.and_then(|old| difference(&kind, &old.to_json(), &self.to_json()))
        {
            merge(&kind, &mut json, patch).expect("a difference replaces lists whole");
        }
        pretty_json(&without_decimal_points(json))
    }

    /// This level with one of its tiers replaced by `level`, and every other tier playing as before.
    pub fn with_tier(
        &self,
        tier: u32,
        level: &Self,
        registry: &Registry,
    ) -> Result<Self, Vec<Problem>> {
        // Versions are compared under one list of tiers, so that only what they play as differs.
        let alone = |level: &Self| Self { tiers: self.tiers.clone(), ..level.clone() };
        let base = alone(if tier == 1 { level } else { self });
        let mut tiers = Vec::new();
        for (number, patch) in (2..).zip(&self.tiers) {
            let patched = |base: &Self| {
                let place = |problem: Problem| problem.under(format!("tiers.{}", number - 2));
                (registry.patched(base, patch.0.clone().into()))
                    .map_err(|problems| Vec::from_iter(problems.into_iter().map(place)))
            };
            let wanted = alone(&if number == tier { level.clone() } else { patched(self)? });
            // The user's own patch stays wherever it still gives the same level.
            tiers.push(if patched(&base).as_ref() == Ok(&wanted) {
                patch.clone()
            } else {
                let changes = difference(&Self::kind(), &base.to_json(), &wanted.to_json());
                match changes.map(without_decimal_points) {
                    Some(Value::Object(fields)) => Patch(fields),
                    _ => Patch::default(),
                }
            });
        }
        Ok(Self { tiers, ..base })
    }
}
