//! What the autotiler says of a set that lacks tiles. Complete sets are tested against Godot itself.

use tigen_data::Cell;
use tigen_level::autotile::{Mode, Pattern, TerrainSet, TerrainTile, paint};

const DIRT: u16 = 0;
const GRASS: u16 = 1;
const WATER: u16 = 2;

/// Dirt on grass that matches sides. A tile is named by its dirt sides: north 1, east 2, south 4, west 8.
fn dirt_on_grass(masks: impl Iterator<Item = u8>) -> TerrainSet<u8> {
    let tiles = masks.map(|mask| {
        let side = |bit: usize| Some(if mask >> (bit / 2) & 1 == 1 { DIRT } else { GRASS });
        let peers = std::array::from_fn(|bit| side(bit).filter(|_| bit % 2 == 0));
        TerrainTile { id: mask, pattern: Pattern { centre: Some(DIRT), peers }, probability: 1.0 }
    });
    TerrainSet::new(Mode::Sides, ["Dirt", "Grass", "Water"].map(Into::into).into(), tiles)
}

fn all_of(terrain: u16) -> impl FnMut(Cell) -> Pattern {
    move |_| Pattern {
        centre: Some(terrain),
        peers: std::array::from_fn(|bit| (bit % 2 == 0).then_some(terrain)),
    }
}

const LINE: [Cell; 3] = [Cell::new(0, 0), Cell::new(1, 0), Cell::new(2, 0)];

#[test]
fn a_missing_pattern_is_named_and_the_nearest_tile_stands_in() {
    let painted =
        paint(&dirt_on_grass([10, 15, 5, 8].into_iter()), &LINE, DIRT, &mut all_of(GRASS)).unwrap();
    assert_eq!(painted.tiles, [(LINE[0], 10), (LINE[1], 10), (LINE[2], 8)]);
    assert_eq!(
        painted.warnings,
        ["\"Dirt\" has no tile with the peering bits [E]; the nearest were used"]
    );
}

#[test]
fn a_missing_transition_is_named_and_the_outline_is_kept() {
    let painted = paint(&dirt_on_grass(0..16), &LINE, DIRT, &mut all_of(WATER)).unwrap();
    assert_eq!(painted.tiles, [(LINE[0], 2), (LINE[1], 10), (LINE[2], 8)]);
    assert_eq!(painted.warnings, ["no tile joins \"Dirt\" to \"Water\"; the nearest were used"]);
}

#[test]
fn cells_at_the_ends_of_the_integers_are_painted() {
    let painted = paint(&dirt_on_grass(0..16), &[Cell::MAX], DIRT, &mut all_of(GRASS)).unwrap();
    assert_eq!(painted.tiles, [(Cell::MAX, 0)]);
}
