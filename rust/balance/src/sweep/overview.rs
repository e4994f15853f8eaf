//! As much of a sweep as a person can take in, however large the sweep is.

use std::cmp::Ordering::{Equal, Greater, Less};

use serde_json::Value;
use tigen_data::battle::Hosting;

use super::labels::{LONG_VALUE, value_label};
use super::layout::Layout;
use super::manifest::Manifest;
use super::profile::{Group, Profile};
use super::{Shard, Totals, VariantSummary};

/// The most variants that are kept.
const LISTED: u64 = 240;

/// The most values that an axis shows one by one, and how many groups more are put into: by
/// itself, and down and across a table of two axes.
const GROUPS: [u64; 2] = [60, 60];
const CROSSED_GROUPS: [[u64; 2]; 2] = [[60, 20], [16, 12]];

/// What a sweep came to.
#[derive(Clone, Debug)]
pub struct Overview {
    /// Its name, which may be empty.
    pub name: String,
    /// The part that was played.
    pub shard: Shard,
    /// How all runs ended.
    pub totals: Totals,
    /// How many of them were played just now, and not found in the folder.
    pub played: u64,
    /// How many variants there are in this part.
    pub variants: u64,
    /// All of them, or an even sample of very many, in order.
    pub listed: Vec<VariantSummary>,
    /// Why the first error came about.
    pub first_error: Option<String>,
    /// What the reader should know.
    pub notes: Vec<String>,
    /// The target error, and how many variants missed it.
    pub target: Option<(f64, u64)>,
    pub(super) first_run: Option<u64>,
    pub(super) sweep: Value,
    pub(super) registries: Vec<String>,
    pub(super) game: Option<Hosting>,
    pub(super) baseline: Option<VariantSummary>,
    /// The variants that did worst and best.
    pub(super) extremes: Option<[VariantSummary; 2]>,
    /// How many others did just as badly, and just as well.
    pub(super) ties: [u64; 2],
    /// How many variants surely win less often than the baseline, and more often.
    pub(super) clear: [u64; 2],
    /// One for each axis that has more than one value.
    pub(super) profiles: Vec<Profile>,
    /// For the first two such axes, the longer one first, with the groups of both crossed.
    pub(super) crossing: Option<([Profile; 2], Vec<Group>)>,
}

impl Overview {
    /// Whether every variant reached the target error, if there was one.
    pub fn target_met(&self) -> Option<bool> {
        self.target.map(|(_, missed)| missed == 0)
    }

    /// Whether every run was played, and any target met.
    pub fn is_complete(&self) -> bool {
        self.totals.errors == 0 && self.target_met() != Some(false)
    }

    pub(super) fn new(manifest: &Manifest, layout: &Layout) -> Self {
        let varied = || layout.axes.iter().enumerate().filter(|(_, axis)| axis.len() > 1);
        let mut pair: Vec<_> = varied().take(2).collect();
        pair.sort_by_key(|(_, axis)| std::cmp::Reverse(axis.len()));
        let crossing = pair.first_chunk::<2>().map(|pair| {
            let profiles = [0, 1].map(|at| Profile::new(pair[at], CROSSED_GROUPS[at]));
            let cells = profiles.iter().map(|profile| profile.groups.len()).product();
            (profiles, vec![Group::default(); cells])
        });
        let sweep = &manifest.sweep;
        Self {
            name: sweep["name"].as_str().unwrap_or_default().into(),
            shard: manifest.shard,
            totals: Totals::default(),
            played: 0,
            variants: 0,
            listed: Vec::new(),
            first_error: None,
            notes: manifest.notes.clone(),
            target: sweep["target_error"].as_f64().map(|target| (target, 0)),
            first_run: None,
            sweep: sweep.clone(),
            registries: manifest.registries.clone(),
            game: sweep.get("game").and_then(|game| serde_json::from_value(game.clone()).ok()),
            baseline: None,
            extremes: None,
            ties: [0, 0],
            clear: [0, 0],
            profiles: varied().map(|axis| Profile::new(axis, GROUPS)).collect(),
            crossing,
        }
    }

    pub(super) fn add(&mut self, layout: &Layout, mut entry: VariantSummary) {
        let variant = entry.variant - 1;
        self.first_run
            .get_or_insert(layout.run_number(variant, layout.turns(self.shard, variant).start));
        self.variants += 1;
        self.totals.add(&entry.totals);
        self.first_error = self.first_error.take().or_else(|| entry.error.clone());
        if let Some((_, missed)) = &mut self.target {
            *missed += u64::from(layout.is_precise(entry.totals.rate()) == Some(false));
        }
        if let Some(change) = entry.difference.as_ref().map(|d| d.win_rate).filter(|c| c.is_clear())
        {
            self.clear[usize::from(change.mean > 0.0)] += 1;
        }

        let indices: Vec<_> = layout.indices(variant).collect();
        for profile in &mut self.profiles {
            let group = profile.group_of(&indices);
            profile.groups[group].add(&entry);
        }
        if let Some(([rows, columns], cells)) = &mut self.crossing {
            cells[rows.group_of(&indices) * columns.groups.len() + columns.group_of(&indices)]
                .add(&entry);
        }

        if entry.win_rate.is_some() {
            self.rank(&entry);
        }
        if variant == layout.baseline {
            self.baseline = Some(entry.clone());
        }
        let share = if layout.deals_variants(self.shard) { self.shard.count() } else { 1 };
        if (self.variants - 1) * LISTED % layout.variants.div_ceil(share) < LISTED
            || variant == layout.baseline
        {
            // Hundreds of copies of a whole level would fill the memory, and only labels are shown.
            let long =
                entry.values.values_mut().filter(|value| value.to_string().len() > LONG_VALUE);
            long.for_each(|value| *value = value_label(value).into());
            self.listed.push(entry);
        }
    }

    fn rank(&mut self, entry: &VariantSummary) {
        let Some(extremes) = &mut self.extremes else {
            self.extremes = Some([entry.clone(), entry.clone()]);
            return;
        };
        for ((extreme, ties), beyond) in
            extremes.iter_mut().zip(&mut self.ties).zip([Less, Greater])
        {
            match standing(entry).partial_cmp(&standing(extreme)) {
                Some(Equal) => *ties += 1,
                order if order == Some(beyond) => (*extreme, *ties) = (entry.clone(), 0),
                _ => {}
            }
        }
    }
}

/// Orders variants by wins, then by lives left, then by kills.
pub(super) fn standing(entry: &VariantSummary) -> [Option<f64>; 3] {
    let mean = |name| entry.means.get(name).map(|figure| figure.mean);
    [entry.win_rate, mean("lives_remaining"), mean("enemies_killed")]
}
