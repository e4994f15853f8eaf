//! Any pattern of cells is laid correctly, in whole or in part.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;
use tigen_art::{BiomeArt, Placed, REACH};
use tigen_data::{Cell, Document, LevelSpec, Registry};
use tigen_level::{Grid, LevelModel, NEIGHBORS, PathCell, bare_land, generate, mask};

use crate::{bare_level, tile_of};

const SIZE: Cell = Cell::new(22, 17);

static ART: LazyLock<BiomeArt> = LazyLock::new(|| {
    BiomeArt::build(&"pastoral".into(), Registry::builtin()).expect("a built-in biome")
});

/// A map on which rectangles of road, trail, water and dry land are painted over one another.
fn scribble() -> impl Strategy<Value = LevelModel> {
    let stroke = (0..7, cell(), 1..8, 1..8, any::<bool>());
    prop::collection::vec(stroke, 0..70).prop_map(|strokes| {
        let mut level = bare_level("pastoral", SIZE);
        for (brush, low, width, height, thin) in strokes {
            let high = (low + Cell::new(width, if thin { 1 } else { height })).min(SIZE);
            for (x, y) in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| (x, y))) {
                paint(&mut level, Cell::new(x, y), brush);
            }
        }
        level
    })
}

fn cell() -> impl Strategy<Value = Cell> {
    (0..SIZE.x, 0..SIZE.y).prop_map(Cell::from)
}

fn paint(level: &mut LevelModel, cell: Cell, brush: i32) {
    match brush {
        0 => level.path[cell] = PathCell::Road,
        1 => level.path[cell] = PathCell::Trail,
        2 | 3 => level.path[cell] = PathCell::None,
        _ => level.water[cell] = brush != 4,
    }
}

/// Asserts that a layer covers just these cells, and that each tile's peering bits are its mask.
fn assert_joined(layer: &[Placed], cells: &Grid<bool>) {
    let wanted: Vec<_> = cells.iter().filter(|(_, is_in)| **is_in).map(|(cell, _)| cell).collect();
    assert_eq!(layer.iter().map(|placed| placed.cell).collect::<Vec<_>>(), wanted);
    let is_member = mask::beyond_edges(cells.size(), |cell| cells[cell]);
    let bits = [mask::E, mask::SE, mask::S, mask::SW, mask::W, mask::NW, mask::N, mask::NE];
    for placed in layer {
        let peering = tile_of(&ART, placed).terrain.expect("a terrain").peering;
        let joined: u8 =
            bits.iter().zip(peering).filter_map(|(bit, peer)| peer.and(Some(bit))).sum();
        assert_eq!(joined, mask::blob(placed.cell, &is_member), "at {}", placed.cell);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn peering_bits_of_paths_and_water_agree_with_their_neighbours(level in scribble()) {
        let [_, river, path, ..] = ART.lay(&level);
        assert_joined(&river, &level.water);
        assert_joined(&path, &level.path.map(|path| *path != PathCell::None));
    }

    #[test]
    fn a_path_over_water_is_a_bridge(level in scribble()) {
        for placed in ART.lay(&level)[2].iter().filter(|placed| level.water[placed.cell]) {
            prop_assert!(ART.sheets[placed.sheet].name.starts_with("bridge"));
        }
    }

    #[test]
    fn an_edit_changes_no_tile_beyond_reach(mut level in scribble(), at in cell(), brush in 0..7) {
        let far = |level: &LevelModel| ART.lay(level).map(|mut layer| {
            layer.retain(|placed| (placed.cell - at).abs().max_element() > REACH);
            layer
        });
        let before = far(&level);
        paint(&mut level, at, brush);
        prop_assert_eq!(far(&level), before);
    }

    #[test]
    fn a_rectangle_gets_the_tiles_that_the_whole_map_has_there(level in scribble(), a in cell(), b in cell()) {
        assert_part_matches(&level, a - 3, b + 3);
    }
}

fn assert_part_matches(level: &LevelModel, low: Cell, high: Cell) {
    let whole = ART.lay(level).map(|mut layer| {
        layer.retain(|placed| placed.cell.cmpge(low).all() && placed.cell.cmple(high).all());
        layer
    });
    assert_eq!(ART.lay_within(level, low, high), whole);
}

#[test]
fn a_part_of_a_generated_level_matches_the_whole() {
    let level = generate(&LevelSpec::default(), Registry::builtin()).unwrap();
    assert_part_matches(&level, Cell::new(-5, 11), Cell::new(47, 40));
    assert_part_matches(&level, Cell::MIN, Cell::MAX);
}

#[test]
fn neighbouring_grounds_name_the_same_terrain_on_the_side_they_share() {
    for seed in 0..6 {
        let level =
            generate(&LevelSpec { seed, ..LevelSpec::default() }, Registry::builtin()).unwrap();
        let [ground, ..] = ART.lay(&level);
        let terrain =
            |cell: Cell| tile_of(&ART, &ground[(cell.y * 120 + cell.x) as usize]).terrain.unwrap();
        for (cell, &own) in level.ground.iter() {
            assert_eq!(terrain(cell).centre, usize::from(own));
            for side in
                [0, 2].into_iter().filter(|&side| level.ground.contains(cell + NEIGHBORS[side]))
            {
                let beyond = terrain(cell + NEIGHBORS[side]).peering[side + 4];
                assert_eq!(terrain(cell).peering[side], beyond, "seed {seed} at {cell}");
            }
        }
    }
}

#[test]
fn bare_land_already_has_the_art_ground_and_water_of_the_furnished_level() {
    let (registry, mut keys) = (Registry::builtin(), BTreeSet::new());
    for (seed, motif) in registry.motifs.keys().enumerate() {
        let pinned = [json!({"motif": motif, "at": [100, 20]})];
        let level =
            json!({"seed": seed, "river": {"type": "creek"}, "scenery": {"pinned": pinned}});
        let spec: LevelSpec = registry.decode(&Document::from_value("level", level)).unwrap();
        // Some pins fall on the road.
        let Ok(whole) = generate(&spec, registry) else { continue };
        let bare = bare_land(&spec, registry).unwrap();
        assert_eq!(BiomeArt::key(&bare, registry), BiomeArt::key(&whole, registry), "{motif}");
        let [early, late] = [&bare, &whole].map(|it| ART.lay_land(it, Cell::ZERO, it.size()));
        assert!(early == late, "{motif}");
        keys.insert(BiomeArt::key(&whole, registry));
    }
    assert!(keys.len() > 3, "motifs of other biomes bring sprites of their own");
}
