//! Times of the battle.

pub fn run() {}
