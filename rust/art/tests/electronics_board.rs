//! The traces of the circuit board, as its picture shows them.

use serde_json::{Value, json};
use tigen_art::{BiomeArt, Canvas, Pixel};
use tigen_data::art::Color;
use tigen_data::{Document, LevelSpec, Registry};
use tigen_level::LevelModel;

const GOLD: Color = Color([0xc9, 0xa4, 0x4a, 255]);

/// A board without parts, and its art.
fn bare_board(path: Value) -> (LevelModel, BiomeArt) {
    let level = json!({"biome": "pcb", "scenery": {"motifs": 0, "decorations": 0}, "path": path});
    let registry = Registry::builtin();
    let spec: LevelSpec =
        registry.decode(&Document::from_value("test", level)).expect("it is valid");
    let level = tigen_level::generate(&spec, registry).expect("it fits");
    let art = BiomeArt::for_level(&level, registry).expect("it has art");
    (level, art)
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
    let line = |points| json!([{"shape": "custom", "points": points}]);
    let (road, trace) = (line([[0, 20], [119, 20]]), line([[10, 6], [10, 67]]));
    let (level, art) = bare_board(json!({"paths": road, "decorative_paths": trace}));
    let picture = art.picture(&level).unwrap();
    let strand = Registry::builtin().biomes["pcb"].palette["trace"][2];
    for y in 7..19 {
        assert_eq!(runs(&picture, y, strand), [3; 16], "row {y}");
    }
    let gilded: Vec<_> = (0..68).filter(|&y| runs(&picture, y, GOLD) != [0; 16]).collect();
    assert_eq!(gilded, [6, 19, 21]);
}

#[test]
fn copper_is_mitred_on_a_zigzag_and_smoothed_on_an_arc() {
    for (shape, is_smoothed) in [("zigzag", false), ("arc", true)] {
        let (level, art) = bare_board(json!({"paths": [{"shape": shape}], "decorative_paths": []}));
        let [_, _, road, ..] = art.lay(&level);
        // The terrain brush has no use for a bent tile, so such a tile has no probability.
        let mut tiles = road.iter().map(|at| art.sheets[at.sheet].tile(at.atlas).unwrap());
        assert_eq!(tiles.any(|tile| tile.probability == 0.0), is_smoothed, "{shape}");
    }
}
