//! Everything that can be measured of one level, as plain data.

pub(crate) mod probe;
mod roster;
pub(crate) mod usefulness;

pub use probe::Showing;
pub use roster::{WardenRecord, warden_records};
pub use usefulness::{NOTICEABLE, Standing, Usefulness, WardenUse, usefulness};
