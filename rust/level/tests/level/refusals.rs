//! What cannot be generated is refused, with the setting and what would fit.

use serde_json::{Value, json};
use tigen_data::{Document, LevelSpec};
use tigen_level::{GenerateError, battlefield};

use crate::fixture::{REGISTRY, attempt, changed, level, spec};

fn paths(path: Value) -> Value {
    json!({"path": {"paths": [path]}})
}

#[test]
fn each_refusal_names_its_setting_and_says_what_would_fit() {
    let pin = |at: [i32; 2]| json!({"motif": "test_ruin", "at": at});
    let straight = json!({"paths": [{"shape": "custom", "points": [[0, 30], [119, 30]]}]});
    let levels = [
        paths(json!({"winding": 40})),
        paths(json!({"shape": "dual", "paths": [{}, {"shape": "switchback", "winding": 17}]})),
        paths(json!({"shape": "split", "end": "n"})),
        paths(json!({"shape": "arc", "bow_side": "e"})),
        paths(json!({"shape": "parallel", "parallel_tilt": -30})),
        paths(json!({"shape": "parallel", "lanes": 8, "width": 9})),
        paths(json!({"shape": "custom", "points": [[0, 5], [130, 5]]})),
        paths(json!({"shape": "custom", "points": [[5, 5], [5, 5]]})),
        json!({"height": 8}),
        json!({"path": {"decorative_paths": [{"winding": 64}]}}),
        json!({"river": {"type": "river", "start": "w", "width": 70}}),
        json!({"scenery": {"keep_clear": [{"at": [0, 68]}]}}),
        json!({"path": straight, "scenery": {"pinned": [pin([40, 29])]}}),
        json!({"path": straight, "scenery": {"pinned": [pin([40, 10]), pin([41, 10])]}}),
        json!({"path": straight, "building": {"mode": "slots", "slots": 1000}}),
        json!({"battlefield": {"routes": [[[0, 0], [99, 0]]]}}),
    ];
    let messages = levels.map(|level| attempt(level).map(|_| ()).unwrap_err().to_string());
    insta::assert_snapshot!(messages.join("\n"));
}

#[test]
fn the_most_that_a_refusal_allows_does_fit() {
    // 29 passes of 3 cells, the 28 gaps between them and a cell at each edge take 117 of 120 cells.
    assert!(
        attempt(paths(json!({"winding": 30}))).unwrap_err().to_string().ends_with("at most 29 fit")
    );
    assert!(attempt(paths(json!({"winding": 29}))).is_ok());
}

#[test]
fn too_many_routes_or_decorative_paths_are_refused_on_loading() {
    for (field, copies, limit) in
        [("paths", 8, "limit is 64"), ("decorative_paths", 32, "limit is 256")]
    {
        let load = |copies| {
            let lanes = vec![json!({"shape": "parallel", "lanes": 8}); copies];
            REGISTRY
                .decode::<LevelSpec>(&Document::from_value("test", json!({"path": {field: lanes}})))
        };
        assert!(load(copies).is_ok());
        assert!(load(copies + 1).unwrap_err().to_string().contains(limit));
    }
}

#[test]
fn scenery_that_could_never_be_placed_is_refused_on_loading() {
    let towers = json!([{"sprite": "test_tower"}, {"sprite": "test_tower", "at": [2, 0]}]);
    let entries = [
        (
            "decorations",
            "test_tufts",
            json!({"members": [{"sprite": "test_oak"}]}),
            "members.0.sprite",
        ),
        ("motifs", "test_ruin", json!({"members": towers}), "members.1.at"),
        ("motifs", "test_ruin", json!({"count": [3, 1]}), "count"),
        ("formations", "test_grove", json!({"size": [9, 4]}), "size"),
        (
            "biomes",
            "test_bare",
            json!({"patches": [{"tile": "test_moss", "inside": "test_sand"}]}),
            "patches.0.inside",
        ),
    ];
    for (table, id, patch, path) in entries {
        let problems = changed([(table, id, patch)]).unwrap_err();
        assert_eq!(problems[0].path, path);
    }
}

#[test]
fn a_battlefield_is_the_given_one_or_else_the_generated_one() {
    let by_hand = json!({"battlefield": {"routes": [[[0, 0], [99, 0]]]}});
    assert_eq!(attempt(by_hand.clone()), Err(GenerateError::HandMade));
    assert_eq!(battlefield(&spec(by_hand.clone()), &REGISTRY).ok(), spec(by_hand).battlefield);
    let generated = battlefield(&spec(json!({})), &REGISTRY).unwrap();
    assert_eq!((generated.check(), generated), (Ok(()), level(json!({})).battlefield()));
}
