//! Each shape's settings do what they say.

use serde_json::{Value, json};
use tigen_data::Point;
use tigen_data::battlefield::route_length;
use tigen_level::LevelModel;

use crate::cells::walk;
use crate::fixture::road;
use crate::roads::edge_at;
use crate::strategies::EDGES;

const SEEDS: std::ops::Range<u64> = 0..12;

#[test]
fn winding_is_the_number_of_passes_between_all_sixteen_pairs_of_edges() {
    for shape in ["zigzag", "switchback"] {
        for (start, end) in EDGES.into_iter().flat_map(|start| EDGES.map(|end| (start, end))) {
            for winding in 1..=6 {
                let path = json!({"shape": shape, "start": start, "end": end, "winding": winding});
                let level = road(path.clone(), winding);
                let axis = usize::from(start == "w" || start == "e");
                let moves = level.routes[0].windows(2).map(|pair| pair[1][axis] - pair[0][axis]);
                let mut ways: Vec<_> = moves.filter(|&by| by != 0.0).map(f64::signum).collect();
                ways.dedup();
                assert_eq!(ways.len() as u64, winding, "{path}");
            }
        }
    }
}

#[test]
fn a_switchback_has_evenly_spaced_passes_over_most_of_the_width() {
    for seed in SEEDS {
        let level = road(json!({"shape": "switchback", "winding": 5}), seed);
        let is_pass = |pair: &&[Point]| (pair[1].x - pair[0].x).abs() > 0.65 * 120.0 * 16.0;
        let rows: Vec<_> =
            level.routes[0].windows(2).filter(is_pass).map(|pair| pair[0].y).collect();
        assert_eq!(rows.len(), 5);
        assert!(rows.windows(2).all(|pair| pair[1] - pair[0] == rows[1] - rows[0]));
    }
}

#[test]
fn a_split_forks_at_a_quarter_runs_along_both_sides_and_merges_at_three_quarters() {
    for seed in SEEDS {
        let level = road(json!({"shape": "split"}), seed);
        for x in [10.0, 25.0, 95.0, 110.0] {
            assert!((y_at(&level, 0, x) - y_at(&level, 1, x)).abs() < 1e-9);
        }
        for x in [31.5, 89.5] {
            assert!(y_at(&level, 1, x) - y_at(&level, 0, x) > 8.0);
        }
        assert!(y_at(&level, 0, 60.0) < 68.0 * 0.2 && y_at(&level, 1, 60.0) > 68.0 * 0.8);
    }
}

#[test]
fn an_arc_bows_further_with_bow_amount() {
    for (seed, end) in SEEDS.zip(["e", "s", "n", "w"].into_iter().cycle()) {
        let bow =
            |amount| bow(&road(json!({"shape": "arc", "end": end, "bow_amount": amount}), seed));
        let bows = [0.0, 0.3, 0.6, 1.0].map(|amount| bow(amount).abs());
        assert!(bows.is_sorted() && bows[3] > bows[0] + 12.0, "{end}: {bows:?}");
    }
}

#[test]
fn an_arc_bows_to_the_side_that_is_asked() {
    for (seed, (start, end)) in (0..).zip(EDGES.into_iter().flat_map(|s| EDGES.map(|e| (s, e)))) {
        let arc = |side| {
            road(json!({"shape": "arc", "start": start, "end": end, "bow_side": side}), seed)
        };
        assert!(bow(&arc("right")) > 3.0 && bow(&arc("left")) < -3.0, "{start} to {end}");
    }
    for seed in SEEDS {
        let arc = |side| road(json!({"shape": "arc", "bow_side": side}), seed);
        assert!(y_at(&arc("north"), 0, 60.0) < 30.0 && y_at(&arc("south"), 0, 60.0) > 38.0);
    }
}

#[test]
fn parallel_tilt_is_the_angle_of_the_lanes() {
    for degrees in [-30.0_f64, -8.0, 0.0, 30.0] {
        let path = json!({"shape": "parallel", "start": "n", "parallel_wiggle": 0, "parallel_tilt": degrees});
        for route in road(path, 1).routes {
            let angle = Point::Y.angle_to(route[route.len() - 1] - route[0]).to_degrees();
            assert!((angle - degrees).abs() < 0.05, "{angle}");
        }
    }
}

