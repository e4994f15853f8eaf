//! Creeks, rivers and bridges.

use proptest::prelude::*;
use serde_json::{Value, json};
use tigen_data::Cell;
use tigen_level::LevelModel;

use crate::cells::{SIDES, count, edges_touched, parts};
use crate::fixture::{level, with};
use crate::strategies::*;

fn watered(river: Value, seed: u64) -> LevelModel {
    level(json!({"biome": "test_bare", "seed": seed, "river": river}))
}

/// The wet columns of each row that has any.
fn rows(level: &LevelModel) -> Vec<Vec<i32>> {
    let row = |y| (0..120).filter(|&x| level.water[Cell::new(x, y)]).collect::<Vec<_>>();
    (0..68).map(row).filter(|row| !row.is_empty()).collect()
}

/// How often the middle of the water turns back by more than a cell.
fn bends(level: &LevelModel) -> usize {
    let mut middles =
        rows(level).into_iter().map(|row| f64::from(row[0] + row[row.len() - 1]) / 2.0);
    let (mut farthest, mut way, mut bends) = (middles.next().expect("there is water"), 0.0, 0);
    for middle in middles {
        if (middle - farthest) * way > 0.0 {
            farthest = middle;
        } else if (middle - farthest).abs() > 1.0 {
            bends += usize::from(way != 0.0);
            (way, farthest) = ((middle - farthest).signum(), middle);
        }
    }
    bends
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn water_is_one_body_without_pinholes_that_touches_only_its_own_edges(
        spec in bare_level(Just(json!({"shape": "custom", "points": [[0, 3], [5, 3]]}))),
        river in water(),
    ) {
        let level = fitting(&with(&spec, "river", river.clone()))?;
        let bodies = parts(&level.water, |&wet| wet);
        prop_assert_eq!(bodies.len(), 1);

        let start = river["start"].as_str().unwrap();
        let crosses = river["extent"].as_f64().is_none_or(|extent| extent == 1.0);
        let edges = [start, if crosses { opposite(start) } else { start }];
        prop_assert_eq!(edges_touched(&level, &bodies[0]), edges.into());
        for (cell, _) in level.water.iter().filter(|(_, wet)| !**wet) {
            prop_assert!(SIDES.iter().filter(|&step| level.water.get(cell + step) == Some(&true)).count() < 3);
        }
    }
}

#[test]
fn a_creek_has_as_many_bends_as_its_winding_and_is_two_cells_wide_where_straight() {
    for seed in 0..10 {
        let creek = |winding| {
            watered(json!({"winding": winding, "branch_frequency": 0, "extent": 1}), seed)
        };
        for winding in [1, 2, 3, 5] {
            assert_eq!(bends(&creek(winding)), winding, "seed {seed}");
        }
        let cells = count(&creek(0).water, |&wet| wet);
        assert!((2 * 68..2 * 68 + 10).contains(&cells), "{cells}");
    }
}

#[test]
fn a_creek_reaches_as_far_as_its_extent() {
    for (seed, extent) in (0..9).zip([0.2, 0.5, 0.8].into_iter().cycle()) {
        let reach = rows(&watered(json!({"extent": extent, "branch_frequency": 0}), seed)).len();
        assert!((0.0..6.0).contains(&(reach as f64 - 68.0 * extent)));
    }
}

#[test]
fn a_creek_has_more_branches_as_branch_frequency_rises() {
    let [none, few, many] = [0.0, 0.1, 0.4].map(|frequency| -> usize {
        let cells =
            |seed| count(&watered(json!({"branch_frequency": frequency}), seed).water, |&wet| wet);
        (0..20).map(cells).sum()
    });
    assert!(few > none + 20 * 30 && many > few + 20 * 60, "{none} {few} {many}");
}

#[test]
fn a_river_swings_once_or_twice() {
    for seed in 0..10 {
        let river = |swings: Option<u32>| {
            bends(&watered(json!({"type": "river", "roughness": 0, "oscillations": swings}), seed))
        };
        // A turn right at the edge of the map does not show.
        assert!((1..=2).contains(&river(Some(1))) && (3..=4).contains(&river(Some(2))));
        assert!((1..=4).contains(&river(None)));
    }
}

#[test]
fn roughness_makes_a_river_uneven_about_its_width() {
    for seed in 0..10 {
        let [smooth, rough] = [0.0, 1.0].map(|roughness| {
            let river =
                json!({"type": "river", "width": 8, "oscillations": 1, "roughness": roughness});
            let mut widths: Vec<_> = rows(&watered(river, seed)).iter().map(Vec::len).collect();
            widths.sort_unstable();
            widths
        });
        assert!(smooth[0] == 8 && smooth[67] <= 11, "{smooth:?}");
        assert!(rough[67] - rough[0] > smooth[67] - smooth[0], "{rough:?}");
    }
}

#[test]
fn a_road_crosses_a_river_once_on_a_short_straight_bridge() {
    let is_tidy = |&seed: &u64| {
        let level = watered(json!({"type": "river"}), seed);
        let bridge = level.describe().bridge_cells;
        assert!(bridge.iter().all(|&cell| level.water[cell] && level.is_path(cell)));
        let rows = bridge.iter().map(|cell| cell.y);
        bridge.len() <= 3 * 10 && rows.clone().max().unwrap() - rows.min().unwrap() == 2
    };
    assert!((0..100).filter(is_tidy).count() >= 95);
}
