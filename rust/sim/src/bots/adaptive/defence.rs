//! How well the wardens that stand would hold against a forecast, and what a change would be worth.

use tigen_data::Point;
use tigen_data::battle::Warden;

use super::forecast::Forecast;
use crate::Briefing;
use crate::bots::atlas::Atlas;
use crate::bots::moves::Board;
use crate::track::Track;

/// A threat that would be killed this many times over is worth no more gold.
const AMPLE: f64 = 20.0;

/// Added to how well each threat is held, so that one which nothing touches has a finite danger.
const LEAST_HELD: f64 = 0.1;

/// What gold that is still to come will buy, as a share of what the gold so far has bought.
const LATER_GOLD_WORTH: f64 = 0.7;

/// How much a wave matters beside the one before it.
const URGENCY_KEPT: f64 = 0.8;

/// The share of a slow's delay that turns into more hits for a neighbour.
const SLOW_WORTH: f64 = 0.5;

/// What stays the same while a bot weighs its options.
#[derive(Clone, Copy)]
pub(super) struct Terrain<'a> {
    pub briefing: &'a Briefing,
    pub atlas: &'a Atlas,
    pub tracks: &'a [Track],
    pub forecast: &'a Forecast,
}

/// A warden that stands or might.
#[derive(Clone, Copy)]
pub(super) struct Post {
    pub site: usize,
    pub kind: usize,
    pub tier: usize,
}

pub(super) struct Defence<'a> {
    terrain: Terrain<'a>,
    guards: Vec<Guard>,
    /// Those that have an aura or a slow.
    helpers: Vec<Post>,
    /// For each threat, how many times over it would be killed, counting what later gold will buy.
    held: Vec<f64>,
    weights: Vec<f64>,
    /// Room for the change to `held` that is being weighed, and for one warden's part in it.
    change: Vec<f64>,
    shares: Vec<f64>,
}

struct Guard {
    post: Post,
    /// What it does to each threat, with no help and if it sees through stealth.
    shares: Vec<f64>,
    help: Help,
}

/// What a warden gets from those around it.
#[derive(Clone, Copy, Default, PartialEq)]
struct Help {
    aura: f64,
    slow: f64,
    detects_stealth: bool,
}

impl<'a> Terrain<'a> {
    fn stats(&self, post: Post) -> &'a Warden {
        &self.briefing.warden_types[post.kind].tiers[post.tier].stats
    }

    fn position(&self, post: Post) -> Point {
        self.atlas.sites[post.site]
    }

    fn shares(&self, post: Post, shares: &mut Vec<f64>) {
        let views = self.atlas.views(self.tracks, post.site, self.stats(post).range);
        self.forecast.shares(post.kind, post.tier, views, shares);
    }

    fn is_helper(&self, post: Post) -> bool {
        let effects = &self.stats(post).effects;
        effects.aura.is_some() || effects.slow.is_some()
    }

    /// The help that a warden gets from others.
    fn help(&self, post: Post, helpers: impl Iterator<Item = Post>) -> Help {
        let mut help =
            Help { detects_stealth: self.stats(post).detects_stealth, ..Help::default() };
        for helper in helpers.filter(|helper| helper.site != post.site) {
            let (stats, away) =
                (self.stats(helper), self.position(helper).distance(self.position(post)));
            if let Some(aura) = stats.effects.aura.as_ref().filter(|_| away <= stats.range) {
                let gain =
                    (1.0 + aura.damage) * (1.0 + aura.fire_rate) * (1.0 + aura.range / 2.0) - 1.0;
                help.aura = help.aura.max(gain);
                help.detects_stealth |= aura.detects_stealth;
            }
            if let Some(slow) = &stats.effects.slow {
                let overlap = 1.0 - away / (stats.range + self.stats(post).range);
                help.slow = help.slow.max(SLOW_WORTH * overlap * slow.amount / (1.0 - slow.amount));
            }
        }
        help
    }

    /// Adds `sign` times a warden's work to a total.
    fn add(&self, total: &mut [f64], shares: &[f64], help: Help, sign: f64) {
        let factor = sign * (1.0 + help.aura) * (1.0 + help.slow);
        for ((total, share), threat) in total.iter_mut().zip(shares).zip(&self.forecast.threats) {
            *total += if help.detects_stealth || !threat.stealth { factor * share } else { 0.0 };
        }
    }
}

impl<'a> Defence<'a> {
    /// `invested` is the gold that the wardens stand for, by which the worth of later gold is judged.
    pub fn new(terrain: Terrain<'a>, board: &Board, invested: f64) -> Self {
        let posts = board.wardens.iter().map(|(site, warden)| Post {
            site: *site,
            kind: warden.kind,
            tier: warden.tier,
        });
        let helpers: Vec<Post> = posts.clone().filter(|post| terrain.is_helper(*post)).collect();
        let threats = &terrain.forecast.threats;
        let mut held = vec![0.0; threats.len()];
        let guard = |post| {
            let mut guard = Guard {
                post,
                shares: Vec::new(),
                help: terrain.help(post, helpers.iter().copied()),
            };
            terrain.shares(post, &mut guard.shares);
            terrain.add(&mut held, &guard.shares, guard.help, 1.0);
            guard
        };
        let guards = posts.map(guard).collect();

        let mut weights = Vec::with_capacity(threats.len());
        let (mut later_gold, mut urgency) = (0.0, 1.0);
        for (wave, gold) in &terrain.forecast.waves {
            let mean = held[wave.clone()].iter().sum::<f64>() / wave.len().max(1) as f64;
            let hope = LEAST_HELD + LATER_GOLD_WORTH * mean * later_gold / invested;
            held[wave.clone()].iter_mut().for_each(|held| *held += hope);
            weights.extend(threats[wave.clone()].iter().map(|threat| urgency * threat.stakes));
            later_gold += gold;
            urgency *= URGENCY_KEPT;
        }
        let change = vec![0.0; held.len()];
        Self { terrain, guards, helpers, held, weights, change, shares: Vec::new() }
    }

    /// How much less danger there would be with one warden taken away and one put up, as far as given.
    pub fn gain(&mut self, removed: Option<usize>, added: Option<Post>) -> f64 {
        let Self { terrain, guards, helpers, change, shares, .. } = self;
        change.fill(0.0);
        let gone = removed.map(|index| guards[index].post);
        let stays = |post: &Post| gone.is_none_or(|gone| gone.site != post.site);
        let helpers = || helpers.iter().copied().filter(stays);
        if let Some(index) = removed {
            terrain.add(change, &guards[index].shares, guards[index].help, -1.0);
        }
        if let Some(post) = added {
            terrain.shares(post, shares);
            terrain.add(change, shares, terrain.help(post, helpers()), 1.0);
        }
        if gone.into_iter().chain(added).any(|post| terrain.is_helper(post)) {
            for guard in guards.iter().filter(|guard| stays(&guard.post)) {
                let help = terrain.help(guard.post, helpers().chain(added));
                if help != guard.help {
                    terrain.add(change, &guard.shares, guard.help, -1.0);
                    terrain.add(change, &guard.shares, help, 1.0);
                }
            }
        }
        let threats = self.held.iter().zip(&self.change).zip(&self.weights);
        threats
            .map(|((held, change), weight)| weight * (danger(*held) - danger(held + change)))
            .sum()
    }
}

/// It rises steeply as a defence thins, so the weakest lane gets the next purchase.
fn danger(held: f64) -> f64 {
    let held = held.min(AMPLE);
    1.0 / (held * held)
}