#[test]
fn lanes_wander_in_step_with_parallel_wiggle() {
    for seed in SEEDS {
        let [none, half, full] = [0.0, 0.5, 1.0].map(|wiggle| {
            let level = road(json!({"shape": "parallel", "parallel_wiggle": wiggle}), seed);
            let rows = || level.routes[0].iter().map(|point| point.y / 16.0);
            rows().fold(0.0, f64::max) - rows().fold(68.0, f64::min)
        });
        assert!(none == 0.0 && full > 4.0 && (2.0 * half - full).abs() < 0.1);
    }
}

#[test]
fn tributaries_run_from_north_east_and_south_into_one_western_exit() {
    let level = road(json!({"shape": "converge"}), 1);
    let mut sources: Vec<_> = level.routes.iter().map(|route| edge_at(&level, route[0])).collect();
    sources.sort_unstable();
    assert_eq!(sources, ["e", "n", "s"]);
    assert!(level.routes.iter().all(|route| route.last() == level.routes[1].last()));
    assert_eq!(level.routes[1].last().unwrap().x, 0.0);
}

#[test]
fn converge_approach_length_is_the_share_of_the_map_that_the_last_road_crosses() {
    for (seed, share) in SEEDS.zip([0.1, 0.4, 0.7].into_iter().cycle()) {
        let level = road(json!({"shape": "converge", "converge_approach_length": share}), seed);
        let flank = &level.routes[0];
        let shared = flank[flank.len() - 2].x / (120.0 * 16.0);
        assert!((shared - share).abs() < 0.12, "{shared} for {share}");
    }
}

#[test]
fn converge_source_spread_moves_the_flanking_sources_away_from_the_junction() {
    for seed in SEEDS {
        let [close, far] = [0.0, 1.0].map(|spread| {
            road(json!({"shape": "converge", "converge_source_spread": spread}), seed).routes[0][0]
                .x
        });
        assert!(close < 60.0 * 16.0 && far > 95.0 * 16.0);
    }
}

#[test]
fn a_custom_road_leaves_the_map_from_an_outermost_cell_and_otherwise_stops() {
    let level = road(json!({"shape": "custom", "points": [[119, 20], [40, 20]]}), 0);
    assert_eq!(level.routes, [[Point::new(120.0, 20.5) * 16.0, Point::new(40.5, 20.5) * 16.0]]);
}

#[test]
fn the_seed_moves_every_shape_by_more_than_a_warden_can_ignore() {
    let shapes =
        ["zigzag", "switchback", "split", "arc", "diagonal", "parallel", "converge", "dual"];
    for shape in shapes {
        let levels: Vec<_> = SEEDS.map(|seed| road(json!({"shape": shape}), seed)).collect();
        let is_moved = |pair: &&[LevelModel]| farthest(&pair[0], &pair[1]) > 3.0;
        assert!(levels.windows(2).filter(is_moved).count() >= 8, "{shape}");
        let lengths = || levels.iter().map(|level| route_length(&level.routes[0]));
        assert!(lengths().fold(0.0, f64::max) > lengths().fold(f64::MAX, f64::min), "{shape}");
    }
}

#[test]
fn each_path_of_a_dual_keeps_its_own_shape_and_width() {
    let lane = |start, width| -> Value {
        json!({"shape": "parallel", "lanes": 1, "parallel_wiggle": 0, "start": start, "width": width})
    };
    let level = road(json!({"shape": "dual", "paths": [lane("w", 2), lane("n", 5)]}), 0);
    assert_eq!(level.describe().path_cells.len(), 120 * 2 + 68 * 5 - 2 * 5);
}

/// The y at which a route first reaches an x, in cells.
fn y_at(level: &LevelModel, route: usize, x: f64) -> f64 {
    walk(level, route, 0.1).iter().find(|(_, point)| point.x >= x).expect("it gets there").1.y
}

/// How far a route gets from the straight line between its ends, to the right of it.
fn bow(level: &LevelModel) -> f64 {
    let route = &level.routes[0];
    let right = (route[route.len() - 1] - route[0]).normalize().perp();
    let offsets = route.iter().map(|point| right.dot(point - route[0]) / 16.0);
    offsets.max_by(|a, b| a.abs().total_cmp(&b.abs())).expect("a route has points")
}

/// How far one level's first route gets from the other's, in cells.
fn farthest(a: &LevelModel, b: &LevelModel) -> f64 {
    let others = walk(b, 0, 1.0);
    let gap = |point: Point| {
        others.iter().map(|(_, other)| point.distance(*other)).fold(f64::MAX, f64::min)
    };
    walk(a, 0, 2.0).iter().map(|(_, point)| gap(*point)).fold(0.0, f64::max)
}
