//! Autotile masks: which of a cell's neighbours belong to the same surface as it.
//!
//! Each function takes a test of membership, which it also asks about cells off the map. Wrap the
//! test in [`beyond_edges`] to let a surface run on where it leaves the map.

use tigen_data::Cell;

/// The neighbour above.
pub const N: u8 = 1;
/// The neighbour below.
pub const S: u8 = 2;
/// The neighbour to the right.
pub const E: u8 = 4;
/// The neighbour to the left.
pub const W: u8 = 8;
/// The top right corner.
pub const NE: u8 = 16;
/// The top left corner.
pub const NW: u8 = 32;
/// The bottom right corner.
pub const SE: u8 = 64;
/// The bottom left corner.
pub const SW: u8 = 128;

/// Each side's bit, with the step to that neighbour.
pub const SIDES: [(u8, Cell); 4] = [(N, Cell::NEG_Y), (S, Cell::Y), (E, Cell::X), (W, Cell::NEG_X)];

/// Each corner's bit, with the step to that neighbour and the bits of the two sides that meet there.
pub const CORNERS: [(u8, Cell, u8); 4] = [
    (NE, Cell::new(1, -1), N | E),
    (NW, Cell::new(-1, -1), N | W),
    (SE, Cell::new(1, 1), S | E),
    (SW, Cell::new(-1, 1), S | W),
];

/// The 4-bit NSEW mask: a bit for each side whose neighbour is a member.
pub fn sides(cell: Cell, is_member: impl Fn(Cell) -> bool) -> u8 {
    SIDES.iter().fold(0, |mask, &(bit, step)| mask | (bit * u8::from(is_member(cell + step))))
}

/// The 47-tile mask: the [`sides`], and a bit for each corner whose three neighbours are members.
pub fn blob(cell: Cell, is_member: impl Fn(Cell) -> bool) -> u8 {
    let sides = sides(cell, &is_member);
    let is_filled = |&&(_, step, both): &&_| sides & both == both && is_member(cell + step);
    CORNERS.iter().filter(is_filled).fold(sides, |mask, (bit, ..)| mask | bit)
}

/// The corner mask: only the corner bits of [`blob`], as a 16-tile corner set wants them.
pub fn corners(cell: Cell, is_member: impl Fn(Cell) -> bool) -> u8 {
    blob(cell, is_member) & (NE | NW | SE | SW)
}

/// The 47 values that [`blob`] can give, from the least.
pub fn blob_masks() -> impl Iterator<Item = u8> {
    let is_possible =
        |mask: &u8| CORNERS.iter().all(|&(bit, _, both)| mask & bit == 0 || mask & both == both);
    (0..=u8::MAX).filter(is_possible)
}

/// Extends a test of membership off a map of this size: what touches an edge runs on beyond it.
///
/// Generated paths and water touch an edge only where they leave the map.
pub fn beyond_edges(size: Cell, is_member: impl Fn(Cell) -> bool) -> impl Fn(Cell) -> bool {
    move |cell| is_member(cell.max(Cell::ZERO).min(size - 1))
}
