//! The file in which `tigen check --update` records how a project's levels play.

use std::collections::BTreeMap;

use crate::declare::Format;
use crate::input::Checked;
use crate::{Document, InputError, Problem, Registry};

params! {
    /// How a project's levels played when `tigen check --update` was last run.
    pub struct Baseline {
        /// The version of this file's format.
        format: Format<1>;
        /// For each level's id or file, its cases by name.
        levels: BTreeMap<String, BTreeMap<String, CaseRecord>>;
    }

    /// How one tier of a level played for one loadout and bot.
    pub struct CaseRecord {
        /// How many runs were played.
        runs: u32 = 1, in 1..=1_000_000;
        /// How many were won.
        wins: u32;
        /// The lives left at the end.
        lives_remaining: Spread;
        /// The length of the runs that were won, in game seconds.
        duration_seconds: Spread;
        /// The gold that was earned.
        gold_earned: Spread;
        /// The largest enemy-HP multiplier at which most runs were won.
        margin: f64, in 0..=1_000_000;
        /// How many runs were won with enemy HP 3% below the margin, and 3% above it.
        wins_around_margin: [u32; 2];
    }

    /// A figure over many runs.
    pub struct Spread {
        /// Its mean.
        mean: f64;
        /// Its standard deviation.
        deviation: f64;
    }
}

impl Baseline {
    /// Whether a document is meant as a baseline. Any other file must not be replaced by one.
    pub fn is_in(document: &Document) -> bool {
        document.value.get("levels").is_some()
    }

    /// Reads a baseline. It may name levels and loadouts that have since gone.
    pub fn decode(document: &Document) -> Result<Self, InputError> {
        if !Self::is_in(document) {
            return Err(InputError::new(
                &document.origin,
                "is not a baseline: it has no \"levels\"",
            ));
        }
        Registry::default().decode(document)
    }
}

impl Checked for Baseline {
    fn check(&self, _: &Registry) -> Result<(), Problem> {
        for (level, cases) in &self.levels {
            for (case, record) in cases {
                let mut wins = record.wins_around_margin.into_iter().chain([record.wins]);
                if wins.any(|wins| wins > record.runs) {
                    let place = format!("levels.{level}.{case}");
                    return Err(Problem::at(place, "has more wins than runs"));
                }
            }
        }
        Ok(())
    }
}
