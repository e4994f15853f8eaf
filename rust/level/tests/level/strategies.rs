//! Random levels for the property tests, over the whole of each declared range.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

pub const EDGES: [&str; 4] = ["n", "s", "e", "w"];

/// A fixed seed. `PROPTEST_CASES` asks for a deeper search.
pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        max_global_rejects: u32::MAX,
        ..ProptestConfig::default()
    }
}

pub fn opposite(edge: &str) -> &'static str {
    EDGES[EDGES.iter().position(|&known| known == edge).expect("an edge") ^ 1]
}

/// A number in a range, often at one of its ends.
fn within(min: f64, max: f64) -> impl Strategy<Value = f64> {
    prop_oneof![1 => Just(min), 1 => Just(max), 4 => min..max]
}

/// A path that gives one route.
pub fn single_path() -> impl Strategy<Value = Value> {
    let winding = || prop_oneof![4 => 1..6, 1 => 6..20];
    let side = select(vec![None, Some("left"), Some("right")]);
    let shape = prop_oneof![
        winding().prop_map(|winding| json!({"shape": "zigzag", "winding": winding})),
        winding().prop_map(|winding| json!({"shape": "switchback", "winding": winding})),
        (within(0.0, 1.0), side)
            .prop_map(|(bow, side)| json!({"shape": "arc", "bow_amount": bow, "bow_side": side})),
        Just(json!({"shape": "diagonal"})),
    ];
    (shape, select(&EDGES), select(&EDGES)).prop_map(|(mut path, start, end)| {
        (path["start"], path["end"]) = (json!(start), json!(end));
        path
    })
}

pub fn parallel() -> impl Strategy<Value = Value> {
    let tilt = prop_oneof![Just(0.0), within(-30.0, 30.0)];
    (select(&EDGES), 1..=8, within(0.0, 1.0), tilt).prop_map(|(start, lanes, wiggle, tilt)| {
        json!({
            "shape": "parallel", "start": start, "end": opposite(start),
            "lanes": lanes, "parallel_wiggle": wiggle, "parallel_tilt": tilt,
        })
    })
}

pub fn split() -> impl Strategy<Value = Value> {
    select(&EDGES)
        .prop_map(|start| json!({"shape": "split", "start": start, "end": opposite(start)}))
}

pub fn converge() -> impl Strategy<Value = Value> {
    (select(&EDGES), within(0.05, 0.8), within(0.0, 1.0)).prop_map(|(end, approach, spread)| {
        json!({
            "shape": "converge", "end": end,
            "converge_approach_length": approach, "converge_source_spread": spread,
        })
    })
}

pub fn any_path() -> impl Strategy<Value = Value> {
    let dual =
        [single_path(), single_path()].prop_map(|paths| json!({"shape": "dual", "paths": paths}));
    prop_oneof![5 => single_path(), 1 => parallel(), 1 => split(), 1 => converge(), 1 => dual]
}

pub fn water() -> impl Strategy<Value = Value> {
    let creek = (select(&EDGES), 0..=32, within(0.0, 1.0), within(0.1, 1.0)).prop_map(
        |(start, winding, branches, extent)| {
            json!({"start": start, "winding": winding, "branch_frequency": branches, "extent": extent})
        },
    );
    let river = (select(&EDGES), 2..12, within(1.0, 2.0), within(0.0, 1.0)).prop_map(
        |(start, width, swings, roughness)| {
            json!({"type": "river", "start": start, "width": width, "oscillations": swings, "roughness": roughness})
        },
    );
    prop_oneof![creek, river]
}

/// A bare map of any size, with one of these paths at any width.
pub fn bare_level(path: impl Strategy<Value = Value>) -> impl Strategy<Value = Value> {
    let side = || prop_oneof![8..30, 30..140];
    let width = prop_oneof![4 => 1..=4, 1 => 5..=15];
    let radius = prop_oneof![Just(0.0), 0.0..8.0, 8.0..64.0];
    (path, side(), side(), width, radius, any::<u32>()).prop_map(
        |(path, x, y, width, radius, seed)| {
            json!({
                "biome": "test_bare", "seed": seed, "width": x, "height": y,
                "path": {"width": width, "corner_radius": radius, "paths": [path]},
            })
        },
    )
}

/// A level with scenery and perhaps water.
pub fn full_level() -> impl Strategy<Value = Value> {
    let biome = select(&["test_vale", "test_dale", "test_board"]);
    let river = proptest::option::of(water());
    (bare_level(any_path()), biome, river, select(&[16, 16, 32, 7])).prop_map(
        |(mut level, biome, river, cell_size)| {
            (level["biome"], level["river"]) = (json!(biome), json!(river));
            level["cell_size"] = json!(cell_size);
            level
        },
    )
}

/// The level, or else the case is skipped because it does not fit its map.
pub fn fitting(level: &Value) -> Result<tigen_level::LevelModel, TestCaseError> {
    crate::fixture::attempt(level.clone()).map_err(|error| TestCaseError::reject(error.to_string()))
}
