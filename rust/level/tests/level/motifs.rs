//! Motifs, placed by the biome and pinned by the designer.

use serde_json::json;
use tigen_data::Cell;
use tigen_level::{GenerateError, Prop, Stage};

use crate::cells::{overlap, picture};
use crate::fixture::{REGISTRY, attempt, level};

#[test]
fn a_level_has_its_count_of_each_motif_even_in_thick_woods() {
    for seed in 0..60 {
        let level = level(json!({"seed": seed, "river": {}, "scenery": {"formations": 4}}));
        let count = |id| level.motifs.iter().filter(|motif| &*motif.id == id).count();
        assert!((1..=2).contains(&count("test_ruin")) && count("test_camp") == 1, "seed {seed}");
    }
}

#[test]
fn required_members_are_always_at_their_places_and_optional_ones_by_their_chance() {
    let (mut ruins, mut optional) = (0, 0);
    for level in (0..60).map(|seed| level(json!({"seed": seed}))) {
        for placed in &level.motifs {
            let has = |at: Cell| {
                level.props[placed.props.clone()].iter().any(|p| p.cell == placed.anchor + at)
            };
            assert!(
                REGISTRY[&placed.id]
                    .members
                    .iter()
                    .all(|member| !member.required || has(member.at))
            );
            ruins += u32::from(&*placed.id == "test_ruin");
            optional += u32::from(has(Cell::new(3, 1)));
        }
    }
    assert!((0.35..0.65).contains(&(f64::from(optional) / f64::from(ruins))));
}

#[test]
fn no_small_thing_shows_through_a_motif() {
    for seed in 0..10 {
        let level = level(json!({"seed": seed, "scenery": {"decorations": 4}}));
        let (members, others): (Vec<&Prop>, Vec<_>) =
            level.props.iter().partition(|p| p.stage == Stage::Motifs);
        for other in others.into_iter().filter(|prop| prop.radius == 0.0) {
            assert!(
                !members
                    .iter()
                    .any(|member| overlap(picture(&level, member), picture(&level, other)))
            );
        }
    }
}

#[test]
fn a_pinned_motif_stands_where_it_is_told_or_where_the_refusal_suggests() {
    let (mut placed, mut refused) = (0, 0);
    for seed in 0..40 {
        let pinned = |at: Cell| {
            let scenery = json!({"formations": 4, "pinned": [{"motif": "test_ruin", "at": at}]});
            attempt(json!({"seed": seed, "river": {}, "scenery": scenery}))
        };
        let mut at = Cell::new(20, 58);
        if let Err(GenerateError::DoesNotFit { setting, reason }) = pinned(at) {
            assert_eq!(setting, "scenery.pinned.0.at");
            at = serde_json::from_str(reason.rsplit_once(" is ").unwrap().1).unwrap();
            refused += 1;
        } else {
            placed += 1;
        }
        let level = pinned(at).unwrap();
        let tower = &level.props[level.motifs[0].props.start];
        assert_eq!((level.motifs[0].anchor, tower.cell), (at, at));
        let is_hiding = |prop: &&_| overlap(picture(&level, prop), picture(&level, tower));
        assert!(level.props.iter().filter(is_hiding).all(|prop| prop.stage == Stage::Motifs));
    }
    assert!(placed > 5 && refused > 5);
}
