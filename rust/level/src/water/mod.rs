//! The shapes of water. Each gives the cells that it wets.

pub mod creek;
pub mod river;
