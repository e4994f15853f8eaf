//! Generated build slots.

use std::sync::Arc;

use serde_json::json;
use tigen_data::battlefield::Ground;

use crate::cells::walk;
use crate::fixture::level;

#[test]
fn a_level_gets_as_many_slots_as_it_asks_all_clear_apart_and_near_a_road() {
    for (seed, (shape, slots, footprint)) in (0..).zip([
        ("zigzag", 16, 12.0),
        ("split", 1, 12.0),
        ("converge", 60, 12.0),
        ("arc", 8, 40.0),
    ]) {
        let building = json!({"mode": "slots", "slots": slots, "footprint": footprint});
        let level = level(
            json!({"seed": seed, "river": {}, "building": building, "path": {"paths": [{"shape": shape}]}}),
        );
        let field = Arc::new(level.battlefield());
        let ground = Ground::new(field.clone(), footprint);
        let road: Vec<_> =
            (0..level.routes.len()).flat_map(|route| walk(&level, route, 1.0)).collect();
        assert_eq!(field.build_slots.len(), slots);
        for (index, &slot) in field.build_slots.iter().enumerate() {
            assert!(ground.is_clear(slot));
            assert!(
                field.build_slots[..index]
                    .iter()
                    .all(|other| other.distance(slot) >= 2.0 * footprint)
            );
            assert!(road.iter().any(|(_, point)| slot.distance(point * 16.0) < footprint + 80.0));
        }
    }
}

#[test]
fn slots_leave_no_long_stretch_of_road_unguarded() {
    for seed in 0..10 {
        let level = level(json!({"seed": seed, "building": {"mode": "slots", "slots": 16}}));
        let road = walk(&level, 0, 1.0);
        let share = road[road.len() - 1].0 / 16.0;
        for (_, point) in road {
            assert!(
                level
                    .build_slots
                    .iter()
                    .any(|slot| point.distance(slot / 16.0) < share / 2.0 + 4.0)
            );
        }
    }
}

#[test]
fn a_level_that_builds_freely_has_none() {
    assert!(level(json!({})).build_slots.is_empty());
}
