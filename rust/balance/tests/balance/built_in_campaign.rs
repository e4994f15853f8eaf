//! The campaign that TiGen ships. The command's tests run `tigen check` on it.

use std::collections::BTreeSet;

use tigen_data::campaign::Career;
use tigen_data::level::Bounds;

use super::*;

#[test]
fn seventeen_levels_in_three_tiers_and_four_boards_use_every_shape_and_up_to_four_routes() {
    let registry = Registry::builtin();
    let stages = &registry.campaign(None).unwrap().stages;
    let (boards, natural): (Vec<_>, Vec<_>) =
        stages.iter().partition(|stage| **registry[&stage.level].biome_id(registry) == *"pcb");
    assert_eq!((natural.len(), boards.len()), (17, 4));
    assert!(natural.iter().all(|stage| stage.tiers.len() == 3));

    let paths = || stages.iter().map(|stage| &registry[&stage.level].path.paths);
    let shapes = BTreeSet::from_iter(paths().flatten().map(|path| path.name()));
    let routes = BTreeSet::from_iter(
        paths().map(|paths| paths.iter().map(|path| path.route_count()).sum::<usize>()),
    );
    assert_eq!(shapes.len(), tigen_data::level::PathSpec::variants().forms.len());
    assert_eq!(routes, [1, 2, 3, 4].into());
}

#[test]
fn past_the_tutorial_every_tier_declares_a_bare_win_at_its_intended_loadout() {
    let registry = Registry::builtin();
    for step in &registry.campaign(None).unwrap().intended_order(registry)[1..] {
        let declared = registry[&step.stage.level].expectations.iter().any(|expected| {
            (expected.tier, &expected.loadout) == (step.tier, &step.terms.loadout)
                && expected.margin == Some(Bounds::between(1.0, 1.15))
        });
        assert!(declared, "{} tier {}", step.stage.level, step.tier);
    }
}

#[test]
fn without_replays_a_player_arrives_with_the_intended_loadout_and_short_of_the_next() {
    let registry = Registry::builtin();
    let (campaign, mut career) = (registry.campaign(None).unwrap(), Career::default());
    let order = campaign.intended_order(registry);
    let ranks = BTreeSet::from_iter(order.iter().map(|step| step.intended_tokens(registry)));
    assert_eq!((order.len(), ranks.len()), (55, 6));
    for step in order {
        let (needed, earned) = (step.intended_tokens(registry), career.tokens_earned(campaign));
        let next = ranks.range(needed + 1..).next().copied().unwrap_or(u64::MAX);
        let wardens = registry[step.terms.loadout.as_ref().unwrap()].wardens.as_ref().unwrap();
        let place = format!("{} tier {}", step.stage.level, step.tier);
        assert!((needed..next).contains(&earned), "{place}: {earned} tokens for {needed}");
        assert!(wardens.iter().all(|id| career.wardens(campaign).contains(id)), "{place}");
        career.win(campaign, &step.stage.level, step.tier).unwrap();
    }
}

#[test]
fn of_follys_twenty_tiers_only_the_best_loadout_passes_the_fifteenth() {
    let registry = Registry::builtin();
    let folly = registry.campaign(None).unwrap().folly.as_ref().unwrap();
    let passes = |loadout: &str, tier: u32| {
        let prepared =
            prepare(json!({"level": folly.level, "tier": tier, "player_profile": loadout}));
        (0..5).filter(|seed| prepared.play(*seed).victory).count() >= 3
    };
    assert_eq!(folly.tiers.len(), 20);
    assert_eq!(
        Vec::from_iter(registry.loadouts.keys().filter(|id| passes(id, 16)).map(|id| &**id)),
        ["t5"]
    );
    assert!(passes("t2_broad", 1));
}
