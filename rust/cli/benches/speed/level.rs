//! Times of the level.

pub fn run() {}
