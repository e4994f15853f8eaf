//! Times of the art.

pub fn run() {}
