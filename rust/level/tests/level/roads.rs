//! What holds for roads of every shape, between any edges, at any size and width.

use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::{Value, json};
use tigen_data::{Cell, Point};
use tigen_level::{LevelModel, PathCell};

use crate::cells::{count, edges_touched, is_road, parts, walk};
use crate::fixture::{attempt, level, with};
use crate::strategies::*;

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn each_route_runs_from_its_start_edge_to_its_end_edge_over_joined_road(spec in bare_level(any_path())) {
        let level = fitting(&spec)?;
        let ends = ends_of(&spec["path"]["paths"][0]);
        prop_assert_eq!(level.routes.len(), ends.len());
        let roads = parts(&level.path, |&path| path == PathCell::Road);
        for (index, (starts, end)) in ends.iter().enumerate() {
            let route = &level.routes[index];
            prop_assert!(starts.contains(&edge_at(&level, route[0])));
            prop_assert_eq!(edge_at(&level, route[route.len() - 1]), *end);

            let cells: Vec<_> = walk(&level, index, 0.2).iter().map(|(_, at)| at.as_ivec2()).collect();
            let road = roads.iter().find(|road| road.contains(&cells[0])).expect("it starts on road");
            let road: BTreeSet<_> = road.iter().map(Cell::to_array).collect();
            prop_assert!(cells.iter().all(|cell| road.contains(&cell.to_array())));
        }
    }

    #[test]
    fn a_road_touches_the_border_only_where_it_leaves_the_map(spec in bare_level(any_path())) {
        let level = fitting(&spec)?;
        let width = spec["path"]["width"].as_f64().unwrap();
        let ends: Vec<_> = level.routes.iter().flat_map(|r| [r[0] / 16.0, r[r.len() - 1] / 16.0]).collect();
        for (cell, _) in level.path.iter().filter(|&(cell, _)| is_road(&level, cell)) {
            let edges = edges_touched(&level, &[cell]);
            let is_exit = |end: &Point| {
                edges.iter().eq([&edge_at(&level, end * 16.0)])
                    && (end - cell.as_dvec2() - 0.5).abs().max_element() <= 1.5 * width + 2.0
            };
            prop_assert!(edges.is_empty() || ends.iter().any(is_exit), "{cell} is on the border");
        }
    }

    #[test]
    fn the_passes_of_a_road_never_touch(spec in bare_level(single_path())) {
        let level = fitting(&spec)?;
        prop_assert_eq!(islands(&level), 0);
        // Even round the tightest U-turn, points this far apart on the way are on different passes.
        let pitch = spec["path"]["width"].as_f64().unwrap() + 1.0;
        let points = walk(&level, 0, 1.0);
        for (along, point) in &points {
            for (_, other) in points.iter().filter(|(later, _)| later - along > 3.0 * pitch) {
                prop_assert!((point - other).abs().max_element() >= pitch - 0.05, "{point} and {other}");
            }
        }
    }

    #[test]
    fn parallel_lanes_never_touch_even_at_a_corner(spec in bare_level(parallel())) {
        let level = fitting(&spec)?;
        let lanes = parts(&level.path, |&path| path == PathCell::Road);
        prop_assert_eq!(lanes.len(), level.routes.len());
        for (cell, _) in level.path.iter().filter(|&(cell, _)| is_road(&level, cell)) {
            for step in [Cell::new(1, 1), Cell::new(-1, 1)] {
                let is_joined = is_road(&level, cell + step.with_x(0)) || is_road(&level, cell + step.with_y(0));
                prop_assert!(is_joined || !is_road(&level, cell + step));
            }
        }
    }

    #[test]
    fn a_custom_route_stays_on_its_road_wherever_its_points_are(
        points in proptest::collection::vec([0..12, 0..12], 2..6),
        width in 1..=5,
    ) {
        let path = json!({"shape": "custom", "points": points, "width": width});
        let path = json!({"paths": [path], "decorative_paths": [with(&path, "width", json!(1))]});
        let level = fitting(&json!({"biome": "test_bare", "width": 12, "height": 12, "path": path}))?;
        prop_assert!(walk(&level, 0, 0.2).iter().all(|(_, at)| is_road(&level, at.as_ivec2())));
        prop_assert_eq!(parts(&level.path, |&path| path == PathCell::Road).len(), 1);
    }

    #[test]
    fn a_split_goes_round_one_island(spec in bare_level(split())) {
        prop_assert_eq!(islands(&fitting(&spec)?), 1);
    }

    #[test]
    fn neither_the_seed_nor_water_decides_whether_a_road_fits(spec in bare_level(any_path()), seed: u32) {
        let other = with(&with(&spec, "seed", json!(seed)), "river", json!({"branch_frequency": 0.5}));
        prop_assert_eq!(attempt(spec).err(), attempt(other).err());
    }
}

