//! Autotile masks.

use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::json;
use tigen_data::Cell;
use tigen_level::mask;

use crate::fixture::road;
use crate::strategies::{config, fitting, full_level};

/// Membership from three rows of three, about the cell `(1, 1)`.
fn drawn(rows: [&'static str; 3]) -> impl Fn(Cell) -> bool {
    move |cell| rows[cell.y as usize].as_bytes()[cell.x as usize] == b'#'
}

#[test]
fn a_corner_counts_only_when_both_of_its_sides_do() {
    let members = drawn(["###", ".##", "##."]);
    assert_eq!(mask::sides(Cell::ONE, &members), 1 + 2 + 4);
    assert_eq!(mask::blob(Cell::ONE, &members), mask::N | mask::S | mask::E | mask::NE);
    assert_eq!(mask::corners(Cell::ONE, &members), mask::NE);
}

#[test]
fn the_256_neighbourhoods_give_16_side_masks_47_blob_masks_and_16_corner_masks() {
    let all = |of: fn(Cell, &dyn Fn(Cell) -> bool) -> u8| -> BTreeSet<u8> {
        (0..512).map(|bits| of(Cell::ONE, &|cell| bits >> (cell.y * 3 + cell.x) & 1 == 1)).collect()
    };
    assert_eq!(all(|cell, test| mask::sides(cell, test)).len(), 16);
    assert_eq!(all(|cell, test| mask::corners(cell, test)).len(), 16);
    let blobs = all(|cell, test| mask::blob(cell, test));
    assert_eq!(blobs.len(), 47);
    assert!(blobs.into_iter().eq(mask::blob_masks()));
}

#[test]
fn a_road_that_leaves_the_map_is_connected_there() {
    let level = road(json!({"shape": "custom", "points": [[0, 5], [9, 5]], "width": 1}), 0);
    let masks = [-1, 0, 9, 10].map(|x| level.path_mask(Cell::new(x, 5)));
    assert_eq!(masks, [None, Some(4 + 8), Some(8), None]);
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn the_masks_in_the_json_agree_with_the_neighbours_in_it(spec in full_level()) {
        let level = fitting(&spec)?;
        let json = level.describe();
        let cells: BTreeSet<_> = json.path_cells.iter().map(|&[x, y, _]| (x, y)).collect();
        let joins = |x, y| cells.contains(&(x, y)) || x < 0 || y < 0 || x == json.width || y == json.height;
        for &[x, y, mask] in &json.path_cells {
            let sides = [(joins(x, y - 1), 1), (joins(x, y + 1), 2), (joins(x + 1, y), 4), (joins(x - 1, y), 8)];
            prop_assert_eq!(mask, sides.iter().filter(|side| side.0).map(|side| side.1).sum::<i32>());
        }
    }
}
