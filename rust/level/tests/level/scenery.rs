//! Where formations and decorations may and may not be.

use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;
use serde_json::{Value, json};
use tigen_data::Point;
use tigen_data::battlefield::Ground;
use tigen_level::{LevelModel, PathCell, Stage, generate};

use crate::cells::*;
use crate::fixture::{changed, level, placed_by, spec, sprite_of};
use crate::strategies::{config, fitting, full_level};

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn no_obstacle_stands_on_a_path_on_water_or_on_another(spec in full_level()) {
        let level = fitting(&spec)?;
        let obstacles: Vec<_> = level.props.iter().filter(|prop| prop.radius > 0.0).collect();
        for (index, &prop) in obstacles.iter().enumerate() {
            let is_flat = sprite_of(&level, prop).flat;
            let slab = under(picture(&level, prop)).filter(|_| is_flat);
            for cell in under_circle(&level, prop).chain(slab) {
                prop_assert!(!level.is_path(cell) && level.water.get(cell) != Some(&true));
            }
            for &other in &obstacles[..index] {
                prop_assert!(prop.position.distance(other.position) >= prop.radius + other.radius - 1e-9);
                let are_flat = is_flat && sprite_of(&level, other).flat;
                prop_assert!(!(are_flat && overlap(picture(&level, prop), picture(&level, other))));
            }
        }
    }

    #[test]
    fn no_picture_hides_the_road_and_a_layer_has_one_prop_a_cell(spec in full_level()) {
        let level = fitting(&spec)?;
        let mut taken = BTreeSet::new();
        for prop in &level.props {
            prop_assert!(!under(picture(&level, prop)).any(|cell| is_road(&level, cell)));
            prop_assert!(level.ground.contains(prop.cell) && !level.is_path(prop.cell));
            prop_assert!(taken.insert((prop.layer, prop.cell.to_array())));
        }
    }

    #[test]
    fn the_blocked_cells_are_those_of_road_water_and_obstacles(spec in full_level()) {
        let level = fitting(&spec)?;
        let mut surely = level.water.clone();
        level.path.iter().for_each(|(cell, &path)| surely[cell] |= path == PathCell::Road);
        let mut maybe = surely.clone();
        for prop in level.props.iter().filter(|prop| prop.radius > 0.0) {
            surely[prop.cell] = true;
            let slab = under(picture(&level, prop)).filter(|_| sprite_of(&level, prop).flat);
            let cells = under_circle(&level, prop).chain(slab);
            cells.filter(|&cell| level.ground.contains(cell)).for_each(|cell| maybe[cell] = true);
        }
        for (cell, &blocked) in level.blocked.iter() {
            prop_assert!(if blocked { maybe[cell] } else { !surely[cell] }, "{cell}");
        }
    }
}

#[test]
fn a_warden_fits_right_beside_the_road_all_along_both_sides() {
    for seed in 0..10 {
        let level = level(json!({"seed": seed, "scenery": {"formations": 4}}));
        let ground = Ground::new(Arc::new(level.battlefield()), 12.0);
        let (mut clear, mut all) = (0, 0);
        for pair in walk(&level, 0, 1.0).windows(2) {
            let across = (pair[1].1 - pair[0].1).normalize().perp() * 3.0;
            clear += [across, -across]
                .iter()
                .filter(|&side| ground.is_clear((pair[0].1 + side) * 16.0))
                .count();
            all += 2;
        }
        assert!(clear * 100 >= all * 95, "{clear} of {all}");
    }
}

#[test]
fn nothing_is_built_on_road_water_or_the_corner_of_a_chip() {
    let level = level(json!({"biome": "test_board", "river": {}}));
    let ground = Ground::new(Arc::new(level.battlefield()), 1.0);
    let is_clear = |cells: Point| ground.is_clear(cells * 16.0);
    for (cell, _) in
        level.path.iter().filter(|&(cell, _)| is_road(&level, cell) || level.water[cell])
    {
        assert!(!is_clear(cell.as_dvec2() + 0.5));
    }
    let (top_left, bottom_right) = picture(&level, &level.props[level.motifs[0].props.start]);
    assert!(!is_clear(top_left + 0.01) && !is_clear(bottom_right - 0.01));
    assert!(level.describe().decorative_cells.iter().any(|cell| is_clear(cell.as_dvec2() + 0.5)));
}

