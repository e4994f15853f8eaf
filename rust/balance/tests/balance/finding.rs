//! Searching for new levels.

use std::collections::BTreeSet;

use tigen_balance::{Progress, TuneError, Tuned, find, margin};

use super::*;

fn search(mut run: Value, search: Value) -> Result<Vec<Tuned>, TuneError> {
    let registry = Registry::builtin();
    if run["level"].is_null() {
        run["level"] =
            json!({"width": 64, "height": 36, "composer": {"waves": 8, "last_budget": 70}});
    }
    let run = registry.decode(&Document::from_value("run", run))?;
    let search = registry.decode(&Document::from_value("search", search))?;
    find(&run, &search, registry, &|_| unreachable!("no run names a file"), &Progress::default())
}

#[test]
fn levels_differ_in_shape_and_are_won_by_the_profile_that_they_were_found_for() {
    let profile = json!({"wardens": ["sylvan", "ember"], "talents": ["nest_egg"]});
    let wanted = json!({"count": 8, "biome": "steppes", "target": {"win_rate": 0.9, "seeds": 30}});
    let found = search(json!({"player_profile": profile}), wanted).unwrap();
    let shapes = BTreeSet::from_iter(found.iter().map(|it| it.level.path.paths[0].name()));
    assert_eq!(shapes.len(), 8);
    for Tuned { met, level, .. } in &found {
        let prepared = prepare(json!({"level": level, "player_profile": profile}));
        let wins = (0..30).filter(|seed| prepared.play(*seed).victory).count();
        assert!(
            *met && wins >= 21 && margin(&prepared, 0..3).margin < 2.0,
            "{}: {wins}",
            level.name
        );
        assert_eq!((level.biome.as_deref(), level.width), (Some("steppes"), 64));
    }
}

#[test]
fn the_seed_picks_the_levels_and_asking_for_more_keeps_the_first() {
    let found = |seed: u64, count: u32| {
        let wanted = json!({"count": count, "shapes": ["arc", "split"], "target": {"win_rate": 1, "seeds": 8}});
        search(json!({"seed": seed}), wanted).unwrap()
    };
    let (one, three) = (found(5, 1), found(5, 3));
    assert_eq!(one[0], three[0]);
    assert_ne!(one[0].level.seed, found(6, 1)[0].level.seed);
    assert!(three.iter().all(|it| ["arc", "split"].contains(&it.level.path.paths[0].name())));
}

#[test]
fn either_of_two_wardens_can_be_made_the_better_partner() {
    for [favoured, other] in [["ember", "deadeye"], ["deadeye", "ember"]] {
        let run = json!({"player_profile": {"wardens": ["sylvan", "ember", "deadeye"]}});
        let wanted = json!({"favours": favoured, "target": {"win_rate": 1, "seeds": 8}});
        let found = search(run, wanted).unwrap().remove(0);
        let [own, rival] = [favoured, other].map(|partner| {
            let profile = json!({"wardens": ["sylvan", partner]});
            margin(
                &prepare(
                    json!({"level": found.level, "bot": "adaptive", "player_profile": profile}),
                ),
                0..5,
            )
            .margin
        });
        assert!(found.met && own > rival, "{favoured}: {own} against {rival}");
    }
}

#[test]
fn a_search_that_cannot_start_names_its_cause() {
    let by_hand = json!({"level": {"battlefield": {"routes": [[[0, 0], [900, 0]]]}}});
    for (run, wanted, cause) in [
        (by_hand, json!({}), "tune it instead"),
        (json!({}), json!({"favours": "ember"}), "a loadout that owns it"),
        (json!({}), json!({"favours": "sylvan"}), "owns no other"),
        (json!({}), json!({"target": {"margin": 1, "win_rate": 1}}), "target.margin"),
        (
            json!({"level": {"width": 8, "height": 8}}),
            json!({"shapes": ["switchback"]}),
            "needs a map of",
        ),
    ] {
        let message = search(run, wanted).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
