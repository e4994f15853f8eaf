//! The traces of the circuit board, as its picture shows them.

use serde_json::json;
use tigen_art::{BiomeArt, Canvas, Pixel};
use tigen_data::art::Color;
use tigen_data::{Document, LevelSpec, Registry};

const GOLD: Color = Color([0xc9, 0xa4, 0x4a, 255]);

/// A bare board with a road along row 20, and a trace from the cell (10, 6) down to the bottom edge.
fn picture() -> Canvas {
    let line = |points| json!([{"shape": "custom", "points": points}]);
    let level = json!({
        "biome": "pcb", "width": 24, "height": 30, "scenery": {"motifs": 0, "decorations": 0},
        "path": {
            "paths": line([[0, 20], [23, 20]]),
            "decorative_paths": line([[10, 6], [10, 29]]),
        },
    });
    let registry = Registry::builtin();
    let spec: LevelSpec =
        registry.decode(&Document::from_value("test", level)).expect("it is valid");
    let level = tigen_level::generate(&spec, registry).expect("it fits");
    BiomeArt::for_level(&level, registry).expect("it has art").picture(&level).expect("it is small")
}

/// The number of runs of a colour in each row of pixels of the cell `(10, y)`.
fn runs(picture: &Canvas, y: i32, color: Color) -> [usize; 16] {
    std::array::from_fn(|row| {
        let has = |x: i32| picture.get(Pixel::new(160 + x, 16 * y + row as i32)) == color;
        (0..16).filter(|&x| has(x) && !has(x - 1)).count()
    })
}

#[test]
fn a_trace_is_three_unbroken_strands_with_gold_only_at_its_end_and_its_junctions() {
    let (picture, strand) = (picture(), Registry::builtin().biomes["pcb"].palette["trace"][2]);
    for y in 7..19 {
        assert_eq!(runs(&picture, y, strand), [3; 16], "row {y}");
    }
    let gilded: Vec<_> = (0..30).filter(|&y| runs(&picture, y, GOLD) != [0; 16]).collect();
    assert_eq!(gilded, [6, 19, 21]);
}
