//! A bound on the levels that one job holds in memory at once.
//!
//! Each level is within its own limits, but a job keeps a copy for every tier or expectation.

use tigen_data::InputError;

use crate::Setup;

/// The most bytes, as they are reckoned here.
const LIMIT: usize = 1 << 30;

/// About what a generated map takes for each cell, once it is ready to be played.
const BYTES_TO_A_CELL: usize = 16;

/// How much of the bound has been taken.
#[derive(Default)]
pub(crate) struct Room(usize);

impl Room {
    /// Counts a setup, whose level takes about as many bytes as its JSON has.
    pub fn hold(&mut self, setup: &Setup) -> Result<(), InputError> {
        self.take(setup, serde_json::to_vec(&setup.level).map_or(0, |json| json.len()))
    }

    /// Counts a setup together with the map that it will be prepared with.
    pub fn hold_prepared(&mut self, setup: &Setup) -> Result<(), InputError> {
        let level = &setup.level;
        let cells = if level.battlefield.is_some() { 0 } else { level.width * level.height };
        self.take(setup, cells as usize * BYTES_TO_A_CELL).and_then(|()| self.hold(setup))
    }

    fn take(&mut self, setup: &Setup, bytes: usize) -> Result<(), InputError> {
        self.0 += bytes;
        if self.0 <= LIMIT {
            return Ok(());
        }
        let message = format!(
            "with a copy for each tier and expectation, the levels pass the limit of {} GB at once",
            LIMIT >> 30
        );
        Err(InputError::new(setup.origin(), message))
    }
}