#[test]
fn an_area_that_is_kept_clear_gets_no_scenery() {
    let area = (Point::new(10.0, 0.0), Point::new(70.0, 30.0));
    let in_area = |areas: Value| {
        let level = level(json!({"scenery": {"keep_clear": areas}}));
        level.props.iter().filter(|prop| overlap(picture(&level, prop), area)).count()
    };
    assert!(in_area(json!([])) > 300);
    assert_eq!(in_area(json!([{"at": [10, 0], "size": [60, 30]}])), 0);
}

#[test]
fn a_level_scales_each_kind_of_scenery() {
    let stages = [
        ("formations", Stage::Formations),
        ("decorations", Stage::Decorations),
        ("motifs", Stage::Motifs),
    ];
    for (setting, stage) in stages {
        let [none, half, double] = [0.0, 0.5, 2.0]
            .map(|scale| placed_by(&level(json!({"scenery": {setting: scale}})), stage).len());
        assert!(none == 0 && half > 0 && double > half * 3 / 2, "{setting}: {half} {double}");
    }
}

#[test]
fn a_wood_keeps_to_its_floor_and_its_crowns_overlap() {
    let level = with_only("formations", "test_wood", json!({}), json!({}));
    let trees: Vec<_> = level.props.iter().filter(|prop| prop.radius > 0.0).collect();
    assert!(
        trees.len() > 100 && trees.iter().all(|tree| [1, 2].contains(&level.ground[tree.cell]))
    );
    let crowns: Vec<_> = trees.iter().map(|tree| picture(&level, tree)).collect();
    let has_neighbour = |a: &&(Point, Point)| crowns.iter().any(|b| *a != b && overlap(**a, *b));
    assert!(crowns.iter().filter(has_neighbour).count() * 10 > crowns.len() * 8);
}

#[test]
fn density_is_the_share_of_cells_that_get_a_decoration_however_it_clumps() {
    for (density, clumping) in [(0.01, 0.0), (0.3, 0.0), (0.8, 0.0), (0.05, 0.5), (0.05, 1.0)] {
        let entry = json!({"density": density, "clumping": clumping});
        let level =
            with_only("decorations", "test_flowers", entry, json!({"width": 300, "height": 300}));
        let share = level.props.len() as f64 / count(&level.blocked, |&blocked| !blocked) as f64;
        assert!((share / density - 1.0).abs() < 0.1, "{share} for {density}, {clumping}");
    }
}

#[test]
fn clumping_leaves_bare_places_where_an_even_scatter_leaves_none() {
    let bare_blocks = |clumping: f64| {
        let level =
            with_only("decorations", "test_flowers", json!({"clumping": clumping}), json!({}));
        let blocks: BTreeSet<_> =
            level.props.iter().map(|prop| (prop.cell / 8).to_array()).collect();
        15 * 9 - blocks.len()
    };
    assert!(bare_blocks(0.0) < 3 && bare_blocks(1.0) > 15);
}

#[test]
fn what_keeps_near_water_or_on_it_is_only_there() {
    let river = json!({"river": {"type": "river"}});
    let lilies = with_only("decorations", "test_lilies", json!({}), river.clone());
    assert!(lilies.props.len() > 10 && lilies.props.iter().all(|prop| lilies.water[prop.cell]));

    let reeds = with_only("decorations", "test_reeds", json!({}), river);
    let wet = reeds.describe().river_cells;
    assert!(reeds.props.len() > 30);
    for reed in &reeds.props {
        assert!(
            (1..=8)
                .contains(&wet.iter().map(|cell| cell.distance_squared(reed.cell)).min().unwrap())
        );
    }
    assert!(with_only("decorations", "test_reeds", json!({}), json!({})).props.is_empty());
}

/// A level whose only scenery is one entry of a table, with these changes to that entry.
fn with_only(table: &str, id: &str, changes: Value, level: Value) -> LevelModel {
    let mut biome = json!({"formations": [], "decorations": [], "motifs": []});
    biome[table] = json!([id]);
    let registry =
        changed([("biomes", "test_vale", biome), (table, id, changes)]).expect("valid changes");
    generate(&spec(level), &registry).expect("the level fits")
}
