//! Changes to a plan, made by chance.

use rand::RngExt;
use tigen_data::battle::Targeting;
use tigen_data::stream::Stream;

use super::Trial;
use crate::Game;
use crate::battle::draw;
use crate::bots::adaptive::Taste;
use crate::bots::atlas::Atlas;
use crate::bots::moves::{Move, Purchase};

/// The most by which one change multiplies or divides a taste.
const TASTE_STEP: f64 = 2.2;

/// The chance that a change cuts the plan short and goes on with other tastes.
const RESTART_CHANCE: f64 = 0.2;

/// How far down a ranking a new site may be.
const SITE_DEPTH: usize = 60;

/// A plan that differs from the best so far, and the tastes with which to go on after its end.
pub(super) fn vary(
    best: &Trial,
    game: &dyn Game,
    atlas: &Atlas,
    chance: &mut Stream,
) -> (Vec<Move>, Vec<Taste>) {
    let mut plan = best.moves.clone();
    let index = below(chance, best.relevant.min(plan.len()));
    if plan.is_empty() || chance.random_bool(RESTART_CHANCE) {
        plan.truncate(index);
        return (plan, new_tastes(&best.tastes, game, chance));
    }
    let site = plan[index].site;
    let built = plan.iter().enumerate().find_map(|(index, step)| match step.purchase {
        Purchase::Build(kind, _) if step.site == site => Some((index, kind)),
        _ => None,
    });
    let any_kind = below(chance, game.briefing().warden_types.len());
    match (below(chance, 10), built) {
        (0, Some((built, _))) => plan[built].purchase = Purchase::Build(any_kind, None),
        (1, Some((_, kind))) => retarget(&mut plan, kind, site, chance),
        (2..=4, Some((_, kind))) => relocate(&mut plan, site, good_site(atlas, kind, chance)),
        (5, Some(_)) => plan.retain(|step| step.site != site),
        (6, _) => {
            let (site, purchase) =
                (good_site(atlas, any_kind, chance), Purchase::Build(any_kind, None));
            plan.insert(index, Move { site, purchase, raze: None });
        }
        (7 | 8, _) => {
            let step = plan.remove(index);
            plan.insert((index + below(chance, 7)).saturating_sub(3).min(plan.len()), step);
        }
        _ => {
            let (later, purchase) = (
                index + 1 + below(chance, plan.len() - index),
                Purchase::Upgrade(below(chance, 6)),
            );
            plan.insert(later, Move { site, purchase, raze: None });
        }
    }
    (plan, best.tastes.clone())
}

/// Tastes that lean halfway towards the old ones, if there are any.
pub(super) fn new_tastes(old: &[Taste], game: &dyn Game, chance: &mut Stream) -> Vec<Taste> {
    let mut factor = |most: f64| libm::pow(most, chance.random_range(-1.0..1.0));
    let for_upgrades = factor(TASTE_STEP.sqrt()) * TASTE_STEP.sqrt();
    let taste = |kind: usize| {
        let (old, liking) = (old.get(kind).copied().unwrap_or_default(), factor(TASTE_STEP));
        Taste {
            build: old.build.sqrt() * liking,
            upgrade: old.upgrade.sqrt() * liking * for_upgrades,
        }
    };
    (0..game.briefing().warden_types.len()).map(taste).collect()
}

/// Changes the targeting of the warden on a site, or of all of its type.
fn retarget(plan: &mut [Move], kind: usize, site: usize, chance: &mut Stream) {
    let targeting = Some(Targeting::ALL[below(chance, Targeting::ALL.len())]);
    let all = chance.random_bool(0.5);
    for step in plan.iter_mut().filter(|step| all || step.site == site) {
        if matches!(step.purchase, Purchase::Build(other, _) if other == kind) {
            step.purchase = Purchase::Build(kind, targeting);
        }
    }
}

fn relocate(plan: &mut [Move], from: usize, to: usize) {
    let sites = plan.iter_mut().flat_map(|step| step.raze.iter_mut().chain([&mut step.site]));
    sites.filter(|site| **site == from).for_each(|site| *site = to);
}

/// A site from one of a type's rankings, most often from near the top.
fn good_site(atlas: &Atlas, kind: usize, chance: &mut Stream) -> usize {
    let ranking = &atlas.rankings[kind][below(chance, atlas.rankings[kind].len())];
    let depth = below(chance, ranking.len().min(SITE_DEPTH)) + 1;
    ranking[below(chance, depth)]
}

/// A number below `count`, or 0 if there is none.
fn below(chance: &mut Stream, count: usize) -> usize {
    draw(chance, count as u32) as usize
}
