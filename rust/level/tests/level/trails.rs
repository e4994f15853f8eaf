//! Decorative paths.

use proptest::prelude::*;
use serde_json::json;
use tigen_data::Cell;
use tigen_level::{LevelModel, PathCell, Stage};

use crate::cells::{count, edges_touched, is_road, parts, under_circle, walk};
use crate::fixture::{level, placed_by, with};
use crate::stages::is_part_of;
use crate::strategies::*;

proptest! {
    #![proptest_config(config(20))]

    #[test]
    fn a_dozen_change_no_route_no_obstacle_and_no_battlefield(
        biome in proptest::sample::select(&["test_vale", "test_board"]),
        seed: u32,
        paths in proptest::collection::vec(single_path(), 12),
    ) {
        let spec = json!({
            "biome": biome, "seed": seed, "river": {},
            "path": {"decorative_paths": []}, "building": {"mode": "slots"},
        });
        let (plain, busy) = (level(spec.clone()), level(with(&spec, "path.decorative_paths", json!(paths))));
        prop_assert!(plain.battlefield() == busy.battlefield() && plain.blocked == busy.blocked);
        prop_assert_eq!(placed_by(&plain, Stage::Motifs), placed_by(&busy, Stage::Motifs));
        for stage in [Stage::Formations, Stage::Decorations] {
            prop_assert!(is_part_of(&placed_by(&busy, stage), &placed_by(&plain, stage)));
        }
        prop_assert_eq!(busy.trails.len(), 12);
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn one_joins_its_two_edges_and_goes_round_every_obstacle(
        spec in full_level(),
        path in single_path(),
        width in 1..=3,
    ) {
        let level = fitting(&with(&spec, "path.decorative_paths", json!([with(&path, "width", json!(width))])))?;
        let trail = &level.trails[0];
        for (cell, edge) in [(trail[0], "start"), (trail[trail.len() - 1], "end")] {
            prop_assert!(edges_touched(&level, &[cell]).iter().eq([&path[edge].as_str().unwrap()]));
        }
        let paths = parts(&level.path, |&path| path != PathCell::None);
        prop_assert!(paths.iter().any(|part| trail.iter().all(|cell| part.contains(cell))));
        for prop in &level.props {
            prop_assert!(!under_circle(&level, prop).any(|cell| level.is_path(cell)));
        }
    }
}

#[test]
fn on_open_ground_one_keeps_to_its_shape() {
    let points = json!([[0, 8], [50, 8], [80, 30], [119, 30]]);
    let shape = json!({"shape": "custom", "points": points});
    let elsewhere = json!({"shape": "custom", "points": [[0, 60], [119, 60]]});
    let paths = |road, trails| {
        level(json!({"biome": "test_bare", "path": {"paths": [road], "decorative_paths": trails}}))
    };
    let line = walk(&paths(shape.clone(), json!([])), 0, 0.25);
    for cell in &paths(elsewhere, json!([shape])).trails[0] {
        assert!(
            line.iter().any(|(_, point)| point.distance(cell.as_dvec2() + 0.5) < 1.6),
            "{cell}"
        );
    }
}

#[test]
fn one_is_a_cell_wide_unless_it_says_otherwise_and_makes_a_junction_with_the_road() {
    for (width, cells) in [(None, 1), (Some(2), 2), (Some(5), 5)] {
        let road = json!({"shape": "custom", "points": [[0, 30], [119, 30]]});
        let trail = json!({"shape": "custom", "points": [[40, 0], [40, 67]], "width": width});
        let level = level(
            json!({"biome": "test_bare", "path": {"paths": [road], "decorative_paths": [trail]}}),
        );
        assert_eq!(count(&level.path, |&path| path == PathCell::Trail), (68 - 3) * cells);
        assert_eq!(level.path_mask(Cell::new(40, 29)), Some(15));
        assert_eq!(level.routes.len(), 1);
    }
}

#[test]
fn a_biome_lays_its_own_by_area_unless_the_level_says_which() {
    for seed in 0..20 {
        assert_eq!(level(json!({"biome": "test_board", "seed": seed})).trails.len(), 36);
        assert!((3..=5).contains(&level(json!({"biome": "test_dale", "seed": seed})).trails.len()));
    }
    assert_eq!(
        level(json!({"biome": "test_board", "width": 240, "height": 136})).trails.len(),
        4 * 36
    );
    assert!(
        level(json!({"biome": "test_board", "path": {"decorative_paths": []}})).trails.is_empty()
    );
}

#[test]
fn the_traces_of_a_biome_never_merge_into_blots() {
    for seed in 0..20 {
        assert_eq!(blots(&level(json!({"biome": "test_board", "seed": seed}))), 0);
    }
}

#[test]
fn a_dozen_named_traces_cross_each_other_with_hardly_a_blot() {
    let ends = ["ns", "ne", "ws", "we", "sn", "se", "wn", "ew", "ns", "es", "nw", "sn"];
    let shapes = ["arc", "diagonal", "zigzag"].into_iter().cycle();
    let path =
        |(ends, shape): (&str, _)| json!({"shape": shape, "start": ends[..1], "end": ends[1..]});
    let paths: Vec<_> = ends.into_iter().zip(shapes).map(path).collect();
    let board = |seed| {
        level(json!({"biome": "test_board", "seed": seed, "path": {"decorative_paths": paths}}))
    };
    let all: usize = (0..10).map(|seed| blots(&board(seed))).sum();
    assert!(all <= 10, "{all} on ten boards");
}

/// The number of squares of two by two cells that decorative paths fill.
fn blots(level: &LevelModel) -> usize {
    let is_trace = |cell| level.is_path(cell) && !is_road(level, cell);
    let square = [Cell::ZERO, Cell::X, Cell::Y, Cell::ONE];
    level.path.iter().filter(|(cell, _)| square.iter().all(|step| is_trace(cell + step))).count()
}