#[test]
fn a_level_road_is_as_wide_as_asked_with_its_route_in_the_middle() {
    for width in 1..=15 {
        let path = json!({"shape": "parallel", "lanes": 1, "parallel_wiggle": 0});
        let level = level(json!({"path": {"width": width, "paths": [path]}}));
        let rows: Vec<_> = (0..68).filter(|&y| is_road(&level, Cell::new(60, y))).collect();
        assert_eq!(count(&level.path, |&path| path == PathCell::Road), 120 * width);
        assert_eq!(level.routes[0][0].y, f64::from(rows[0] + rows[width - 1] + 1) * 8.0);
    }
}

#[test]
fn a_slant_of_45_degrees_is_a_regular_staircase() {
    for (width, tread) in [(1, 2), (2, 3), (3, 5), (4, 7)] {
        for points in [[[10, 10], [50, 50]], [[50, 10], [10, 50]]] {
            let path = json!({"shape": "custom", "points": points, "width": width});
            let level = level(json!({"path": {"paths": [path]}}));
            for y in 15..45 {
                assert_eq!((0..120).filter(|&x| is_road(&level, Cell::new(x, y))).count(), tread);
            }
        }
    }
}

#[test]
fn a_bend_is_a_bezier_curve_of_the_radius_or_of_half_the_shorter_stretch() {
    for (radius, reach) in [(4.0, 4.0), (64.0, 10.0)] {
        let path = json!({"shape": "custom", "points": [[0, 10], [60, 10], [60, 30]]});
        let level =
            level(json!({"cell_size": 1, "path": {"corner_radius": radius, "paths": [path]}}));
        let (route, corner) = (&level.routes[0], Point::new(60.5, 10.5));
        assert_eq!(route[1], corner - Point::X * reach);
        assert_eq!(route[route.len() - 2], corner + Point::Y * reach);
        assert!(route.contains(&(corner + Point::new(-reach, reach) / 4.0)));
    }
}

#[test]
fn the_cell_size_scales_a_level_and_changes_nothing_else() {
    let [small, large] = [16, 48].map(|size| level(json!({"cell_size": size, "river": {}})));
    assert_eq!((&small.path, &small.blocked), (&large.path, &large.blocked));
    assert!(small.routes[0].iter().map(|point| point * 3.0).eq(large.routes[0].iter().copied()));
    let tripled = small.props.iter().map(|prop| (prop.position * 3.0, prop.radius * 3.0));
    assert!(tripled.eq(large.props.iter().map(|prop| (prop.position, prop.radius))));
}

/// The edges at which each route of a path may start, and the one at which it ends.
fn ends_of(path: &Value) -> Vec<(Vec<&str>, &str)> {
    let edge = |key: &str| path[key].as_str().expect("the strategies name both edges");
    match edge("shape") {
        "dual" => path["paths"].as_array().into_iter().flatten().flat_map(ends_of).collect(),
        "converge" => {
            vec![(EDGES.into_iter().filter(|&e| e != edge("end")).collect(), edge("end")); 3]
        }
        "split" => vec![(vec![edge("start")], edge("end")); 2],
        _ => vec![(vec![edge("start")], edge("end")); path["lanes"].as_u64().unwrap_or(1) as usize],
    }
}

/// The edge that a point lies exactly on.
pub fn edge_at(level: &LevelModel, point: Point) -> &'static str {
    let far = level.size().as_dvec2() * f64::from(level.cell_size);
    let tests = [point.y == 0.0, point.y == far.y, point.x == far.x, point.x == 0.0];
    tests.iter().position(|&is_on| is_on).map_or("inland", |index| EDGES[index])
}

/// The number of pieces of ground that road shuts in.
fn islands(level: &LevelModel) -> usize {
    let grounds = parts(&level.path, |&path| path != PathCell::Road);
    grounds.iter().filter(|ground| edges_touched(level, ground).is_empty()).count()
}
